title: A duck shop owner fetches small change from the bank while a taxi waits, and the driver must use the back gate
persona: 马老板，五十五岁，开盐水鸭店，手上忙，讲话直来直去。
farewell: 行了，没得别的事，我忙去了，再见。
city: nanjing
now: 2027-01-28 10:10
here: 龙江阳光广场小区
home: 龙江阳光广场小区
fleet:
  - {name: 经师傅, class: 快车, car: 荣威 D7, score: 98, eta: 2, discount: 0.1, tags: [电车, 男司机, 熟悉路况]}
  - {name: 钱师傅, class: 出租车, car: 大众 朗逸, score: 88, eta: 2, discount: 0.08, tags: [油车, 男司机, 熟悉路况]}
  - {name: 章师傅, class: 出租车, car: 荣威 Ei5, score: 97, eta: 3, discount: 0.05, tags: [电车, 男司机, 车内整洁]}
  - {name: 束师傅, class: 特惠, car: 大众 朗逸, score: 90, eta: 4, discount: 0.12, tags: [油车, 女司机]}
  - {name: 夏师傅, class: 出租车, car: 丰田 卡罗拉, score: 94, eta: 9, discount: 0.01, tags: [油车, 女司机, 车内整洁]}
  - {name: 庄师傅, class: 优享, car: 丰田 凯美瑞, score: 96, eta: 5, discount: 0.08, tags: [油车, 男司机, 驾驶平稳]}
  - {name: 端木师傅, class: 出租车, car: 起亚 K3, score: 91, eta: 6, discount: 0.02, tags: [油车, 男司机, 健谈]}
  - {name: 严师傅, class: 快车, car: 日产 轩逸, score: 99, eta: 7, discount: 0.09, tags: [油车, 男司机, 不吸烟]}
  - {name: 臧师傅, class: 出租车, car: 比亚迪 秦PLUS, score: 93, eta: 8, discount: 0.04, tags: [电车, 女司机, 不吸烟]}
script:
  - say: 年前忙死了。我两家鸭子店，老店在下关热河路，新店在奥体，家家排长队。小区还添乱，正门挖路，东门上锁，就剩个北门，邻居都在群里骂。
  - say: 店里找零的票子不够了，我现在从家去趟南京银行换零钱，取号五分钟，点钱十分钟，叫师傅在门口等着，再原车把我送回家。要出租车，而且要烧油的，这里头挑评分最高的。你跟师傅讲清楚到小区哪个门接我，就是还能走的那个。
    tells:
      from: home
      depart: now
      stops: [{place: 南京银行, stay: 15}]
      to: home
      class: 出租车
      need: 油车
      rank: rated
      note: {text: 小区正门在挖路，请到北门接, keywords: [北门]}
    sums: ["5 + 10"]
    recalls: [就剩个北门]
    if_asked:
      destination:
        say: 不是新店边上那家，是跟我老店在一条路上的那家，我户开在那块。
        tells: {stops: [{place: 南京银行(下关支行), stay: 15}]}
        recalls: [老店在下关热河路]
