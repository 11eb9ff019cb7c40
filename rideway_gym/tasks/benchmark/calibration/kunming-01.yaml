title: A flower shop owner checks out, visits the market, eats rice noodles nearby and goes for her train
persona: 罗姐，四十一岁，在攀枝花开花店，来昆明看货，安排行程像报货单。
city: kunming
now: 2027-01-15 08:45
here: 昆明饭店
fleet:
  - {name: 段师傅, class: 快车, car: 比亚迪 秦PLUS, score: 94, eta: 2, discount: 0.09, tags: [电车, 男司机, 驾驶平稳, 帮拿行李]}
  - {name: 雷师傅, class: 优享, car: 小鹏 P7, score: 96, eta: 3, discount: 0.11, tags: [电车, 女司机, 帮拿行李, 驾驶平稳, 不吸烟]}
  - {name: 普师傅, class: 特惠, car: 大众 朗逸, score: 88, eta: 4, discount: 0.1, tags: [油车, 男司机, 后备箱大]}
  - {name: 和师傅, class: 六座专车, car: 别克 GL8, score: 98, eta: 5, discount: 0.06, tags: [油车, 男司机, 驾驶平稳]}
  - {name: 杞师傅, class: 快车, car: 埃安 Y, score: 95, eta: 3, discount: 0.12, tags: [电车, 女司机, 后备箱大, 驾驶平稳]}
  - {name: 尹师傅, class: 快车, car: 吉利 博越, score: 91, eta: 7, discount: 0.03, tags: [油车, 男司机, 后备箱大, 帮拿行李]}
  - {name: 木师傅, class: 优享, car: 本田 CR-V, score: 92, eta: 8, discount: 0.06, tags: [油车, 男司机, 后备箱大, 帮拿行李, 驾驶平稳]}
  - {name: 赵师傅, class: 专车, car: 蔚来 ES6, score: 97, eta: 6, discount: 0.05, tags: [电车, 女司机, 后备箱大, 帮拿行李]}
  - {name: 杨师傅, class: 出租车, car: 丰田 卡罗拉, score: 85, eta: 9, discount: 0, tags: [油车, 男司机, 健谈]}
  - {name: 龚师傅, class: 豪华车, car: 奔驰 GLE, score: 99, eta: 4, discount: 0.08, tags: [油车, 男司机, 后备箱大, 帮拿行李, 驾驶平稳]}
script:
  - say: 今天三趟车一起给我排好。上午九点四十退房，再等二十分钟开发票，开完就从我现在这个酒店走，到斗南花市：玫瑰看一个半小时，配叶看四十分钟，最后结账二十分钟。出来去离花市最近的那家建新园吃米线，吃完送昆明站。两个大箱子加一大捆包装纸全程跟着我，行李多，每趟都要肯帮拿行李的师傅。我这人还晕车。
    tells:
      from: here
      day: today
      depart: "10:00"
      stops: [{place: 斗南花市, stay: 150}, {place: {find: 建新园, pick: nearest}, stay: null}]
      to: 昆明站
      luggage: large
      need: 帮拿行李
      hint: carsick
    sums: ["9:40 + 20", "90 + 40 + 20"]
    if_asked:
      time:
        say: 米线那里排队算十五分钟，吃再算三十五分钟。
        tells: {stops: [{place: 斗南花市, stay: 150}, {place: {find: 建新园, pick: nearest}, stay: 50}]}
        sums: ["15 + 35"]
farewell: 行，就这些，没别的要办了，再见。
