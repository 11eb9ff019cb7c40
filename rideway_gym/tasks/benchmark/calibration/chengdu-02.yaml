title: A woman fitting out a guesthouse shops for bulky things, has lunch, and goes home in three rides
persona: 曲姐，四十三岁，正在筹备一家小民宿，风风火火，一口气把话说完。
city: chengdu
now: 2027-04-23 08:45
here: 金沙西园
home: 金沙西园
fleet:
  - {name: 杨师傅, class: 特惠, car: 长安 逸动EV, score: 91, eta: 3, discount: 0.1, tags: [电车, 男司机, 帮拿行李]}
  - {name: 冉师傅, class: 快车, car: 埃安 Y, score: 96, eta: 2, discount: 0.08, tags: [电车, 女司机, 后备箱大]}
  - {name: 简师傅, class: 六座专车, car: 别克 GL8, score: 98, eta: 5, discount: 0.04, tags: [油车, 男司机, 帮拿行李]}
  - {name: 税师傅, class: 优享, car: 大众 途观L, score: 92, eta: 8, discount: 0.06, tags: [油车, 男司机, 后备箱大, 帮拿行李]}
  - {name: 游师傅, class: 优享, car: 比亚迪 汉, score: 99, eta: 4, discount: 0.11, tags: [电车, 男司机, 帮拿行李, 车内整洁]}
  - {name: 兰师傅, class: 出租车, car: 大众 捷达, score: 90, eta: 6, discount: 0.05, tags: [油车, 女司机, 熟悉路况]}
script:
  - say: 今天三趟车一起给我排了。上午十点从家出发，先去双楠伊藤，要逛一个半小时，给民宿买六床被子两台落地扇；完了去金牛万达，取订好的挂烫机再吃碗面，待五十分钟；然后回家。宜家今天不去，那个等下周。全是大件，出门就带着两个大空箱子，所以趟趟都要装得下，师傅还必须是肯帮忙搬行李的，我没长那么多手。
    tells:
      day: today
      depart: "10:00"
      from: home
      stops: [{place: 双楠伊藤, stay: 90}, {place: 金牛万达, stay: 50}]
      to: home
      luggage: large
      need: 帮拿行李
