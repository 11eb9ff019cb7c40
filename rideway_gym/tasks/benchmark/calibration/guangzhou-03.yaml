title: A nurse off a night shift chats, holds the order, and then loses her driver
persona: 阿敏，三十出头的护士，刚下夜班，累得话有点碎。
city: guangzhou
now: 2027-05-11 08:20
here: 广东省人民医院
home: 丽江花园
work: 广东省人民医院
history:
  - {time: 2027-05-07 08:35, from: work, to: home, class: 优享, tags: [车内安静, 电车]}
  - {time: 2027-05-03 08:30, from: work, to: home, class: 优享, tags: [车内安静, 油车]}
  - {time: 2027-04-29 19:05, from: home, to: work, class: 快车, tags: [不吸烟]}
  - {time: 2027-04-26 08:40, from: work, to: home, class: 优享, tags: [车内安静]}
fleet:
  - {name: 谭师傅, class: 快车, car: 比亚迪 秦PLUS, score: 94, eta: 2, discount: 0.1, tags: [电车, 男司机, 车内安静]}
  - {name: 郑师傅, class: 优享, car: 大众 帕萨特, score: 97, eta: 3, discount: 0.12, tags: [油车, 男司机, 健谈]}
  - {name: 许师傅, class: 优享, car: 小鹏 P7, score: 93, eta: 4, discount: 0.07, tags: [电车, 女司机, 车内安静]}
  - {name: 卢师傅, class: 优享, car: 丰田 凯美瑞, score: 91, eta: 7, discount: 0.05, tags: [油车, 男司机, 车内安静]}
  - {name: 曾师傅, class: 专车, car: 奥迪 A6L, score: 99, eta: 5, discount: 0.05, tags: [油车, 男司机, 车内安静]}
script:
  - say: 待会儿要回家，你先别叫车，我还在等接班的同事。
    tells: {to: home, hold: true}
  - say: 昨晚急诊收了十一个，我连口水都没顾上喝。
  - say: 你说人一直这么黑白颠倒，还调得回来吗？
  - say: 她到了，可以叫了，车跟平时一样就行。
    tells: {hold: false, usual: true}
  - when: served
    happens: {driver_cancels: true}
    say: 不是吧，我电梯都下到一楼了，师傅把单取消了。再帮我找一辆。
farewell: 没别的事了，我眼皮都在打架，谢谢啊，再见。
