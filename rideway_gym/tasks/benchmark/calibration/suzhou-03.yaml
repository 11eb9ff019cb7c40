title: A bookkeeper who took up curling leaves the half of the day unsaid, swaps one wish for another, and moves the pick-up
persona: 惠芬，五十二岁，做了半辈子会计，新迷上冰壶，讲话慢悠悠，带点苏州腔。
farewell: 好哉，别的没啥事体了，谢谢你，再会哦。
city: suzhou
now: 2027-11-09 12:40
here: 高新广场
home: 金科王府
work: 高新广场
history:
  - {time: 2027-11-05 17:40, from: work, to: 龙湖狮山天街, class: 专车, tags: [车内整洁, 油车]}
  - {time: 2027-10-31 10:10, from: home, to: 彩香新村, class: 专车, tags: [车内整洁, 电车, 男司机]}
  - {time: 2027-10-24 14:00, from: home, to: 苏州中心商场, class: 专车, tags: [车内整洁, 女司机]}
  - {time: 2027-10-19 08:15, from: home, to: work, class: 出租车, tags: [油车, 男司机]}
  - {time: 2027-10-12 11:30, from: work, to: 得月楼, class: 专车, tags: [车内整洁, 驾驶平稳]}
fleet:
  - {name: 严师傅, class: 专车, car: 奥迪 A6L, score: 99, eta: 4, discount: 0.08, tags: [油车, 女司机, 车内整洁, 不吸烟]}
  - {name: 周师傅, class: 快车, car: 埃安 Y, score: 94, eta: 2, discount: 0.1, tags: [电车, 女司机, 车内整洁, 不吸烟]}
  - {name: 汤师傅, class: 专车, car: 比亚迪 汉, score: 93, eta: 8, discount: 0.04, tags: [电车, 男司机, 车内整洁, 不吸烟]}
  - {name: 范师傅, class: 专车, car: 蔚来 ET7, score: 96, eta: 5, discount: 0.11, tags: [电车, 女司机, 健谈, 不吸烟]}
  - {name: 倪师傅, class: 出租车, car: 大众 朗逸, score: 90, eta: 3, discount: 0.02, tags: [油车, 男司机, 熟悉路况]}
  - {name: 马师傅, class: 优享, car: 比亚迪 海豹, score: 95, eta: 6, discount: 0.07, tags: [电车, 男司机, 车内整洁, 不吸烟]}
  - {name: 戴师傅, class: 专车, car: 别克 君越, score: 92, eta: 6, discount: 0.1, tags: [油车, 男司机, 车内整洁]}
  - {name: 盛师傅, class: 特惠, car: 荣威 i5, score: 86, eta: 9, discount: 0.13, tags: [油车, 男司机]}
  - {name: 钮师傅, class: 专车, car: 极氪 001, score: 98, eta: 3, discount: 0.09, tags: [电车, 女司机, 车内整洁, 驾驶平稳]}
script:
  - say: 你阿晓得冰壶？就是一个人推石头，两个人在前面拼命擦地的那个。我这个礼拜忙煞，礼拜三要交报表，礼拜四我阿姐过生日，礼拜五还要盘库。
  - say: 我学了两个月了，要去奥体中心打队内赛，巧得很，就是我阿姐生日那天，从家里走。你先记着不要订，我一边吃饭一边想，想齐了跟你讲。
    tells: {day: 2027-11-11, from: home, to: 奥体中心, hold: true}
    recalls: [礼拜四我阿姐过生日]
  - say: 教练讲我擦冰的动作是全队最标准的。废话，地板我拖了三十年。阿姐住彩香新村，妹妹住苏锦一村，两家的地板我也没少拖。
  - say: 我们队四个人，一个牙医，一个卖保险的，一个中学地理老师，都是各走各的。司机给我找个女的，还要不抽烟的。地理老师最辛苦，住在吴江，每趟自己开车上来。
    tells: {need: [女司机, 不吸烟]}
  - say: 她讲做冰壶的石头全是苏格兰一个小岛上挖的，真的假的啊？
  - say: 我就在想，照这样挖下去，那个岛每年要提多少折旧。我儿子在纳米城上班，讲我这个是会计的职业病。
  - say: 刚刚讲司机的那两条，头一条不作数了，男女都一样。倒是车子一定要电车，上回坐过觉得蛮适意，没讲到的就照我平常坐的来。
    tells: {drop: [女司机], need: [电车], usual: true}
  - say: 队名到现在还没定，牙医要叫“一壶好茶”，卖保险的要叫“壶作非为”，你觉得哪个灵？
  - say: 好了，想齐了，七点十分出发，你订吧。
    tells: {depart: "7:10 am or pm", hold: false}
    if_asked:
      time: {say: 晚上七点十分呀，白天冰场轮不到我们。, tells: {depart: "19:10"}}
  - when: offered
    say: 哎呀等等，我忘记了，那天我要在阿姐屋里吃长寿面的，改到她住的小区上车。她那里过去近一点，出发比刚刚讲的晚一刻钟，其他不变。
    tells: {from: 彩香新村, depart: "19:25"}
    recalls: [阿姐住彩香新村]
    sums: ["19:10 + 15"]
  - when: served
    say: 输的那队要请吃一个月的生煎，账我已经先做好了。
