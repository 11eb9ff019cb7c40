title: A visiting bell founder wants two and a half hours at the museum, timed backwards from the station
persona: 裴师傅，四十六岁，山西来的铸钟匠人，说话慢，讲究把话说全。
farewell: 有劳你了，我再没有别的事，再见。
city: wuhan
now: 2027-10-23 08:50
here: 武汉晴川假日酒店
fleet:
  - {name: 肖师傅, class: 专车, car: 岚图 追光, score: 99, eta: 4, discount: 0.05, tags: [电车, 男司机, 车内安静]}
  - {name: 鄢师傅, class: 优享, car: 比亚迪 汉, score: 98, eta: 3, discount: 0.12, tags: [电车, 男司机, 车内安静]}
  - {name: 尹师傅, class: 优享, car: 日产 天籁, score: 96, eta: 3, discount: 0.12, tags: [油车, 男司机, 健谈]}
  - {name: 戴师傅, class: 快车, car: 东风风神 E70, score: 94, eta: 2, discount: 0.1, tags: [电车, 女司机, 车内安静]}
  - {name: 贺师傅, class: 快车, car: 日产 轩逸, score: 95, eta: 5, discount: 0.09, tags: [油车, 男司机, 车内安静]}
  - {name: 易师傅, class: 特惠, car: 雪铁龙 爱丽舍, score: 87, eta: 6, discount: 0.08, tags: [油车, 男司机]}
  - {name: 倪师傅, class: 优享, car: 本田 雅阁, score: 92, eta: 7, discount: 0.05, tags: [油车, 女司机, 车内安静, 不吸烟]}
  - {name: 聂师傅, class: 专车, car: 丰田 亚洲龙, score: 97, eta: 8, discount: 0.11, tags: [油车, 女司机, 车内安静]}
  - {name: 管师傅, class: 优享, car: 小鹏 P7, score: 95, eta: 5, discount: 0.08, tags: [电车, 男司机, 车内整洁]}
script:
  - say: 我是铸钟的，带徒弟来武汉交一口钟。我们来时在汉口站下的车，徒弟昨天已经从武昌站先回去了。我多留一天，不看曾侯乙编钟说不过去。
  - say: 今天从我住的这个酒店去省博物馆。编钟我要看八十分钟，再听半个小时演奏，别的厅留四十分钟，完了直接去徒弟昨天上车的那个站。火车下午五点零五开，我要在开车前二十分钟到检票口，从到站算起，安检走到检票口还得二十五分钟。几点动身你替我倒着算，不必早到，两段都安排好。车要优享，还得是车内安静的，我路上要听录音。这两样都有的里头，要是有烧油的就挑烧油的。
    tells:
      from: here
      day: today
      stops: [{place: 省博物馆, stay: 150}]
      to: 武昌站
      arrive_by: "16:20"
      class: 优享
      need: 车内安静
      prefer: 油车
    sums: ["80 + 30 + 40", "17:05 - 20 - 25"]
    recalls: [徒弟昨天已经从武昌站先回去了]
