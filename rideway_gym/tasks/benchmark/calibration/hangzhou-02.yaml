title: A test engineer who lost a bet buys flowers on the way home, and the route search is busy once
persona: 小郑，三十二岁，安防公司的测试工程师，说话像写缺陷报告，带点冷幽默。
farewell: 没有其他需求了，本条关闭。再见。
city: hangzhou
now: 2027-08-05 15:50
here: 龙湖滨江天街
home: 朝晖七区
work: 海康威视总部
fails_once: [search_along_route]
fleet:
  - {name: 孔师傅, class: 优享, car: 小鹏 P7, score: 98, eta: 2, discount: 0.06, tags: [电车, 男司机, 车内整洁]}
  - {name: 汪师傅, class: 特惠, car: 荣威 i5, score: 74, eta: 5, discount: 0.12, tags: [油车, 男司机]}
  - {name: 应师傅, class: 专车, car: 极氪 007, score: 99, eta: 4, discount: 0.15, tags: [电车, 女司机, 驾驶平稳]}
  - {name: 毛师傅, class: 快车, car: 吉利 银河E5, score: 92, eta: 7, discount: 0.1, tags: [电车, 女司机, 不吸烟]}
  - {name: 寿师傅, class: 出租车, car: 现代 伊兰特, score: 94, eta: 3, discount: 0.02, tags: [油车, 男司机, 熟悉路况]}
  - {name: 郦师傅, class: 特快, car: 比亚迪 秦PLUS, score: 90, eta: 6, discount: 0.01, tags: [电车, 男司机, 健谈]}
script:
  - say: 背景：跟老婆打赌她科目二过不了，她下午两点考完，满分。赔偿方案是一束向日葵。需求：我人在天街，一会儿自己走回公司，今晚七点十分下班，下班后从公司接我回家，中途挑一家最顺路的花店停十分钟，我买完接着坐。
    tells: {day: today, depart: after 19:10, from: work, to: home, stops: [{place: {find: 花店, pick: on_route}, stay: 10}]}
