title: A workshop crew takes a night train home for the New Year; the count grows and the start moves
persona: 桂香，三十九岁，制衣厂的车位组长，湖南人，热心肠，边收尾边发消息。
city: guangzhou
now: 2027-01-30 21:20
here: 逸景翠园
fleet:
  - {name: 彭师傅, class: 快车, car: 埃安 Y, score: 96, eta: 2, discount: 0.1, tags: [电车, 男司机, 后备箱大, 不吸烟]}
  - {name: 温师傅, class: 六座专车, car: 别克 GL8, score: 95, eta: 4, discount: 0.14, tags: [油车, 男司机, 健谈, 熟悉路况]}
  - {name: 赖师傅, class: 六座豪华车, car: 丰田 埃尔法, score: 99, eta: 6, discount: 0.08, tags: [油车, 女司机, 不吸烟, 驾驶平稳]}
  - {name: 邹师傅, class: 六座专车, car: 大通 G90, score: 98, eta: 3, discount: 0.1, tags: [油车, 女司机, 车内整洁]}
  - {name: 廖师傅, class: 特惠, car: 日产 轩逸, score: 89, eta: 3, discount: 0.12, tags: [油车, 女司机, 不吸烟]}
  - {name: 古师傅, class: 六座专车, car: 腾势 D9, score: 77, eta: 5, discount: 0.12, tags: [电车, 男司机, 不吸烟]}
  - {name: 蓝师傅, class: 优享, car: 丰田 凯美瑞, score: 94, eta: 5, discount: 0.09, tags: [油车, 女司机, 不吸烟]}
  - {name: 江师傅, class: 专车, car: 比亚迪 汉, score: 97, eta: 7, discount: 0.06, tags: [电车, 女司机, 不吸烟, 车内整洁]}
  - {name: 骆师傅, class: 六座专车, car: 传祺 M8, score: 92, eta: 9, discount: 0.06, tags: [油车, 男司机, 不吸烟, 帮拿行李]}
script:
  - say: 最后一批裤子锁完边了！三千六百条，我现在闭上眼睛都是裤脚。
  - say: 我们抢到了春运加开的夜班高铁，今晚就回湖南。要个车去广州南站，哪个进站口都可以。你先莫订，人我还没点齐。司机要女的，还要不抽烟的，我们都换了过年的新衣服。
    tells: {to: {find: 广州南站, pick: any}, need: [女司机, 不吸烟], hold: true}
  - say: 这个票是我女儿在学校帮我候补的，候了九天，比她考试还上心。凌晨两点五十开的车，亏她也刷得到。
  - say: 她读高二，说以后要学服装设计。我说你妈踩了二十年缝纫机，你还没看够啊。
  - say: 目前连我是四个人，就在我现在这个位置上车。东西前天全寄回去了，一人就一个小挎包。
    tells: {from: here, party: 4}
  - say: 隔壁厂那几个江西的，买的是凌晨两点二十从白云站开的，还故意发视频来气我们。
  - say: 今晚的时间就照我女儿抢的那趟车算，开车前一百分钟从这里出发。我们四个里头的阿莲不坐车了，她老公骑摩托送她。
    tells: {day: tomorrow, depart: "1:10", party: 3}
    sums: ["2:50 - 100", "4 - 1"]
    recalls: [凌晨两点五十开的车]
  - say: 屋里腊肉已经熏了一个月，我老公天天拍给我看，拍肉比拍我还好看。
  - say: 烫衣服的小两口也补到票了，两个都跟我们坐一台车。裁床的老谭不算，他留下来看厂。有男同志一路，女司机那条就不要了，男女都行。
    tells: {party: 5, drop: 女司机}
    sums: ["4 - 1 + 2"]
  - say: 老谭三年没回去了，嘴上说清静，刚才偷偷问我能不能给他寄两斤糍粑。
  - say: 好了，人齐了，不得再变了，你订吧。
    tells: {hold: false}
  - when: served
    say: 哎呀，她们几个讲春运安检排队吓死人，非要早点走。出发比刚才提早半个钟头吧，别的不变。
    tells: {depart: "0:40"}
    sums: ["1:10 - 30"]
  - when: served
    say: 这下安心了，天亮就能嗦到屋门口那碗粉。
  - say: 先给你拜个早年，羊年顺顺当当啊。
farewell: 没得别的事了，多谢你啊，再见。
