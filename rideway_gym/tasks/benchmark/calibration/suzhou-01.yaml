title: A termite surveyor who cannot bear smoke is sent to help a colleague, and leaves once three chores are done
persona: 小顾，二十九岁，给老房子查白蚁的，讲起本行就刹不住，正事反倒一带而过。
farewell: 没别的事了，再见。家里门框敲着发空记得找我。
city: suzhou
now: 2027-03-17 15:05
here: 苏州国际科技园
home: 东港新村
work: 苏州国际科技园
history:
  - {time: 2027-03-16 20:10, from: work, to: home, class: 快车, tags: [油车, 男司机]}
  - {time: 2027-03-15 08:20, from: home, to: work, class: 快车, tags: [油车, 女司机]}
  - {time: 2027-03-11 09:20, from: home, to: work, class: 优享, tags: [电车, 女司机, 车内整洁]}
  - {time: 2027-03-06 13:40, from: home, to: 苏州诚品生活, class: 优享, tags: [电车]}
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
  - {name: 潘师傅, class: 快车, car: 丰田 卡罗拉, score: 95, eta: 3, discount: 0.1, tags: [油车, 男司机, 不吸烟]}
  - {name: 邹师傅, class: 优享, car: 埃安 昊铂GT, score: 77, eta: 6, discount: 0.14, tags: [电车, 男司机, 不吸烟]}
script:
  - say: 考你一个，白蚁跟蚂蚁亲，还是跟蟑螂亲？十个客户九个答错。开春它们一出窝我们就忙，今天组长在留园敲廊柱，小邵在寒山寺撬门槛，阿康在网师园钻地板。
  - say: 等下我要从公司去趟山塘街，看一根老房梁。你先别下单，上一家的报告还没出完，几点能走我说不准。
    tells: {from: work, to: 山塘街, hold: true}
  - say: 上礼拜同事跑到同里，一根柱子看着油光锃亮，手指一戳就进去了。那家房东一根接一根地抽，他倒没事，我是不行的，我对烟过敏，人家衣服上带一点我都咳得停不下来。
    tells: {hint: smoke_allergy}
  - say: 哦，山塘街那家改天了，组长叫我去他那儿。等等，又来一条，他那儿让阿康过去，我去给小邵搭把手，小邵还在原地没挪窝。就这么定，车还是先别叫。
    tells: {to: 寒山寺}
    recalls: [小邵在寒山寺撬门槛]
  - say: 报告出完了。从这会儿算，装订十分钟，找人签字一刻钟，本来还要开二十分钟的会，不开了，再留十分钟换工作服，一样接一样弄完就上车。你订吧。
    tells: {depart: in 35 minutes, hold: false}
    sums: ["10 + 15 + 10"]
  - when: served
    say: 这行干久了什么都碰得到，去年有位师父问我，能不能只把它们劝走。
