title: A termite surveyor who cannot bear smoke waits for a report to print, then leaves in twenty-five minutes
persona: 小顾，二十九岁，给老房子查白蚁的，讲起本行就刹不住，正事反倒一带而过。
city: suzhou
now: 2027-03-17 15:05
here: 苏州国际科技园
home: 东港新村
work: 苏州国际科技园
history:
  - {time: 2027-03-15 20:10, from: work, to: home, class: 优享, tags: [电车, 男司机]}
  - {time: 2027-03-11 09:20, from: home, to: work, class: 优享, tags: [电车, 女司机, 车内整洁]}
  - {time: 2027-03-06 13:40, from: home, to: 苏州诚品生活, class: 快车, tags: [油车]}
  - {time: 2027-03-02 21:30, from: work, to: home, class: 优享, tags: [电车, 熟悉路况]}
  - {time: 2027-02-24 10:15, from: work, to: 留园, class: 优享, tags: [电车, 男司机]}
fleet:
  - {name: 陆师傅, class: 优享, car: 小鹏 P7, score: 95, eta: 2, discount: 0.11, tags: [电车, 男司机, 熟悉路况]}
  - {name: 沈师傅, class: 快车, car: 比亚迪 秦PLUS, score: 93, eta: 3, discount: 0.09, tags: [电车, 女司机, 不吸烟]}
  - {name: 钱师傅, class: 专车, car: 蔚来 ET7, score: 99, eta: 5, discount: 0.04, tags: [电车, 男司机, 不吸烟, 驾驶平稳]}
  - {name: 吴师傅, class: 优享, car: 大众 帕萨特, score: 96, eta: 4, discount: 0.1, tags: [油车, 男司机, 不吸烟]}
  - {name: 尤师傅, class: 优享, car: 比亚迪 海豹, score: 92, eta: 7, discount: 0.05, tags: [电车, 男司机, 不吸烟]}
  - {name: 金师傅, class: 特惠, car: 日产 轩逸, score: 87, eta: 6, discount: 0.12, tags: [油车, 男司机]}
  - {name: 蒋师傅, class: 优享, car: 极氪 007, score: 97, eta: 5, discount: 0.08, tags: [电车, 女司机, 车内整洁]}
script:
  - say: 考你一个，白蚁跟蚂蚁亲，还是跟蟑螂亲？我干了五年白蚁防治，十个客户九个答错。
  - say: 等下我要从公司去趟山塘街，看一根老房梁。你先别下单，上一家的报告还没出完，几点能走我说不准。
    tells: {from: work, to: 山塘街, hold: true}
  - say: 上礼拜同事跑到同里，一根柱子看着油光锃亮，手指一戳就进去了。他回来坐的那辆车一股烟味，他倒没事，换我可不行，我对烟过敏，沾一点就咳得停不下来。
    tells: {hint: smoke_allergy}
  - say: 哦，组长刚发消息，山塘街那家他自己去，让我改去寒山寺，说偏殿的门槛在掉木屑。那就去寒山寺，车还是先别叫。
    tells: {to: 寒山寺}
  - say: 报告出完了。我盖个章再洗个手，二十五分钟后出发，你订吧。
    tells: {depart: in 25 minutes, hold: false}
  - when: served
    say: 庙里的活最难做，去年那位师父问我，能不能只把它们劝走。
