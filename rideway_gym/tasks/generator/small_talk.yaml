# Who generated passengers are, and what they chat about. Every fourth entry is used by the test split alone.
# Nothing here may bear on the ride.

personas:
  - {is: 客气的上班族, opens: [你好，, 您好，, 打扰一下，], closes: [谢谢。, 麻烦了。, '']}
  - {is: 说话简短的人, opens: ['', 喂，], closes: ['', 就这样。]}
  - {is: 爱聊天的大学生, opens: [哈喽，, 在吗？, 嗨，], closes: [谢啦！, 拜托啦。, '']}
  - {is: 慢性子的中年人, opens: [那个，, 你好啊，], closes: [有劳了。, 你看着办吧。, '']}

stories:
  - [我最近在学做面包。, 昨天那炉硬得能砸核桃。, 你说是不是酵母放少了？, 我妈倒是很捧场，吃了两片。, 周末我打算再试一回。]
  - [昨晚那场球你看了吗？, 最后一分钟被绝杀，我到现在还没缓过来。, 我支持这队都十二年了。, 年年都说明年再来。, 算了，下场还得看。]
  - [我阳台上的番茄终于红了一个。, 种了三个月，就这一个。, 你说这种东西到底要不要天天浇水？, 邻居家的都结成串了。, 我都舍不得摘。]
  - [我报了个书法班。, 老师让我光写横，写了三个礼拜。, 你觉得成年人练字还来得及吗？, 反正墨汁是用掉两瓶了。, 过年我想自己写副对联。]
