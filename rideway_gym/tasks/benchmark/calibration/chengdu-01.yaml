title: A game sound designer shares a taxi home after work, and one of the two drop-offs is replaced
persona: 老幺，三十五岁，游戏音效师，成都人，懒洋洋的，爱摆龙门阵。
farewell: 没得别的事了，我去扫芹菜渣渣。拜拜咯。
city: chengdu
now: 2027-07-21 18:50
here: 天府软件园
home: 抚琴小区
work: 天府软件园
fleet:
  - {name: 蒲师傅, class: 快车, car: 长安 逸动, score: 95, eta: 2, discount: 0.1, tags: [油车, 男司机, 熟悉路况, 驾驶平稳]}
  - {name: 苟师傅, class: 出租车, car: 吉利 帝豪EV, score: 97, eta: 3, discount: 0.09, tags: [电车, 男司机, 健谈, 驾驶平稳]}
  - {name: 唐师傅, class: 优享, car: 深蓝 SL03, score: 99, eta: 4, discount: 0.06, tags: [电车, 女司机, 熟悉路况, 驾驶平稳]}
  - {name: 牟师傅, class: 出租车, car: 大众 捷达, score: 96, eta: 5, discount: 0.11, tags: [油车, 男司机, 熟悉路况, 车内整洁]}
  - {name: 向师傅, class: 特惠, car: 比亚迪 e2, score: 89, eta: 6, discount: 0.08, tags: [电车, 男司机]}
  - {name: 鲜师傅, class: 出租车, car: 红旗 E-QM5, score: 92, eta: 8, discount: 0.03, tags: [电车, 女司机, 熟悉路况, 驾驶平稳]}
  - {name: 卿师傅, class: 出租车, car: 大众 朗逸, score: 94, eta: 7, discount: 0.05, tags: [油车, 男司机, 不吸烟, 驾驶平稳]}
  - {name: 雍师傅, class: 出租车, car: 丰田 卡罗拉, score: 98, eta: 4, discount: 0.07, tags: [油车, 女司机, 熟悉路况, 不吸烟]}
  - {name: 寇师傅, class: 特快, car: 大众 速腾, score: 93, eta: 9, discount: 0.06, tags: [油车, 男司机, 熟悉路况, 驾驶平稳]}
script:
  - say: 今晚下班要个车，从公司走，最后到我家。先别订哈，棚里头还没录完。
    tells: {day: today, depart: later, from: work, to: home, hold: true}
  - say: 你晓得游戏里头骨头断的声音是咋个来的不？掰芹菜。今天掰了十一斤，一半是大刘在玉林小区他女朋友楼下买的，一半是小谯从富丽东方她妈那儿提来的。
  - say: 他们两个跟我一路，一共三个人。先到南城都汇放小谯，再到棕北小区放大刘，都是下了就走。小谯手都掰绿了，她还晕车，造孽。
    tells: {party: 3, stops: [南城都汇, 棕北小区], hint: carsick}
  - say: 剩的菜本来想拿去报账，财务不认。她啥子都不认，加班车费也只认出租车，所以只能喊出租车，师傅要熟悉路况的，上回那个在立交上转了两圈。
    tells: {class: 出租车, need: 熟悉路况}
  - say: 策划倒是安逸，七点半就要去环球中心看电影，留我们在这儿跟蔬菜拼命，棚一直订到晚上九点一刻。
  - say: 刚刚换成莴笋，外头包一层湿毛巾，咔嚓一声，全棚的人都缩了下脖子。
  - say: 大刘说他今晚不回自己屋头了，改到他女朋友那个小区下。小谯不变，还是第一个下。
    tells: {stops: [南城都汇, 玉林小区]}
    recalls: [玉林小区他女朋友楼下]
  - say: 定了，棚用到订的那个点，完了再导二十五分钟文件就下班，下了班我们就走。可以喊车了。
    tells: {depart: after 21:40, hold: false}
    recalls: [棚一直订到晚上九点一刻]
    sums: ["21:15 + 25"]
  - when: served
    say: 明天食堂要是有芹菜炒肉，我是一口都不得吃的。
