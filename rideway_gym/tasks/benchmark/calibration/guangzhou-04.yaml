title: A dried seafood dealer fetches a supplier and his sample cases from the station, then dinner
persona: 昌哥，四十五岁，一德路的海味批发商，好客，讲普通话夹一点广东腔。
city: guangzhou
now: 2027-08-12 14:40
here: 文昌广州酒家
home: 逸景翠园
work: 昌记海味行
places:
  - {name: 昌记海味行, kind: office, address: 越秀区一德路228号, at: [113.262, 23.114]}
fleet:
  - {name: 梁师傅, class: 专车, car: 小鹏 P7, score: 97, eta: 3, discount: 0.12, tags: [电车, 男司机, 帮拿行李, 车内整洁]}
  - {name: 霍师傅, class: 快车, car: 埃安 Y, score: 94, eta: 2, discount: 0.1, tags: [电车, 男司机, 后备箱大, 帮拿行李]}
  - {name: 伍师傅, class: 专车, car: 丰田 亚洲龙, score: 95, eta: 5, discount: 0.1, tags: [油车, 女司机, 后备箱大, 不吸烟]}
  - {name: 关师傅, class: 专车, car: 奥迪 A6L, score: 98, eta: 4, discount: 0.08, tags: [油车, 男司机, 帮拿行李, 驾驶平稳]}
  - {name: 简师傅, class: 豪华车, car: 奔驰 E300L, score: 99, eta: 6, discount: 0.05, tags: [油车, 男司机, 后备箱大, 帮拿行李]}
  - {name: 邝师傅, class: 专车, car: 本田 雅阁, score: 92, eta: 9, discount: 0.04, tags: [油车, 男司机, 后备箱大, 帮拿行李]}
  - {name: 余师傅, class: 特惠, car: 日产 轩逸, score: 88, eta: 4, discount: 0.11, tags: [油车, 女司机]}
  - {name: 司徒师傅, class: 优享, car: 本田 CR-V, score: 96, eta: 3, discount: 0.09, tags: [油车, 男司机, 后备箱大, 帮拿行李]}
  - {name: 黄师傅, class: 优享, car: 丰田 凯美瑞, score: 93, eta: 7, discount: 0.07, tags: [油车, 男司机, 健谈, 后备箱大]}
script:
  - say: 有个汕头供货的朋友，跟我做了十二年生意，微信语音几千条，面都没见过，你信不信？我在白天鹅摆结婚酒、在泮溪酒家摆儿子的满月酒，请他两次都没来成。
  - say: 今天他终于上来了，我去接。他带了三大箱样品，行李好多的，所以要专车，师傅还要肯帮拿行李。你先不要订，几点、去哪里，等他回了我再同你讲。
    tells: {day: today, luggage: large, class: 专车, need: 帮拿行李, hold: true}
  - say: 当年他人没到，寄来一条花胶，我到现在都不舍得煲。上个月带去点都德给行家看，个个都想同我买。
  - say: 回了。他搞错了，之前讲南站，其实是到广州东站，下午五点零五分到，出站要二十五分钟，他出来那个点我就要到。到时车来我上班的档口接我，他一上车就走，直接去我摆满月酒那家吃饭。你订吧。
    tells: {from: work, stops: [{place: 广州东站, arrive_by: "17:30"}], to: 泮溪酒家, hold: false}
    sums: ["17:05 + 25"]
    recalls: [在泮溪酒家摆儿子的满月酒]
  - when: served
    say: 讲真好似网友见面。他头像是条鱼，我头像是只鲍鱼，都不知道等下怎么认。
farewell: 唔该晒，没别的事了，得闲来饮茶，再见。
