title: A watch repairer's long story, a gate to tell the driver about, an earlier start and a lost driver
persona: 阿良，四十九岁，钟表修理师，上海爷叔，笃悠悠，喜欢从头讲起。
farewell: 没别的事体了，谢谢你听我讲了这许多，再会再会。
city: shanghai
now: 2027-05-14 10:05
here: 田林十二村
home: 田林十二村
fleet:
  - {name: 吴师傅, class: 快车, car: 荣威 Ei5, score: 95, eta: 2, discount: 0.11, tags: [电车, 男司机, 车内整洁]}
  - {name: 计师傅, class: 专车, car: 别克 君越, score: 97, eta: 3, discount: 0.14, tags: [油车, 男司机, 健谈, 熟悉路况]}
  - {name: 茅师傅, class: 优享, car: 大众 帕萨特, score: 94, eta: 8, discount: 0.06, tags: [油车, 女司机, 车内整洁, 健谈]}
  - {name: 祝师傅, class: 专车, car: 比亚迪 汉, score: 93, eta: 7, discount: 0.08, tags: [电车, 女司机, 车内整洁, 不吸烟]}
  - {name: 宋师傅, class: 豪华车, car: 宝马 530Li, score: 99, eta: 6, discount: 0.06, tags: [油车, 男司机, 车内整洁, 驾驶平稳]}
  - {name: 瞿师傅, class: 专车, car: 凯迪拉克 CT5, score: 96, eta: 4, discount: 0.02, tags: [油车, 男司机, 车内整洁]}
  - {name: 包师傅, class: 专车, car: 智己 L7, score: 96, eta: 5, discount: 0.12, tags: [电车, 男司机, 车内安静]}
  - {name: 卫师傅, class: 特惠, car: 大众 朗逸, score: 86, eta: 8, discount: 0.09, tags: [油车, 男司机]}
  - {name: 庄师傅, class: 优享, car: 飞凡 F7, score: 97, eta: 3, discount: 0.13, tags: [电车, 男司机, 不吸烟, 驾驶平稳]}
  - {name: 蔡师傅, class: 专车, car: 蔚来 ET7, score: 98, eta: 9, discount: 0, tags: [电车, 女司机, 车内整洁, 车内安静]}
script:
  - say: 你好呀。我修了三十年钟表，今朝头一趟有人请我去喝下午茶。
  - say: 事情要从去年冬天讲起。我那幢楼贴着小区后门，有位太太从正门进来，兜了半天才寻到我，拿来一只怀表，讲是她外公的，停了六十年了。
  - say: 就是她请的客，今天在锦江饭店，我一个人从家里过去。你先不要订，听我慢慢讲，讲好了我会关照你的。
    tells: {from: home, to: 锦江饭店, day: today, hold: true}
  - say: 那只表后盖一打开，游丝锈得像一小撮肉松。
  - say: 零件没地方配，我豫园旁边的旧货摊跑了四趟，最后还是自己锉了一根摆轴。
  - say: 老婆今朝批给我一百块，我一早买了盒点心做伴手礼，用掉五十五。考考你，老表上写的十七钻，你晓得那个钻是派啥用场的？
  - say: 我老婆讲这种场面不好坍台，那么车子就叫优享吧，车里一定要整洁，我穿的是条米白裤子。她自己下午一点三刻出门，两点一刻在港汇做头发，不跟我去的。
    tells: {class: 优享, need: 车内整洁}
  - say: 表修好那天，那位太太贴在耳朵上听了五分钟，一句话也没有。
  - say: 后来她讲，跟小辰光趴在外公胸口听到的一模一样。我只好假装低头寻镊子。
  - say: 她们一家门上午十一点先去静安寺烧香，茶是下午三点二十开始，我提前五十分钟出门。还有桩事体你帮我转告司机：请他到贴着我那幢楼的那扇小区门等，是哪扇你给他写写清楚。
    tells: {depart: "14:30", note: {text: 请到小区后门等, keywords: [后门]}}
    sums: ["15:20 - 50"]
    recalls: [我那幢楼贴着小区后门]
  - say: 你们电脑里的时间是跟啥人对的？总归也有个老师傅管着的吧？
  - say: 我带过三个徒弟，两个去修手机了，还有一个在开奶茶店，珍珠倒是数得蛮准。
  - say: 想想一辈子也就这一趟，回来又有人家送。老婆批的钞票买点心剩下多少，这趟车最多就用多少，够坐专车就换专车，不够么还是优享，别的要求照旧。
    tells: {class: [专车, 优享], prefer: 专车, budget: 45}
    sums: ["100 - 55"]
  - say: 下午茶那种三层的架子，是从上头吃起还是从下头吃起啊？
  - say: 好，我讲光了，你订吧。
    tells: {hold: false}
  - when: served
    say: 不好意思哦，人家来电话，想先请我看看另外一只表。我改成跟老婆同一个辰光出门，她走她的，我坐我的，其他都不动。
    tells: {depart: "13:45"}
    recalls: [下午一点三刻出门]
  - when: served
    happens: {driver_cancels: true}
    say: 咦，手机上跳出来讲司机把单子取消了。麻烦你重新寻一部，还是刚刚那些要求。
  - when: served
    say: 好事多磨。修表也是这样，装好了总归要再拆一遍的。
