title: A wife books the ride home for a ship's cook who is flying back; his flight slips, and dinner moves
persona: 顾红，四十三岁，小学食堂管理员，丈夫是远洋船员，嘴上嫌弃心里高兴。
farewell: 好了，没别的事要你忙了，我收拾屋子去，再见。
city: nanjing
now: 2027-12-04 10:25
here: 万科金域蓝湾
home: 万科金域蓝湾
flights:
  - number: ZH9845
    from: {city: 深圳, airport: 宝安国际机场T3, time: 2027-12-04 13:05}
    to: {city: 南京, airport: 禄口国际机场T1, time: 2027-12-04 15:20}
  - number: MU2862
    from: {city: 深圳, airport: 宝安国际机场T3, time: 2027-12-04 11:40}
    to: {city: 南京, airport: 禄口国际机场T2, time: 2027-12-04 13:55}
fleet:
  - {name: 仇师傅, class: 优享, car: 大众 帕萨特, score: 98, eta: 4, discount: 0.1, tags: [油车, 男司机, 帮拿行李]}
  - {name: 鲍师傅, class: 专车, car: 比亚迪 汉, score: 99, eta: 3, discount: 0.12, tags: [电车, 男司机, 帮拿行李, 驾驶平稳]}
  - {name: 翟师傅, class: 特惠, car: 荣威 i5, score: 92, eta: 2, discount: 0.11, tags: [油车, 男司机, 熟悉路况]}
  - {name: 纪师傅, class: 六座专车, car: 别克 GL8, score: 97, eta: 6, discount: 0.06, tags: [油车, 男司机, 帮拿行李]}
  - {name: 甘师傅, class: 快车, car: 荣威 D7, score: 77, eta: 5, discount: 0.11, tags: [电车, 男司机, 后备箱大]}
  - {name: 宗师傅, class: 快车, car: 比亚迪 秦PLUS, score: 95, eta: 3, discount: 0.1, tags: [电车, 女司机, 车内整洁]}
  - {name: 印师傅, class: 快车, car: 埃安 Y, score: 91, eta: 8, discount: 0.04, tags: [电车, 男司机, 后备箱大]}
  - {name: 柳师傅, class: 豪华车, car: 奥迪 A6L, score: 98, eta: 9, discount: 0.08, tags: [油车, 男司机, 后备箱大]}
  - {name: 嵇师傅, class: 专车, car: 别克 君越, score: 96, eta: 7, discount: 0.09, tags: [油车, 女司机, 后备箱大, 不吸烟]}
  - {name: 路师傅, class: 出租车, car: 荣威 Ei5, score: 88, eta: 5, discount: 0.02, tags: [电车, 男司机, 健谈]}
script:
  - say: 我家老周在货轮上烧了九个月的饭，今天总算下船了。我们俩相亲是在绿柳居，喜酒摆在马祥兴，两顿饭他都在挑人家厨子的毛病。
  - say: 他今天飞回南京，票是ZH9845。我不去机场，你给他约个车，下了飞机送到我们家。先别下单，他还想改签，等我说行了再订。
    tells: {day: today, flight: {role: land, number: ZH9845}, to: home, hold: true}
  - say: 走的时候女儿才到他肩膀，现在快跟他一样高了，我没告诉他，等着看他的表情。
  - say: 他发了张照片来，乖乖，两个大箱子外加一个半人高的帆布包，这么多行李。他说改坐早一点的MU2862，正在柜台排队。
    tells: {luggage: large, flight: {role: land, number: MU2862}}
  - say: 车钱船公司给报一百，我最多再贴五十，多一块都不行。这个数以内能坐专车就给他坐专车，坐不了就换别的车型。
    tells: {budget: 150, prefer: 专车}
    sums: ["100 + 50"]
  - say: 白排了半天队，轮到他没座了，还是坐原来那班。
    tells: {flight: {role: land, number: ZH9845}}
    recalls: [票是ZH9845]
  - say: 他们大副家是镇江的，昨天晚上就到家了，人家媳妇已经发了三条朋友圈。
  - say: 你说两口子大半年没见，头一句讲什么好？上回我讲的是“换鞋”。
  - say: 行了，没别的变化了，给他订吧。
    tells: {hold: false}
  - when: served
    happens: {flight_delay: 80}
    say: 真是的，他说深圳那边起雾，航班延误了，晚多久他也讲不清，你查一下，车跟着新的时间改。这一耽误就到饭点了，他姐非要摆一桌接风，别往家送了，直接送到我们俩相亲的那家馆子。别的都照我前面讲的。
    tells: {to: 绿柳居}
    recalls: [我们俩相亲是在绿柳居]
  - when: served
    say: 悄悄跟你讲，阳台上他那盆君子兰让我养死了，我买了盆一样的，你可别说漏嘴。
