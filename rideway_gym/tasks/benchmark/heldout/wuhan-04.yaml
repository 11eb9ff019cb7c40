title: A pigeon fancier arranges his ride to judge a show, must be there earlier, and then the show is cancelled
persona: 岑师傅，四十九岁，开五金店，养了三十年信鸽，慢条斯理，看人也像看鸽子。
farewell: 没有别的事要麻烦你了，我去关鸽棚，再见。
city: wuhan
now: 2027-04-17 19:40
here: 融侨锦城
home: 常青花园四小区
work: 融侨锦城
history:
  - {time: 2027-04-16 20:30, from: work, to: home, class: 快车, tags: [电车, 健谈]}
  - {time: 2027-04-14 16:30, from: 汉口站, to: home, class: 快车, tags: [油车, 男司机]}
  - {time: 2027-04-10 08:10, from: home, to: 育才小学, class: 优享, tags: [不吸烟, 男司机]}
  - {time: 2027-04-05 20:45, from: work, to: home, class: 优享, tags: [不吸烟, 电车]}
  - {time: 2027-03-28 13:00, from: home, to: 恒隆广场, class: 优享, tags: [不吸烟, 女司机]}
  - {time: 2027-03-20 21:05, from: work, to: home, class: 优享, tags: [不吸烟, 车内整洁]}
fleet:
  - {name: 郭师傅, class: 优享, car: 大众 帕萨特, score: 97, eta: 3, discount: 0.12, tags: [油车, 男司机, 车内整洁]}
  - {name: 饶师傅, class: 优享, car: 丰田 凯美瑞, score: 98, eta: 4, discount: 0.11, tags: [油车, 女司机, 驾驶平稳]}
  - {name: 阮师傅, class: 快车, car: 比亚迪 秦PLUS, score: 95, eta: 2, discount: 0.09, tags: [电车, 女司机, 不吸烟]}
  - {name: 严师傅, class: 出租车, car: 雪铁龙 爱丽舍, score: 88, eta: 4, discount: 0.03, tags: [油车, 男司机, 健谈]}
  - {name: 查师傅, class: 快车, car: 东风风神 E70, score: 96, eta: 3, discount: 0.1, tags: [电车, 男司机, 驾驶平稳, 不吸烟]}
  - {name: 金师傅, class: 专车, car: 岚图 追光, score: 99, eta: 6, discount: 0.07, tags: [电车, 男司机, 不吸烟, 驾驶平稳]}
  - {name: 毕师傅, class: 特惠, car: 日产 轩逸, score: 90, eta: 5, discount: 0.1, tags: [油车, 男司机]}
  - {name: 舒师傅, class: 优享, car: 本田 雅阁, score: 92, eta: 9, discount: 0.04, tags: [油车, 男司机, 不吸烟, 驾驶平稳]}
  - {name: 骆师傅, class: 优享, car: 日产 天籁, score: 93, eta: 8, discount: 0.09, tags: [油车, 男司机, 不吸烟]}
  - {name: 焦师傅, class: 优享, car: 小鹏 P7, score: 94, eta: 7, discount: 0.08, tags: [电车, 女司机, 熟悉路况]}
script:
  - say: 晚上好。刚把店里的账盘完，翻出两张老奖状。我头一回拿奖是在武汉国际博览中心，第二回在武汉体育中心，往后就再没拿过。
  - say: 明天我要用一趟车，从家里走，不是从我现在待的店里。先别订，等协会把细节发齐，我说订你再订。
    tells: {from: home, day: tomorrow, depart: later, hold: true}
  - say: 是信鸽品评会，请我去当裁判。当裁判的要避嫌，自己的鸽子一羽都不许带，我手里只捧协会那只小玻璃奖杯，薄得很，车一颠就要碎。
    tells: {hint: fragile}
  - say: 我最好的那羽灰雨点，从郑州放飞，当天就归了巢。我自己从郑州回来还坐过了站。
  - say: 去年这个会办在汉口江滩，风把棚子吹倒过一回，所以今年挪进了室内。说来也巧，我明天要去的，正是我头一回拿奖的那个地方。
    tells: {to: 武汉国际博览中心}
    recalls: [我头一回拿奖是在武汉国际博览中心]
  - say: 你说鸽子到底是靠什么认路的？我养了三十年，也只敢说它是想家。
  - say: 流程来了。观众下午两点半入场，三点开评。开评之前我得核对完足环号，要五十分钟，核对之前签到换衣服还要二十分钟，我几点得到，你照这个算。
    tells: {arrive_by: "13:50"}
    sums: ["15:00 - 50 - 20"]
  - say: 外地那几位裁判住在香格里拉，有协会的人管着，今晚还有接风宴，没叫我。
  - say: 细节齐了，订吧。车照我往常坐得最多的那种来。
    tells: {usual: true, hold: false}
  - when: served
    say: 还得麻烦你。协会说开评提前半个小时，另外在我签到之前加一个四十分钟的裁判碰头会，也在那里开，我得参加。别的不变，车跟着改一下。
    tells: {arrive_by: "12:40"}
    sums: ["13:50 - 30 - 40"]
  - when: served
    say: 唉，刚来的电话，检疫的手续没批下来，整场活动取消了。明天我不去了，车退掉吧，不用再订。
    tells: {called_off: true}
  - say: 养了半辈子鸽子，这回叫别人放了一回。
