title: An auditor hands over a forgotten access card on the way to a meeting, by taxi only
persona: 顾小姐，三十五岁，审计经理，讲话快，一条消息交代完所有事，带点上海腔。
city: shanghai
now: 2027-06-08 07:25
here: 古北名都城
home: 古北名都城
work: 上海环球金融中心
fleet:
  - {name: 沈师傅, class: 快车, car: 荣威 D7, score: 96, eta: 2, discount: 0.12, tags: [电车, 男司机, 熟悉路况]}
  - {name: 陆师傅, class: 出租车, car: 荣威 Ei5, score: 93, eta: 3, discount: 0.06, tags: [电车, 男司机, 健谈]}
  - {name: 朱师傅, class: 专车, car: 别克 君越, score: 99, eta: 4, discount: 0.05, tags: [油车, 女司机, 熟悉路况, 车内安静]}
  - {name: 徐师傅, class: 特惠, car: 大众 朗逸, score: 88, eta: 5, discount: 0.1, tags: [油车, 男司机]}
  - {name: 倪师傅, class: 出租车, car: 大众 途安, score: 95, eta: 6, discount: 0.03, tags: [油车, 女司机, 车内整洁]}
  - {name: 奚师傅, class: 出租车, car: 荣威 Ei5, score: 91, eta: 8, discount: 0, tags: [电车, 男司机, 熟悉路况, 不吸烟]}
script:
  - say: 帮我约部出租车，所里只认出租车票，师傅要熟悉路况的。从家里走，先到华山医院弯一弯，我老公六点钟去上班门禁卡忘记拿了，窗口递给他就走，再去公司。会是十点半开，我今天上午十点一刻之前要到公司，几点出门你算。
    tells: {from: home, stops: [华山医院], to: work, day: today, arrive_by: "10:15", class: 出租车, need: 熟悉路况}
