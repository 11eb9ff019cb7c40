title: A lion dance troupe leaves for a contest; the hour and the terminal are unsaid, and then the time moves
persona: 梁教练，四十多岁，带醒狮队，嗓门大，说话图省事。
city: guangzhou
now: 2027-04-15 21:10
here: 芳村花园
fleet:
  - {name: 何师傅, class: 快车, car: 埃安 S, score: 95, eta: 2, discount: 0.08, tags: [电车, 男司机, 后备箱大]}
  - {name: 罗师傅, class: 六座豪华车, car: 丰田 埃尔法, score: 99, eta: 4, discount: 0.1, tags: [油车, 男司机, 驾驶平稳]}
  - {name: 麦师傅, class: 六座专车, car: 别克 GL8, score: 77, eta: 5, discount: 0.14, tags: [油车, 男司机]}
  - {name: 邓师傅, class: 专车, car: 本田 雅阁, score: 94, eta: 5, discount: 0.05, tags: [油车, 女司机, 不吸烟]}
  - {name: 冼师傅, class: 六座专车, car: 传祺 M8, score: 92, eta: 8, discount: 0.09, tags: [油车, 男司机, 帮拿行李]}
  - {name: 潘师傅, class: 六座专车, car: 腾势 D9, score: 96, eta: 9, discount: 0.01, tags: [电车, 女司机, 车内整洁]}
script:
  - say: 后天六点半来部车，送我们狮队去白云机场，连我五个人，装狮头的箱子好几只。
    tells: {day: day_after, depart: "6:30 am or pm", to: 白云机场, party: 5, luggage: large}
    if_asked:
      time: {say: 晚上六点半，我们坐夜机。, tells: {depart: "18:30"}}
      destination: {say: 票上写的T2。, tells: {to: 白云国际机场T2}}
  - when: booked
    say: 哎慢着，打鼓的阿强要收了铺才来得了，推到晚上七点一刻走吧。
    tells: {depart: "19:15"}
farewell: 得，就这样，没别的事了，拜拜！
