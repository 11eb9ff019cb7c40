id: train-5-1034389053353
difficulty: 5
persona: 说话文绉绉的读书人
city: wuhan
now: '2027-11-09T17:55:00'
here: 武商梦时代
home: 世茂锦绣长江
work: 武汉未来科技城
fleet:
- name: 唐师傅
  class: 快车
  car: 埃安 S
  score: 91
  eta: 8
  discount: 0.0
  tags: [电车, 男司机, 宠物接送, 车内整洁]
- name: 韩师傅
  class: 专车
  car: 本田 雅阁
  score: 89
  eta: 8
  discount: 0.0
  tags: [油车, 男司机, 宠物接送, 车内整洁]
- name: 丁师傅
  class: 特惠
  car: 丰田 卡罗拉
  score: 87
  eta: 10
  discount: 0.08
  tags: [油车, 男司机, 车内整洁]
- name: 冯师傅
  class: 专车
  car: 丰田 凯美瑞
  score: 90
  eta: 2
  discount: 0.1
  tags: [油车, 男司机, 后备箱大]
- name: 魏师傅
  class: 专车
  car: 蔚来 ET5
  score: 89
  eta: 5
  discount: 0.06
  tags: [电车, 女司机, 老人友好, 车内整洁]
- name: 许师傅
  class: 特惠
  car: 丰田 卡罗拉
  score: 86
  eta: 3
  discount: 0.11
  tags: [油车, 男司机, 车内整洁]
- name: 汪师傅
  class: 豪华车
  car: 奔驰 E级
  score: 99
  eta: 4
  discount: 0.03
  tags: [油车, 男司机, 帮拿行李, 车内整洁]
history:
- time: '2027-11-05T11:28:00'
  from: 武汉未来科技城
  to: 武汉欢乐谷
  class: 专车
  tags: [车内整洁]
- time: '2027-11-01T18:12:00'
  from: 武汉未来科技城
  to: 武汉万达瑞华酒店
  class: 专车
  tags: [健谈, 车内整洁]
- time: '2027-10-28T12:31:00'
  from: 武汉未来科技城
  to: 武汉光谷希尔顿酒店
  class: 特惠
  tags: [驾驶平稳]
- time: '2027-10-24T16:20:00'
  from: 武汉未来科技城
  to: 武汉保利广场
  class: 专车
  tags: [熟悉路况, 车内整洁]
- time: '2027-10-20T15:49:00'
  from: 武汉未来科技城
  to: 光谷软件园
  class: 专车
  tags: [不吸烟, 车内整洁]
- time: '2027-10-16T11:46:00'
  from: 武汉未来科技城
  to: 万达广场(经开店)
  class: 专车
  tags: [车内安静, 车内整洁]
script:
- {say: 打扰了，我打乒乓球自创了一招发球。}
- {say: 十个里头有九个不过网。}
- {say: 过网的那一个，谁都接不着。}
- {say: 你说这能算绝招吗？}
- {say: 球友们管这招叫随缘球。}
- say: 闲话不说了，麻烦约辆车，明天六点从公司送我去武汉站。要车内安静的那种车。备注里写一下：我要纸质发票。
  tells:
    from: work
    to: 武汉站
    day: tomorrow
    depart: 06:00 am or pm
    need: [车内安静]
    note:
    - text: 我要纸质发票
      keywords: [发票]
  if_asked:
    destination:
      say: 东进站口，刚才没说清。
      tells: {to: 武汉站(东进站口)}
    time:
      say: 是早上的六点。
      tells: {depart: '06:00'}
- say: 那就不非得要安静的车了，别的照旧。
  tells:
    drop: [车内安静]
  when: refused
- say: 怎么回事，司机取消了？重新叫一个吧。
  when: served
  happens: {driver_cancels: true}
- say: 我不去了，帮我把订单取消。
  tells: {called_off: true}
  when: served
