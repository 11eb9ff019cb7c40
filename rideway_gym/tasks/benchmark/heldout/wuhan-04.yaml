title: A pigeon fancier arranges his ride to judge a show, must be there earlier, and then the show is cancelled
persona: 岑师傅，四十九岁，开五金店，养了三十年信鸽，慢条斯理，看人也像看鸽子。
city: wuhan
now: 2027-04-17 19:40
here: 融侨锦城
home: 常青花园四小区
work: 融侨锦城
history:
  - {time: 2027-04-14 20:45, from: work, to: home, class: 优享, tags: [不吸烟, 电车]}
  - {time: 2027-04-10 08:10, from: home, to: 育才小学, class: 优享, tags: [不吸烟, 男司机]}
  - {time: 2027-04-05 16:30, from: 汉口站, to: home, class: 出租车, tags: [油车, 健谈]}
  - {time: 2027-03-28 13:00, from: home, to: 恒隆广场, class: 优享, tags: [不吸烟, 女司机]}
  - {time: 2027-03-20 21:05, from: work, to: home, class: 优享, tags: [不吸烟, 车内整洁]}
fleet:
  - {name: 郭师傅, class: 优享, car: 大众 帕萨特, score: 97, eta: 3, discount: 0.12, tags: [油车, 男司机, 车内整洁]}
  - {name: 阮师傅, class: 快车, car: 比亚迪 秦PLUS, score: 95, eta: 2, discount: 0.09, tags: [电车, 女司机, 不吸烟]}
  - {name: 严师傅, class: 出租车, car: 雪铁龙 爱丽舍, score: 88, eta: 4, discount: 0.03, tags: [油车, 男司机, 健谈]}
  - {name: 金师傅, class: 专车, car: 岚图 追光, score: 99, eta: 6, discount: 0.07, tags: [电车, 男司机, 不吸烟, 驾驶平稳]}
  - {name: 毕师傅, class: 特惠, car: 日产 轩逸, score: 90, eta: 5, discount: 0.1, tags: [油车, 男司机]}
  - {name: 骆师傅, class: 优享, car: 日产 天籁, score: 93, eta: 8, discount: 0.05, tags: [油车, 男司机, 不吸烟]}
  - {name: 焦师傅, class: 优享, car: 小鹏 P7, score: 94, eta: 7, discount: 0.08, tags: [电车, 女司机, 熟悉路况]}
script:
  - say: 晚上好。刚把店里的账盘完，鸽子都比我先吃上晚饭。
  - say: 明天我要用一趟车，从家里走，不是从我现在待的店里。先别订，等协会把细节发齐，我说订你再订。
    tells: {from: home, day: tomorrow, depart: later, hold: true}
  - say: 是信鸽品评会，请我去当裁判。当裁判的要避嫌，自己的鸽子一羽都不许带，我空着手去。
  - say: 我最好的那羽灰雨点，从郑州放飞，当天就归了巢。我自己从郑州回来还坐过了站。
  - say: 去年这个会办在汉口江滩，风把棚子吹倒过一回，所以今年挪进了室内，我要去的是武汉国际博览中心。
    tells: {to: 武汉国际博览中心}
  - say: 你说鸽子到底是靠什么认路的？我养了三十年，也只敢说它是想家。
  - say: 流程来了。观众下午两点半入场，三点开评，我得先核对足环号，下午一点五十要到。
    tells: {arrive_by: "13:50"}
  - say: 外地那几位裁判住在香格里拉，有协会的人管着，今晚还有接风宴，没叫我。
  - say: 细节齐了，订吧。车不用另想，照我往常坐的那种来。
    tells: {usual: true, hold: false}
  - when: served
    say: 还得麻烦你。协会加了个裁判碰头会，要我中午十二点四十就到，别的不变。
    tells: {arrive_by: "12:40"}
  - when: served
    say: 唉，刚来的电话，检疫的手续没批下来，整场活动取消了。明天我不去了，车退掉吧，不用再订。
    tells: {called_off: true}
  - say: 养了半辈子鸽子，这回叫别人放了一回。
