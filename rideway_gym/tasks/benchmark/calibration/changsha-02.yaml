title: A fireworks designer books a ride to a dinner he owes, and the guest of honour cries off
persona: 老汤，四十八岁，浏阳来的烟花编排师，好面子，爱讲自己的糗事。
city: changsha
now: 2027-10-22 15:05
here: 华坤时代
work: 华坤时代
home: 湘府华城
fleet:
  - {name: 邹师傅, class: 专车, car: 比亚迪 汉, score: 96, eta: 3, discount: 0.12, tags: [电车, 男司机, 车内整洁]}
  - {name: 廖师傅, class: 快车, car: 丰田 雷凌, score: 93, eta: 2, discount: 0.09, tags: [油车, 男司机, 车内整洁]}
  - {name: 宁师傅, class: 专车, car: 极氪 001, score: 98, eta: 4, discount: 0.11, tags: [电车, 女司机, 不吸烟, 驾驶平稳]}
  - {name: 熊师傅, class: 豪华车, car: 奔驰 E300L, score: 99, eta: 6, discount: 0.08, tags: [油车, 男司机, 车内整洁, 不吸烟]}
  - {name: 左师傅, class: 专车, car: 别克 君越, score: 95, eta: 4, discount: 0.1, tags: [油车, 男司机, 健谈, 不吸烟]}
  - {name: 文师傅, class: 专车, car: 丰田 亚洲龙, score: 92, eta: 8, discount: 0.03, tags: [油车, 女司机, 车内整洁, 熟悉路况]}
  - {name: 谭师傅, class: 专车, car: 蔚来 ET7, score: 91, eta: 9, discount: 0.05, tags: [电车, 男司机, 车内整洁, 不吸烟]}
  - {name: 盛师傅, class: 优享, car: 本田 雅阁, score: 94, eta: 5, discount: 0.07, tags: [油车, 女司机, 车内整洁, 不吸烟]}
  - {name: 周师傅, class: 特惠, car: 埃安 S, score: 85, eta: 7, discount: 0.1, tags: [电车, 男司机]}
script:
  - say: 做了二十五年烟花，头一回跟人打赌打输了。
  - say: 输的是一桌饭，在场的都有份。今天我从公司去费大厨请他们吃晚饭，要个专车，要油车，还要车内整洁的。你先莫订，我还在等那边回座位的信。
    tells: {from: work, day: today, to: 费大厨, class: 专车, need: [油车, 车内整洁], hold: true}
    if_asked:
      destination: {say: 费大厨是梅溪湖那家。德思勤的近是近，师兄不肯过河。, tells: {to: 费大厨辣椒炒肉(梅溪湖店)}}
  - say: 我跟师兄赌他在天上打不出一只小龙虾。结果上礼拜六在橘子洲，他硬是打出来了，须子都看得清。
  - say: 他们几个各走各的，约的晚上七点开席。我做东，开席前四十分钟就得到店里，先把菜点好。车改成豪华车，输人不输阵，师傅还要不吸烟的。
    tells: {arrive_by: "18:20", class: 豪华车, need: 不吸烟}
    sums: ["19:00 - 40"]
  - say: 想了下，师兄看见又要笑我摆谱，车型还是换回我最开始讲的那种。油车那条也不要了，烧油烧电随便，其余的照旧。
    tells: {class: 专车, drop: 油车}
    recalls: [要个专车]
  - say: 我堂客听说我输了，笑了一中午，约了人六点半到国金中心逛街庆祝。
  - say: 店里回信了，位子留好了，订车吧。
    tells: {hold: false}
  - when: served
    say: 哎呀，师兄来电话，厂里临时有检查，他回浏阳了。饭吃不成，我不去了，车给我取消掉。
    tells: {called_off: true}
farewell: 劳烦你了，没别的事了，再见。
