title: A location scout has three sights to see in any order, and lengthens two stays before booking
persona: 老雷，四十一岁，广告片的勘景师，北方人，常驻上海，句子短，看什么都先看光。
farewell: 没别的了。收工，再见。
city: shanghai
now: 2027-11-05 20:10
here: 瑞虹新城
home: 瑞虹新城
history:
  - {time: 2027-11-03 19:25, from: 上海环球港, to: home, class: 优享, tags: [不吸烟, 电车]}
  - {time: 2027-11-01 08:50, from: home, to: 朱家角古镇, class: 优享, tags: [不吸烟, 男司机]}
  - {time: 2027-10-24 15:30, from: 前滩太古里, to: home, class: 专车, tags: [熟悉路况, 电车, 男司机]}
  - {time: 2027-10-13 10:10, from: home, to: 凌空SOHO, class: 专车, tags: [熟悉路况, 女司机]}
  - {time: 2027-10-02 07:40, from: home, to: 田子坊, class: 专车, tags: [熟悉路况, 油车]}
  - {time: 2027-09-21 16:05, from: 外滩, to: home, class: 专车, tags: [熟悉路况, 车内整洁]}
fleet:
  - {name: 盛师傅, class: 快车, car: 荣威 D7, score: 95, eta: 2, discount: 0.1, tags: [电车, 男司机, 熟悉路况, 驾驶平稳]}
  - {name: 殷师傅, class: 专车, car: 智己 L7, score: 98, eta: 4, discount: 0.13, tags: [电车, 女司机, 熟悉路况, 不吸烟]}
  - {name: 唐师傅, class: 豪华车, car: 奔驰 E300L, score: 99, eta: 6, discount: 0.1, tags: [油车, 男司机, 熟悉路况, 驾驶平稳]}
  - {name: 夏师傅, class: 优享, car: 大众 帕萨特, score: 92, eta: 3, discount: 0.07, tags: [油车, 女司机, 熟悉路况, 驾驶平稳, 不吸烟]}
  - {name: 龚师傅, class: 专车, car: 别克 君越, score: 93, eta: 8, discount: 0.05, tags: [油车, 男司机, 熟悉路况, 驾驶平稳]}
  - {name: 柏师傅, class: 专车, car: 比亚迪 汉, score: 94, eta: 5, discount: 0.09, tags: [电车, 男司机, 驾驶平稳, 不吸烟]}
  - {name: 章师傅, class: 特惠, car: 日产 轩逸, score: 85, eta: 7, discount: 0.12, tags: [油车, 男司机]}
  - {name: 屠师傅, class: 专车, car: 凯迪拉克 CT5, score: 78, eta: 4, discount: 0.12, tags: [油车, 男司机, 熟悉路况, 驾驶平稳]}
  - {name: 岑师傅, class: 专车, car: 蔚来 ET7, score: 96, eta: 6, discount: 0.11, tags: [电车, 男司机, 熟悉路况, 健谈]}
script:
  - say: 明天踩景，一个人，上午九点半从家走。要跑好几处，我没说完你先别订。
    tells: {from: home, day: tomorrow, depart: "9:30", hold: true}
  - say: 酱油广告。客户住和平饭店，导演住西郊宾馆，制片住锦江饭店。三拨人，一个要求：“有烟火气，但别看见烟，也别看见火”。
  - say: 三个地方：武康大楼待四十分钟，豫园待一个小时，静安寺比武康大楼多待五分钟。顺序随意，你排，总路程最短就行。
    tells: {stops: [{place: 武康大楼, stay: 40}, {place: 豫园, stay: 60}, {place: 静安寺, stay: 45}], any_order: true}
    sums: ["40 + 5"]
  - say: 样瓶我得全程抱着，到哪儿都摆上试光。手吹的薄玻璃，就这一只，车上一颠就碎。外滩上个月试过，导演说像卖理财的。
    tells: {hint: fragile}
  - say: 预报说早上有雾。出门推后四十分钟。调色师倒好，九点五十才起。
    tells: {depart: "10:10"}
    sums: ["9:30 + 40"]
  - say: 客户那边制片去陪。我看完最后一处，去导演住的地方过照片，到那儿就完事。车照我平时的来。
    tells: {to: 西郊宾馆, usual: true}
    recalls: [导演住西郊宾馆]
  - say: 导演就要雾，出门不推了，照最开始说的。豫园得量廊子，再加半个小时。静安寺改成豫园原先那么久，武康大楼不变。就这些，订吧，每一段都安排上。
    tells: {depart: "9:30", stops: [{place: 武康大楼, stay: 40}, {place: 豫园, stay: 90}, {place: 静安寺, stay: 60}], hold: false}
    sums: ["60 + 30"]
    recalls: [上午九点半从家走, 豫园待一个小时]
  - when: served
    say: 齐活。就差老天爷赏点侧光了。
