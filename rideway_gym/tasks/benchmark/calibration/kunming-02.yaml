title: A volunteer gull counter wants his usual place, and the driver drops the order at once
persona: 老施，五十二岁，印刷厂排版员，冬天义务数红嘴鸥，一口昆明话，能省的字都省。
city: kunming
now: 2027-12-04 07:35
here: 春晖小区
home: 春晖小区
history:
  - {time: 2027-12-02 07:40, from: home, to: 翠湖公园, class: 快车, tags: [电车, 女司机]}
  - {time: 2027-11-30 07:35, from: home, to: 翠湖公园, class: 快车, tags: [电车, 健谈]}
  - {time: 2027-11-27 07:45, from: home, to: 海埂大坝, class: 出租车, tags: [熟悉路况, 油车]}
  - {time: 2027-11-21 08:10, from: home, to: 海埂大坝, class: 出租车, tags: [熟悉路况, 男司机]}
  - {time: 2027-11-20 07:40, from: home, to: 海埂大坝, class: 出租车, tags: [熟悉路况, 健谈]}
  - {time: 2027-11-13 07:35, from: home, to: 海埂大坝, class: 出租车, tags: [熟悉路况, 油车, 男司机]}
fleet:
  - {name: 马师傅, class: 出租车, car: 大众 捷达, score: 93, eta: 2, discount: 0.06, tags: [油车, 男司机, 健谈, 不吸烟]}
  - {name: 保师傅, class: 出租车, car: 北汽 EU5, score: 95, eta: 3, discount: 0.08, tags: [电车, 男司机, 熟悉路况, 车内整洁]}
  - {name: 李师傅, class: 快车, car: 埃安 S, score: 96, eta: 3, discount: 0.11, tags: [电车, 女司机, 熟悉路况, 不吸烟]}
  - {name: 缪师傅, class: 出租车, car: 比亚迪 e5, score: 90, eta: 8, discount: 0.02, tags: [电车, 女司机, 熟悉路况, 不吸烟]}
  - {name: 戴师傅, class: 优享, car: 丰田 凯美瑞, score: 98, eta: 4, discount: 0.08, tags: [油车, 男司机, 熟悉路况, 不吸烟]}
  - {name: 合师傅, class: 出租车, car: 大众 朗逸, score: 94, eta: 4, discount: 0.05, tags: [油车, 女司机, 熟悉路况, 驾驶平稳]}
  - {name: 毕师傅, class: 出租车, car: 丰田 卡罗拉, score: 92, eta: 5, discount: 0.03, tags: [油车, 男司机, 熟悉路况, 不吸烟]}
  - {name: 张师傅, class: 特惠, car: 长安 逸动, score: 87, eta: 6, discount: 0.09, tags: [油车, 男司机]}
  - {name: 纳师傅, class: 快车, car: 比亚迪 秦PLUS, score: 91, eta: 2, discount: 0.07, tags: [电车, 男司机, 不吸烟]}
script:
  - say: 现在从家走，老地方，我最常去那点。车也照老样子整。这两天鼻子过敏，闻不得烟味。
    tells: {from: home, depart: now, to: usual, usual: true, hint: smoke_allergy}
  - when: booked
    happens: {driver_cancels: true}
    say: 咋个整的，才接单师傅就取消了。重新喊一辆嘛。
farewell: 得了，没得别的事了，再见。
