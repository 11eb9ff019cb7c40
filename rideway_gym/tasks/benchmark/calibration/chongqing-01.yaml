title: A pickle maker meets a buyer off a flight in a luxury car, and the hotel changes while he talks
persona: 冉总，五十二岁，做榨菜出口生意，好面子，爱摆龙门阵。
farewell: 就恁个，没得别的事了，我去忙了，再见。
city: chongqing
now: 2027-09-16 10:20
here: 未来国际大厦
home: 龙湖水晶郦城
work: 未来国际大厦
flights:
  - number: CZ3463
    from: {city: 广州, airport: 白云国际机场T2, time: 2027-09-16 13:55}
    to: {city: 重庆, airport: 江北国际机场T3, time: 2027-09-16 16:10}
  - number: 9C8837
    from: {city: 上海, airport: 虹桥国际机场T1, time: 2027-09-16 11:50}
    to: {city: 重庆, airport: 江北国际机场T2, time: 2027-09-16 14:35}
fleet:
  - {name: 牟师傅, class: 专车, car: 丰田 亚洲龙, score: 99, eta: 2, discount: 0.08, tags: [油车, 男司机, 不吸烟, 车内整洁]}
  - {name: 卿师傅, class: 豪华车, car: 奥迪 A6L, score: 99, eta: 5, discount: 0.06, tags: [油车, 男司机, 不吸烟, 驾驶平稳]}
  - {name: 蒲师傅, class: 豪华车, car: 宝马 530Li, score: 97, eta: 4, discount: 0.13, tags: [油车, 男司机, 健谈]}
  - {name: 向师傅, class: 快车, car: 长安 逸动, score: 91, eta: 3, discount: 0.1, tags: [油车, 女司机, 不吸烟]}
  - {name: 简师傅, class: 豪华车, car: 红旗 H9, score: 90, eta: 8, discount: 0.11, tags: [油车, 男司机, 不吸烟]}
  - {name: 喻师傅, class: 豪华车, car: 奔驰 E300L, score: 95, eta: 9, discount: 0.07, tags: [油车, 男司机, 不吸烟, 熟悉路况]}
  - {name: 雷师傅, class: 六座专车, car: 别克 GL8, score: 95, eta: 6, discount: 0.07, tags: [油车, 男司机, 不吸烟]}
  - {name: 冷师傅, class: 六座豪华车, car: 丰田 埃尔法, score: 99, eta: 10, discount: 0.12, tags: [油车, 女司机, 不吸烟]}
  - {name: 殷师傅, class: 豪华车, car: 蔚来 ET7, score: 98, eta: 7, discount: 0.09, tags: [电车, 女司机, 车内整洁]}
  - {name: 税师傅, class: 优享, car: 深蓝 SL03, score: 90, eta: 5, discount: 0.05, tags: [电车, 男司机]}
script:
  - say: 我跟你说，谈了三年的那个马来西亚客户，总算肯来看一眼了。上回这么高兴，还是幺女在来福士洲际办婚礼，比她哥在丽笙世嘉那场还热闹。
  - say: 今天我要亲自去机场接他，从公司走。你先莫下单，有几样还没落实，等我说订再订。
    tells: {from: work, day: today, flight: {role: meet}, hold: true}
  - say: 头一回见他是在广交会，他嚼了半天榨菜，问能不能少放点盐。那天我送他回去，司机是个抽烟的，他对烟味过敏，咳了一路，这回再不能出这种洋相。
    tells: {hint: smoke_allergy}
  - say: 行程单翻到了，他在广州转机，坐CZ3463过来。到机场接上人就走，我陪他一车到威斯汀酒店。
    tells: {flight: {role: meet, number: CZ3463}, stops: [flight], to: 威斯汀酒店}
  - say: 我们销售经理今天也坐9C8837从上海回来，他自己坐轻轨，不归你管。财务给今天批了八百块，订花已经用脱三百二，剩下的就是这趟的车钱，一块都不能超。
    tells: {budget: 480}
    sums: ["800 - 320"]
  - say: 去年隔壁厂拿个面包车去接外商，笑话传到现在。我这回必须是豪华车，合我条件的师傅里头，挑评分最高的那个。
    tells: {class: 豪华车, rank: rated}
  - say: 秘书刚进来说，威斯汀没套房了，房间换到了我幺女办婚礼的那家，那就送那边。后天看涪陵的厂是厂里派车，跟这趟没关系。
    tells: {to: 来福士洲际}
    recalls: [幺女在来福士洲际办婚礼]
  - say: 要得，都落实了，下单嘛。
    tells: {hold: false}
  - when: served
    say: 这笔生意要是签下来，明年吉隆坡的超市里就有我的牌子了。
