title: A crane engineer gives only a flight number and collects a colleague on the way
persona: 向工，三十七岁，起重机厂的售后工程师，常年出差，发消息像填工单。
city: changsha
now: 2027-06-17 21:25
here: 金茂悦
home: 金茂悦
work: 麓谷企业广场
flights:
  - {number: CZ3967, from: {city: 长沙, airport: 黄花国际机场T2, time: 2027-06-18 13:45}, to: {city: 兰州, airport: 中川国际机场T3, time: 2027-06-18 16:10}}
  - {number: HU7639, from: {city: 长沙, airport: 黄花国际机场T1, time: 2027-06-18 11:20}, to: {city: 兰州, airport: 中川国际机场T3, time: 2027-06-18 13:45}}
fleet:
  - {name: 肖师傅, class: 优享, car: 小鹏 P7, score: 95, eta: 2, discount: 0.12, tags: [电车, 男司机, 车内整洁]}
  - {name: 滕师傅, class: 优享, car: 比亚迪 汉, score: 98, eta: 3, discount: 0.02, tags: [电车, 男司机, 车内安静, 驾驶平稳]}
  - {name: 唐师傅, class: 专车, car: 红旗 H9, score: 94, eta: 6, discount: 0.06, tags: [油车, 男司机, 车内安静, 不吸烟]}
  - {name: 蒋师傅, class: 快车, car: 大众 朗逸, score: 96, eta: 3, discount: 0.08, tags: [油车, 女司机, 车内安静]}
  - {name: 袁师傅, class: 豪华车, car: 宝马 530Li, score: 99, eta: 7, discount: 0.05, tags: [油车, 男司机, 车内安静, 驾驶平稳]}
  - {name: 伍师傅, class: 优享, car: 丰田 凯美瑞, score: 91, eta: 8, discount: 0.04, tags: [油车, 女司机, 车内安静]}
  - {name: 康师傅, class: 专车, car: 本田 雅阁, score: 96, eta: 4, discount: 0.17, tags: [油车, 女司机, 车内安静]}
  - {name: 戴师傅, class: 特惠, car: 比亚迪 秦PLUS, score: 88, eta: 4, discount: 0.1, tags: [电车, 男司机, 健谈]}
  - {name: 聂师傅, class: 优享, car: 大众 迈腾, score: 97, eta: 5, discount: 0.09, tags: [油车, 男司机, 熟悉路况, 健谈]}
script:
  - say: 明天赶飞机。小邱原先给我俩订的HU7639，已退，两人都改乘CZ3967，几点出门你算。从家走，中途到朝阳二村接同事小邱，接上即走。优享或专车均可，路上得跟工地开电话会，不能吵。车费每人限报62元，两人额度合并用，不得超。
    tells: {from: home, day: tomorrow, flight: {role: catch, number: CZ3967}, stops: [朝阳二村], to: flight, party: 2, class: [优享, 专车], hint: needs_quiet, budget: 124}
    sums: ["62 * 2"]
farewell: 无其他事项，谢谢，再见。
