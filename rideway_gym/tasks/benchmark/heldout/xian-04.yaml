title: A wedding photographer scouts three sights in any order, and then the couple strike one out
persona: 阿坤，三十五岁，拍婚纱照的摄影师，被客户磨得没了脾气，爱发牢骚。
city: xian
now: 2027-04-06 20:30
here: 万科金域华府
home: 万科金域华府
work: 旺座曲江
fleet:
  - {name: 解师傅, class: 快车, car: 比亚迪 秦PLUS, score: 94, eta: 2, discount: 0.1, tags: [电车, 男司机, 熟悉路况]}
  - {name: 蒙师傅, class: 优享, car: 丰田 凯美瑞, score: 97, eta: 3, discount: 0.12, tags: [油车, 男司机, 车内整洁]}
  - {name: 柏师傅, class: 专车, car: 红旗 H5, score: 99, eta: 5, discount: 0.06, tags: [油车, 女司机, 熟悉路况, 驾驶平稳]}
  - {name: 齐师傅, class: 特惠, car: 吉利 帝豪, score: 87, eta: 4, discount: 0.12, tags: [油车, 男司机]}
  - {name: 宁师傅, class: 优享, car: 小鹏 P7, score: 95, eta: 6, discount: 0.09, tags: [电车, 女司机, 不吸烟]}
  - {name: 侯师傅, class: 优享, car: 大众 迈腾, score: 92, eta: 8, discount: 0.04, tags: [油车, 男司机, 熟悉路况]}
  - {name: 冯师傅, class: 出租车, car: 比亚迪 e5, score: 90, eta: 3, discount: 0, tags: [电车, 男司机, 熟悉路况, 健谈]}
script:
  - say: 明天我得空着手替一对新人踩点，上午九点半从家走，跑完回公司。地方我一个个报，你先别下单。
    tells: {day: tomorrow, depart: "09:30", from: home, to: work, hold: true}
  - say: 这对新人的要求是，要有大唐的气象，又不能太像西安。你给翻译翻译，这是啥意思？
  - say: 大唐芙蓉园要待一个半小时，大明宫待一个小时。他们原先还想去华清宫，叫我劝住了。
    tells: {stops: [{place: 大唐芙蓉园, stay: 90}, {place: 大明宫, stay: 60}]}
  - say: 干了十年，我发现新郎只会两个表情，一个是笑，一个是问还有多久。
  - say: 还有个永宁门，四十分钟就够。这三处先后无所谓，怎么排总路程最短就怎么来。车给我用优享，师傅得是熟悉路况的。
    tells:
      stops: [{place: 大唐芙蓉园, stay: 90}, {place: 大明宫, stay: 60}, {place: 永宁门, stay: 40}]
      any_order: true
      class: 优享
      need: [熟悉路况]
  - say: 上个月在不夜城拍夜景，一张片子里修掉了十一个杨贵妃，修到最后差点把新娘也修了。
  - say: 说出来你不信，我自己结婚的照片到现在还没选片，娃都上中班了。
  - say: 就这些了，每一段都给我安排上吧。
    tells: {hold: false}
  - when: served
    say: 服了，新娘刚发语音，说她表姐就是在大明宫拍的，不能重样。大明宫不去了，另外两处照旧，出门时间也不变，你重新排一下。
    tells: {stops: [{place: 大唐芙蓉园, stay: 90}, {place: 永宁门, stay: 40}]}
  - when: served
    say: 我现在就盼着她再没有别的表姐。
  - say: 你们那儿有没有那种改八遍又改回第一版的客户？
