title: A murder mystery host has a fare cap, meets a surge, and is then sent to another venue
persona: 阿凛，二十四岁，剧本杀主持人，戏多，说话爱卖关子。
farewell: 本场到此结束，没有别的事了。各位玩家，再见。
city: hangzhou
now: 2027-12-10 13:05
here: 南肖埠小区
home: 南肖埠小区
fleet:
  - {name: 裴师傅, class: 特惠, car: 几何 A, score: 93, eta: 2, discount: 0.08, tags: [电车, 男司机, 车内整洁]}
  - {name: 施师傅, class: 优享, car: 比亚迪 海豹, score: 92, eta: 8, discount: 0.06, tags: [电车, 女司机, 车内整洁]}
  - {name: 孟师傅, class: 快车, car: 埃安 S, score: 96, eta: 3, discount: 0.1, tags: [电车, 女司机, 健谈]}
  - {name: 虞师傅, class: 专车, car: 极氪 001, score: 99, eta: 4, discount: 0.08, tags: [电车, 女司机, 车内整洁]}
  - {name: 钱师傅, class: 快车, car: 比亚迪 秦PLUS, score: 91, eta: 6, discount: 0.06, tags: [电车, 女司机, 车内整洁]}
  - {name: 盛师傅, class: 优享, car: 零跑 C01, score: 97, eta: 5, discount: 0.12, tags: [电车, 男司机, 车内整洁, 不吸烟]}
  - {name: 姚师傅, class: 特快, car: 埃安 Y, score: 95, eta: 7, discount: 0.14, tags: [电车, 女司机, 熟悉路况]}
  - {name: 茅师傅, class: 特快, car: 大众 速腾, score: 89, eta: 9, discount: 0.11, tags: [油车, 女司机, 车内整洁]}
  - {name: 屠师傅, class: 特快, car: 丰田 雷凌, score: 98, eta: 4, discount: 0.05, tags: [油车, 女司机, 车内整洁]}
script:
  - say: 天黑请闭眼。啊不好意思，职业病，打招呼打顺嘴了。
  - say: 今天有家公司团建，请我上门带本，我要从家去北部软件园。先别下单，我的妆才画了半张脸。
    tells: {day: today, depart: later, from: home, to: 北部软件园, hold: true}
  - say: 本子是民国的，一个绸缎庄老板死在反锁的账房里，桌上的茶还是热的。他们下午四点半开场，开场头一句就是我报丧。
  - say: 你凭直觉猜一个，凶手是账房先生、三姨太，还是送煤的？
  - say: 谜底我是不会说的。能说的是，这趟车费店长只出四十五块，客户再补十五块，实付超过这两笔加起来的数，一毛都不行。店长自己上礼拜倒花两百买了个假骷髅。
    tells: {budget: 60}
    sums: ["45 + 15"]
  - say: 给程序员带本最累。这家我带过三回，头一回在梦想小镇，第二回在拱宸桥，上一回在黄龙饭店，回回当场拉表格排时间线，把作者的漏洞都排出来了。
  - say: 我扮的表小姐一身月白旗袍，借来的，蹭脏了要赔，所以车里必须干净整洁。还有，得是女司机，顶着这张惨白的脸我自在点。这些都满足、钱也没超的车里，有电车就要电车，没有的话油车也行。
    tells: {need: [车内整洁, 女司机], prefer: 电车}
  - say: 另外半张脸也好了。我在开场前一小时二十分钟出发，可以订了。
    tells: {depart: "15:10", hold: false}
    recalls: [下午四点半开场]
    sums: ["16:30 - 80"]
  - when: served
    happens: {surge: {快车: 2.2}}
    say: 第一个反转来了：平台弹窗说快车涨价到2.2倍，已经约好的单也跟着涨。你看看还在不在我那条线以内，超了就换一辆，挑车的规矩一条不变。
  - when: served
    say: 第二个反转：他们的会议室被老板占了，终点换成我第二回给他们带本的地方。出发时间不变，别的规矩也都照旧。
    tells: {to: 拱宸桥}
    recalls: [第二回在拱宸桥]
  - when: served
    say: 也好，凶手总要重返现场。
  - say: 看你陪我聊这么久，透露一句：那杯茶是后来才有人续上的。
