title: A retired crane driver goes to his usual place for choir practice, moves the time, then changes the class
persona: 老郝，六十一岁，退休的港口吊车司机，东北人，合唱团男低音，一唠就收不住。
farewell: 妥了，没别的事儿了，我得歇歇嗓子。再见啊！
city: shenzhen
now: 2027-11-09 19:30
here: 梅林一村
home: 梅林一村
history:
  - {time: 2027-11-07 09:10, from: home, to: 莲花山公园, class: 特惠, tags: [车内整洁, 电车]}
  - {time: 2027-11-05 20:10, from: 凤凰楼, to: home, class: 特惠, tags: [车内整洁, 女司机]}
  - {time: 2027-11-03 14:00, from: home, to: 荔枝公园, class: 快车, tags: [健谈, 男司机]}
  - {time: 2027-10-27 13:50, from: home, to: 荔枝公园, class: 快车, tags: [健谈, 油车]}
  - {time: 2027-10-20 14:05, from: home, to: 荔枝公园, class: 快车, tags: [健谈, 电车]}
  - {time: 2027-10-13 14:00, from: home, to: 荔枝公园, class: 快车, tags: [健谈, 男司机]}
fleet:
  - {name: 欧师傅, class: 专车, car: 比亚迪 汉, score: 99, eta: 3, discount: 0.12, tags: [电车, 男司机, 健谈, 车内整洁]}
  - {name: 饶师傅, class: 快车, car: 埃安 S, score: 96, eta: 2, discount: 0.1, tags: [电车, 女司机, 车内整洁, 不吸烟]}
  - {name: 侯师傅, class: 特惠, car: 大众 宝来, score: 90, eta: 4, discount: 0.08, tags: [油车, 男司机, 健谈, 不吸烟, 车内整洁]}
  - {name: 尹师傅, class: 专车, car: 别克 君越, score: 93, eta: 9, discount: 0.03, tags: [油车, 男司机, 健谈, 不吸烟]}
  - {name: 邹师傅, class: 优享, car: 本田 雅阁, score: 95, eta: 5, discount: 0.07, tags: [油车, 女司机, 健谈, 不吸烟]}
  - {name: 文师傅, class: 快车, car: 丰田 雷凌, score: 91, eta: 7, discount: 0.04, tags: [油车, 男司机, 健谈, 不吸烟]}
  - {name: 池师傅, class: 专车, car: 奥迪 A6L, score: 97, eta: 6, discount: 0.08, tags: [油车, 女司机, 不吸烟, 车内整洁]}
  - {name: 雷师傅, class: 豪华车, car: 奔驰 E300L, score: 98, eta: 8, discount: 0.1, tags: [油车, 男司机, 健谈, 不吸烟]}
  - {name: 关师傅, class: 快车, car: 日产 轩逸, score: 97, eta: 3, discount: 0.12, tags: [油车, 男司机, 健谈, 熟悉路况]}
script:
  - say: 吃了没？我刚撂下筷子，酸菜炖粉条，在深圳渍了三十年酸菜，今年这缸最像样。
  - say: 跟你说个新鲜事，我们合唱团让我领唱了。我，一个开吊车的。
  - say: 明天排练得用趟车，从家走。你先别订啊，钟点团长还在群里统计呢。
    tells: {day: tomorrow, depart: later, from: home, hold: true}
  - say: 原先领唱的是老佟，那派头，团长出门才坐个优享，他回回坐专车。人家上三亚过冬去了，昨天早上七点的飞机，招呼都没打。
  - say: 团长挨个试音，试到我这儿，她说这动静像轮船进港，就你了。
  - say: 有人张罗把排练挪到莲花山，吵吵一礼拜也没挪成，所以我还是去老地方，就是我打车去得最多的那儿，你翻翻就知道，那块儿唱着拢音。
    tells: {to: usual}
  - say: 我这嗓子是在码头上练出来的，四十米高全靠喊。就是最近落下个毛病，对烟味过敏，车里有一点儿我就咳得唱不了。
    tells: {hint: smoke_allergy}
  - say: 唱的是《三套车》，就四句归我，我一天得哼八十遍。
  - say: 我这人念旧，茶缸子用了二十年没换。车也一样，平时坐得最多的是啥车型、啥脾气的师傅，你就照着来，换了我不得劲。
    tells: {usual: true}
  - say: 闺女给我买了个领结，酒红的，我戴上一照，像饭店领班。
  - say: 正式演出是下个月十八号，在保利剧院，二十多个团，我们排第十九个。
  - say: 群里出信儿了。女声部下午两点先练，我们男声部比她们晚半小时开练。我就在我们开练前五十分钟从家出发，订吧。
    tells: {depart: "13:40", hold: false}
    sums: ["14:00 + 30 - 50"]
  - when: served
    say: 刚才我冲着阳台试了一嗓子，对面楼道的声控灯亮了三层。
  - say: 得，团长又来话了，弹琴的老师要晚来一个钟头。我不用晚那么多，出发比刚才定的往后推四十五分钟就行。
    tells: {depart: "14:25"}
    sums: ["13:40 + 45"]
  - when: served
    say: 闺女在旁边发话了，说领唱得有领唱的排面，她掏钱。那车型给我换成原先那位领唱回回坐的那种，师傅还找平时那路脾气的，别的都不动。
    tells: {class: 专车, usual: true}
    recalls: [他回回坐专车]
  - when: served
    say: 老佟刚在群里冒泡了，说让我替他好好唱。这老小子。
