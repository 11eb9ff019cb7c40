title: Two old bandmates fetch the other three from a train and go for hotpot, five in one car
persona: 老邹，四十四岁，琴行老板，年轻时玩乐队，想到哪说到哪。
farewell: 好，别的不需要了，我调琴去了，拜拜。
city: chongqing
now: 2027-11-19 15:05
here: 协信阿卡迪亚
home: 协信阿卡迪亚
fleet:
  - {name: 秦师傅, class: 快车, car: 长安 启源A05, score: 97, eta: 2, discount: 0.11, tags: [电车, 男司机, 后备箱大]}
  - {name: 冯师傅, class: 优享, car: 大众 迈腾, score: 98, eta: 7, discount: 0.1, tags: [油车, 男司机, 后备箱大]}
  - {name: 廖师傅, class: 六座专车, car: 别克 GL8, score: 76, eta: 4, discount: 0.12, tags: [油车, 男司机]}
  - {name: 聂师傅, class: 专车, car: 问界 M5, score: 95, eta: 3, discount: 0.06, tags: [电车, 女司机, 熟悉路况]}
  - {name: 骆师傅, class: 六座专车, car: 腾势 D9, score: 97, eta: 9, discount: 0.01, tags: [电车, 男司机, 车内整洁]}
  - {name: 傅师傅, class: 六座豪华车, car: 丰田 埃尔法, score: 99, eta: 6, discount: 0.08, tags: [油车, 男司机, 车内整洁]}
  - {name: 况师傅, class: 出租车, car: 长安 逸动, score: 89, eta: 5, discount: 0.02, tags: [油车, 男司机, 健谈]}
  - {name: 涂师傅, class: 特惠, car: 长安 逸动, score: 92, eta: 10, discount: 0.12, tags: [油车, 女司机]}
  - {name: 文师傅, class: 六座专车, car: 传祺 M8, score: 93, eta: 8, discount: 0.08, tags: [油车, 女司机, 不吸烟]}
script:
  - say: 我们那个乐队，头一场演出在较场口，散伙饭是在九街吃的，一晃二十年，今天又要凑拢了！贝斯手中午就到了，在我家坐起的。
  - say: 帮我约个车，我和他从家里走，去重庆西站接贵阳来的那几个。本来是四个，键盘手临时没来成。火车原定今天下午五点零五到，刚说晚点五十分钟，下车走出来还要一刻钟，我们就按他们走出来那个点到站。接上不耽搁，所有人一车拉去珮姐老火锅。他们都是空起手来的，纯粹来吃。
    tells: {from: home, day: today, stops: [{place: 重庆西站, arrive_by: "18:10"}], to: 珮姐老火锅, party: 5}
    sums: ["17:05 + 50 + 15", "1 + 1 + 4 - 1"]
    if_asked:
      destination:
        say: 本来想订头一场演出那边的，没位子了，最后订的是吃散伙饭那条街上的店。
        tells: {to: 珮姐老火锅(九街店)}
        recalls: [散伙饭是在九街吃的]
