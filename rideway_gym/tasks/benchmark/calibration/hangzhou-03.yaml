title: A tea grader judges a contest, must sign in on time, and leaves for home at a fixed hour
persona: 戴老师，五十六岁，评茶师，措辞讲究，交代事情一板一眼。
farewell: 有劳了，再没有别的事。再见。
city: hangzhou
now: 2027-05-20 19:45
here: 绿城桂花城
home: 绿城桂花城
fleet:
  - {name: 翁师傅, class: 快车, car: 大众 朗逸, score: 94, eta: 3, discount: 0.07, tags: [油车, 男司机, 不吸烟]}
  - {name: 童师傅, class: 专车, car: 红旗 H9, score: 99, eta: 2, discount: 0.1, tags: [油车, 男司机, 车内整洁, 驾驶平稳]}
  - {name: 诸师傅, class: 专车, car: 蔚来 ET7, score: 97, eta: 4, discount: 0.06, tags: [电车, 女司机, 不吸烟, 车内整洁]}
  - {name: 华师傅, class: 优享, car: 比亚迪 汉, score: 97, eta: 4, discount: 0.08, tags: [电车, 女司机, 不吸烟, 车内整洁]}
  - {name: 倪师傅, class: 专车, car: 奥迪 A6L, score: 96, eta: 5, discount: 0.12, tags: [油车, 男司机, 健谈]}
  - {name: 邵师傅, class: 特惠, car: 吉利 帝豪, score: 87, eta: 6, discount: 0.1, tags: [油车, 男司机]}
  - {name: 闻师傅, class: 专车, car: 别克 君越, score: 90, eta: 10, discount: 0.08, tags: [油车, 男司机, 不吸烟]}
  - {name: 葛师傅, class: 豪华车, car: 宝马 530Li, score: 98, eta: 7, discount: 0.06, tags: [油车, 男司机, 不吸烟]}
  - {name: 项师傅, class: 专车, car: 极氪 001, score: 98, eta: 6, discount: 0.05, tags: [电车, 男司机, 不吸烟, 车内安静]}
script:
  - say: 劳驾。国博中心的斗茶赛本周六、周日连办两天，我只评后一天，从家里出发。上午十一点开汤，此前评委要验样二十五分钟，验样之前签到还须一刻钟，我到场不能误了签到。下午四点十分颁奖，我不参加，颁奖前四十分钟准时从会场动身回家。车费每趟实付不得超过七十八元，这个数以内有专车就请安排专车，没有再用别的。司机务必是不吸烟的，干我们这行全凭一只鼻子。
    tells:
      day: 2027-05-23
      from: home
      stops: [{place: 杭州国际博览中心, arrive_by: "10:20", leave_at: "15:30"}]
      to: home
      budget: 78
      prefer: 专车
      need: 不吸烟
    sums: ["11:00 - 25 - 15", "16:10 - 40"]
