title: A student with fifteen yuan wants a ride to a Wanda Plaza for a free spin class, and gives it up
persona: 小贺，二十岁，学西班牙语的大二学生，月底手头紧，说话自嘲。
farewell: 没别的事了，穷学生告退，再见，Adiós。
city: xian
now: 2027-05-29 15:10
here: 西安外国语大学
fleet:
  - {name: 巩师傅, class: 快车, car: 比亚迪 秦PLUS, score: 95, eta: 3, discount: 0.08, tags: [电车, 男司机, 车内整洁]}
  - {name: 屈师傅, class: 出租车, car: 吉利 帝豪, score: 90, eta: 2, discount: 0, tags: [油车, 男司机, 熟悉路况]}
  - {name: 薛师傅, class: 特惠, car: 长安 逸动, score: 88, eta: 8, discount: 0.15, tags: [油车, 男司机]}
  - {name: 樊师傅, class: 优享, car: 丰田 凯美瑞, score: 98, eta: 5, discount: 0.12, tags: [油车, 女司机, 不吸烟]}
  - {name: 任师傅, class: 特惠, car: 荣威 Ei5, score: 92, eta: 5, discount: 0.06, tags: [电车, 女司机]}
  - {name: 焦师傅, class: 快车, car: 日产 轩逸, score: 84, eta: 6, discount: 0.14, tags: [油车, 男司机, 健谈]}
script:
  - say: 抽中一节免费的动感单车课，原价九十九呢，现在送我去万达广场。不过我卡里就剩四十三，还得吃两天饭，车费最多十五块，多一毛都不行。
    tells: {depart: now, to: 万达广场, budget: 15}
    if_asked:
      destination: {say: 我看看券……李家村那家，大明宫店不能用。, tells: {to: 李家村万达}}
  - when: refused
    say: 行吧，免费的果然最贵。不去了，车不用叫了，我下楼扫个共享单车绕操场蹬，一样的。
    tells: {called_off: true}
