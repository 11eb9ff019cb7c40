title: A science teacher frets over tomorrow's demonstration lesson and takes back one of her wishes
persona: 小邵，二十九岁，小学科学老师，一紧张就话密，想到哪儿说到哪儿。
farewell: 没别的事了，我再去顺一遍教案，谢谢你听我念叨，再见！
city: beijing
now: 2027-03-09 21:15
here: 方庄芳城园一区
home: 方庄芳城园一区
fleet:
  - {name: 马师傅, class: 快车, car: 丰田 卡罗拉, score: 95, eta: 2, discount: 0.1, tags: [油车, 女司机, 驾驶平稳, 不吸烟]}
  - {name: 韩师傅, class: 优享, car: 比亚迪 汉, score: 97, eta: 3, discount: 0.14, tags: [电车, 女司机, 不吸烟, 车内整洁]}
  - {name: 杜师傅, class: 优享, car: 大众 迈腾, score: 93, eta: 5, discount: 0.12, tags: [油车, 男司机, 驾驶平稳, 熟悉路况]}
  - {name: 吕师傅, class: 专车, car: 别克 君越, score: 99, eta: 4, discount: 0.05, tags: [油车, 女司机, 驾驶平稳, 不吸烟]}
  - {name: 孟师傅, class: 特惠, car: 北汽 EU5, score: 87, eta: 6, discount: 0.09, tags: [电车, 男司机]}
  - {name: 侯师傅, class: 优享, car: 日产 天籁, score: 92, eta: 9, discount: 0.06, tags: [油车, 男司机, 驾驶平稳, 不吸烟]}
  - {name: 贾师傅, class: 优享, car: 本田 雅阁, score: 94, eta: 7, discount: 0.1, tags: [油车, 女司机, 驾驶平稳, 车内整洁]}
  - {name: 苗师傅, class: 优享, car: 小鹏 P7, score: 96, eta: 4, discount: 0.13, tags: [电车, 男司机, 不吸烟, 车内安静]}
  - {name: 冯师傅, class: 优享, car: 丰田 凯美瑞, score: 78, eta: 6, discount: 0.11, tags: [油车, 女司机, 驾驶平稳, 不吸烟]}
script:
  - say: 我刚对着冰箱把浮力那节课讲了第四遍，我觉得冰箱都会了。讲倒不怕，就是课前灌水槽、摆器材费工夫，我掐过表，整整四十五分钟。
  - say: 是这样，明天我要去史家小学借人家的班上公开课，从家走，得约个车。你先别下单，我还有几样没跟教研员对完。
    tells: {from: home, to: 史家小学, day: tomorrow, hold: true}
  - say: 车就要优享吧，师傅要女的，还得是不吸烟的，我那件西装刚干洗回来。
    tells: {class: 优享, need: [女司机, 不吸烟]}
  - say: 我师父去年在中关村一小上的那节才叫好，全班没一个走神的。我是坐车去听的，我这人一坐车就晕，下来脸都绿了，前十分钟光顾着缓了。
    tells: {hint: carsick}
  - say: 教研员回了，头一节是别的老师，上午十点开始，上四十分钟，歇十五分钟就轮到我。我的实验室一早就空着，到校时间你倒着算，赶在我开讲前刚好把器材弄完就行。我们组长九点就得去摆椅子，比我惨。
    tells: {arrive_by: "10:10"}
    sums: ["10:00 + 40 + 15 - 45"]
    recalls: [整整四十五分钟]
  - say: 想了想，对师傅提的那两条，男女那条去掉吧，都行，为西装提的那条可得留着。
    tells: {drop: 女司机}
  - say: 行，都对完了，就按我说的下单吧。
    tells: {hold: false}
  - when: served
    say: 我去给冰箱讲第五遍了，你说它会不会嫌我烦？
