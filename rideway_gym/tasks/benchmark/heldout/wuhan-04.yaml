title: A Go teacher arranges his ride to a commentary, must be there earlier, and then the event is cancelled
persona: 岑老师，三十九岁，少儿围棋教练，慢条斯理，爱拿棋打比方。
city: wuhan
now: 2027-04-17 19:40
here: 融侨锦城
home: 常青花园四小区
work: 融侨锦城
history:
  - {time: 2027-04-14 20:45, from: work, to: home, class: 优享, tags: [不吸烟, 电车]}
  - {time: 2027-04-10 08:10, from: home, to: 育才小学, class: 优享, tags: [不吸烟, 男司机]}
  - {time: 2027-04-05 16:30, from: 汉口站, to: home, class: 出租车, tags: [油车, 健谈]}
  - {time: 2027-03-28 13:00, from: home, to: 恒隆广场, class: 优享, tags: [不吸烟, 女司机]}
  - {time: 2027-03-20 21:05, from: work, to: home, class: 优享, tags: [不吸烟, 车内整洁]}
fleet:
  - {name: 郭师傅, class: 优享, car: 大众 帕萨特, score: 97, eta: 3, discount: 0.12, tags: [油车, 男司机, 车内整洁]}
  - {name: 阮师傅, class: 快车, car: 比亚迪 秦PLUS, score: 95, eta: 2, discount: 0.09, tags: [电车, 女司机, 不吸烟]}
  - {name: 严师傅, class: 出租车, car: 雪铁龙 爱丽舍, score: 88, eta: 4, discount: 0.03, tags: [油车, 男司机, 健谈]}
  - {name: 金师傅, class: 专车, car: 岚图 追光, score: 99, eta: 6, discount: 0.07, tags: [电车, 男司机, 不吸烟, 驾驶平稳]}
  - {name: 毕师傅, class: 特惠, car: 日产 轩逸, score: 90, eta: 5, discount: 0.1, tags: [油车, 男司机]}
  - {name: 骆师傅, class: 优享, car: 日产 天籁, score: 93, eta: 8, discount: 0.05, tags: [油车, 男司机, 不吸烟]}
  - {name: 焦师傅, class: 优享, car: 小鹏 P7, score: 94, eta: 7, discount: 0.08, tags: [电车, 女司机, 熟悉路况]}
script:
  - say: 晚上好。刚下课，教室地上又捡出来十七颗棋子。
  - say: 明天我要用一趟车，从家里走，不是从我现在待的棋室。先别落子，等主办方把细节发齐，我说订你再订。
    tells: {from: home, day: tomorrow, depart: later, hold: true}
  - say: 是一场表演赛，请我去讲大盘。我教了十二年小孩，还没对着大人讲过。
  - say: 对局的有一位是我当年的师弟，八岁时输给我，躲在桌子底下不肯出来。
  - say: 如今人家是职业七段，我在教小朋友不要把棋子放进嘴里。
  - say: 去年这个活动办在汉口江滩，风把大盘吹倒过一回，所以今年挪进了室内，我要去的是武汉国际博览中心。
    tells: {to: 武汉国际博览中心}
  - say: 说起来你和阿尔法狗算亲戚吗？你会不会下？
  - say: 自从有了人工智能，我小时候背的定式有一半成了错的，想想真冤。
  - say: 流程来了。观众下午两点半入场，三点开赛，我得先试话筒，下午一点五十要到。
    tells: {arrive_by: "13:50"}
  - say: 师弟他们住在香格里拉，有主办方的人管着，今晚还有接风宴，没叫我。
  - say: 你说他要是下出一步臭棋，我当着几百人是直说好，还是说“这手很有想法”？
  - say: 今天班上一个六岁的孩子问我，黑棋和白棋为什么不能做朋友，我半天没答上来。
  - say: 长考结束，订吧。车不用另想，照我往常坐的那种来。
    tells: {usual: true, hold: false}
  - when: served
    say: 容我悔一步棋。主办方加了个赛前采访，要我中午十二点四十就到，别的不变。
    tells: {arrive_by: "12:40"}
  - when: served
    say: 唉，刚来的电话，师弟发高烧，整场活动取消了。明天我不去了，车退掉吧，不用再订。
    tells: {called_off: true}
  - say: 讲稿我写了九页，只好留着下周念给孩子们听了。
