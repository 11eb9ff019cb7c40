id: train-4-812308980585
difficulty: 4
persona: 热情的东北人
city: chengdu
now: '2027-03-10T12:43:00'
here: 华润大厦
fleet:
- name: 胡师傅
  class: 专车
  car: 比亚迪 汉
  score: 93
  eta: 4
  discount: 0.09
  tags: [电车, 男司机, 车内安静, 车内整洁]
- name: 丁师傅
  class: 专车
  car: 丰田 凯美瑞
  score: 88
  eta: 6
  discount: 0.02
  tags: [油车, 男司机, 后备箱大]
- name: 沈师傅
  class: 特快
  car: 比亚迪 秦PLUS
  score: 91
  eta: 12
  discount: 0.07
  tags: [电车, 女司机, 车内整洁, 驾驶平稳]
- name: 孙师傅
  class: 豪华车
  car: 奥迪 A6L
  score: 96
  eta: 2
  discount: 0.05
  tags: [油车, 男司机, 车内安静]
- name: 余师傅
  class: 专车
  car: 丰田 凯美瑞
  score: 93
  eta: 12
  discount: 0.05
  tags: [油车, 男司机, 车内安静]
- name: 张师傅
  class: 专车
  car: 本田 雅阁
  score: 99
  eta: 4
  discount: 0.14
  tags: [油车, 男司机]
script:
- {say: 在不？我前阵子在博物馆看见个三千年前的碗。}
- {say: 那碗跟我家盛面的几乎一模一样。}
- {say: 连豁口的位置都差不多。}
- {say: 我现在洗碗都是双手捧着。}
- {say: 你说三千年后的人会展览咱们的什么？}
- say: 说回正题，我打算从金牛宾馆去华西第二医院华西院区，帮我找辆车，华西第二医院华西院区那边约的是明天上午九点十分，我得提前四十分钟到。麻烦安排专车。我想在车上补个觉，一吵就醒。
  tells:
    from: 金牛宾馆
    to: 华西第二医院华西院区
    day: tomorrow
    arrive_by: 08:30:00
    class: [专车]
    hint: [needs_quiet]
  sums: ['09:10 - 40']
- say: 我不去了，帮我把订单取消。
  tells: {called_off: true}
  when: served
