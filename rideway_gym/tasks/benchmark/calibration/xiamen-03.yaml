title: A sign language interpreter talks shop, and needs masks on the way to a hospital job
persona: 小叶，三十四岁的手语翻译，白天用手说话，打起字来收不住。
city: xiamen
now: 2027-11-17 20:15
here: 前埔南小区
home: 前埔南小区
history:
  - {time: 2027-11-15 08:50, from: home, to: 厦门国际会展中心, class: 快车, tags: [健谈, 电车]}
  - {time: 2027-11-12 21:40, from: 闽南大戏院, to: home, class: 快车, tags: [健谈, 女司机]}
  - {time: 2027-11-10 13:30, from: home, to: 中山医院, class: 优享, tags: [车内整洁, 油车, 男司机]}
  - {time: 2027-11-02 09:10, from: home, to: 集美大学, class: 优享, tags: [车内整洁, 不吸烟]}
  - {time: 2027-10-27 17:20, from: 火炬广场, to: home, class: 优享, tags: [车内整洁, 男司机]}
  - {time: 2027-10-21 14:00, from: home, to: 软件园二期, class: 优享, tags: [车内整洁, 电车]}
fleet:
  - {name: 蔡师傅, class: 快车, car: 比亚迪 秦PLUS, score: 95, eta: 2, discount: 0.1, tags: [电车, 女司机, 车内整洁]}
  - {name: 卢师傅, class: 快车, car: 埃安 Y, score: 97, eta: 3, discount: 0.12, tags: [电车, 女司机, 健谈]}
  - {name: 林师傅, class: 优享, car: 本田 雅阁, score: 96, eta: 3, discount: 0.13, tags: [油车, 男司机, 车内整洁, 不吸烟]}
  - {name: 沈师傅, class: 专车, car: 奔驰 E300L, score: 99, eta: 6, discount: 0.05, tags: [油车, 女司机, 车内整洁]}
  - {name: 翁师傅, class: 优享, car: 小鹏 P7, score: 94, eta: 4, discount: 0.11, tags: [电车, 女司机, 健谈]}
  - {name: 江师傅, class: 特惠, car: 日产 轩逸, score: 87, eta: 5, discount: 0.08, tags: [油车, 男司机]}
  - {name: 侯师傅, class: 优享, car: 大众 帕萨特, score: 98, eta: 5, discount: 0.09, tags: [油车, 女司机, 不吸烟, 驾驶平稳]}
  - {name: 阮师傅, class: 优享, car: 丰田 凯美瑞, score: 92, eta: 8, discount: 0.04, tags: [油车, 女司机, 车内整洁]}
  - {name: 欧师傅, class: 出租车, car: 埃安 S, score: 90, eta: 7, discount: 0, tags: [电车, 男司机, 熟悉路况]}
script:
  - say: 今天给一场讲座打了三个钟头手语，晚饭筷子都拿不稳。散场还碰到一位聋人朋友，他说中山医院的号没抢着，最后挂的是长庚医院。
  - say: 说正事，这周五我要从家里去他挂上号的那家医院，给他做门诊翻译，他自己过去。细节我还在跟他对，你先别下单。
    tells: {from: home, to: 长庚医院, day: 2027-11-19, hold: true}
    recalls: [最后挂的是长庚医院]
  - say: 他是做木雕的，我们认识六年了，我的手语名字就是他起的。
  - say: 那个动作是在脸上点一下酒窝。其实我没酒窝，是头回见面那天长了颗痘。
  - say: 刚翻包发现口罩用光了，那天路上找家顺路的药店停五分钟，我下去买一盒，哪家不绕就哪家。
    tells: {stops: [{place: {find: 药店, pick: on_route}, stay: 5}]}
  - say: 我搭档的活在明天，她上午十点半就得在会展中心站台，一站一整天，比我惨。
  - say: 他回我了，号是那天上午十一点四十的。看诊前要先花半个小时跟我过一遍想问医生的话，再花十五分钟一起去报到，我到医院的时间得把这两段都让出来。他还顺手发来一张刚雕好的狮子。
    tells: {arrive_by: "10:55"}
    sums: ["11:40 - 30 - 15"]
  - say: 对了，司机我要女的。前阵子坐过一位大姐的车，她居然会用手语比“谢谢”，我高兴了一整天。
    tells: {need: 女司机}
  - say: 都对完了，没别的了，下单吧。
    tells: {hold: false}
  - when: served
    say: 教你一个，竖起大拇指弯两下，就是谢谢的意思。
farewell: 没有别的事啦，我的手也该下班了，跟你挥挥手，再见。
