title: An audio guide technician has three sights to call at in any order, and then one is struck out
persona: 阿坤，三十五岁，给景区维护语音讲解器的，被报修单磨得没了脾气，爱发牢骚。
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
  - say: 明天我得跑几个景区查讲解器的毛病，就揣个U盘，上午九点半从家走，跑完回公司。地方我一个个报，你先别下单。
    tells: {day: tomorrow, depart: "09:30", from: home, to: work, hold: true}
  - say: 有张报修单上就写了一句，“机器讲得没有感情”。你给翻译翻译，这叫我修啥？
  - say: 大唐芙蓉园要待一个半小时，大明宫待一个小时。原先还排了华清宫，叫我推给同事了。
    tells: {stops: [{place: 大唐芙蓉园, stay: 90}, {place: 大明宫, stay: 60}]}
  - say: 还有个永宁门，四十分钟就够。这三处先后无所谓，怎么排总路程最短就怎么来。车给我用优享，师傅得是熟悉路况的。
    tells:
      stops: [{place: 大唐芙蓉园, stay: 90}, {place: 大明宫, stay: 60}, {place: 永宁门, stay: 40}]
      any_order: true
      class: 优享
      need: [熟悉路况]
  - say: 上个月不夜城那批机器定位飘了，游客一走到厕所门口，它就说“欢迎来到盛唐”。
  - say: 就这些了，每一段都给我安排上吧。
    tells: {hold: false}
  - when: offered
    say: 等一下，大明宫刚来电话，说他们重启了一遍，自己好了。大明宫不去了，另外两处照旧，出门时间也不变，你重新排一下。
    tells: {stops: [{place: 大唐芙蓉园, stay: 90}, {place: 永宁门, stay: 40}]}
  - when: served
    say: 干了十年，我最大的本事就是问一句“重启过没有”。
