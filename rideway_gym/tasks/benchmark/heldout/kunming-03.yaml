title: A mushroom researcher rambles, must meet her team at one station entrance, and then the meeting moves up
persona: 小禾，二十八岁，研究野生菌的博士生，想到哪说到哪，一提菌子就来劲。
city: kunming
now: 2027-08-12 19:30
here: 云大东陆校区
home: 月牙塘小区
work: 云大东陆校区
history:
  - {time: 2027-08-10 21:50, from: work, to: home, class: 特惠, tags: [健谈, 电车]}
  - {time: 2027-08-08 18:10, from: home, to: 顺城, class: 特惠, tags: [健谈, 油车]}
  - {time: 2027-08-06 08:20, from: home, to: 云大呈贡校区, class: 快车, tags: [不吸烟, 油车, 女司机]}
  - {time: 2027-07-27 22:05, from: work, to: home, class: 快车, tags: [不吸烟, 男司机]}
  - {time: 2027-07-19 07:15, from: home, to: 北部客运站, class: 快车, tags: [不吸烟, 电车]}
  - {time: 2027-07-14 21:30, from: work, to: home, class: 快车, tags: [不吸烟, 男司机]}
fleet:
  - {name: 岳师傅, class: 特惠, car: 日产 轩逸, score: 92, eta: 4, discount: 0.11, tags: [油车, 男司机, 健谈, 驾驶平稳]}
  - {name: 刀师傅, class: 特惠, car: 长安 逸动, score: 91, eta: 3, discount: 0.09, tags: [油车, 男司机, 不吸烟, 驾驶平稳]}
  - {name: 晏师傅, class: 快车, car: 丰田 雷凌, score: 90, eta: 9, discount: 0.03, tags: [油车, 女司机, 不吸烟, 驾驶平稳]}
  - {name: 孔师傅, class: 快车, car: 比亚迪 秦PLUS, score: 96, eta: 2, discount: 0.12, tags: [电车, 男司机, 熟悉路况, 驾驶平稳]}
  - {name: 方师傅, class: 优享, car: 小鹏 P7, score: 97, eta: 4, discount: 0.1, tags: [电车, 女司机, 不吸烟, 驾驶平稳]}
  - {name: 浦师傅, class: 快车, car: 埃安 S, score: 93, eta: 6, discount: 0.05, tags: [电车, 男司机, 不吸烟]}
  - {name: 郝师傅, class: 快车, car: 大众 朗逸, score: 94, eta: 5, discount: 0.1, tags: [油车, 女司机, 后备箱大]}
  - {name: 秦师傅, class: 快车, car: 吉利 帝豪, score: 95, eta: 3, discount: 0.08, tags: [油车, 男司机, 不吸烟, 车内整洁]}
  - {name: 金师傅, class: 专车, car: 红旗 H9, score: 99, eta: 7, discount: 0.04, tags: [油车, 男司机, 不吸烟, 车内安静]}
  - {name: 代师傅, class: 出租车, car: 大众 捷达, score: 84, eta: 8, discount: 0, tags: [油车, 男司机, 健谈]}
script:
  - say: 实验室就剩我一个了，烘箱里烘着标本，整层楼都是一股菌汤味。师姐还在我桌上搁了一小盒玻璃培养皿，易碎得很，一颠就裂。
  - say: 每年这个季节，亲戚就排着队发照片问我能不能吃，我一律回不能。
  - say: 明天我们课题组去普洱采样，我得约辆车到昆明南站。群里还没商量完，等我说订你再订。
    tells: {day: tomorrow, to: 昆明南站, hold: true}
    if_asked:
      destination: {say: 进站口不能随便，上回是在西边集合的，这回改东进站口了，两边绕起来老远。, tells: {to: 昆明南站(东进站口)}}
  - say: 去年在那边林子里捡到一朵蓝色的小伞，回来一测序，跟库里哪个都对不上。
  - say: 就那么一朵，发不了新种，这回就是冲着它的兄弟姐妹去的。
  - say: 要真是新种，你说起个什么名字好？导师不许我用我偶像的名字。
  - say: 我这会儿人在学校，不过晚上回去睡，明早是从家里出发，就我一个人坐车。师弟倒好，住呈贡校区，蹬个共享单车就到了。
    tells: {from: home, party: 1}
  - say: 这个师弟上回趴在地上拍了二十分钟，最后发现拍的是个瓶盖。
  - say: 导师发话了，高铁上午十点四十开，所有人必须在开车前四十五分钟到进站口集合。后面还跟了三个感叹号，也不知道谁惹他了。
    tells: {arrive_by: "09:55"}
    sums: ["10:40 - 45"]
  - say: 隔壁组明早九点半从长水机场飞西双版纳，人家经费是真足。
  - say: 我妈到现在还跟邻居说我是学种蘑菇的，问我毕业包不包大棚。
  - say: 群里总算消停了。东西也分完了，师姐搁我桌上那盒归我，明早抱着坐车，可不能出事。你订吧。
    tells: {hold: false, hint: fragile}
    recalls: [一小盒玻璃培养皿，易碎得很，一颠就裂]
  - when: served
    say: 服了，导师把全组改签到上午九点五十开的那班了，集合还是照他原来的规矩提前那么久。地方不变，车帮我改一下。
    tells: {arrive_by: "09:05"}
    sums: ["9:50 - 45"]
  - when: served
    say: 要是真找着那朵蓝的，论文致谢里给你留一行。
farewell: 没别的事啦，我去看烘箱了，谢谢你，拜拜。
