id: train-5-87705687125.amend
difficulty: 5
persona: 说话带京腔的人
city: guangzhou
now: '2027-07-05T19:13:00'
here: 丽江花园
home: 丽江花园
work: TIT创意园
fleet:
- name: 何师傅
  class: 特惠
  car: 埃安 S
  score: 71
  eta: 12
  discount: 0.15
  tags: [电车, 男司机, 不吸烟, 驾驶平稳]
- name: 姜师傅
  class: 快车
  car: 北汽 EU5
  score: 98
  eta: 3
  discount: 0.08
  tags: [电车, 女司机, 老人友好]
- name: 邓师傅
  class: 快车
  car: 北汽 EU5
  score: 83
  eta: 9
  discount: 0.08
  tags: [电车, 男司机, 不吸烟, 车内整洁]
- name: 肖师傅
  class: 快车
  car: 丰田 卡罗拉
  score: 96
  eta: 2
  discount: 0.08
  tags: [油车, 男司机, 不吸烟, 熟悉路况, 车内安静]
- name: 宋师傅
  class: 出租车
  car: 比亚迪 秦PLUS
  score: 88
  eta: 3
  discount: 0.0
  tags: [电车, 男司机]
- name: 丁师傅
  class: 豪华车
  car: 奔驰 E级
  score: 88
  eta: 12
  discount: 0.01
  tags: [油车, 女司机]
- name: 杜师傅
  class: 快车
  car: 比亚迪 秦PLUS
  score: 92
  eta: 5
  discount: 0.08
  tags: [电车, 男司机, 不吸烟]
- name: 汪师傅
  class: 豪华车
  car: 宝马 i5
  score: 98
  eta: 5
  discount: 0.03
  tags: [电车, 男司机, 不吸烟]
- name: 吕师傅
  class: 快车
  car: 北汽 EU5
  score: 89
  eta: 8
  discount: 0.04
  tags: [电车, 男司机, 不吸烟, 老人友好]
- name: 徐师傅
  class: 专车
  car: 蔚来 ET5
  score: 92
  eta: 1
  discount: 0.02
  tags: [电车, 男司机, 不吸烟, 熟悉路况]
orders:
- {time: '2027-07-06T07:45:00', from: home, to: work, driver: 杜师傅}
- {time: '2027-07-07T07:45:00', from: home, to: work, driver: 杜师傅}
- {time: '2027-07-08T07:45:00', from: home, to: work, driver: 杜师傅}
fails_once: [create_scheduled_ride]
script:
- say: 我跟您说，我之前约了后天上班的车，帮我改到早上8:15，别的不变。你先记着，暂时不要下单。
  tells: {depart: '08:15', hold: true, amend: '2027-07-07'}
- say: 还有，燃油车就别给我安排了。
  tells:
    avoid: [油车]
- say: 妥了，订上吧。
  tells: {hold: false}
- say: 对了，得是司机不抽烟的车，不是的话帮我换一下。
  tells:
    need: [不吸烟]
  when: booked
- say: 那辆车来不了了，司机已经取消，麻烦另外安排。
  when: served
  happens: {driver_cancels: true}
