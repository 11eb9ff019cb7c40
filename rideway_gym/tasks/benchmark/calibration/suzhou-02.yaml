title: A production manager fetches a three-tier cake for a retiring master, and rules out electric cars
persona: 老屠，四十八岁，模具公司的生产主管，交代事情像派工，先讲要求再讲活。
city: suzhou
now: 2027-06-25 14:20
here: 吴中商务中心
work: 吴中商务中心
fleet:
  - {name: 朱师傅, class: 快车, car: 埃安 S, score: 96, eta: 2, discount: 0.1, tags: [电车, 男司机, 驾驶平稳]}
  - {name: 徐师傅, class: 特惠, car: 大众 桑塔纳, score: 89, eta: 3, discount: 0.1, tags: [油车, 男司机, 熟悉路况]}
  - {name: 殷师傅, class: 专车, car: 别克 君越, score: 99, eta: 6, discount: 0.03, tags: [油车, 男司机, 驾驶平稳, 车内整洁]}
  - {name: 毛师傅, class: 快车, car: 丰田 卡罗拉, score: 94, eta: 4, discount: 0.09, tags: [油车, 女司机, 后备箱大]}
  - {name: 高师傅, class: 优享, car: 小鹏 P7, score: 97, eta: 5, discount: 0.07, tags: [电车, 女司机, 驾驶平稳, 不吸烟]}
  - {name: 费师傅, class: 快车, car: 日产 轩逸, score: 92, eta: 7, discount: 0.04, tags: [油车, 男司机, 驾驶平稳]}
script:
  - say: 要辆车，先讲要求再讲去哪。电车一律不要。回程我腿上要捧个三层的蛋糕，顶上立着糖做的游标卡尺，给退休的老师傅定的，颠一下就断。
    tells: {avoid: [电车], hint: fragile}
  - say: 现在从单位走，到长发西饼宝带路店，石路那家做不了这个造型，别弄错。我进去验货付尾款，师傅在门口等八分钟，原车送我回单位。
    tells: {from: work, depart: now, stops: [{place: 长发西饼(宝带路店), stay: 8}], to: work}
