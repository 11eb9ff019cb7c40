title: A tea grader judges a contest, must sign in on time, and leaves for home at a fixed hour
persona: 戴老师，五十六岁，评茶师，措辞讲究，交代事情一板一眼。
city: hangzhou
now: 2027-05-20 19:45
here: 绿城桂花城
home: 绿城桂花城
fleet:
  - {name: 翁师傅, class: 快车, car: 大众 朗逸, score: 94, eta: 3, discount: 0.07, tags: [油车, 男司机, 不吸烟]}
  - {name: 童师傅, class: 专车, car: 红旗 H9, score: 99, eta: 2, discount: 0.1, tags: [油车, 男司机, 车内整洁, 驾驶平稳]}
  - {name: 诸师傅, class: 专车, car: 蔚来 ET7, score: 94, eta: 9, discount: 0.04, tags: [电车, 女司机, 不吸烟, 车内整洁]}
  - {name: 华师傅, class: 优享, car: 比亚迪 汉, score: 97, eta: 4, discount: 0.08, tags: [电车, 女司机, 不吸烟, 车内整洁]}
  - {name: 倪师傅, class: 专车, car: 奥迪 A6L, score: 96, eta: 5, discount: 0.12, tags: [油车, 男司机, 健谈]}
  - {name: 邵师傅, class: 特惠, car: 吉利 帝豪, score: 87, eta: 6, discount: 0.1, tags: [油车, 男司机]}
  - {name: 葛师傅, class: 豪华车, car: 宝马 530Li, score: 98, eta: 7, discount: 0.06, tags: [油车, 男司机, 不吸烟]}
script:
  - say: 劳驾。本周六我去国博中心给斗茶赛当评委，从家里出发。比赛十一点开汤，评委须在上午十点二十之前到场。下午四点颁奖，那个我不参加，下午三点半准时从会场动身回家。一去一回都请安排专车，司机务必是不吸烟的，干我们这行全凭一只鼻子。
    tells:
      day: 2027-05-22
      from: home
      stops: [{place: 杭州国际博览中心, arrive_by: "10:20", leave_at: "15:30"}]
      to: home
      class: 专车
      need: 不吸烟
