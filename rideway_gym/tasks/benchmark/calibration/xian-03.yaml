title: An optometrist gathers a jigsaw team from two estates, and the headcount grows along the way
persona: 豆豆，二十六岁，眼镜店验光师，爱张罗，一边翻群消息一边说话。
farewell: 没别的啦，我回群里吆喝去了，拜拜！
city: xian
now: 2027-08-13 21:15
here: 枫林绿洲
home: 枫林绿洲
fleet:
  - {name: 寇师傅, class: 六座专车, car: 别克 GL8, score: 96, eta: 4, discount: 0.12, tags: [油车, 男司机, 健谈]}
  - {name: 杜师傅, class: 快车, car: 比亚迪 秦PLUS, score: 94, eta: 2, discount: 0.09, tags: [电车, 女司机, 不吸烟]}
  - {name: 尚师傅, class: 六座专车, car: 传祺 M8, score: 93, eta: 8, discount: 0.06, tags: [油车, 男司机, 不吸烟]}
  - {name: 阎师傅, class: 六座豪华车, car: 丰田 埃尔法, score: 99, eta: 7, discount: 0.06, tags: [油车, 男司机, 不吸烟, 驾驶平稳]}
  - {name: 贾师傅, class: 专车, car: 比亚迪 汉, score: 97, eta: 3, discount: 0.07, tags: [电车, 男司机, 不吸烟, 后备箱大]}
  - {name: 鲁师傅, class: 六座专车, car: 腾势 D9, score: 95, eta: 5, discount: 0.09, tags: [电车, 女司机, 车内整洁]}
  - {name: 常师傅, class: 特惠, car: 长安 逸动, score: 86, eta: 6, discount: 0.13, tags: [油车, 男司机]}
  - {name: 甘师傅, class: 六座专车, car: 岚图 梦想家, score: 98, eta: 4, discount: 0.04, tags: [电车, 男司机, 不吸烟]}
  - {name: 卫师傅, class: 六座专车, car: 本田 奥德赛, score: 97, eta: 6, discount: 0.03, tags: [油车, 女司机, 不吸烟, 车内整洁]}
script:
  - say: 我们报了个拼图比赛，一千片，掐表的那种，就在明天，下午两点半开赛，在国际会展中心。我从家出发，路上还要捎人，你先别订，群里还在报数。
    tells: {day: tomorrow, from: home, to: 国际会展中心, hold: true}
  - say: 我们分工可细了，我专管天空，天天给人验光，二十种蓝我都分得出来。平时在小杏家练，她原先住恒大绿洲，上个月搬到兴庆小区，桌子大了一倍。
  - say: 上回在赛格比的那场，拼到最后少一片，全队趴地上找，结果粘在大鹏胳膊肘上。
  - say: 有信儿了。先到中海熙岸接大鹏两口子，再去小杏家接她，都是上车就走。老韩住金域华府，他骑摩托自己过去，不用管。司机要不抽烟的，这条没商量。
    tells: {stops: [中海熙岸, 兴庆小区], party: 4, need: [不吸烟]}
    recalls: [上个月搬到兴庆小区]
    sums: ["1 + 2 + 1"]
  - say: 通知发下来了，开赛前半小时截止检录，我们得在截止前十分钟到场。车费坐车的人平摊，说好一人最多三十五，不超的话最好是电车，超了就油车也行。具体几个人还没定死。
    tells: {arrive_by: "13:50", prefer: [电车], budget: 140}
    sums: ["14:30 - 30 - 10", "1 + 2 + 1 * 35"]
  - say: 听说今年的图是兵马俑一号坑，一千片全是土色，我这个管天空的直接失业。小杏说她两个妹妹也去，跟她一块儿上车，车钱照样各摊一份。
    tells: {party: 6, budget: 210}
    sums: ["1 + 2 + 1 + 2", "1 + 2 + 1 + 2 * 35"]
  - say: 大鹏媳妇临时要加班，去不成了，大鹏照去。这下定死了，订吧。
    tells: {party: 5, budget: 175, hold: false}
    sums: ["1 + 2 + 1 + 2 - 1", "1 + 2 + 1 + 2 - 1 * 35"]
