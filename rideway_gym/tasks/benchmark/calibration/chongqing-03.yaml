title: A bid clerk must get a forgotten dongle to the airport at once, and the first search for cars fails
persona: 小戚，二十九岁，做标书的投标专员，一着急就只打短句。
farewell: 行。没别的事了。再见。
city: chongqing
now: 2027-06-09 13:42
here: 二郎启迪科技园
work: 二郎启迪科技园
fails_once: [match_drivers]
fleet:
  - {name: 汪师傅, class: 特惠, car: 长安 逸动, score: 90, eta: 12, discount: 0.12, tags: [油车, 男司机]}
  - {name: 程师傅, class: 快车, car: 比亚迪 秦PLUS, score: 98, eta: 8, discount: 0.09, tags: [电车, 女司机, 熟悉路况]}
  - {name: 石师傅, class: 专车, car: 本田 雅阁, score: 96, eta: 7, discount: 0.04, tags: [油车, 男司机, 驾驶平稳]}
  - {name: 甘师傅, class: 优享, car: 深蓝 SL03, score: 89, eta: 2, discount: 0.03, tags: [电车, 男司机]}
  - {name: 舒师傅, class: 出租车, car: 丰田 卡罗拉, score: 92, eta: 9, discount: 0.01, tags: [油车, 男司机, 健谈]}
  - {name: 龚师傅, class: 优享, car: 大众 迈腾, score: 95, eta: 10, discount: 0.1, tags: [油车, 女司机, 车内整洁]}
script:
  - say: 同事出差把加密狗落公司了，我给他送到江北机场去。现在就走，哪个车来得最快要哪个，贵点无所谓。
    tells: {to: 江北机场, depart: now, rank: fast}
    if_asked:
      destination: {say: 他平时都走T3，这回不是，人在T2门口。, tells: {to: 江北机场T2}}
