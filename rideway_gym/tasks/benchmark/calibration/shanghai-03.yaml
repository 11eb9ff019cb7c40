title: A matinee at the theatre, then a family dinner, with two demands on the driver
persona: 蓓蓓，二十五岁，首饰设计师，有主见，打字一口气到底。
farewell: 就这样没别的事了，拜拜。
city: shanghai
now: 2027-02-27 11:30
here: 曹杨新村
fleet:
  - {name: 姚师傅, class: 特惠, car: 荣威 Ei5, score: 91, eta: 2, discount: 0.11, tags: [电车, 男司机, 车内安静]}
  - {name: 钱师傅, class: 快车, car: 丰田 卡罗拉, score: 90, eta: 7, discount: 0.05, tags: [油车, 女司机, 车内安静, 不吸烟]}
  - {name: 孙师傅, class: 快车, car: 比亚迪 秦PLUS, score: 96, eta: 3, discount: 0.12, tags: [电车, 女司机, 健谈, 车内整洁]}
  - {name: 周师傅, class: 专车, car: 凯迪拉克 CT5, score: 99, eta: 5, discount: 0.04, tags: [油车, 女司机, 车内安静, 驾驶平稳]}
  - {name: 邱师傅, class: 快车, car: 大众 朗逸, score: 94, eta: 4, discount: 0.09, tags: [油车, 男司机, 车内安静, 熟悉路况]}
  - {name: 戴师傅, class: 优享, car: 飞凡 F7, score: 95, eta: 6, discount: 0.16, tags: [电车, 女司机, 车内整洁]}
  - {name: 阎师傅, class: 优享, car: 大众 帕萨特, score: 93, eta: 8, discount: 0.12, tags: [油车, 女司机, 车内安静]}
  - {name: 金师傅, class: 优享, car: 小鹏 P7, score: 97, eta: 3, discount: 0.17, tags: [电车, 男司机, 车内安静, 不吸烟]}
  - {name: 华师傅, class: 特惠, car: 荣威 i5, score: 75, eta: 5, discount: 0.1, tags: [油车, 女司机, 车内安静]}
script:
  - say: 今天下午一点半来我现在这里接，去上海大剧院看舞剧，女主角的头饰是我做的，到了先在后台帮她戴二十五分钟，接着演出一百分钟，散场再花二十五分钟拆下来就走，出来去光明邨，我爸妈四点自己从彭浦过去排队，不用管他们。两段都帮我安排掉，都要女司机，车里都要安静，我路上想眯一会儿。每段不超过三十块，哪段这个价坐得到优享就坐优享，坐不到的那段别的车也行。
    tells: {from: here, day: today, depart: "13:30", stops: [{place: 上海大剧院, stay: 150}], to: 光明邨, need: [女司机, 车内安静], budget: 30, prefer: 优享}
    sums: ["25 + 100 + 25"]
