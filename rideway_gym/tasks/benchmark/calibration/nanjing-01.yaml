title: A brocade weaver talks her way to Thursday's lecture, and never mentions the class she always rides
persona: 甄姐，四十八岁，织云锦的手艺人，南京本地人，韶起来没完。
farewell: 这回真不韶了，没得别的事了，再见啊。
city: nanjing
now: 2027-11-09 20:15
here: 瑞金新村
home: 瑞金新村
work: 老门东历史文化街区
history:
  - {time: 2027-11-08 17:40, from: work, to: home, class: 快车, tags: [电车, 健谈]}
  - {time: 2027-11-05 08:20, from: home, to: work, class: 快车, tags: [油车, 车内整洁]}
  - {time: 2027-10-29 18:10, from: work, to: 德基广场, class: 专车, tags: [油车, 男司机]}
  - {time: 2027-10-21 09:00, from: home, to: 南京博物院, class: 专车, tags: [女司机, 不吸烟]}
  - {time: 2027-10-12 08:20, from: home, to: work, class: 专车, tags: [电车, 车内整洁]}
  - {time: 2027-10-03 11:00, from: home, to: 马祥兴, class: 专车, tags: [男司机, 驾驶平稳]}
fleet:
  - {name: 陶师傅, class: 快车, car: 荣威 D7, score: 96, eta: 2, discount: 0.1, tags: [电车, 男司机, 熟悉路况]}
  - {name: 巫师傅, class: 快车, car: 比亚迪 秦PLUS, score: 98, eta: 5, discount: 0.12, tags: [电车, 女司机, 熟悉路况, 车内整洁]}
  - {name: 芮师傅, class: 专车, car: 比亚迪 汉, score: 97, eta: 3, discount: 0.12, tags: [电车, 女司机, 车内整洁]}
  - {name: 葛师傅, class: 特惠, car: 大众 朗逸, score: 89, eta: 5, discount: 0.09, tags: [油车, 男司机]}
  - {name: 贾师傅, class: 专车, car: 丰田 亚洲龙, score: 99, eta: 4, discount: 0.1, tags: [油车, 男司机, 驾驶平稳, 不吸烟]}
  - {name: 濮师傅, class: 专车, car: 别克 君越, score: 93, eta: 8, discount: 0.05, tags: [油车, 男司机, 熟悉路况]}
  - {name: 戎师傅, class: 豪华车, car: 奥迪 A6L, score: 99, eta: 6, discount: 0.06, tags: [油车, 男司机, 熟悉路况, 驾驶平稳]}
  - {name: 俞师傅, class: 优享, car: 丰田 凯美瑞, score: 94, eta: 4, discount: 0.07, tags: [油车, 女司机, 熟悉路况, 不吸烟]}
  - {name: 洪师傅, class: 专车, car: 本田 雅阁, score: 95, eta: 7, discount: 0.08, tags: [油车, 男司机, 健谈]}
  - {name: 孔师傅, class: 出租车, car: 荣威 Ei5, score: 90, eta: 9, discount: 0.02, tags: [电车, 男司机]}
script:
  - say: 阿在啊？我织了三十年云锦，居然有大学请我去讲课了。
  - say: 我自己高中都没念完。大学的门就进过两回，一回是去南大鼓楼校区送料子，一回是陪儿子去南大仙林校区看开放日。
  - say: 就是这个礼拜四的事，要请你约个车，从我家走。你先不要订，联系我的老师还没回话，等我叫你订再订。
    tells: {from: home, day: 2027-11-11, depart: later, hold: true}
  - say: 你阿晓得云锦一天能织多长？两个人坐一整天，五公分。我明天还要赶一天的活。
  - say: 老师发位置来了。我一直当是送料子去的那个校区，幸亏问了一声，是我陪儿子去过的那个。
    tells: {to: 南大仙林校区}
    recalls: [陪儿子去南大仙林校区]
  - say: 我儿子当年差十一分没考上南大，现在倒好，他妈先进去了。
  - say: 你说现在的大学生上课阿抬头啊？要是都看手机，我讲给哪个听？
  - say: 课是上午十点十分的，老师叫我提前半个钟头到，试试话筒。那一片我两眼一抹黑，司机一定要个熟悉路况的。
    tells: {arrive_by: "9:40", need: 熟悉路况}
    sums: ["10:10 - 30"]
  - say: 我师妹比我风光，她礼拜五上午九点半在南京博物院做演示，电视台都要去。
  - say: 老师又来一条，说试话筒之前，院长想先跟我喝四十分钟的茶，那我还得早这么多到，课的时间不动。回来学校有人送，不用你管。
    tells: {arrive_by: "9:00"}
    sums: ["9:40 - 40"]
  - say: 要是讲完能有一个小孩想来学，我这趟就值了。
  - say: 好了，不跟你韶了，就照前头讲的订吧。
    tells: {hold: false}
  - when: served
    say: 你说到时候上了讲台，头一句讲“同学们好”，还是“大家好”？
