title: A bookkeeper takes her father to have his hearing checked, at a hospital with two campuses
persona: 俞丽华，四十九岁，物业公司会计，杭州本地人，絮叨，爱拿老爸打趣。
farewell: 没别的事情了，我去催他困觉。再会哦。
city: hangzhou
now: 2027-10-18 20:05
here: 大关东苑
home: 大关东苑
fleet:
  - {name: 沈师傅, class: 快车, car: 吉利 帝豪, score: 95, eta: 2, discount: 0.1, tags: [油车, 男司机, 老人友好]}
  - {name: 金师傅, class: 优享, car: 大众 帕萨特, score: 97, eta: 4, discount: 0.11, tags: [油车, 女司机, 不吸烟, 驾驶平稳]}
  - {name: 傅师傅, class: 特惠, car: 几何 A, score: 90, eta: 3, discount: 0.09, tags: [电车, 男司机, 不吸烟]}
  - {name: 章师傅, class: 专车, car: 极氪 001, score: 99, eta: 5, discount: 0.02, tags: [电车, 男司机, 老人友好, 不吸烟]}
  - {name: 来师傅, class: 快车, car: 零跑 C01, score: 78, eta: 6, discount: 0.08, tags: [电车, 男司机, 老人友好, 不吸烟]}
  - {name: 祝师傅, class: 优享, car: 丰田 凯美瑞, score: 93, eta: 8, discount: 0.08, tags: [油车, 男司机, 老人友好, 不吸烟]}
  - {name: 戚师傅, class: 出租车, car: 红旗 E-QM5, score: 92, eta: 7, discount: 0.04, tags: [电车, 女司机, 老人友好, 熟悉路况]}
  - {name: 楼师傅, class: 六座专车, car: 腾势 D9, score: 98, eta: 4, discount: 0.12, tags: [电车, 男司机, 老人友好, 驾驶平稳]}
  - {name: 宣师傅, class: 六座专车, car: 别克 GL8, score: 92, eta: 9, discount: 0.04, tags: [油车, 男司机, 老人友好, 不吸烟]}
  - {name: 郎师傅, class: 六座专车, car: 传祺 M8, score: 96, eta: 6, discount: 0.1, tags: [油车, 女司机, 不吸烟, 帮拿行李]}
script:
  - say: 后天我陪我爸从家里去浙大一院查听力，我老公也一道去。你先不要订，挂号单不晓得被我爸夹到哪本书里去了，我还在找。
    tells: {day: day_after, depart: later, from: home, to: 浙大一院, party: 3, hold: true}
    sums: ["1 + 1 + 1"]
    if_asked:
      destination: {say: 挂的是余杭院区，这个我记得牢，城里那个没抢到号。, tells: {to: 浙大一院(余杭院区)}}
  - say: 他死活不承认耳朵背，说是现在的人讲话都不张嘴巴。我妈不放心，也要跟车去，说要亲耳听医生讲他。
    tells: {party: 4}
    sums: ["1 + 1 + 1 + 1"]
  - say: 怪就怪在，我在厨房里小声讲他一句坏话，他倒听得清清爽爽。这个有没有科学道理的？
  - say: 我爸八十七了，脑子是灵光的，就是腿脚不行，拄着拐杖，上下车要人搀，慢得很。下象棋他倒还能赢我老公。
    tells: {hint: frail_elder}
  - say: 《三国》翻过了，没有，倒翻出来两张一九八几年的粮票。
  - say: 我弟弟是指望不上的，他后天一早七点要到东站去出差，倒是弟媳妇有良心，讲好到我家来，跟我们同车去。上回我弟叫的车一股烟味，这回司机一定要不抽烟的。
    tells: {need: 不吸烟, party: 5}
    sums: ["1 + 1 + 1 + 1 + 1"]
  - say: 寻着了，在他自己衬衫口袋里！号是上午十点五十的，看医生之前要先做二十分钟检查，检查之前取号还要一刻钟，我们到医院要把这两样的时间留出来。可以订了。
    tells: {arrive_by: "10:15", hold: false}
    sums: ["10:50 - 20 - 15"]
  - when: served
    say: 我跟他讲车子弄好了，他问我谁要吃饺子。
