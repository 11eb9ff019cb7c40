title: A production manager fetches a three-tier cake for a retiring master, in the best car that the leftover money allows
persona: 老屠，四十八岁，模具公司的生产主管，交代事情像派工，先讲要求再讲活。
farewell: 就这一件活，没别的了。再见。
city: suzhou
now: 2027-06-25 14:20
here: 吴中商务中心
work: 吴中商务中心
fleet:
  - {name: 朱师傅, class: 快车, car: 埃安 S, score: 96, eta: 2, discount: 0.1, tags: [电车, 男司机, 驾驶平稳]}
  - {name: 徐师傅, class: 特惠, car: 大众 桑塔纳, score: 89, eta: 3, discount: 0.1, tags: [油车, 男司机, 熟悉路况]}
  - {name: 殷师傅, class: 专车, car: 别克 君越, score: 99, eta: 6, discount: 0.03, tags: [油车, 男司机, 驾驶平稳, 车内整洁]}
  - {name: 毛师傅, class: 优享, car: 丰田 凯美瑞, score: 94, eta: 4, discount: 0.11, tags: [油车, 女司机, 后备箱大]}
  - {name: 高师傅, class: 优享, car: 小鹏 P7, score: 97, eta: 5, discount: 0.1, tags: [电车, 女司机, 驾驶平稳, 不吸烟]}
  - {name: 费师傅, class: 快车, car: 日产 轩逸, score: 92, eta: 4, discount: 0.04, tags: [油车, 男司机, 驾驶平稳]}
  - {name: 陶师傅, class: 优享, car: 本田 雅阁, score: 91, eta: 8, discount: 0.07, tags: [油车, 男司机, 驾驶平稳]}
  - {name: 袁师傅, class: 优享, car: 大众 迈腾, score: 98, eta: 3, discount: 0.04, tags: [油车, 男司机, 驾驶平稳, 不吸烟]}
  - {name: 邵师傅, class: 出租车, car: 大众 朗逸, score: 93, eta: 2, discount: 0, tags: [油车, 男司机, 驾驶平稳]}
script:
  - say: 要辆车，先讲要求再讲去哪。电车一律不要。车间给退休的老师傅凑了四百块，蛋糕三百一，锦旗二十五，剩下的就是车钱，一分不能超。蛋糕三层，顶上立着糖做的游标卡尺，颠一下就断，回程我得捧在腿上。
    tells: {avoid: [电车], hint: fragile, budget: 65}
    sums: ["400 - 310 - 25"]
  - say: 剩的钱够坐优享就坐优享，不够再用别的车。现在从单位走，到长发西饼宝带路店，石路那家做不了这个造型，别弄错。我进去验货五分钟，付尾款三分钟，师傅在门口等，原车送我回单位。
    tells: {prefer: [优享], from: work, depart: now, stops: [{place: 长发西饼(宝带路店), stay: 8}], to: work}
    sums: ["5 + 3"]
