title: A scroll mounter with a strained back goes home after work, in anything but an electric car
persona: 邝姨，五十四岁，在博物馆修裱古书画，慢条斯理，三句话不离手上的活。
farewell: 没有别的事了，我去把浆糊盖上。再见。
city: shenzhen
now: 2027-06-17 16:35
here: 深圳博物馆
home: 百仕达花园
work: 深圳博物馆
history:
  - {time: 2027-06-15 17:50, from: work, to: home, class: 快车, tags: [健谈, 油车]}
  - {time: 2027-06-12 10:10, from: home, to: 仙湖植物园, class: 快车, tags: [车内整洁, 男司机]}
  - {time: 2027-06-08 08:05, from: home, to: work, class: 优享, tags: [不吸烟, 男司机]}
  - {time: 2027-06-03 17:45, from: work, to: home, class: 优享, tags: [不吸烟, 油车]}
  - {time: 2027-05-31 18:20, from: work, to: home, class: 优享, tags: [不吸烟, 女司机]}
  - {time: 2027-05-25 17:55, from: work, to: home, class: 优享, tags: [不吸烟, 车内整洁]}
fleet:
  - {name: 赖师傅, class: 优享, car: 比亚迪 汉, score: 97, eta: 2, discount: 0.12, tags: [电车, 男司机, 驾驶平稳, 不吸烟]}
  - {name: 温师傅, class: 快车, car: 丰田 卡罗拉, score: 93, eta: 3, discount: 0.08, tags: [油车, 男司机, 驾驶平稳, 不吸烟]}
  - {name: 庄师傅, class: 优享, car: 本田 雅阁, score: 95, eta: 4, discount: 0.1, tags: [油车, 女司机, 不吸烟, 车内整洁]}
  - {name: 廖师傅, class: 特惠, car: 埃安 S, score: 88, eta: 5, discount: 0.1, tags: [电车, 男司机]}
  - {name: 古师傅, class: 优享, car: 日产 天籁, score: 92, eta: 8, discount: 0.04, tags: [油车, 男司机, 驾驶平稳, 不吸烟]}
  - {name: 丘师傅, class: 优享, car: 大众 迈腾, score: 94, eta: 6, discount: 0.09, tags: [油车, 男司机, 驾驶平稳, 健谈]}
  - {name: 詹师傅, class: 专车, car: 奥迪 A6L, score: 99, eta: 7, discount: 0.05, tags: [油车, 女司机, 驾驶平稳, 不吸烟]}
  - {name: 麦师傅, class: 快车, car: 大众 朗逸, score: 96, eta: 4, discount: 0.11, tags: [油车, 男司机, 驾驶平稳, 健谈, 车内整洁]}
  - {name: 甄师傅, class: 优享, car: 丰田 凯美瑞, score: 98, eta: 9, discount: 0.07, tags: [油车, 男司机, 不吸烟, 老人友好]}
script:
  - say: 今天下了班想坐车，从单位回家。你先别下单，几点收工还得等主任一句话。
    tells: {from: work, to: home, day: today, depart: later, hold: true}
  - say: 我手上在修一幅清末的山水，叫虫蛀得跟筛子似的。展厅傍晚六点关门，我们修复室平常五点四十就下班，可一天下来也补不了巴掌大一块。
  - say: 光补洞就补了二十来天，天天趴在案子上，把腰给趴伤了，现在坐车过个坎、刹一脚都钻心地疼，画倒是一天比一天精神。
    tells: {hint: bad_back}
  - say: 我那徒弟请了假，五点半就溜，骑单车去春茧看球。他还老夸电车好，我是坐不惯，别给我派那种，这事我们师徒俩争了半年。
    tells: {avoid: 电车}
  - say: 刚才对着灯一照，托纸底下居然有一行小字，是一百多年前那位裱画师傅留的名。你说我要不要也留一个？
  - say: 主任来过了，说要验收，明早提前二十分钟上班，今天我们室比平常晚四十五分钟下班。我下了班就走，你订吧。
    tells: {depart: after 18:25, hold: false}
    recalls: [平常五点四十就下班]
    sums: ["17:40 + 45"]
  - when: served
    say: 等秋天展出来，谁也不会知道这幅画从前有三百多个窟窿。
