title: A woman fitting out a guesthouse shops for bulky things, has lunch, and goes home in three rides
persona: 曲姐，四十三岁，正在筹备一家小民宿，风风火火，一口气把话说完。
farewell: 没别的事了，我忙去了，再见！
city: chengdu
now: 2027-04-23 08:45
here: 金沙西园
home: 金沙西园
fleet:
  - {name: 杨师傅, class: 特惠, car: 长安 逸动EV, score: 91, eta: 3, discount: 0.1, tags: [电车, 男司机, 帮拿行李, 不吸烟]}
  - {name: 冉师傅, class: 快车, car: 埃安 Y, score: 96, eta: 2, discount: 0.08, tags: [电车, 女司机, 后备箱大, 不吸烟]}
  - {name: 简师傅, class: 六座专车, car: 别克 GL8, score: 93, eta: 9, discount: 0.04, tags: [油车, 男司机, 帮拿行李, 不吸烟]}
  - {name: 税师傅, class: 优享, car: 大众 途观L, score: 97, eta: 5, discount: 0.06, tags: [油车, 男司机, 后备箱大, 帮拿行李]}
  - {name: 游师傅, class: 优享, car: 比亚迪 汉, score: 99, eta: 4, discount: 0.11, tags: [电车, 男司机, 帮拿行李, 不吸烟, 车内整洁]}
  - {name: 兰师傅, class: 出租车, car: 大众 捷达, score: 90, eta: 6, discount: 0.05, tags: [油车, 女司机, 熟悉路况]}
  - {name: 郭师傅, class: 六座专车, car: 传祺 M8, score: 98, eta: 6, discount: 0.12, tags: [油车, 男司机, 帮拿行李, 车内整洁]}
  - {name: 米师傅, class: 专车, car: 蔚来 ES6, score: 95, eta: 7, discount: 0.09, tags: [电车, 女司机, 后备箱大, 不吸烟]}
  - {name: 敬师傅, class: 六座专车, car: 腾势 D9, score: 96, eta: 8, discount: 0.1, tags: [电车, 男司机, 不吸烟, 驾驶平稳]}
script:
  - say: 今天三趟车一起给我排了。本来上午九点半从家出发，要等个快递，往后推半小时。先去双楠伊藤，给民宿挑被子五十分钟，挑完再看落地扇四十分钟，新被子沾不得烟味，抽烟的师傅一律不要；完了去金牛万达，取挂烫机二十分钟，取了就在里头吃碗面，再加三十五分钟；然后回家。宜家那两个钟头留到下周。全是大件，出门就带着两个大空箱子，所以趟趟都要装得下，师傅还必须是肯帮忙搬行李的，我没长那么多手。
    tells:
      day: today
      depart: "10:00"
      from: home
      stops: [{place: 双楠伊藤, stay: 90}, {place: 金牛万达, stay: 55}]
      to: home
      luggage: large
      need: [帮拿行李, 不吸烟]
    sums: ["9:30 + 30", "50 + 40", "20 + 35"]
