title: An amateur crosstalk player insists on a talkative driver, settles for another kind, and then must arrive earlier with his family
persona: 大勇，三十八岁，电梯维保工，业余说相声，句句想抖包袱。
farewell: 得嘞，没别的事儿了，学徒大勇下台鞠躬，再见您呐！
city: tianjin
now: 2027-07-16 20:20
here: 万科水晶城
home: 万科水晶城
history:
  - {time: 2027-07-11 13:30, from: home, to: 天津水上公园, class: 出租车, tags: [不吸烟, 油车]}
  - {time: 2027-07-04 18:10, from: home, to: 中山门西里, class: 出租车, tags: [不吸烟, 电车, 男司机]}
  - {time: 2027-06-27 21:00, from: 中山门西里, to: home, class: 出租车, tags: [不吸烟, 女司机]}
  - {time: 2027-06-19 09:45, from: home, to: 天津西站, class: 快车, tags: [电车, 男司机]}
  - {time: 2027-06-12 17:20, from: home, to: 河东万达, class: 出租车, tags: [不吸烟, 油车, 车内整洁]}
fleet:
  - {name: 杨师傅, class: 出租车, car: 丰田 卡罗拉, score: 96, eta: 2, discount: 0.06, tags: [油车, 男司机, 熟悉路况]}
  - {name: 纪师傅, class: 特惠, car: 丰田 威驰, score: 89, eta: 4, discount: 0.12, tags: [油车, 男司机, 熟悉路况]}
  - {name: 魏师傅, class: 快车, car: 比亚迪 秦PLUS, score: 94, eta: 3, discount: 0.09, tags: [电车, 女司机, 熟悉路况, 不吸烟]}
  - {name: 阚师傅, class: 出租车, car: 大众 朗逸, score: 92, eta: 8, discount: 0.01, tags: [油车, 男司机, 熟悉路况, 不吸烟]}
  - {name: 石师傅, class: 出租车, car: 北汽 EU5, score: 95, eta: 5, discount: 0.05, tags: [电车, 女司机, 不吸烟, 车内整洁]}
  - {name: 邢师傅, class: 专车, car: 丰田 亚洲龙, score: 99, eta: 6, discount: 0.05, tags: [油车, 男司机, 车内安静, 不吸烟]}
  - {name: 耿师傅, class: 六座专车, car: 别克 GL8, score: 97, eta: 4, discount: 0.11, tags: [油车, 男司机, 熟悉路况, 驾驶平稳]}
  - {name: 于师傅, class: 快车, car: 日产 轩逸, score: 78, eta: 5, discount: 0.15, tags: [油车, 男司机]}
  - {name: 佟师傅, class: 六座专车, car: 传祺 M8, score: 93, eta: 9, discount: 0.04, tags: [油车, 男司机, 熟悉路况, 不吸烟]}
  - {name: 裴师傅, class: 六座专车, car: 腾势 D9, score: 98, eta: 5, discount: 0.09, tags: [电车, 女司机, 不吸烟, 车内整洁]}
script:
  - say: 跟您报告个喜讯，修了十五年电梯，我这回可算要往上走了。
  - say: 票友专场，有我一段儿！明天在家背词儿，这礼拜日正式演，下午三点开场，地方在古文化街，要的就是演出那天的车。您先别忙着订，容我一样一样交代。
    tells: {day: 2027-07-18, to: 古文化街, hold: true}
  - say: 我这是头一回上正经台子。以前最大的场面，是给困在电梯里的六位说了四十分钟。
  - say: 那场效果特别好，一个退场的都没有。这回我们前头有三个节目，快板、大鼓、变戏法，一个二十分钟，一个挨一个，完了就是我们。
  - say: 我搭档老崔住中山门，他上午十点就自个儿过去了。我从家走，不用赶开场，轮到我们上台之前四十五分钟，我得到那儿。
    tells: {from: home, arrive_by: "15:15"}
    sums: ["15:00 + 20 + 20 + 20 - 45"]
  - say: 老崔是卖煎饼馃子的，捧哏有个毛病，我一停顿他就想问要不要辣子。
  - say: 您给评评理，都说三分逗七分捧，那演砸了是不是他也得担七成？
  - say: 大褂是我媳妇拿窗帘料子改的，挺好，就是我一站到窗户边上就找不着人了。
  - say: 说正经的，司机必须是标着健谈的，我得拿他遛一道儿嘴，没这条的您别给我派。别的呢，车也好司机也好，还照我平常坐的那样。
    tells: {need: [健谈], usual: true}
  - say: 我师父是在水上公园遛弯儿认的，他说我这人有一样好，脸皮不用现练。
  - say: 亲友团是我媳妇、我闺女，再加我弟两口子，他们自个儿坐地铁去。闺女答应给我叫好，条件是叫一声五块，叫倒好免费。
  - say: 得，就这么些，您给订吧。
    tells: {hold: false}
  - when: refused
    say: 好嘛，天津卫愣找不出一个爱说话的。那健谈这条不要了，我自个儿跟自个儿说，换成必须熟悉路况的，别的不动。
    tells: {drop: [健谈], need: [熟悉路况]}
  - when: served
    say: 您瞧这事儿，管事的刚来信儿，快板和大鼓都撤了，开场不变，后头的往前顶，我还是得提前那么些工夫到。亲友团也不坐地铁了，全从我家走，跟我坐一辆车。车型该换就换，司机的条件照旧，劳驾给调调。
    tells: {arrive_by: "14:35", party: 5}
    recalls: [亲友团是我媳妇、我闺女，再加我弟两口子]
    sums: ["15:00 + 20 - 45", "1 + 1 + 1 + 2"]
  - when: served
    say: 万一台底下没人乐，我就说我是来检修的。
