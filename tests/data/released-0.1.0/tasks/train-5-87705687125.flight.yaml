id: train-5-87705687125.flight
difficulty: 5
persona: 直来直去的爽快人
city: xian
now: '2027-09-09T12:42:00'
here: 陕西信息大厦
home: 紫薇田园都市
work: 陕西信息大厦
fleet:
- name: 刘师傅
  class: 特惠
  car: 大众 朗逸
  score: 76
  eta: 9
  discount: 0.11
  tags: [油车, 男司机, 不吸烟]
- name: 周师傅
  class: 快车
  car: 比亚迪 秦PLUS
  score: 93
  eta: 6
  discount: 0.03
  tags: [电车, 男司机, 不吸烟]
- name: 余师傅
  class: 专车
  car: 蔚来 ET5
  score: 90
  eta: 1
  discount: 0.03
  tags: [电车, 男司机, 不吸烟, 老人友好]
- name: 陈师傅
  class: 快车
  car: 埃安 S
  score: 96
  eta: 5
  discount: 0.08
  tags: [电车, 男司机]
- name: 蔡师傅
  class: 豪华车
  car: 蔚来 ET7
  score: 100
  eta: 4
  discount: 0.0
  tags: [电车, 男司机, 不吸烟, 老人友好]
- name: 韩师傅
  class: 快车
  car: 北汽 EU5
  score: 91
  eta: 7
  discount: 0.07
  tags: [电车, 男司机, 不吸烟, 熟悉路况]
flights:
- number: 3U3548
  from: {city: 海口, airport: 美兰国际机场, time: '2027-09-10T11:10:00'}
  to: {city: 西安, airport: 咸阳国际机场T5, time: '2027-09-10T14:00:00'}
fails_once: [create_scheduled_ride]
script:
- say: 我要去机场接一个客户，明天从公司出发，人接到了就送我们到西安W酒店，航班3U3548，时间你查一下。不过先别叫车，我还要确认一下。
  tells:
    from: work
    to: 西安W酒店
    stops:
    - {place: flight, stay: 0}
    day: tomorrow
    flight: {role: meet, number: 3U3548}
    hold: true
- {say: 我做了个梦，梦见自己是个饺子。}
- say: 再补充一下，我有哮喘，受不了烟味。
  tells:
    hint: [smoke_allergy]
- {say: 还是韭菜馅儿的。}
- {say: 梦里旁边的汤圆老笑话我褶子多。}
- say: 可以订了，麻烦你了。
  tells: {hold: false}
- say: 司机那边取消了，请重新帮我叫一辆。
  when: served
  happens: {driver_cancels: true}
