title: A coffee machine mechanic has a night job at the airport and a fixed allowance, and then fares jump
persona: 阿杰，二十九岁，修商用咖啡机的，报销的账算得很清，说话带点闽南腔。
city: xiamen
now: 2027-07-23 23:05
here: 未来海岸
home: 未来海岸
fleet:
  - {name: 洪师傅, class: 特惠, car: 日产 轩逸, score: 89, eta: 2, discount: 0.1, tags: [油车, 男司机, 不吸烟]}
  - {name: 柯师傅, class: 专车, car: 奥迪 A6L, score: 99, eta: 4, discount: 0.02, tags: [油车, 男司机, 不吸烟, 驾驶平稳]}
  - {name: 卓师傅, class: 优享, car: 比亚迪 汉, score: 98, eta: 3, discount: 0.05, tags: [电车, 男司机, 不吸烟, 熟悉路况]}
  - {name: 庄师傅, class: 快车, car: 比亚迪 秦PLUS, score: 97, eta: 3, discount: 0.11, tags: [电车, 男司机, 熟悉路况]}
  - {name: 颜师傅, class: 优享, car: 丰田 凯美瑞, score: 93, eta: 5, discount: 0.14, tags: [油车, 女司机, 不吸烟]}
  - {name: 纪师傅, class: 快车, car: 埃安 S, score: 96, eta: 6, discount: 0.05, tags: [电车, 男司机, 不吸烟]}
  - {name: 涂师傅, class: 优享, car: 本田 雅阁, score: 97, eta: 4, discount: 0.12, tags: [油车, 男司机, 车内整洁]}
  - {name: 傅师傅, class: 优享, car: 小鹏 P7, score: 95, eta: 8, discount: 0.08, tags: [电车, 男司机, 不吸烟, 车内整洁]}
  - {name: 骆师傅, class: 快车, car: 大众 朗逸, score: 94, eta: 7, discount: 0.08, tags: [油车, 女司机, 不吸烟]}
  - {name: 温师傅, class: 出租车, car: 北汽 EU5, score: 96, eta: 5, discount: 0.11, tags: [电车, 女司机, 不吸烟]}
script:
  - say: 高崎机场里面有台咖啡机漏水，店家今晚十一点五十才打烊，还要盘点。你就在他们打烊后再过八十分钟来家里接我过去，就我一个人。司机要不吸烟的吼。车费公司来回一共只报120块，回程我自己叫，要留66，剩下的就是这趟的上限。
    tells: {from: home, to: 高崎机场, day: tomorrow, depart: "01:10", party: 1, hint: night_alone, need: 不吸烟, budget: 54}
    sums: ["23:50 + 80", "120 - 66"]
    if_asked:
      destination: {say: 我翻下工单，上个月修的那家在T3，这回是T4的。, tells: {to: 高崎国际机场T4}}
  - when: booked
    happens: {surge: {快车: 1.9}}
    say: 等下，手机跳出来说快车涨价了，快翻倍了耶。你看下我这单，超过这趟的上限就给我换一辆，别的要求不变。
farewell: 那就这样吼，没别的事了，我去收工具，再见。
