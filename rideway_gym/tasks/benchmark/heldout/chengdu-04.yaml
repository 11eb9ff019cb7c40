title: A go teacher flies to a tournament from an unsaid terminal, then adds a stop for a lucky fan
persona: 邱老师，三十八岁，少儿围棋教练，说话不紧不慢，什么事都能扯到棋上。
farewell: 官子收完，没有别的事了。再见。
city: chengdu
now: 2027-08-12 20:40
here: 华润二十四城
home: 华润二十四城
work: 东大路明宇金融广场
history:
  - {time: 2027-08-10 21:05, from: work, to: home, class: 快车, tags: [健谈, 电车]}
  - {time: 2027-08-08 09:10, from: home, to: work, class: 快车, tags: [不吸烟, 男司机]}
  - {time: 2027-08-04 21:05, from: work, to: home, class: 特快, tags: [车内安静, 男司机]}
  - {time: 2027-07-30 14:20, from: home, to: 人民公园, class: 特快, tags: [车内安静, 油车]}
  - {time: 2027-07-24 07:50, from: home, to: 成都南站, class: 特快, tags: [车内安静, 女司机]}
  - {time: 2027-07-18 09:15, from: home, to: work, class: 特快, tags: [车内安静, 电车]}
fleet:
  - {name: 贾师傅, class: 快车, car: 比亚迪 宋PLUS, score: 96, eta: 2, discount: 0.09, tags: [电车, 男司机, 车内安静, 后备箱大]}
  - {name: 文师傅, class: 特快, car: 大众 速腾, score: 93, eta: 7, discount: 0.08, tags: [油车, 女司机, 车内安静, 不吸烟]}
  - {name: 巫师傅, class: 特快, car: 埃安 Y, score: 97, eta: 3, discount: 0.11, tags: [电车, 男司机, 健谈, 后备箱大]}
  - {name: 晏师傅, class: 专车, car: 奥迪 A6L, score: 99, eta: 5, discount: 0.07, tags: [油车, 男司机, 车内安静, 后备箱大]}
  - {name: 熊师傅, class: 特惠, car: 长安 逸动, score: 88, eta: 4, discount: 0.1, tags: [油车, 男司机, 熟悉路况]}
  - {name: 余师傅, class: 快车, car: 吉利 帝豪EV, score: 95, eta: 6, discount: 0.12, tags: [电车, 男司机, 健谈, 不吸烟]}
  - {name: 代师傅, class: 特快, car: 丰田 卡罗拉, score: 94, eta: 9, discount: 0.1, tags: [油车, 男司机, 车内整洁, 帮拿行李]}
  - {name: 易师傅, class: 优享, car: 深蓝 SL03, score: 95, eta: 8, discount: 0.13, tags: [电车, 男司机, 不吸烟]}
  - {name: 聂师傅, class: 特快, car: 长安 CS75, score: 90, eta: 10, discount: 0.02, tags: [油车, 男司机, 车内安静, 后备箱大]}
script:
  - say: 问你个事，你跟那个下围棋的阿尔法狗，算不算亲戚？
  - say: 我教了十二年娃娃下棋，这回自己报了个业余赛，后天要去双流机场坐飞机。先别订，容我长考一下，把事情一样一样想起来。
    tells: {day: day_after, depart: later, to: 双流机场, hold: true}
    if_asked:
      destination: {say: 航站楼是T1。, tells: {to: 双流国际机场T1}}
  - say: 报名是被学生激的。一个八岁的娃儿问我，老师你光说我们，你自己咋个不去比。我师兄听了也跟着报，他明天下午一点五十就从天府机场起飞了。
  - say: 上一回比赛还是二〇一四年，最后一轮输了半目。那盘棋我先在玉林小区师兄家摆了一遍，又到棕北小区师父家摆了一遍，两个人到今天都没搬家，也都没忘。
  - say: 我那班比师兄的晚一天，起飞的钟点也比他的晚四十五分钟。我从家里直接走，到了睡一觉就上场。
    tells: {from: home, flight: {role: catch, time: "14:35"}}
    recalls: [他明天下午一点五十就从天府机场起飞]
    sums: ["13:50 + 45"]
  - say: 这几天晚上做死活题，错的比班上的娃娃还多，本子我都锁起来了。
  - say: 定式我不爱变，坐车也是，车型和师傅的路数都照我往常坐得最多的来，新花样留到棋盘上去试。
    tells: {usual: true}
  - say: 分组名单出来了，我第一轮的对手，十一岁。
  - say: 查了一下，去年的省少儿冠军。照片上门牙还缺一颗。
  - say: 好，想不出还漏了啥子，落子。几点出门你来算，订吧。
    tells: {hold: false}
  - when: served
    say: 还是漏算了一手。师父刚来电话，要把折扇借给我，还有三大箱棋具托我带给赛会，这下行李多了。去机场中间到他家停一下，听他交代五分钟，再装十分钟箱子。飞机还是那一班，出门时间你重新算过。
    tells: {stops: [{place: 棕北小区, stay: 15}], luggage: large}
    recalls: [棕北小区师父家]
    sums: ["5 + 10"]
  - when: served
    say: 师父在电话里还撂了一句：输给娃娃不丢人，悔棋才丢人。
