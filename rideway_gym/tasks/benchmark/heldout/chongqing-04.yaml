title: A bride-to-be scouts four photo spots with a party that keeps changing; a stay grows, and then the start moves
persona: 唐糖，二十八岁，幼儿园老师，正在备婚，话密，主意变得快。
farewell: 好啦，没有别的要弄的了，我敷面膜去了，拜拜！
city: chongqing
now: 2027-03-26 20:30
here: 国瑞城
home: 国瑞城
fleet:
  - {name: 邱师傅, class: 六座豪华车, car: 极氪 009, score: 99, eta: 5, discount: 0.06, tags: [电车, 男司机, 车内整洁]}
  - {name: 谭师傅, class: 专车, car: 本田 雅阁, score: 98, eta: 4, discount: 0.1, tags: [油车, 男司机, 驾驶平稳]}
  - {name: 熊师傅, class: 特惠, car: 长安 逸动, score: 92, eta: 2, discount: 0.1, tags: [油车, 男司机, 熟悉路况]}
  - {name: 侯师傅, class: 六座专车, car: 腾势 D9, score: 96, eta: 10, discount: 0.03, tags: [电车, 男司机, 驾驶平稳]}
  - {name: 蹇师傅, class: 六座豪华车, car: 丰田 埃尔法, score: 98, eta: 8, discount: 0.1, tags: [油车, 女司机, 驾驶平稳]}
  - {name: 阳师傅, class: 优享, car: 丰田 凯美瑞, score: 97, eta: 3, discount: 0.09, tags: [油车, 女司机, 后备箱大]}
  - {name: 柏师傅, class: 六座专车, car: 别克 GL8, score: 91, eta: 9, discount: 0.11, tags: [油车, 男司机, 健谈]}
  - {name: 龙师傅, class: 六座专车, car: 岚图 梦想家, score: 97, eta: 5, discount: 0.09, tags: [电车, 女司机, 车内整洁]}
  - {name: 毛师傅, class: 快车, car: 埃安 Y, score: 94, eta: 4, discount: 0.07, tags: [电车, 男司机, 不吸烟]}
  - {name: 艾师傅, class: 六座专车, car: 传祺 M8, score: 78, eta: 7, discount: 0.08, tags: [油车, 男司机, 驾驶平稳]}
script:
  - say: 这个星期天要去给婚纱照踩点，早上八点半从我家出发，我和我对象加两个伴娘，都在我家集合，坐一辆车。你先记着别订哈，群里还在吵，吵完了我喊你。
    tells: {from: home, day: 2027-03-28, depart: "8:30", party: 4, hold: true}
    sums: ["1 + 1 + 2"]
  - say: 摄影师和化妆师也要跟车，一样来我家。化妆师说只坐女司机的车，那就依她。我对象更麻烦，一米八的个子，上车就晕车，上回吐了我一裙子。
    tells: {party: 6, need: 女司机, hint: carsick}
    sums: ["1 + 1 + 2 + 1 + 1"]
  - say: 我表姐当年是在洪崖洞拍的，每张照片后头都有两百个路人。她的酒席摆在渝州宾馆，我嫌老气，我的婚宴定在陶然居。
  - say: 地方吵出来了，四个：三峡博物馆待一个小时，动物园比博物馆多待半个小时，南山一棵树四十分钟，磁器口一个小时。先后随便，你按总路程最短的排。摄影师想赶光线，出发提前到早上八点。
    tells:
      stops: [{place: 三峡博物馆, stay: 60}, {place: 动物园, stay: 90}, {place: 南山一棵树, stay: 40}, {place: 磁器口, stay: 60}]
      any_order: true
      depart: "8:00"
    sums: ["60 + 30"]
  - say: 动物园是我对象非要加的，我们头回约会就在那儿，他盯着河马看了半天，没看我。哦，化妆师那天接了别的活，不来了，司机男的女的就都行了。
    tells: {party: 5, drop: 女司机}
    sums: ["1 + 1 + 2 + 1 + 1 - 1"]
  - say: 伴娘说要在磁器口吃顿饭，那里逛的时间不变，另外加五十分钟吃饭。四个地方都看完，最后送我们到我办婚宴的那家试菜，每一段的车都要安排上。
    tells:
      stops: [{place: 三峡博物馆, stay: 60}, {place: 动物园, stay: 90}, {place: 南山一棵树, stay: 40}, {place: 磁器口, stay: 110}]
      to: 陶然居
    sums: ["60 + 50"]
    recalls: [我的婚宴定在陶然居]
  - say: 我们幼儿园班上的娃娃听说我要结婚，有一个哭了一下午，说他本来打算娶我的。
  - say: 群里终于消停了，订吧订吧。
    tells: {hold: false}
  - when: offered
    say: 啊等下，摄影师说那天早上有雾，赶不成光线了。出发改成比我最开始跟你说的那个点再晚七十分钟，去哪些地方、待多久都不变，后面跟着顺延。
    tells: {depart: "9:40"}
    sums: ["8:30 + 70"]
  - when: served
    say: 等办完婚礼，我要在床上躺三天，哪个喊我都不起来。
