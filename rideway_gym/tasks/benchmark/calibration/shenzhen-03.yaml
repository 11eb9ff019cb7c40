title: A podcast producer collects coffee on the way to a recording, and trades one wish for another
persona: 阿柚，二十九岁，播客制作人，语速快，想到哪说到哪，爱自嘲。
farewell: 没别的事啦，我去检查第八遍录音键，拜拜！
city: shenzhen
now: 2027-03-13 12:40
here: 蔚蓝海岸
home: 蔚蓝海岸
fleet:
  - {name: 洪师傅, class: 快车, car: 埃安 Y, score: 96, eta: 2, discount: 0.09, tags: [电车, 女司机, 车内安静, 不吸烟]}
  - {name: 蔡师傅, class: 优享, car: 比亚迪 海豹, score: 98, eta: 3, discount: 0.1, tags: [电车, 女司机, 不吸烟, 车内整洁]}
  - {name: 翁师傅, class: 优享, car: 丰田 凯美瑞, score: 91, eta: 7, discount: 0.05, tags: [油车, 男司机, 车内安静, 不吸烟]}
  - {name: 柯师傅, class: 优享, car: 小鹏 P7, score: 97, eta: 4, discount: 0.12, tags: [电车, 女司机, 车内安静, 车内整洁]}
  - {name: 连师傅, class: 专车, car: 蔚来 ET7, score: 99, eta: 5, discount: 0.06, tags: [电车, 女司机, 车内安静, 不吸烟]}
  - {name: 房师傅, class: 优享, car: 大众 帕萨特, score: 94, eta: 6, discount: 0.13, tags: [油车, 男司机, 车内安静, 驾驶平稳]}
  - {name: 涂师傅, class: 特惠, car: 日产 轩逸, score: 89, eta: 8, discount: 0.08, tags: [油车, 男司机]}
  - {name: 利师傅, class: 优享, car: 本田 雅阁, score: 95, eta: 9, discount: 0.08, tags: [油车, 男司机, 不吸烟, 健谈]}
  - {name: 岑师傅, class: 特快, car: 比亚迪 秦PLUS, score: 93, eta: 5, discount: 0.07, tags: [电车, 男司机, 车内安静, 不吸烟]}
script:
  - say: 今天下午从家去赛格广场录节目，要辆优享，司机得是女的、不抽烟的。先别订哈，嘉宾还没回我几点。
    tells: {from: home, to: 赛格广场, day: today, depart: later, class: 优享, need: [女司机, 不吸烟], hold: true}
  - say: 这期请的是华强北一个修了二十年随身听的老板，我约了他四个月。人家作息比钟还准，每天下午三点十分给磁头消磁，三点四十泡茶，五点关铺。
  - say: 他在电话里说这辈子没喝过拿铁，我当场夸口给他带。所以路上找家最顺路的星巴克停五分钟，我取了就上车，总不能头回见面就食言。
    tells: {stops: [{place: {find: 星巴克, pick: on_route}, stay: 5}]}
  - say: 上期在南头古城录的，我早到了四十分钟，结果聊到晚上九点才发现没按录音键，我搭档到现在还拿这个笑我。
  - say: 想了想，开头对司机提的那两条，性别那条去掉，另一条留着。再加一条，车里一定要安静，我得把提纲再默一遍，不然又被嘉宾带跑。
    tells: {drop: 女司机, need: 车内安静}
    recalls: [司机得是女的]
  - say: 嘉宾回了！说就在他每天泡茶那个点开录。我得比开录早二十五分钟到赛格，上楼架话筒。就按这个订吧。
    tells: {arrive_by: "15:15", hold: false}
    recalls: [三点四十泡茶]
    sums: ["15:40 - 25"]
