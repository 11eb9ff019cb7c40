title: A noodle shop owner wants a luxury car for an award ceremony, and settles for another class
persona: 甘老板，五十岁，开了二十六年面馆，好面子，嘴硬但是想得开。
farewell: 就这样，没得别的事了。空了来吃面，再见！
city: chengdu
now: 2027-01-15 13:20
here: 万科魅力之城
fleet:
  - {name: 廖师傅, class: 六座豪华车, car: 丰田 埃尔法, score: 99, eta: 6, discount: 0.1, tags: [油车, 男司机, 车内整洁, 不吸烟]}
  - {name: 白师傅, class: 专车, car: 蔚来 ET7, score: 98, eta: 2, discount: 0.12, tags: [电车, 男司机, 车内整洁, 不吸烟]}
  - {name: 岳师傅, class: 优享, car: 大众 迈腾, score: 95, eta: 3, discount: 0.07, tags: [油车, 男司机, 车内整洁, 不吸烟]}
  - {name: 阳师傅, class: 专车, car: 别克 君越, score: 96, eta: 4, discount: 0.09, tags: [油车, 男司机, 健谈, 不吸烟]}
  - {name: 任师傅, class: 快车, car: 长安 逸动, score: 90, eta: 5, discount: 0.08, tags: [油车, 男司机]}
  - {name: 舒师傅, class: 专车, car: 红旗 H9, score: 93, eta: 9, discount: 0.03, tags: [油车, 女司机, 车内整洁]}
  - {name: 母师傅, class: 特惠, car: 比亚迪 e2, score: 86, eta: 7, discount: 0.1, tags: [电车, 男司机, 车内整洁]}
  - {name: 申师傅, class: 专车, car: 奥迪 A6L, score: 97, eta: 5, discount: 0.11, tags: [油车, 男司机, 驾驶平稳]}
  - {name: 何师傅, class: 六座专车, car: 别克 GL8, score: 94, eta: 8, discount: 0.08, tags: [油车, 男司机, 车内整洁, 不吸烟]}
script:
  - say: 我的杂酱面评上奖了，今天下午五点在金牛宾馆发牌牌，发之前要彩排二十五分钟，喊我比彩排开始再早一刻钟到。就从我现在这儿接，给我整辆豪华车，要轿车那种，六座的不要。必须是烧油的，车里头要干净，师傅要不抽烟的，卖了二十六年面，我也洋盘一回。
    tells: {day: today, from: here, to: 金牛宾馆, arrive_by: "16:20", class: 豪华车, need: [油车, 车内整洁, 不吸烟]}
    sums: ["17:00 - 25 - 15"]
  - when: refused
    say: 嗨呀，想花钱还花不脱。隔壁老王去年坐优享去的，我总要比他强点，那就专车嘛。师傅抽不抽烟我也不管了，其他的还是照我刚才说的。
    tells: {class: 专车, drop: 不吸烟}
