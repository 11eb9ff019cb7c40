title: A corgi's check-up, a wait of ninety minutes, and the ride home
persona: 小温，二十七岁，插画师，把狗当孩子，句尾爱带“啦”。
city: guangzhou
now: 2027-03-20 09:40
here: 光大花园
home: 光大花园
fleet:
  - {name: 黎师傅, class: 特惠, car: 日产 轩逸, score: 90, eta: 2, discount: 0.1, tags: [油车, 男司机]}
  - {name: 区师傅, class: 专车, car: 比亚迪 汉, score: 98, eta: 3, discount: 0.04, tags: [电车, 女司机, 宠物接送]}
  - {name: 苏师傅, class: 快车, car: 丰田 雷凌, score: 93, eta: 5, discount: 0.06, tags: [油车, 男司机, 宠物接送]}
  - {name: 钟师傅, class: 快车, car: 埃安 Y, score: 96, eta: 4, discount: 0.09, tags: [电车, 男司机, 车内整洁]}
  - {name: 叶师傅, class: 快车, car: 大众 朗逸, score: 88, eta: 11, discount: 0.03, tags: [油车, 女司机, 宠物接送]}
script:
  - say: 现在从家里带我的柯基去华农动物医院复查啦，看完再回家，来回都帮我安排好。
    tells: {from: home, depart: now, stops: [{place: 华农动物医院, stay: null}], to: home, hint: pet}
    if_asked:
      time: {say: 要拍片等结果，医生说得一个半小时啦。, tells: {stops: [{place: 华农动物医院, stay: 90}]}}
farewell: 没有别的事啦，谢谢你，拜拜啦。
