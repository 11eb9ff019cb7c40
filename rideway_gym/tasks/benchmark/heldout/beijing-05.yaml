title: A subtitler rambles towards a hotpot reunion, names no branch, and is sent to another one
persona: 阿柴，三十二岁，纪录片字幕翻译，在家闷久了，逮着谁都能聊，爱自嘲。
farewell: 没别的事了，本集到此结束，谢谢收听，再见。
city: beijing
now: 2027-10-16 15:05
here: 回龙观龙泽苑
home: 回龙观龙泽苑
history:
  - {time: 2027-10-09 13:20, from: home, to: 国家大剧院, class: 快车, tags: [电车, 健谈]}
  - {time: 2027-10-03 20:40, from: 三里屯太古里, to: home, class: 快车, tags: [男司机, 健谈]}
  - {time: 2027-09-27 10:05, from: home, to: 融科资讯中心, class: 优享, tags: [油车, 女司机, 车内整洁]}
  - {time: 2027-09-18 14:10, from: home, to: 北京大学, class: 优享, tags: [男司机, 车内整洁]}
  - {time: 2027-09-05 09:15, from: home, to: 清河站, class: 优享, tags: [车内整洁, 不吸烟]}
  - {time: 2027-08-22 16:30, from: 北京动物园, to: home, class: 优享, tags: [电车, 车内整洁]}
fleet:
  - {name: 邢师傅, class: 优享, car: 大众 迈腾, score: 96, eta: 3, discount: 0.13, tags: [油车, 男司机, 驾驶平稳, 不吸烟]}
  - {name: 薛师傅, class: 快车, car: 比亚迪 秦PLUS, score: 94, eta: 2, discount: 0.09, tags: [电车, 女司机, 车内整洁, 驾驶平稳, 健谈]}
  - {name: 常师傅, class: 优享, car: 丰田 亚洲龙, score: 92, eta: 8, discount: 0.06, tags: [油车, 男司机, 车内整洁, 驾驶平稳]}
  - {name: 尹师傅, class: 专车, car: 蔚来 ET7, score: 99, eta: 5, discount: 0.1, tags: [电车, 男司机, 车内整洁, 驾驶平稳]}
  - {name: 葛师傅, class: 特惠, car: 日产 轩逸, score: 86, eta: 4, discount: 0.12, tags: [油车, 男司机]}
  - {name: 纪师傅, class: 优享, car: 小鹏 P7, score: 95, eta: 6, discount: 0.12, tags: [电车, 女司机, 车内整洁, 车内安静]}
  - {name: 翟师傅, class: 出租车, car: 北汽 EU5, score: 90, eta: 7, discount: 0, tags: [电车, 男司机, 熟悉路况]}
  - {name: 樊师傅, class: 优享, car: 本田 雅阁, score: 97, eta: 4, discount: 0.1, tags: [油车, 男司机, 车内整洁, 熟悉路况]}
  - {name: 阮师傅, class: 优享, car: 比亚迪 汉, score: 77, eta: 5, discount: 0.14, tags: [电车, 男司机, 车内整洁, 驾驶平稳]}
script:
  - say: 交稿了！六集讲苔藓的纪录片，你是我这礼拜头一个说话的对象。
  - say: 你知道苔藓干上好几年，浇点水还能活过来吗？我现在就是那个状态。
  - say: 今天字幕组的老朋友约了吃海底捞，我自己从家过去。车先别订啊，群里还在吵，等我说订再订。
    tells: {from: home, to: 海底捞, day: today, hold: true}
    if_asked:
      destination: {say: 今天的店是牡丹园那家海底捞，刚才忘说了。, tells: {to: 牡丹园海底捞}}
  - say: 我们组二〇一六年就散了，散伙饭在西单那家海底捞吃的，哭倒一片。群倒是一直活着，主要功能是互相挑错别字。
  - say: 上回聚还是前年，在望京那家海底捞，吃到一半为了一个双关语该不该加注释吵起来了。
  - say: 这六集翻下来，稿费没见着，腰伤先犯了，现在坐车过个减速带都疼得龇牙。你说这算不算工伤？
    tells: {hint: bad_back}
  - say: 做时间轴的大刘说他下午四点一刻从朝阳大悦城动身，先去拿号。我不跟他比，我比他晚一个小时出门，车跟我平时坐的一样就成。
    tells: {depart: "17:15", usual: true}
    sums: ["16:15 + 60"]
  - say: 这回片子里有个词，直译过来叫“精灵的金子”，说的是一种会反光的苔，好听吧？甲方给我改成了“发光苔藓（罕见）”。
  - say: 大刘改口了，说四点四十才动得了身，那我也跟着顺延，还是比他晚那么多。校对的小鹿五点半走，她离得近。
    tells: {depart: "17:40"}
    sums: ["16:40 + 60"]
  - say: 大刘这人，当年能为了两帧的误差把我从被窝里叫起来。
  - say: 群里消停了，你可以订了。
    tells: {hold: false}
  - when: served
    say: 服了，大刘打电话一问，那家前头排着一百多桌，吃散伙饭那家也满了。终点改成我们为注释吵架的那家吧，别的都不变，我出门的点也不变。
    tells: {to: 望京海底捞}
    recalls: [在望京那家海底捞]
  - when: served
    say: 十来年了，这帮人还是定稿以后才提修改意见。
