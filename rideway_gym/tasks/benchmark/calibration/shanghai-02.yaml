title: A puppet maker flies to a festival with three trunks, and the airline puts the flight back
persona: 小裘，三十岁，木偶剧团的造型师，性子软，说起木偶像说同事。
farewell: 没有别的事情啦，我和老虎都谢谢你，再见哦。
city: shanghai
now: 2027-09-13 09:50
here: 鞍山四村
home: 鞍山四村
flights:
  - {number: MF8568, from: {city: 上海, airport: 虹桥国际机场T2, time: 2027-09-13 16:20}, to: {city: 泉州, airport: 晋江国际机场, time: 2027-09-13 18:10}}
  - {number: HO1197, from: {city: 上海, airport: 浦东国际机场T2, time: 2027-09-13 20:35}, to: {city: 泉州, airport: 晋江国际机场, time: 2027-09-13 22:30}}
history:
  - {time: 2027-09-10 21:00, from: 五角场万达, to: home, class: 快车, tags: [电车, 健谈]}
  - {time: 2027-09-08 13:10, from: home, to: 上海大剧院, class: 快车, tags: [男司机, 健谈]}
  - {time: 2027-08-30 17:45, from: 豫园, to: home, class: 优享, tags: [不吸烟, 油车, 女司机]}
  - {time: 2027-08-19 10:20, from: home, to: 上海市实验小学, class: 优享, tags: [不吸烟, 男司机]}
  - {time: 2027-08-07 14:00, from: home, to: 上海博物馆, class: 优享, tags: [不吸烟, 电车]}
  - {time: 2027-07-26 09:30, from: home, to: 田子坊, class: 优享, tags: [不吸烟, 车内整洁]}
fleet:
  - {name: 施师傅, class: 优享, car: 小鹏 P7, score: 96, eta: 3, discount: 0.12, tags: [电车, 女司机, 不吸烟, 驾驶平稳, 帮拿行李]}
  - {name: 陶师傅, class: 快车, car: 埃安 Y, score: 93, eta: 2, discount: 0.1, tags: [电车, 男司机, 后备箱大, 不吸烟, 驾驶平稳]}
  - {name: 蒋师傅, class: 六座专车, car: 别克 GL8, score: 99, eta: 6, discount: 0.08, tags: [油车, 男司机, 不吸烟, 驾驶平稳]}
  - {name: 费师傅, class: 优享, car: 大众 帕萨特, score: 92, eta: 9, discount: 0.04, tags: [油车, 男司机, 后备箱大, 不吸烟, 驾驶平稳]}
  - {name: 俞师傅, class: 优享, car: 别克 君威, score: 94, eta: 5, discount: 0.11, tags: [油车, 男司机, 后备箱大, 驾驶平稳, 健谈]}
  - {name: 严师傅, class: 特惠, car: 荣威 i5, score: 87, eta: 4, discount: 0.1, tags: [油车, 女司机]}
  - {name: 汤师傅, class: 专车, car: 智己 L7, score: 97, eta: 7, discount: 0.05, tags: [电车, 男司机, 驾驶平稳]}
  - {name: 谈师傅, class: 优享, car: 飞凡 F7, score: 97, eta: 4, discount: 0.13, tags: [电车, 女司机, 后备箱大, 不吸烟, 车内整洁]}
  - {name: 缪师傅, class: 快车, car: 大众 朗逸, score: 91, eta: 8, discount: 0.12, tags: [油车, 男司机, 后备箱大, 健谈]}
script:
  - say: 今天要赶飞机去泉州的木偶节，到时候从家里走。先不要订哦，我手上还有只木偶老虎的下巴没装好，装好了叫你。
    tells: {from: home, day: today, flight: {role: catch}, to: flight, hold: true}
  - say: 团里的票是分开买的，导演是MF8568，我是HO1197，哪个机场哪个航站楼我都没留意。
    tells: {flight: {role: catch, number: HO1197}}
  - say: 店小二最娇气了，脑袋是泥胎的，上回在车上颠了一下就碎掉半只耳朵。这趟他也跟我走，我到现在还觉得对不起他。
    tells: {hint: fragile}
  - say: 武松他们都躺好了，算上老虎那只，一共三只大箱子要跟我上车。我自己的衣服倒只占了一个角。
    tells: {luggage: large}
  - say: 导演来电话，说他排练走不开，团里已经把我们两个的票改好了，航班对调一下。他还说上个月在实验小学演，老虎一倒下，有个小姑娘站起来喊要报警。
    tells: {flight: {role: catch, number: MF8568}}
    recalls: [导演是MF8568]
  - say: 咔哒，装上了，张嘴闭嘴都灵。现在可以帮我订了，几点出门你按航班算。
    tells: {hold: false}
  - when: served
    say: 老虎现在咧着嘴看我，好像蛮得意的。
  - happens: {flight_delay: 110}
    say: 哎呀，航空公司弹了条通知说我这班延误了，被我手一滑划掉了。你查查现在几点飞，车子跟着往后改一下。
  - when: served
    say: 也好，多出来的工夫给武松补补眉毛，他打了六年虎，眉毛倒先掉光了。
