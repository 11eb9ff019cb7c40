title: A mould fitter flies from the neighbouring city's airport on a bargain ticket, and leaves the terminal unsaid
persona: 小蒙，二十五岁，模具厂钳工，广西人，句子短，每一块钱都要算。
farewell: 没别的事了。省点流量，再见。
city: shenzhen
places:
  - {name: 惠州平潭机场T1, kind: airport, address: 惠州市惠阳区平潭镇机场路T1航站楼, at: [114.597, 23.046], aliases: [惠州机场T1], group: 惠州机场}
  - {name: 惠州平潭机场T2, kind: airport, address: 惠州市惠阳区平潭镇机场路T2航站楼, at: [114.594, 23.041], aliases: [惠州机场T2], group: 惠州机场}
  - {name: 鸿锐精密模具厂, kind: office, address: 坪山区坑梓街道宝梓北路46号, at: [114.386, 22.762]}
  - {name: 金沙新村, kind: housing, address: 坪山区坑梓街道金沙路21号, at: [114.391, 22.733]}
now: 2027-09-22 21:25
here: 金沙新村
home: 金沙新村
work: 鸿锐精密模具厂
fleet:
  - {name: 黄师傅, class: 特惠, car: 比亚迪 e2, score: 91, eta: 3, discount: 0.02, tags: [电车, 男司机]}
  - {name: 戴师傅, class: 出租车, car: 比亚迪 e6, score: 95, eta: 2, discount: 0.2, tags: [电车, 男司机, 熟悉路况]}
  - {name: 巫师傅, class: 特惠, car: 日产 轩逸, score: 89, eta: 6, discount: 0.06, tags: [油车, 女司机, 帮拿行李]}
  - {name: 彭师傅, class: 优享, car: 小鹏 P7, score: 98, eta: 4, discount: 0.18, tags: [电车, 男司机, 驾驶平稳]}
  - {name: 覃师傅, class: 快车, car: 埃安 S, score: 87, eta: 9, discount: 0.15, tags: [电车, 男司机, 健谈]}
  - {name: 骆师傅, class: 快车, car: 大众 朗逸, score: 94, eta: 5, discount: 0.07, tags: [油车, 女司机, 不吸烟]}
  - {name: 江师傅, class: 特快, car: 丰田 雷凌, score: 92, eta: 7, discount: 0.16, tags: [油车, 男司机]}
  - {name: 韦师傅, class: 快车, car: 吉利 博越, score: 96, eta: 4, discount: 0.04, tags: [油车, 男司机, 后备箱大]}
  - {name: 农师傅, class: 特快, car: 埃安 Y, score: 88, eta: 10, discount: 0.17, tags: [电车, 男司机, 后备箱大]}
  - {name: 蓝师傅, class: 六座专车, car: 传祺 M8, score: 97, eta: 8, discount: 0.22, tags: [油车, 男司机, 帮拿行李]}
script:
  - say: 坐飞机回老家，在惠州机场，不是宝安。本来看的明天下午两点十分起飞那班，后来买了周五的，起飞钟点比那班晚四十分钟，少三百。那天早上八点还要回厂里交一套模，车到厂里接，就是我存的公司地址。行李多，两个大箱子加一个编织袋。几点走你算。装得下的里头哪台最便宜要哪台，差一块也是钱。
    tells: {day: 2027-09-24, flight: {role: catch, time: "14:50"}, from: work, to: 惠州机场, luggage: large, rank: cheap}
    sums: ["14:10 + 40"]
    if_asked:
      destination: {say: 翻了下短信，T2。, tells: {to: 惠州平潭机场T2}}
