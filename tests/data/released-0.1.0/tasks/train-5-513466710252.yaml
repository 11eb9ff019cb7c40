id: train-5-513466710252
difficulty: 5
persona: 直来直去的爽快人
city: shanghai
now: '2027-06-27T17:15:00'
here: 浦东软件园
home: 田林十二村
work: 白玉兰广场
fleet:
- name: 李师傅
  class: 特惠
  car: 日产 轩逸
  score: 96
  eta: 9
  discount: 0.15
  tags: [油车, 男司机, 宠物接送, 车内整洁]
- name: 邓师傅
  class: 出租车
  car: 大众 朗逸
  score: 95
  eta: 6
  discount: 0.04
  tags: [油车, 男司机, 宠物接送, 熟悉路况, 车内整洁]
- name: 罗师傅
  class: 出租车
  car: 丰田 卡罗拉
  score: 91
  eta: 4
  discount: 0.14
  tags: [油车, 男司机, 车内整洁]
- name: 王师傅
  class: 专车
  car: 丰田 凯美瑞
  score: 96
  eta: 1
  discount: 0.03
  tags: [油车, 女司机, 宠物接送, 车内安静, 车内整洁]
- name: 田师傅
  class: 豪华车
  car: 奥迪 A6L
  score: 99
  eta: 9
  discount: 0.03
  tags: [油车, 女司机, 宠物接送, 帮拿行李, 车内整洁]
- name: 曹师傅
  class: 出租车
  car: 大众 朗逸
  score: 98
  eta: 3
  discount: 0.13
  tags: [油车, 女司机, 宠物接送]
- name: 冯师傅
  class: 出租车
  car: 日产 轩逸
  score: 90
  eta: 11
  discount: 0.03
  tags: [油车, 男司机, 宠物接送, 帮拿行李, 车内整洁]
history:
- time: '2027-06-23T09:33:00'
  from: 田林十二村
  to: 前滩太古里
  class: 出租车
  tags: [健谈]
- time: '2027-06-19T10:07:00'
  from: 田林十二村
  to: 上海环球金融中心
  class: 出租车
  tags: [不吸烟]
- time: '2027-06-15T12:07:00'
  from: 田林十二村
  to: 和平饭店
  class: 出租车
  tags: [车内安静]
- time: '2027-06-11T14:03:00'
  from: 田林十二村
  to: 朱家角古镇
  class: 特惠
  tags: [驾驶平稳]
- time: '2027-06-07T12:34:00'
  from: 田林十二村
  to: 创智天地
  class: 出租车
  tags: [车内整洁]
- time: '2027-06-03T19:24:00'
  from: 田林十二村
  to: 豫园
  class: 出租车
  tags: [熟悉路况]
script:
- say: 哎，我打算明天下午一点五十从家去招商银行取点现金，要十分钟，麻烦师傅等着，办完拉我回来。请暂时不要提交订单，等我确认。
  tells:
    from: home
    to: home
    stops:
    - {place: 招商银行, stay: 10}
    day: tomorrow
    depart: '13:50'
    hold: true
  if_asked:
    destination:
      say: 哦，我说的是徐家汇支行。
      tells:
        stops:
        - {place: 招商银行(徐家汇支行), stay: 10}
- {say: 昨晚那场球你看了吗？}
- say: 再补充一下，有只宠物跟我一块儿走。
  tells:
    hint: [pet]
- {say: 最后一分钟被绝杀，我到现在还没缓过来。}
- say: 对了，车跟我平时坐的一样。
  tells: {usual: true}
- {say: 我支持这队都十二年了。}
- say: 差点忘了，有个硬性要求，得是电车。
  tells:
    need: [电车]
- {say: 年年都说明年再来。}
- {say: 算了，下场还得看。}
- say: 没问题了，你订吧。
  tells: {hold: false}
- say: 好吧，电车这条不要求了。
  tells:
    drop: [电车]
  when: refused
- say: 对了，得是整洁的车，不是的话帮我换一下。
  tells:
    need: [车内整洁]
  when: served
