title: An auditor hands over a forgotten access card on the way to a meeting, by taxi only
persona: 顾小姐，三十五岁，审计经理，讲话快，一条消息交代完所有事，带点上海腔。
farewell: 好了，没别的事体了，再会。
city: shanghai
now: 2027-06-08 07:25
here: 古北名都城
home: 古北名都城
work: 上海环球金融中心
fleet:
  - {name: 沈师傅, class: 快车, car: 荣威 D7, score: 96, eta: 2, discount: 0.12, tags: [电车, 男司机, 熟悉路况, 不吸烟]}
  - {name: 陆师傅, class: 出租车, car: 荣威 Ei5, score: 93, eta: 3, discount: 0.08, tags: [电车, 男司机, 不吸烟, 健谈]}
  - {name: 朱师傅, class: 专车, car: 别克 君越, score: 99, eta: 4, discount: 0.05, tags: [油车, 女司机, 熟悉路况, 车内安静]}
  - {name: 徐师傅, class: 特惠, car: 大众 朗逸, score: 88, eta: 5, discount: 0.1, tags: [油车, 男司机]}
  - {name: 倪师傅, class: 出租车, car: 大众 途安, score: 97, eta: 4, discount: 0.02, tags: [油车, 女司机, 熟悉路况, 不吸烟]}
  - {name: 奚师傅, class: 出租车, car: 荣威 Ei5, score: 89, eta: 9, discount: 0.04, tags: [电车, 男司机, 熟悉路况, 不吸烟]}
  - {name: 潘师傅, class: 出租车, car: 大众 途安, score: 95, eta: 5, discount: 0.07, tags: [油车, 男司机, 熟悉路况, 车内整洁]}
  - {name: 凌师傅, class: 出租车, car: 荣威 Ei5, score: 76, eta: 6, discount: 0.06, tags: [电车, 男司机, 熟悉路况, 不吸烟]}
  - {name: 郁师傅, class: 优享, car: 大众 帕萨特, score: 94, eta: 7, discount: 0.09, tags: [油车, 女司机, 熟悉路况, 不吸烟]}
script:
  - say: 帮我约部出租车，所里只认出租车票，一天报一百块，夜里回来要留四十五，这趟不好超过剩下的。师傅要熟悉路况的。从家里走，先到华山医院弯一弯，我老公门禁卡忘记拿了，窗口递给他就走，再去公司。会本来是今天上午十点半，刚通知推迟半个钟头。我到了公司楼下，过闸机等电梯要一刻钟，上去装订底稿还要三十分钟，都要在开会前弄好，几点出门你算。我鼻子对烟味过敏，上趟一路喷嚏打到会议室，难为情死了。
    tells: {from: home, stops: [华山医院], to: work, day: today, arrive_by: "10:15", class: 出租车, need: 熟悉路况, hint: smoke_allergy, budget: 55}
    sums: ["10:30 + 30 - 15 - 30", "100 - 45"]
