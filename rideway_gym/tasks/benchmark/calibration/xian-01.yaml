title: A father meets his son's future in-laws and their cases at the station, and takes them to their hotel
persona: 老雷，五十三岁，在公司管后勤，头一回见亲家，心里没底，说话带陕西味。
farewell: 对咧，再没啥事了，麻烦你了，再见。
city: xian
now: 2027-10-19 13:30
here: 赛高国际大厦
home: 白桦林居
work: 赛高国际大厦
fleet:
  - {name: 党师傅, class: 快车, car: 比亚迪 秦PLUS, score: 93, eta: 2, discount: 0.1, tags: [电车, 男司机, 后备箱大]}
  - {name: 惠师傅, class: 专车, car: 红旗 H5, score: 98, eta: 3, discount: 0.11, tags: [油车, 男司机, 帮拿行李, 老人友好]}
  - {name: 白师傅, class: 优享, car: 大众 迈腾, score: 95, eta: 4, discount: 0.08, tags: [油车, 男司机, 后备箱大, 老人友好]}
  - {name: 姚师傅, class: 专车, car: 比亚迪 汉, score: 96, eta: 5, discount: 0.09, tags: [电车, 女司机, 车内整洁]}
  - {name: 强师傅, class: 豪华车, car: 奔驰 E300L, score: 99, eta: 9, discount: 0.03, tags: [油车, 男司机, 后备箱大, 老人友好]}
  - {name: 蔺师傅, class: 专车, car: 别克 君越, score: 93, eta: 7, discount: 0.05, tags: [油车, 男司机, 后备箱大, 老人友好]}
  - {name: 田师傅, class: 出租车, car: 比亚迪 e5, score: 88, eta: 3, discount: 0, tags: [电车, 男司机, 健谈]}
  - {name: 苟师傅, class: 专车, car: 奥迪 A6L, score: 97, eta: 4, discount: 0.1, tags: [油车, 男司机, 后备箱大, 帮拿行李]}
  - {name: 骆师傅, class: 专车, car: 蔚来 ET7, score: 95, eta: 6, discount: 0.08, tags: [电车, 女司机, 老人友好, 驾驶平稳]}
script:
  - say: 今儿我要接儿子对象她爸妈，头一回见，车上就我跟他老两口，路线等下给你说。房给人家订在索菲特，晚上的席摆在钟楼饭店。原先的票是下午五点十分到，从新疆带了四个大箱子，她爸七十多了，腿脚不好，上下车得人扶。车要专车，这是娃他妈下的死命令。
    tells: {day: today, party: 3, luggage: large, class: 专车, hint: frail_elder}
    sums: ["1 + 2"]
  - say: 人家改签了，比原先早到五十分钟，下车走出来再算十分钟，他们出来那个点我得到西安站，城墙根那个老站。我从公司上车，接上就走，送到他们住的地方，晚上吃席不用你管。几点动身你给咱算。
    tells: {from: work, stops: [{place: 西安站, arrive_by: "16:30"}], to: 索菲特}
    sums: ["17:10 - 50 + 10"]
    recalls: [房给人家订在索菲特]
