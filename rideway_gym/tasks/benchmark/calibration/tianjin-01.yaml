title: A piano tuner has three appointments in a fixed order, and then goes home
persona: 冯师傅，五十六岁，钢琴调律师，一板一眼，惜耳朵如命。
farewell: 没别的事了。受累，再见。
city: tianjin
now: 2027-09-13 19:45
here: 水木天成
home: 水木天成
fleet:
  - {name: 穆师傅, class: 特惠, car: 丰田 威驰, score: 90, eta: 3, discount: 0.1, tags: [油车, 男司机, 车内安静]}
  - {name: 刘师傅, class: 快车, car: 丰田 卡罗拉, score: 96, eta: 2, discount: 0.11, tags: [油车, 男司机, 健谈, 熟悉路况]}
  - {name: 卞师傅, class: 快车, car: 大众 朗逸, score: 92, eta: 7, discount: 0.04, tags: [油车, 男司机, 车内安静]}
  - {name: 孙师傅, class: 专车, car: 丰田 亚洲龙, score: 99, eta: 5, discount: 0.06, tags: [油车, 女司机, 车内安静, 驾驶平稳]}
  - {name: 郝师傅, class: 快车, car: 埃安 S, score: 97, eta: 4, discount: 0.09, tags: [电车, 女司机, 车内安静, 车内整洁]}
  - {name: 边师傅, class: 优享, car: 大众 帕萨特, score: 95, eta: 6, discount: 0.09, tags: [油车, 男司机, 车内安静]}
  - {name: 庞师傅, class: 快车, car: 日产 轩逸, score: 78, eta: 5, discount: 0.13, tags: [油车, 男司机, 车内安静]}
  - {name: 翟师傅, class: 快车, car: 本田 凌派, score: 95, eta: 3, discount: 0.08, tags: [油车, 女司机, 驾驶平稳]}
  - {name: 邓师傅, class: 快车, car: 比亚迪 秦PLUS, score: 94, eta: 6, discount: 0.12, tags: [电车, 男司机, 车内安静]}
script:
  - say: 明儿个三台琴要调，劳驾给排一天的车，去哪几处我随后报。今儿是上午八点十分从家走的，明儿还从家走，晚半个钟头。就要快车，车里必须安静。电车不坐，那电机的音儿比标准音高一点儿，听一道儿我耳朵就不准了。
    tells: {day: tomorrow, depart: "08:40", from: home, class: 快车, need: [车内安静], avoid: [电车]}
    sums: ["08:10 + 30"]
  - say: 头一站大剧院，调音一个半钟头，调完再整音四十分钟。第二站南开中学，比头一站总共少待一个钟头，本来排的是实验小学，人家改下礼拜了。末了利顺德，大堂那台老琴，调音跟大剧院调音一样工夫，不整音，另加二十分钟换根弦，完事回家。次序都跟人约死了，不能倒。
    tells:
      stops: [{place: 大剧院, stay: 130}, {place: 南开中学, stay: 70}, {place: 利顺德, stay: 110}]
      to: home
    sums: ["90 + 40", "90 + 40 - 60", "90 + 20"]
