title: An optometrist gathers a jigsaw team from two estates, and the headcount grows along the way
persona: 豆豆，二十六岁，眼镜店验光师，爱张罗，一边翻群消息一边说话。
city: xian
now: 2027-08-13 21:15
here: 枫林绿洲
home: 枫林绿洲
fleet:
  - {name: 寇师傅, class: 六座专车, car: 别克 GL8, score: 96, eta: 4, discount: 0.12, tags: [油车, 男司机, 健谈]}
  - {name: 杜师傅, class: 快车, car: 比亚迪 秦PLUS, score: 94, eta: 2, discount: 0.09, tags: [电车, 女司机, 不吸烟]}
  - {name: 尚师傅, class: 六座专车, car: 传祺 M8, score: 93, eta: 8, discount: 0.05, tags: [油车, 男司机, 不吸烟]}
  - {name: 阎师傅, class: 六座豪华车, car: 丰田 埃尔法, score: 99, eta: 7, discount: 0.06, tags: [油车, 男司机, 不吸烟, 驾驶平稳]}
  - {name: 贾师傅, class: 专车, car: 本田 雅阁, score: 97, eta: 3, discount: 0.07, tags: [油车, 男司机, 不吸烟, 后备箱大]}
  - {name: 鲁师傅, class: 六座专车, car: 腾势 D9, score: 95, eta: 5, discount: 0.09, tags: [电车, 女司机, 车内整洁]}
  - {name: 常师傅, class: 特惠, car: 长安 逸动, score: 86, eta: 6, discount: 0.13, tags: [油车, 男司机]}
script:
  - say: 我们报了个拼图比赛，一千片，掐表的那种，就在明天，国际会展中心。我从家出发，路上还要捎人，你先别订，群里还在报数。
    tells: {day: tomorrow, from: home, to: 国际会展中心, hold: true}
  - say: 我们分工可细了，我专管天空，天天给人验光，二十种蓝我都分得出来。
  - say: 上回在赛格比的那场，拼到最后少一片，全队趴地上找，结果粘在大鹏胳膊肘上。
  - say: 有信儿了。先到中海熙岸接大鹏两口子，再到兴庆小区接小杏，都是上车就走，加我四个。老韩住金域华府，他骑摩托自己过去，不用管。
    tells: {stops: [中海熙岸, 兴庆小区], party: 4}
  - say: 通知发下来了，下午两点半开赛，但我们一点五十必须到场检录。还有，司机要不抽烟的，这条没商量。
    tells: {arrive_by: "13:50", need: [不吸烟]}
  - say: 听说今年的图是兵马俑一号坑，一千片全是土色，我这个管天空的直接失业。
  - say: 小杏说她妹也跟着去，跟她一块儿上车，那就是五个人了。齐了，订吧。
    tells: {party: 5, hold: false}
