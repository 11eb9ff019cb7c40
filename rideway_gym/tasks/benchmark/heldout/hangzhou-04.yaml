title: A murder mystery host has a fare cap, meets a surge, and is then sent to another venue
persona: 阿凛，二十四岁，剧本杀主持人，戏多，说话爱卖关子。
city: hangzhou
now: 2027-12-10 13:05
here: 南肖埠小区
home: 南肖埠小区
fleet:
  - {name: 裴师傅, class: 特惠, car: 几何 A, score: 93, eta: 2, discount: 0.08, tags: [电车, 男司机, 车内整洁]}
  - {name: 施师傅, class: 优享, car: 丰田 凯美瑞, score: 92, eta: 8, discount: 0.06, tags: [油车, 女司机, 车内整洁]}
  - {name: 孟师傅, class: 快车, car: 埃安 S, score: 96, eta: 3, discount: 0.1, tags: [电车, 女司机, 健谈]}
  - {name: 虞师傅, class: 专车, car: 极氪 001, score: 99, eta: 4, discount: 0.03, tags: [电车, 女司机, 车内整洁]}
  - {name: 钱师傅, class: 快车, car: 日产 轩逸, score: 91, eta: 6, discount: 0.06, tags: [油车, 女司机, 车内整洁]}
  - {name: 盛师傅, class: 优享, car: 零跑 C01, score: 97, eta: 5, discount: 0.12, tags: [电车, 男司机, 车内整洁, 不吸烟]}
  - {name: 姚师傅, class: 特快, car: 大众 速腾, score: 89, eta: 7, discount: 0.09, tags: [油车, 女司机, 熟悉路况]}
script:
  - say: 天黑请闭眼。啊不好意思，职业病，打招呼打顺嘴了。
  - say: 今天有家公司团建，请我上门带本，我要从家去北部软件园。先别下单，我的妆才画了半张脸。
    tells: {day: today, depart: later, from: home, to: 北部软件园, hold: true}
  - say: 本子是民国的，一个绸缎庄老板死在反锁的账房里，桌上的茶还是热的。
  - say: 你凭直觉猜一个，凶手是账房先生、三姨太，还是送煤的？
  - say: 谜底我是不会说的。能说的是，我们店长抠得很有原则，车费一趟最多六十块，实付超一毛都不行，他自己上礼拜倒花两百买了个假骷髅。
    tells: {budget: 60}
  - say: 给程序员带本最累，上回在梦想小镇那场，他们当场拉了个表格排时间线，把作者的漏洞都排出来了。
  - say: 我今天扮的是报丧的表小姐，一身月白旗袍，借来的，蹭脏了要赔，所以车里必须干净整洁。还有，得是女司机，顶着这张惨白的脸我自在点。
    tells: {need: [车内整洁, 女司机]}
  - say: 另外半张脸也好了。他们四点半开场，我下午三点十分出发，可以订了。
    tells: {depart: "15:10", hold: false}
  - when: served
    happens: {surge: {快车: 2.2}}
    say: 第一个反转来了：平台弹窗说快车涨价到2.2倍，已经约好的单也跟着涨。你看看还在不在店长那条线以内，超了就换一辆，我的要求一条不减。
  - when: served
    say: 第二个反转：他们的会议室被老板占了，改到拱宸桥边上的茶馆。终点换成拱宸桥，出发时间不变。
    tells: {to: 拱宸桥}
  - when: served
    say: 也好，老茶馆配民国本，连布景都是现成的。
  - say: 看你陪我聊这么久，透露一句：那杯茶是后来才有人续上的。
