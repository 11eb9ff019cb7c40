title: A wig maker calls on two customers with cases of samples before an evening flight
persona: 林老板，三十七岁，许昌来的假发厂老板，客气利落，习惯一条消息把一天排完。
farewell: 辛苦了，没有其他需要了，再见。
city: nanjing
now: 2027-05-13 09:05
here: 南京状元楼酒店
fleet:
  - {name: 卞师傅, class: 特惠, car: 荣威 i5, score: 91, eta: 3, discount: 0.1, tags: [油车, 男司机, 不吸烟]}
  - {name: 郝师傅, class: 六座专车, car: 传祺 M8, score: 98, eta: 4, discount: 0.11, tags: [油车, 男司机, 帮拿行李]}
  - {name: 邵师傅, class: 快车, car: 埃安 Y, score: 95, eta: 2, discount: 0.09, tags: [电车, 男司机, 后备箱大, 帮拿行李]}
  - {name: 汤师傅, class: 专车, car: 比亚迪 汉, score: 99, eta: 5, discount: 0.06, tags: [电车, 女司机, 不吸烟, 车内整洁]}
  - {name: 詹师傅, class: 优享, car: 小鹏 P7, score: 97, eta: 8, discount: 0.09, tags: [电车, 女司机, 不吸烟, 驾驶平稳]}
  - {name: 施师傅, class: 六座专车, car: 别克 GL8, score: 96, eta: 6, discount: 0.06, tags: [油车, 男司机, 不吸烟]}
  - {name: 樊师傅, class: 快车, car: 丰田 雷凌, score: 93, eta: 4, discount: 0.11, tags: [油车, 女司机, 不吸烟, 帮拿行李]}
  - {name: 缪师傅, class: 优享, car: 大众 帕萨特, score: 94, eta: 7, discount: 0.1, tags: [油车, 男司机, 后备箱大, 健谈]}
  - {name: 尤师傅, class: 优享, car: 别克 君威, score: 92, eta: 9, discount: 0.04, tags: [油车, 男司机, 后备箱大, 不吸烟]}
script:
  - say: 你好，麻烦把今天三段车都排一下。我上午九点四十去退房，退房加点货要三十五分钟，弄完就从我住的酒店出发。先到紫峰大厦，看样五十分钟，接着谈价四十分钟；再去金融城见另一家，比头一家总共少待半个小时；完了去禄口机场T2，赶下午五点二十起飞的飞机。三个大箱子的假发样品全程跟着我，行李很多。头发最吸味，司机必须是不吸烟的。厂里规定每段车费最多二百二，哪段坐六座专车不超，哪段就坐六座专车，超了的那段换别的车型。
    tells:
      from: here
      day: today
      depart: "10:15"
      stops: [{place: 紫峰大厦, stay: 90}, {place: 金融城, stay: 60}]
      to: 禄口机场T2
      flight: {role: catch, time: "17:20"}
      luggage: large
      need: 不吸烟
      prefer: 六座专车
      budget: 220
    sums: ["9:40 + 35", "50 + 40", "50 + 40 - 30"]
