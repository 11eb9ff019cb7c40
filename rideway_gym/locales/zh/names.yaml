# The names of things that have ids, and the small words that join others.

classes:
  economy: 特惠
  express: 快车
  priority: 特快
  taxi: 出租车
  comfort: 优享
  premier: 专车
  premier_six: 六座专车
  luxury: 豪华车
  luxury_six: 六座豪华车

tags:
  smooth_driver: 驾驶平稳
  pet_friendly: 宠物接送
  non_smoker: 不吸烟
  quiet_car: 车内安静
  good_with_elders: 老人友好
  big_boot: 后备箱大
  female_driver: 女司机
  male_driver: 男司机
  clean_car: 车内整洁
  electric_car: 电车
  petrol_car: 油车
  knows_the_roads: 熟悉路况
  carries_luggage: 帮拿行李
  chatty_driver: 健谈

colors: {white: 白, black: 黑, silver: 银, grey: 灰, blue: 蓝}

# The words by which people search for each kind of place. The first is its name.
kinds:
  airport: [机场, 飞机场, 航站楼]
  station: [火车站, 高铁站, 车站]
  hospital: [医院]
  school: [学校]
  office: [写字楼, 办公楼]
  housing: [小区, 住宅]
  sight: [景点, 景区]
  hotel: [酒店, 宾馆]
  mall: [商场, 购物中心]
  venue: [场馆]
  restaurant: [餐厅, 饭店, 餐馆, 饭馆]
  cafe: [咖啡店, 咖啡馆, 咖啡厅, 咖啡]
  pharmacy: [药店, 药房]
  supermarket: [超市]
  florist: [花店, 鲜花店, 鲜花]
  bakery: [蛋糕店, 面包店, 烘焙店, 蛋糕]
  bank: [银行]
  gym: [健身房, 健身]
  vet: [宠物医院, 动物医院, 宠物诊所]
  parcel: [快递点, 快递站, 快递, 快递网点, 快递驿站]
  other: [其他地点]

saved_places: {here: 这儿, home: 家, work: 公司}

# Pieces of a generated line that have only one wording.
set_phrases: {from: '从{place}', morning: 早上, evening: 晚上}

# The other ends of generated flights.
far_places:
  harbin: 哈尔滨
  harbin_airport: 太平国际机场
  harbin_hotel: 哈尔滨马迭尔宾馆
  qingdao: 青岛
  qingdao_airport: 胶东国际机场
  qingdao_hotel: 青岛海天大酒店
  haikou: 海口
  haikou_airport: 美兰国际机场
  haikou_hotel: 海口宾馆
  lanzhou: 兰州
  lanzhou_airport: 中川国际机场
  lanzhou_hotel: 兰州饭店

# Generated drivers and their cars. A car is its brand, a space and its model.
driver: '{surname}师傅'
surnames: [王, 李, 张, 刘, 陈, 杨, 黄, 赵, 吴, 周, 徐, 孙, 马, 朱, 胡, 郭, 何, 林, 罗, 郑, 梁, 谢, 宋, 唐, 许, 韩, 冯, 邓, 曹, 彭, 曾, 肖, 田, 董, 袁, 潘, 蒋, 蔡, 余, 杜, 叶, 程, 苏, 魏, 吕, 丁, 沈, 姚, 卢, 姜, 崔, 钟, 谭, 陆, 汪, 范]
cars:
  small: {electric_car: [比亚迪 秦PLUS, 埃安 S, 北汽 EU5], petrol_car: [大众 朗逸, 丰田 卡罗拉, 日产 轩逸]}
  large: {electric_car: [比亚迪 汉, 小鹏 P7, 蔚来 ET5], petrol_car: [丰田 凯美瑞, 大众 帕萨特, 本田 雅阁]}
  luxury: {electric_car: [蔚来 ET7, 宝马 i5], petrol_car: [奔驰 E级, 奥迪 A6L]}
  van: {electric_car: [腾势 D9, 岚图 梦想家], petrol_car: [别克 GL8, 传祺 M8]}
  luxury_van: {electric_car: [极氪 009], petrol_car: [丰田 埃尔法, 奔驰 V级]}

# Shorter ways to say a day and its part.
contractions: {今天晚上: 今晚, 明天早上: 明早, 明天晚上: 明晚}

full_stop: 。
joints:
  sentences: ''
  day_and_clock: ''
  clauses: ，
  names: 、
  items: ；
  questions: ？
  any_of: 或者
  which_of: ，还是
  in_turn: ，再到
