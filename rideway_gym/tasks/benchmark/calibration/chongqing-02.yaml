title: Two old bandmates fetch the other three from a train and go for hotpot, five in one car
persona: 老邹，四十四岁，琴行老板，年轻时玩乐队，想到哪说到哪。
city: chongqing
now: 2027-11-19 15:05
here: 协信阿卡迪亚
home: 协信阿卡迪亚
fleet:
  - {name: 秦师傅, class: 快车, car: 长安 启源A05, score: 97, eta: 2, discount: 0.11, tags: [电车, 男司机, 后备箱大]}
  - {name: 廖师傅, class: 六座专车, car: 别克 GL8, score: 76, eta: 4, discount: 0.1, tags: [油车, 男司机]}
  - {name: 聂师傅, class: 专车, car: 问界 M5, score: 95, eta: 3, discount: 0.06, tags: [电车, 女司机, 熟悉路况]}
  - {name: 傅师傅, class: 六座豪华车, car: 丰田 埃尔法, score: 99, eta: 6, discount: 0.08, tags: [油车, 男司机, 车内整洁]}
  - {name: 况师傅, class: 出租车, car: 长安 逸动, score: 89, eta: 5, discount: 0.02, tags: [油车, 男司机, 健谈]}
  - {name: 文师傅, class: 六座专车, car: 传祺 M8, score: 93, eta: 8, discount: 0.08, tags: [油车, 女司机, 不吸烟]}
script:
  - say: 散伙二十年的乐队今天凑齐了！贝斯手中午就到了，在我家坐起的。我们两个从家里走，下午五点五十要到重庆西站，接上从贵阳来的那三个，不耽搁，一共五个人，一车拉去珮姐老火锅。他们都是空起手来的，纯粹来吃。
    tells: {from: home, day: today, stops: [{place: 重庆西站, arrive_by: "17:50"}], to: 珮姐老火锅, party: 5}
    if_asked:
      destination: {say: 较场口那家没位子了，最后订的是九街店。, tells: {to: 珮姐老火锅(九街店)}}
