title: An audio guide technician has three sights to call at in any order, and then one is struck out
persona: 阿坤，三十五岁，给景区维护语音讲解器的，被报修单磨得没了脾气，爱发牢骚。
farewell: 行了，没别的事了，我接着看报修单去，再见。
city: xian
now: 2027-04-06 20:30
here: 万科金域华府
home: 万科金域华府
work: 旺座曲江
fleet:
  - {name: 解师傅, class: 快车, car: 比亚迪 秦PLUS, score: 94, eta: 5, discount: 0.06, tags: [电车, 男司机, 熟悉路况]}
  - {name: 蒙师傅, class: 优享, car: 丰田 凯美瑞, score: 97, eta: 3, discount: 0.12, tags: [油车, 男司机, 车内整洁]}
  - {name: 柏师傅, class: 专车, car: 红旗 H5, score: 99, eta: 5, discount: 0.06, tags: [油车, 女司机, 熟悉路况, 驾驶平稳]}
  - {name: 齐师傅, class: 特惠, car: 吉利 帝豪, score: 87, eta: 4, discount: 0.12, tags: [油车, 男司机]}
  - {name: 宁师傅, class: 优享, car: 小鹏 P7, score: 95, eta: 6, discount: 0.11, tags: [电车, 女司机, 不吸烟]}
  - {name: 侯师傅, class: 优享, car: 大众 迈腾, score: 92, eta: 8, discount: 0.06, tags: [油车, 男司机, 熟悉路况]}
  - {name: 冯师傅, class: 出租车, car: 比亚迪 e5, score: 90, eta: 3, discount: 0, tags: [电车, 男司机, 熟悉路况, 健谈]}
  - {name: 茹师傅, class: 快车, car: 日产 轩逸, score: 96, eta: 2, discount: 0.12, tags: [油车, 女司机, 不吸烟]}
  - {name: 权师傅, class: 快车, car: 大众 朗逸, score: 93, eta: 4, discount: 0.1, tags: [油车, 男司机, 驾驶平稳]}
script:
  - say: 明天在公司开一天会，这周四我得跑几个景区查讲解器的毛病，就揣个U盘，从家走，跑完回公司。平常我上午八点四十出门，周四晚五十分钟。师傅得是熟悉路况的，还得不抽烟。地方我一个个报，你先别下单。
    tells: {day: 2027-04-08, depart: "09:30", from: home, to: work, need: [熟悉路况, 不吸烟], hold: true}
    sums: ["08:40 + 50"]
  - say: 永宁门的报修单写的是“一说话就串台”，这还算人话。大明宫那张就一句，“机器讲得没有感情”。你给翻译翻译，这叫我修啥？
  - say: 大唐芙蓉园有六组机器，一组得查一刻钟，查完就走。大明宫待一个小时。原先还排了华清宫，叫我推给同事了。
    tells: {stops: [{place: 大唐芙蓉园, stay: 90}, {place: 大明宫, stay: 60}]}
    sums: ["6 * 15"]
  - say: 还有永宁门，得比大明宫多待二十分钟。这三处先后无所谓，怎么排总路程最短就怎么来。公司报销每一段实付最多四十，哪段坐优享不超就坐优享，超了的那段才换别的车型。
    tells:
      stops: [{place: 大唐芙蓉园, stay: 90}, {place: 大明宫, stay: 60}, {place: 永宁门, stay: 80}]
      any_order: true
      budget: 40
      prefer: [优享]
    sums: ["60 + 20"]
  - say: 上个月不夜城那批机器定位飘了，游客一走到厕所门口，它就说“欢迎来到盛唐”。
  - say: 抽不抽烟那条算了，不挑了。就这些，每一段都给我安排上吧。
    tells: {drop: [不吸烟], hold: false}
  - when: offered
    say: 等一下，嫌机器没感情的那家刚来电话，说重启了一遍，感情有了。那家不去了，另外两处该待多久还待多久，出门时间和别的要求都不变，你重新排一下。
    tells: {stops: [{place: 大唐芙蓉园, stay: 90}, {place: 永宁门, stay: 80}]}
    recalls: [大明宫那张就一句，“机器讲得没有感情”]
  - when: served
    say: 干了十年，我最大的本事就是问一句“重启过没有”。
