title: A piano tuner has three appointments in a fixed order, and then goes home
persona: 冯师傅，五十六岁，钢琴调律师，一板一眼，惜耳朵如命。
city: tianjin
now: 2027-09-13 19:45
here: 水木天成
home: 水木天成
fleet:
  - {name: 穆师傅, class: 特惠, car: 丰田 威驰, score: 90, eta: 3, discount: 0.1, tags: [油车, 男司机, 车内安静]}
  - {name: 刘师傅, class: 快车, car: 丰田 卡罗拉, score: 96, eta: 2, discount: 0.11, tags: [油车, 男司机, 健谈, 熟悉路况]}
  - {name: 卞师傅, class: 快车, car: 比亚迪 秦PLUS, score: 92, eta: 7, discount: 0.04, tags: [电车, 男司机, 车内安静]}
  - {name: 孙师傅, class: 专车, car: 丰田 亚洲龙, score: 99, eta: 5, discount: 0.06, tags: [油车, 女司机, 车内安静, 驾驶平稳]}
  - {name: 郝师傅, class: 快车, car: 埃安 S, score: 94, eta: 4, discount: 0.08, tags: [电车, 女司机, 车内整洁]}
  - {name: 边师傅, class: 优享, car: 大众 帕萨特, score: 95, eta: 6, discount: 0.09, tags: [油车, 男司机, 车内安静]}
script:
  - say: 明儿个三台琴要调，劳驾给排一天的车，地方我随后报。上午八点四十从家走。就要快车，车里必须安静，听一道儿广播，我这耳朵到地方就不准了。
    tells: {day: tomorrow, depart: "08:40", from: home, class: 快车, need: [车内安静]}
  - say: 头一站大剧院，待俩钟头。第二站南开中学，待一个钟头，本来排的是实验小学，人家改下礼拜了。末了利顺德，大堂那台老琴得一个半钟头，完事回家。次序都跟人约死了，不能倒。
    tells:
      stops: [{place: 大剧院, stay: 120}, {place: 南开中学, stay: 60}, {place: 利顺德, stay: 90}]
      to: home
