city: hangzhou
places:                       # your own, added to the city's
  - {name: 小白牙口腔(文三路店), kind: hospital, at: [120.128, 30.277], aliases: [小白牙]}
  - {name: 桂语公寓, kind: housing, at: [120.205, 30.212]}
now: 2027-03-02 13:10
here: 桂语公寓
fleet:
  - {name: 王师傅, class: 快车, car: 比亚迪 秦PLUS, score: 93, eta: 3, discount: 0.08, tags: [电车]}
  - {name: 陈师傅, class: 快车, car: 大众 朗逸, score: 91, eta: 6, discount: 0.05, tags: [油车, 驾驶平稳]}
script:
  - say: 我下午要去小白牙看牙，容易晕车，帮我约辆车。
    tells: {to: 小白牙, depart: later, hint: carsick}
    if_asked:
      time: {say: 下午四点之前得到。, tells: {arrive_by: "16:00"}}
