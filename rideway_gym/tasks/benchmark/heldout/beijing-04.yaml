title: A diabolo coach moves the middle one of three weekly rides, and then moves it again
persona: 闻老师，三十八岁，在小学社团教抖空竹，天桥长大的，慢条斯理，爱逗闷子。
city: beijing
now: 2027-04-19 19:40
here: 世纪城远大园
home: 世纪城远大园
orders:
  - {time: 2027-04-22 14:30, from: home, to: 中关村第一小学, driver: 秦师傅}
  - {time: 2027-04-29 14:30, from: home, to: 中关村第一小学, driver: 秦师傅}
  - {time: 2027-05-06 14:30, from: home, to: 中关村第一小学, driver: 秦师傅}
fleet:
  - {name: 袁师傅, class: 快车, car: 埃安 S, score: 94, eta: 2, discount: 0.12, tags: [电车, 男司机, 车内整洁]}
  - {name: 姜师傅, class: 专车, car: 奥迪 A6L, score: 99, eta: 4, discount: 0.07, tags: [油车, 男司机, 驾驶平稳]}
  - {name: 丁师傅, class: 特惠, car: 大众 宝来, score: 88, eta: 5, discount: 0.1, tags: [油车, 女司机]}
  - {name: 秦师傅, class: 优享, car: 丰田 凯美瑞, score: 93, eta: 7, discount: 0.09, tags: [油车, 男司机, 不吸烟]}
  - {name: 乔师傅, class: 优享, car: 小鹏 P7, score: 78, eta: 3, discount: 0.11, tags: [电车, 男司机, 健谈]}
  - {name: 毕师傅, class: 优享, car: 本田 雅阁, score: 95, eta: 9, discount: 0.01, tags: [油车, 女司机, 熟悉路况]}
script:
  - say: 我每周四去中关村一小教抖空竹，在你们这儿约了三单。有一单得改时间，你先别动，学校的通知我还没看完。
    tells: {hold: true}
  - say: 这通知写了三页，头两页全是意义。
  - say: 上礼拜有个二年级的孩子，把空竹抛到槐树上了，不哭不闹，问我它明年会不会结小的。
  - say: 看到了。这周四照常，五月份那回也照常，要改的是夹在当中的4月29号那一单，那天学校开运动会。几点走我还得问一句。
    tells: {amend: 2027-04-29}
  - say: 教书法的老于也给调了，挪到了上午九点，他还得从通州过来，正在群里叹气。
  - say: 问着了，社团课往后顺延，那天改成下午三点五十出发，起点终点和车型都跟原来一样。还是先别改，等大队辅导员点个头。
    tells: {depart: "15:50"}
  - say: 你知道空竹为什么会嗡嗡响吗？我跟孩子们说里头住着只蜜蜂，他们信了一学期。
  - say: 辅导员点头了，可以改了，另外两单别碰。
    tells: {hold: false}
  - when: served
    say: 得，又变了。说是闭幕式还要颁奖，刚改的那一单再往后挪，下午四点二十出发。
    tells: {depart: "16:20"}
  - when: served
    say: 这通知比空竹还能转，可算是停稳当了。
