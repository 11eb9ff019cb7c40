title: A ship surveyor collects her husband, who left his keys behind, from the train and takes him home
persona: 苏工，四十六岁的女验船师，嘴上嫌弃丈夫，交代事情一条是一条。
city: xiamen
now: 2027-03-09 15:20
here: 厦门国际银行大厦
home: 建发中央湾区
work: 厦门国际银行大厦
fleet:
  - {name: 连师傅, class: 优享, car: 比亚迪 汉, score: 95, eta: 7, discount: 0.04, tags: [电车, 女司机, 熟悉路况]}
  - {name: 康师傅, class: 快车, car: 埃安 Y, score: 92, eta: 2, discount: 0.1, tags: [电车, 男司机]}
  - {name: 曾师傅, class: 专车, car: 奥迪 A6L, score: 97, eta: 4, discount: 0.14, tags: [油车, 男司机, 车内安静]}
  - {name: 白师傅, class: 优享, car: 大众 帕萨特, score: 96, eta: 3, discount: 0.12, tags: [油车, 男司机, 车内整洁]}
  - {name: 吕师傅, class: 优享, car: 小鹏 P7, score: 94, eta: 4, discount: 0.11, tags: [电车, 男司机, 健谈, 熟悉路况]}
  - {name: 邱师傅, class: 专车, car: 比亚迪 汉, score: 96, eta: 3, discount: 0.13, tags: [电车, 男司机, 车内整洁, 健谈]}
  - {name: 施师傅, class: 专车, car: 蔚来 ET7, score: 99, eta: 5, discount: 0.09, tags: [电车, 女司机, 驾驶平稳]}
  - {name: 甘师傅, class: 专车, car: 极氪 001, score: 92, eta: 9, discount: 0.11, tags: [电车, 男司机, 不吸烟]}
  - {name: 尤师傅, class: 特惠, car: 丰田 卡罗拉, score: 86, eta: 6, discount: 0.07, tags: [油车, 男司机]}
script:
  - say: 我家那位早上去福州开会，钥匙落在鞋柜上了，只好我去接。今天从公司走。他原定傍晚六点五十到厦门北站，刚改签，早到五十分钟；出站要走十分钟，我得在他出来的那个点到，他一上车我们俩就回家。车费最多155，这个数以内有专车就优先专车，没有就优享。要电车；标着健谈的司机不要，他一搭上话就没完。
    tells: {from: work, day: today, stops: [{place: 厦门北站, arrive_by: "18:10"}], to: home, party: 2, class: [优享, 专车], prefer: 专车, budget: 155, need: 电车, avoid: 健谈}
    sums: ["18:50 - 50 + 10"]
farewell: 就这些，没有别的事了。再见。
