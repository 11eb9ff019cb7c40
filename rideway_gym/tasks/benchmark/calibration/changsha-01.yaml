title: A street drummer fetches his bassist for a rehearsal at half past eight, morning or evening unsaid
persona: 豆子，二十三岁，刚毕业的乐队鼓手，兜里没几个钱，满嘴长沙腔。
city: changsha
now: 2027-04-20 16:10
here: 湖南大学
home: 王家湾小区
fleet:
  - {name: 彭师傅, class: 快车, car: 比亚迪 秦PLUS, score: 96, eta: 2, discount: 0.06, tags: [电车, 男司机, 不吸烟]}
  - {name: 柳师傅, class: 六座专车, car: 别克 GL8, score: 97, eta: 3, discount: 0.08, tags: [油车, 男司机, 不吸烟, 驾驶平稳]}
  - {name: 易师傅, class: 特惠, car: 日产 轩逸, score: 91, eta: 3, discount: 0.12, tags: [油车, 男司机, 健谈]}
  - {name: 龙师傅, class: 优享, car: 大众 帕萨特, score: 98, eta: 4, discount: 0.14, tags: [油车, 女司机, 不吸烟, 车内整洁]}
  - {name: 欧师傅, class: 六座专车, car: 传祺 M8, score: 94, eta: 4, discount: 0.14, tags: [油车, 男司机, 车内整洁]}
  - {name: 谢师傅, class: 特惠, car: 长安 逸动, score: 93, eta: 5, discount: 0.01, tags: [油车, 女司机, 不吸烟]}
  - {name: 粟师傅, class: 出租车, car: 北汽 EU5, score: 89, eta: 6, discount: 0, tags: [电车, 男司机, 熟悉路况]}
  - {name: 佘师傅, class: 六座专车, car: 大通 G90, score: 87, eta: 10, discount: 0.1, tags: [油车, 男司机, 不吸烟]}
  - {name: 喻师傅, class: 特惠, car: 埃安 S, score: 86, eta: 9, discount: 0.08, tags: [电车, 男司机, 不吸烟]}
  - {name: 贺师傅, class: 特惠, car: 吉利 帝豪, score: 88, eta: 7, discount: 0.1, tags: [油车, 男司机, 车内整洁]}
  - {name: 段师傅, class: 六座专车, car: 腾势 D9, score: 95, eta: 6, discount: 0.05, tags: [电车, 女司机, 不吸烟]}
script:
  - say: 我们乐队最近尽在搬家，贝斯手从湘江世纪城搬到阳光100去哒，主唱搬去了北辰三角洲，凑一回排练好难。
  - say: 明天八点半到我家来接咯，我跟两个室友一起上车，先去贝斯手现在住的地方捎上他和他老弟，上车就走，一起去马栏山文创园排练，主唱自己骑车去。师傅要不吸烟的，这里头哪个最便宜就哪个，上场演出的钱还冇结。
    tells: {from: home, day: tomorrow, depart: "8:30 am or pm", stops: [阳光100], to: 马栏山文创园, party: 5, need: 不吸烟, rank: cheap}
    sums: ["1 + 2 + 1 + 1"]
    recalls: [贝斯手从湘江世纪城搬到阳光100去哒]
    if_asked:
      time: {say: 晚上八点半嘞，搞乐队的哪个早上起得来。, tells: {depart: "20:30"}}
farewell: 要得，冇得别的事哒，再见咯。
