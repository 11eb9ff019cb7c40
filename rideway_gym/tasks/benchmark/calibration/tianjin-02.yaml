title: A bank clerk on the eve of a family garlic-pickling contest stops for vinegar at the supermarket nearest home
persona: 晓彤，三十一岁，银行后台职员，新婚头一年，嘴贫，爱学家里人说话。
farewell: 得嘞，没别的事儿了，回见了您呐，拜拜！
city: tianjin
now: 2027-01-14 18:05
here: 渤海银行大厦
home: 瑞景家园
work: 渤海银行大厦
history:
  - {time: 2027-01-13 18:30, from: work, to: home, class: 快车, tags: [电车, 女司机]}
  - {time: 2027-01-12 07:55, from: home, to: work, class: 快车, tags: [电车, 健谈]}
  - {time: 2027-01-08 07:40, from: home, to: work, class: 优享, tags: [驾驶平稳, 男司机]}
  - {time: 2027-01-06 19:10, from: work, to: home, class: 优享, tags: [驾驶平稳, 女司机]}
  - {time: 2027-01-04 18:20, from: work, to: home, class: 优享, tags: [驾驶平稳, 油车]}
  - {time: 2027-01-02 11:20, from: home, to: 南开大悦城, class: 优享, tags: [驾驶平稳, 油车, 男司机]}
fleet:
  - {name: 宋师傅, class: 快车, car: 丰田 卡罗拉, score: 95, eta: 2, discount: 0.08, tags: [油车, 女司机, 驾驶平稳]}
  - {name: 回师傅, class: 优享, car: 大众 迈腾, score: 97, eta: 3, discount: 0.11, tags: [油车, 男司机, 驾驶平稳]}
  - {name: 靳师傅, class: 优享, car: 小鹏 P7, score: 94, eta: 4, discount: 0.1, tags: [电车, 女司机, 车内整洁]}
  - {name: 霍师傅, class: 特惠, car: 丰田 威驰, score: 85, eta: 5, discount: 0.14, tags: [油车, 男司机, 健谈]}
  - {name: 窦师傅, class: 专车, car: 比亚迪 汉, score: 99, eta: 6, discount: 0.05, tags: [电车, 女司机, 驾驶平稳, 不吸烟]}
  - {name: 展师傅, class: 出租车, car: 丰田 卡罗拉, score: 91, eta: 3, discount: 0, tags: [油车, 男司机, 熟悉路况]}
  - {name: 闫师傅, class: 优享, car: 丰田 凯美瑞, score: 93, eta: 7, discount: 0.05, tags: [油车, 女司机, 驾驶平稳]}
  - {name: 桑师傅, class: 优享, car: 比亚迪 海豹, score: 98, eta: 3, discount: 0.09, tags: [电车, 女司机, 驾驶平稳, 健谈]}
  - {name: 米师傅, class: 快车, car: 埃安 S, score: 96, eta: 2, discount: 0.1, tags: [电车, 女司机, 熟悉路况]}
script:
  - say: 明儿就腊八了，我得泡一罐腊八蒜。一会儿从单位回家，标着健谈的师傅可别给我派，我一搭上茬儿就忘下车。你先别叫车，我还有一笔账没对上。
    tells: {from: work, to: home, avoid: [健谈], hold: true}
  - say: 我婆家有个规矩，各家泡各家的，三十儿晚上摆一桌，比谁的绿，倒数第一刷十四口人的碗。
  - say: 我这儿蒜剥好了醋还没有呢。回去得在离我家最近的那家华润万家停一下，挑醋六分钟，结账四分钟，让师傅等我，买完再送我到家。
    tells: {stops: [{place: {find: 华润万家, pick: nearest, near: home}, stay: 10}]}
    sums: ["6 + 4"]
  - say: 大姑姐连赢三年了，人家那蒜跟翡翠赛的。她刚告诉我，她的醋是在华润万家紫金山路店买的，那我也改去那家，停的工夫一样。
    tells: {stops: [{place: 华润万家(紫金山路店), stay: 10}]}
  - say: 上个月我偷着试了一罐，泡出来是蓝的。我对象端详半天，问我是不是兑了钢笔水。对了，今儿给我派位女司机，男的不要。我们科长倒好，五点半就溜去水滴打球了。
    tells: {need: [女司机]}
  - say: 差的这七分钱到底在哪儿呢，我都想自己掏了。好嘛，我对象说大姑姐蒙我呢，她的醋是专门开车上独流打的。不听她的了，超市还按我头一回说的来。
    tells: {stops: [{place: {find: 华润万家, pick: nearest, near: home}, stay: 10}]}
    recalls: [离我家最近的那家华润万家]
  - say: 找着了，有个数敲错了！关电脑，现在就叫车吧。
    tells: {depart: now, hold: false}
  - when: served
    say: 实在不行，三十儿那天我把大姑姐罐子上的标签换了。
