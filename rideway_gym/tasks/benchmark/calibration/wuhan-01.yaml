title: An open-mic comic picks over her set, drops a friend and rides on alone after midnight
persona: 桃子，二十六岁，白天做会计，晚上讲脱口秀，爱自嘲，嘴停不下来。
farewell: 没别的事了，我是桃子，谢谢大家，再见！
city: wuhan
now: 2027-05-21 23:35
here: 江汉路步行街
home: 金地格林小城
work: 越秀财富中心
fleet:
  - {name: 涂师傅, class: 快车, car: 东风风神 E70, score: 91, eta: 2, discount: 0.12, tags: [电车, 女司机, 车内整洁]}
  - {name: 汪师傅, class: 专车, car: 丰田 亚洲龙, score: 94, eta: 3, discount: 0.15, tags: [油车, 女司机, 车内整洁]}
  - {name: 万师傅, class: 快车, car: 比亚迪 秦PLUS, score: 99, eta: 3, discount: 0.09, tags: [电车, 男司机, 驾驶平稳]}
  - {name: 胡师傅, class: 特惠, car: 雪铁龙 爱丽舍, score: 86, eta: 4, discount: 0.1, tags: [油车, 男司机]}
  - {name: 雷师傅, class: 专车, car: 比亚迪 汉, score: 99, eta: 7, discount: 0.14, tags: [电车, 男司机, 驾驶平稳]}
  - {name: 夏师傅, class: 优享, car: 日产 天籁, score: 94, eta: 5, discount: 0.11, tags: [油车, 女司机, 不吸烟]}
  - {name: 桂师傅, class: 专车, car: 岚图 追光, score: 98, eta: 6, discount: 0.12, tags: [电车, 女司机, 车内安静]}
  - {name: 黎师傅, class: 豪华车, car: 奔驰 E300L, score: 99, eta: 9, discount: 0.1, tags: [油车, 女司机, 不吸烟]}
  - {name: 晏师傅, class: 优享, car: 本田 雅阁, score: 96, eta: 8, discount: 0.06, tags: [油车, 女司机, 熟悉路况]}
  - {name: 鲁师傅, class: 出租车, car: 东风风神 E70, score: 95, eta: 4, discount: 0.02, tags: [电车, 男司机, 健谈]}
script:
  - say: 刚讲完开放麦，五分钟的段子，台下笑了两回，有一回还是因为话筒掉了。
  - say: 等下要从我现在这个位置叫车回家，但是先别叫，老板还在给我们挨个点评，完了我跟你说。
    tells: {from: here, to: home, hold: true}
  - say: 唯一真笑的那回是我朋友小鹿。那个段子讲的就是她姐，住在复地东湖国际，天天说自己是湖景房，其实得踩着马桶才看得见湖。
  - say: 小鹿也走，我们两个人一起上车，先把她放到锦绣长江门口，她下了以后，后半程就我一个人了。车费我俩平摊，说好了每人最多出三十五。
    tells: {stops: [锦绣长江], party: 2, hint: night_alone, budget: 70}
    sums: ["35 * 2"]
  - say: 主持人跟他姐住百步亭，天天骑个电驴来，今天头盔都没摘就上台了，效果比我好。
  - say: 老板点评到我了，说我的铺垫比长江大桥还长。我得安慰一下自己，钱够的话就坐专车，不够就算了，别的车型也行。
    tells: {prefer: 专车}
  - say: 老板还说我一个做会计的，上了台也像在念报表，行吧。对了司机我只要女司机，这个没得商量。
    tells: {need: 女司机}
  - say: 更正一下，小鹿今晚不回自己那儿了，改成先把她放到她姐住的小区，然后我再回家，钱还是那么摊。
    tells: {stops: [复地东湖国际]}
    recalls: [她姐，住在复地东湖国际]
  - say: 下个月琴台大剧院有我偶像的专场，票我抢了三轮才抢到。你们人工智能会写段子吗？我有点怕你比我好笑。
  - say: 散了散了，我们到路边了，现在叫吧。
    tells: {depart: now, hold: false}
  - when: served
    say: 我想好了，下周就讲今天是怎么冷场的。
