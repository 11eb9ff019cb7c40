title: A tyre tester flies north, wants no electric car, and leaves out the flight number
persona: 老佟，四十六岁，轮胎厂的试车员，京腔，一聊车就刹不住，正事反倒说一半。
farewell: 得嘞，没别的事儿了，我接着涮肉去，再见了您呐。
city: beijing
now: 2027-12-02 20:35
here: 双井富力城
home: 远洋山水
work: 丽泽SOHO
flights:
  - {number: CA1135, from: {city: 北京, airport: 首都国际机场T3, time: 2027-12-03 13:25}, to: {city: 呼伦贝尔, airport: 海拉尔东山机场, time: 2027-12-03 15:40}}
  - {number: KN5317, from: {city: 北京, airport: 大兴国际机场, time: 2027-12-03 15:10}, to: {city: 呼伦贝尔, airport: 海拉尔东山机场, time: 2027-12-03 17:35}}
fleet:
  - {name: 郝师傅, class: 特惠, car: 北汽 EU5, score: 92, eta: 3, discount: 0.1, tags: [电车, 男司机, 熟悉路况]}
  - {name: 关师傅, class: 专车, car: 奥迪 A6L, score: 99, eta: 4, discount: 0.15, tags: [油车, 男司机, 后备箱大, 不吸烟]}
  - {name: 崔师傅, class: 优享, car: 比亚迪 汉, score: 96, eta: 2, discount: 0.13, tags: [电车, 女司机, 后备箱大]}
  - {name: 齐师傅, class: 优享, car: 日产 天籁, score: 76, eta: 5, discount: 0.11, tags: [油车, 男司机, 后备箱大]}
  - {name: 白师傅, class: 快车, car: 大众 宝来, score: 91, eta: 7, discount: 0.08, tags: [油车, 男司机, 后备箱大, 健谈]}
  - {name: 庞师傅, class: 优享, car: 丰田 凯美瑞, score: 94, eta: 6, discount: 0.1, tags: [油车, 女司机, 帮拿行李]}
  - {name: 那师傅, class: 优享, car: 大众 迈腾, score: 90, eta: 9, discount: 0.07, tags: [油车, 男司机, 后备箱大]}
  - {name: 鲍师傅, class: 优享, car: 本田 雅阁, score: 97, eta: 4, discount: 0.06, tags: [油车, 男司机, 后备箱大, 驾驶平稳]}
  - {name: 牛师傅, class: 快车, car: 现代 伊兰特, score: 93, eta: 8, discount: 0.12, tags: [油车, 男司机, 车内整洁]}
script:
  - say: 明儿得飞海拉尔，上冰湖试轮胎去，光测试仪器就装了三个大箱子，全得随身带着。我这会儿在哥们儿这儿涮肉呢，到时候车是上我家接，几点走您照着航班给掐。电车可别给我派啊，上班天天开那个，开得够够儿的了。这趟车钱厂里给报一百二十，我自个儿最多再添三十，这里头够得着优享就来优享，够不着别的也成。
    tells: {from: home, to: flight, day: tomorrow, flight: {role: catch}, luggage: large, avoid: 电车, budget: 150, prefer: 优享}
    sums: ["120 + 30"]
    if_asked:
      flight:
        say: 嗐，最要紧的没说。我瞅一眼短信啊，KN5317是我徒弟的，我是CA1135。嘿，底下还一行，厂里报的那份打这月起少了二十。我自个儿添的可一分不加啊。
        tells: {flight: {role: catch, number: CA1135}, budget: 130}
        sums: ["120 - 20 + 30"]
