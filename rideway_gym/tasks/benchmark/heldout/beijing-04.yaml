title: A diabolo coach moves the middle one of three weekly rides, and then moves it again
persona: 闻老师，三十八岁，在小学社团教抖空竹，天桥长大的，慢条斯理，爱逗闷子。
farewell: 得，没旁的事儿了，劳您驾，咱们再见。
city: beijing
now: 2027-04-19 19:40
here: 世纪城远大园
home: 世纪城远大园
orders:
  - {time: 2027-04-22 14:30, from: home, to: 中关村第一小学, driver: 秦师傅}
  - {time: 2027-04-29 14:30, from: home, to: 中关村第一小学, driver: 秦师傅}
  - {time: 2027-05-06 14:30, from: home, to: 中关村第一小学, driver: 秦师傅}
fleet:
  - {name: 袁师傅, class: 快车, car: 埃安 Y, score: 94, eta: 2, discount: 0.12, tags: [电车, 男司机, 后备箱大, 不吸烟]}
  - {name: 姜师傅, class: 专车, car: 奥迪 A6L, score: 99, eta: 4, discount: 0.07, tags: [油车, 男司机, 后备箱大, 不吸烟]}
  - {name: 丁师傅, class: 特惠, car: 大众 宝来, score: 88, eta: 5, discount: 0.1, tags: [油车, 女司机]}
  - {name: 秦师傅, class: 优享, car: 丰田 凯美瑞, score: 93, eta: 7, discount: 0.09, tags: [油车, 男司机, 不吸烟]}
  - {name: 乔师傅, class: 优享, car: 小鹏 P7, score: 78, eta: 3, discount: 0.11, tags: [电车, 男司机, 后备箱大, 不吸烟]}
  - {name: 毕师傅, class: 优享, car: 本田 雅阁, score: 91, eta: 9, discount: 0.01, tags: [油车, 女司机, 后备箱大, 不吸烟]}
  - {name: 骆师傅, class: 优享, car: 大众 帕萨特, score: 97, eta: 4, discount: 0.13, tags: [油车, 男司机, 后备箱大, 车内整洁]}
  - {name: 温师傅, class: 优享, car: 比亚迪 汉, score: 96, eta: 6, discount: 0.12, tags: [电车, 女司机, 帮拿行李, 不吸烟]}
  - {name: 靳师傅, class: 六座专车, car: 别克 GL8, score: 95, eta: 8, discount: 0.1, tags: [油车, 男司机, 不吸烟]}
script:
  - say: 我每周四去中关村一小教抖空竹，在你们这儿约了三单。有一单得改时间，你先别动，学校的通知我还没看完。
    tells: {hold: true}
  - say: 这通知写了三页，头两页全是意义。拢共就三件事儿：这礼拜四家长开放日，下礼拜四运动会，再下礼拜四拍合影。
  - say: 我这人讲究个准点儿，雷打不动，上课前五十分钟出门。就是嗓子不争气，对烟味儿过敏，车里有一丁点儿就得咳一路。
    tells: {hint: smoke_allergy}
  - say: 看到了，要改的是开运动会那天的那一单。赶巧那天还得给孩子们发新空竹，三个大箱子都在我家堆着，得跟我一车走。几点上课我还得问一句。
    tells: {amend: 2027-04-29, luggage: large}
    recalls: [下礼拜四运动会]
  - say: 教书法的老于也给调了，挪到了下午四点十分，他还得从通州过来，正在群里叹气。
  - say: 问着了，我那天的课改成下午四点四十上，出门的点儿照我的老规矩推。起点终点和车型都跟原来一样，师傅是哪位不要紧。还是先别改，等大队辅导员点个头。
    tells: {depart: "15:50"}
    sums: ["16:40 - 50"]
    recalls: [上课前五十分钟出门]
  - say: 你知道空竹为什么会嗡嗡响吗？我跟孩子们说里头住着只蜜蜂，他们信了一学期。
  - say: 辅导员点头了，可以改了，另外两单别碰。
    tells: {hold: false}
  - when: served
    say: 得，又变了。闭幕式添了四十五分钟的颁奖，好在校长讲话砍了十五分钟，里外里多出来多少，我的课就再往后顺延多少。刚改的那一单您也跟着挪吧。
    tells: {depart: "16:20"}
    sums: ["15:50 + 45 - 15"]
  - when: served
    say: 这通知比空竹还能转，可算是停稳当了。
