title: A father fetches his daughter and her teammate from a rowing camp, with two huge cases and no electric car
persona: 老詹，四十九岁，钢厂调度员，交代事情像排班，带点武汉腔。
farewell: 就这些，冇得别的事了，再见。
city: wuhan
now: 2027-08-24 11:15
here: 武商梦时代
home: 青山绿景苑
fleet:
  - {name: 柯师傅, class: 快车, car: 埃安 Y, score: 96, eta: 2, discount: 0.11, tags: [电车, 男司机, 后备箱大, 帮拿行李]}
  - {name: 熊师傅, class: 优享, car: 日产 天籁, score: 98, eta: 4, discount: 0.11, tags: [油车, 男司机, 帮拿行李, 驾驶平稳]}
  - {name: 余师傅, class: 特惠, car: 日产 轩逸, score: 92, eta: 4, discount: 0.09, tags: [油车, 男司机, 帮拿行李]}
  - {name: 祝师傅, class: 六座专车, car: 岚图 梦想家, score: 99, eta: 5, discount: 0.08, tags: [电车, 女司机, 帮拿行李]}
  - {name: 邬师傅, class: 专车, car: 别克 君越, score: 91, eta: 9, discount: 0.05, tags: [油车, 女司机, 后备箱大, 帮拿行李]}
  - {name: 闵师傅, class: 优享, car: 标致 508L, score: 92, eta: 8, discount: 0.06, tags: [油车, 男司机, 后备箱大]}
  - {name: 童师傅, class: 快车, car: 本田 享域, score: 95, eta: 3, discount: 0.07, tags: [油车, 女司机, 车内整洁]}
  - {name: 喻师傅, class: 快车, car: 雪铁龙 C5, score: 94, eta: 6, discount: 0.09, tags: [油车, 男司机, 后备箱大, 健谈]}
  - {name: 梅师傅, class: 六座专车, car: 别克 GL8, score: 94, eta: 7, discount: 0.04, tags: [油车, 男司机, 驾驶平稳]}
  - {name: 乐师傅, class: 优享, car: 比亚迪 汉, score: 97, eta: 6, discount: 0.1, tags: [电车, 男司机, 后备箱大, 不吸烟]}
script:
  - say: 我姑娘赛艇队集训完了，双人艇拿了第二。跟她一条艇的伢住百步亭，教练住常青花园，两家我都去道过谢。我这会在商场给她买鞋，算奖励。
  - say: 排个车。她们原定周三回，推了一天，这周四。从我家出发去汉口站，火车上午十点二十五到，队里在站里点名加出站要四十五分钟，我按她们出来的点到。接上姑娘和跟她一条艇的那个就走，先送那个伢回她自己家，再回我家。两个伢一人一口特大号箱子，行李多得很，师傅得肯帮着搬。电车不要，我坐不惯。
    tells:
      from: home
      day: 2027-08-26
      stops: [{place: 汉口站, arrive_by: "11:10"}, 百步亭]
      to: home
      party: 3
      luggage: large
      need: 帮拿行李
      avoid: 电车
    sums: ["10:25 + 45", "1 + 1 + 1"]
    recalls: [跟她一条艇的伢住百步亭]
