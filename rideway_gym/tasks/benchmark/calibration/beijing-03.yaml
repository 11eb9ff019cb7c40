title: A gift card turns up on the day it expires, so to the nearest supermarket and back
persona: 芦姐，四十八岁，公交场站的会计，干脆利落，爱数落自家那口子。
farewell: 行了，没别的事儿了，再见。
city: beijing
now: 2027-01-15 14:20
here: 和平里七区
home: 和平里七区
fleet:
  - {name: 田师傅, class: 优享, car: 大众 帕萨特, score: 98, eta: 2, discount: 0.05, tags: [油车, 男司机, 车内整洁]}
  - {name: 石师傅, class: 特惠, car: 北汽 EU5, score: 74, eta: 4, discount: 0.15, tags: [电车, 男司机]}
  - {name: 金师傅, class: 出租车, car: 现代 伊兰特, score: 93, eta: 3, discount: 0, tags: [油车, 男司机, 熟悉路况, 健谈]}
  - {name: 范师傅, class: 快车, car: 比亚迪 秦PLUS, score: 95, eta: 6, discount: 0.02, tags: [电车, 女司机, 不吸烟]}
  - {name: 任师傅, class: 特惠, car: 日产 轩逸, score: 90, eta: 5, discount: 0.09, tags: [油车, 女司机]}
  - {name: 武师傅, class: 专车, car: 红旗 H5, score: 97, eta: 7, discount: 0.08, tags: [油车, 男司机, 驾驶平稳]}
script:
  - say: 我们家那位上午逛天坛，从大衣兜里摸出张购物卡，揣了三年，今儿到期，得上服务台办延期。现在给叫辆车，从家拉我上最近的那家物美，让师傅在门口等十分钟，我办完还坐他车回家。
    tells: {from: home, depart: now, stops: [{place: {find: 物美, pick: nearest}, stay: 10}], to: home}
