name: 南京
province: 江苏省
plate: 苏A
places:
  airport:
    - {name: 禄口国际机场T1, address: 江宁区禄口街道迎宾大道1号, at: [118.872, 31.734], aliases: [禄口机场T1], group: 禄口机场}
    - {name: 禄口国际机场T2, address: 江宁区禄口街道迎宾大道2号, at: [118.876, 31.730], aliases: [禄口机场T2], group: 禄口机场}
  station:
    - {name: 南京南站(北进站口), address: 雨花台区玉兰路98号北广场, at: [118.797, 31.971], aliases: [南京南站北进站口, 南站北进站口], group: 南京南站}
    - {name: 南京南站(南进站口), address: 雨花台区玉兰路98号南广场, at: [118.799, 31.966], aliases: [南京南站南进站口, 南站南进站口], group: 南京南站}
    - {name: 南京站, address: 玄武区龙蟠路111号, at: [118.797, 32.087], aliases: [南京火车站]}
    - {name: 仙林站, address: 栖霞区仙新路仙林站站前广场, at: [118.905, 32.126], aliases: [仙林火车站]}
    - {name: 江宁站, address: 江宁区淳化街道江宁站站前广场, at: [118.903, 31.938], aliases: [江宁火车站]}
  hospital:
    - {name: 南京市儿童医院(广州路院区), address: 鼓楼区广州路72号, at: [118.779, 32.052], aliases: [广州路儿童医院], group: 儿童医院}
    - {name: 南京市儿童医院(河西院区), address: 建邺区江东南路8号, at: [118.701, 31.980], aliases: [河西儿童医院], group: 儿童医院}
    - {name: 南京鼓楼医院, address: 鼓楼区中山路321号, at: [118.783, 32.056], aliases: [鼓楼医院]}
    - {name: 江苏省人民医院, address: 鼓楼区广州路300号, at: [118.765, 32.050], aliases: [省人民医院, 省人医]}
    - {name: 江苏省中医院, address: 秦淮区汉中路155号, at: [118.774, 32.041], aliases: [省中医院, 省中]}
    - {name: 东南大学附属中大医院, address: 鼓楼区丁家桥87号, at: [118.775, 32.073], aliases: [中大医院]}
    - {name: 南京市妇幼保健院, address: 秦淮区莫愁路天妃巷123号, at: [118.773, 32.037], aliases: [市妇幼]}
    - {name: 东部战区总医院, address: 玄武区中山东路305号, at: [118.806, 32.041], aliases: [军区总院]}
  school:
    - {name: 南京市琅琊路小学, address: 鼓楼区琅琊路7号, at: [118.767, 32.063], aliases: [琅琊路小学, 琅小]}
    - {name: 南京市北京东路小学, address: 玄武区北京东路33号, at: [118.794, 32.059], aliases: [北京东路小学, 北小]}
    - {name: 南京师范大学附属中学, address: 鼓楼区察哈尔路37号, at: [118.754, 32.079], aliases: [南师附中]}
    - {name: 南京大学(鼓楼校区), address: 鼓楼区汉口路22号, at: [118.779, 32.055], aliases: [南大鼓楼校区], group: 南京大学}
    - {name: 南京大学(仙林校区), address: 栖霞区仙林大道163号, at: [118.958, 32.116], aliases: [南大仙林校区], group: 南京大学}
    - {name: 南京理工大学, address: 玄武区孝陵卫街200号, at: [118.856, 32.029], aliases: [南理工]}
    - {name: 南京林业大学, address: 玄武区龙蟠路159号, at: [118.816, 32.079], aliases: [南林, 南林大]}
  office:
    - {name: 紫峰大厦, address: 鼓楼区中山北路1号, at: [118.783, 32.061], aliases: [紫峰]}
    - {name: 南京国际金融中心, address: 秦淮区汉中路1号, at: [118.782, 32.041], aliases: [南京IFC]}
    - {name: 南京金融城, address: 建邺区江东中路377号, at: [118.719, 31.994], aliases: [金融城]}
    - {name: 新城科技园, address: 建邺区奥体大街69号, at: [118.741, 32.001]}
    - {name: 徐庄软件园, address: 玄武区玄武大道699号, at: [118.886, 32.088], aliases: [徐庄]}
    - {name: 华为南京研究所, address: 雨花台区软件大道101号, at: [118.775, 31.981], aliases: [华为南研所]}
    - {name: 江苏软件园, address: 江宁区吉印大道1888号, at: [118.787, 31.882]}
    - {name: 江北新区研创园, address: 浦口区团结路99号, at: [118.633, 32.029], aliases: [研创园]}
  housing:
    - {name: 仁恒江湾城, address: 建邺区乐山路198号, at: [118.718, 32.022], aliases: [江湾城]}
    - {name: 万科金域蓝湾, address: 江宁区清水亭东路9号, at: [118.830, 31.915], aliases: [金域蓝湾]}
    - {name: 世茂外滩新城, address: 鼓楼区南通路118号, at: [118.732, 32.079], aliases: [世茂外滩]}
    - {name: 锁金村小区, address: 玄武区锁金南路8号, at: [118.812, 32.075], aliases: [锁金村]}
    - {name: 瑞金新村, address: 秦淮区瑞金路21号, at: [118.813, 32.031]}
    - {name: 亚东城, address: 栖霞区学思路1号, at: [118.930, 32.096]}
    - {name: 雨花新村, address: 雨花台区共青团路18号, at: [118.771, 31.999]}
    - {name: 威尼斯水城, address: 浦口区浦洲路8号, at: [118.748, 32.144]}
    - {name: 龙江阳光广场小区, address: 鼓楼区龙园西路58号, at: [118.737, 32.058], aliases: [龙江阳光广场]}
    - {name: 莲花新城北苑, address: 建邺区莲池路108号, at: [118.709, 31.969], aliases: [莲花北苑]}
  sight:
    - {name: 夫子庙, address: 秦淮区贡院街152号, at: [118.789, 32.021], aliases: [南京夫子庙]}
    - {name: 中山陵, address: 玄武区石象路7号, at: [118.854, 32.058], aliases: [中山陵景区]}
    - {name: 明孝陵, address: 玄武区四方城1号, at: [118.840, 32.054], aliases: [明孝陵景区]}
    - {name: 总统府, address: 玄武区长江路292号, at: [118.797, 32.044], aliases: [南京总统府]}
    - {name: 玄武湖公园, address: 玄武区玄武巷1号, at: [118.788, 32.071], aliases: [玄武湖]}
    - {name: 南京博物院, address: 玄武区中山东路321号, at: [118.825, 32.041], aliases: [南博]}
    - {name: 古鸡鸣寺, address: 玄武区鸡鸣寺路1号, at: [118.795, 32.061], aliases: [鸡鸣寺]}
    - {name: 老门东历史文化街区, address: 秦淮区剪子巷54号, at: [118.787, 32.012], aliases: [老门东]}
    - {name: 红山森林动物园, address: 玄武区和燕路168号, at: [118.802, 32.094], aliases: [红山动物园]}
    - {name: 牛首山文化旅游区, address: 江宁区宁丹大道18号, at: [118.746, 31.913], aliases: [牛首山]}
  hotel:
    - {name: 金陵饭店, address: 鼓楼区汉中路2号, at: [118.782, 32.043], aliases: [南京金陵饭店]}
    - {name: 南京香格里拉大酒店, address: 鼓楼区中央路329号, at: [118.783, 32.082], aliases: [香格里拉]}
    - {name: 南京圣和府邸酒店, address: 玄武区长江路300号, at: [118.800, 32.043], aliases: [圣和府邸]}
    - {name: 南京卓美亚酒店, address: 建邺区邺城路6号, at: [118.707, 31.992], aliases: [卓美亚]}
    - {name: 南京状元楼酒店, address: 秦淮区状元境9号, at: [118.790, 32.023], aliases: [状元楼]}
  mall:
    - {name: 万达广场(建邺店), address: 建邺区江东中路98号, at: [118.738, 32.033], aliases: [建邺万达, 河西万达], group: 万达广场}
    - {name: 万达广场(江宁店), address: 江宁区竹山路68号, at: [118.843, 31.951], aliases: [江宁万达], group: 万达广场}
    - {name: 德基广场, address: 玄武区中山路18号, at: [118.785, 32.044], aliases: [德基]}
    - {name: 江宁景枫中心, address: 江宁区双龙大道1698号, at: [118.821, 31.929], aliases: [景枫]}
    - {name: 南京水游城, address: 秦淮区建康路1号, at: [118.785, 32.024], aliases: [水游城]}
  venue:
    - {name: 江苏大剧院, address: 建邺区梦都大街181号, at: [118.720, 32.014], aliases: [省大剧院]}
    - {name: 南京奥林匹克体育中心, address: 建邺区江东中路222号, at: [118.725, 32.008], aliases: [奥体中心, 奥体]}
    - {name: 南京国际博览中心, address: 建邺区江东中路300号, at: [118.713, 31.991], aliases: [国博中心]}
  restaurant:
    - {name: 马祥兴菜馆, address: 鼓楼区云南北路32号, at: [118.777, 32.067], aliases: [马祥兴]}
    - {name: 绿柳居菜馆, address: 秦淮区太平南路248号, at: [118.793, 32.032], aliases: [绿柳居]}
    - {name: 南京大牌档(狮子桥店), address: 鼓楼区狮子桥2号, at: [118.778, 32.070], aliases: [狮子桥大牌档], group: 南京大牌档}
    - {name: 南京大牌档(老门东店), address: 秦淮区箍桶巷50号, at: [118.789, 32.014], aliases: [老门东大牌档], group: 南京大牌档}
    - {name: 南京大牌档(百家湖店), address: 江宁区双龙大道1680号, at: [118.820, 31.933], aliases: [百家湖大牌档], group: 南京大牌档}
  cafe:
    - {name: 星巴克(1912街区店), address: 玄武区太平北路52号, at: [118.795, 32.046], aliases: [1912星巴克], group: 星巴克}
    - {name: 星巴克(河西中央商场店), address: 建邺区庐山路158号, at: [118.728, 32.000], aliases: [河西中央商场星巴克], group: 星巴克}
    - {name: 星巴克(仙林金鹰店), address: 栖霞区学海路1号, at: [118.926, 32.103], aliases: [仙林金鹰星巴克], group: 星巴克}
    - {name: 星巴克(虹悦城店), address: 雨花台区应天大街619号, at: [118.765, 32.010], aliases: [虹悦城星巴克], group: 星巴克}
  pharmacy:
    - {name: 益丰大药房(三牌楼店), address: 鼓楼区三牌楼大街86号, at: [118.767, 32.082], aliases: [三牌楼益丰], group: 益丰大药房}
    - {name: 益丰大药房(光华路店), address: 秦淮区光华路39号, at: [118.826, 32.019], aliases: [光华路益丰], group: 益丰大药房}
    - {name: 益丰大药房(南湖店), address: 建邺区南湖路27号, at: [118.756, 32.028], aliases: [南湖益丰], group: 益丰大药房}
    - {name: 益丰大药房(东山店), address: 江宁区上元大街216号, at: [118.852, 31.955], aliases: [东山益丰], group: 益丰大药房}
  supermarket:
    - {name: 苏果超市(迈皋桥店), address: 栖霞区和燕路289号, at: [118.810, 32.105], aliases: [迈皋桥苏果], group: 苏果超市}
    - {name: 苏果超市(兴隆大街店), address: 建邺区兴隆大街172号, at: [118.731, 32.019], aliases: [兴隆大街苏果], group: 苏果超市}
    - {name: 苏果超市(卡子门店), address: 秦淮区卡子门大街19号, at: [118.798, 31.994], aliases: [卡子门苏果], group: 苏果超市}
  florist:
    - {name: 梧桐里花店, address: 鼓楼区上海路82号, at: [118.774, 32.054], aliases: [梧桐里]}
    - {name: 秦淮花事鲜花店, address: 秦淮区长乐路158号, at: [118.795, 32.017], aliases: [秦淮花事]}
    - {name: 茉莉时光花艺, address: 建邺区恒山路126号, at: [118.734, 31.996], aliases: [茉莉时光]}
  bakery:
    - {name: 泸溪河桃酥(新街口店), address: 秦淮区石鼓路42号, at: [118.781, 32.038], aliases: [新街口泸溪河], group: 泸溪河}
    - {name: 泸溪河桃酥(龙江店), address: 鼓楼区草场门大街99号, at: [118.742, 32.060], aliases: [龙江泸溪河], group: 泸溪河}
    - {name: 泸溪河桃酥(胜太路店), address: 江宁区胜太路58号, at: [118.817, 31.944], aliases: [胜太路泸溪河], group: 泸溪河}
  bank:
    - {name: 南京银行(城东支行), address: 玄武区珠江路688号, at: [118.807, 32.047], group: 南京银行}
    - {name: 南京银行(奥体支行), address: 建邺区江东中路289号, at: [118.724, 32.001], group: 南京银行}
    - {name: 南京银行(下关支行), address: 鼓楼区热河路50号, at: [118.745, 32.090], group: 南京银行}
  gym:
    - {name: 石城力量健身中心, address: 鼓楼区汉中门大街68号, at: [118.752, 32.041], aliases: [石城力量]}
    - {name: 雨花跃动健身房, address: 雨花台区花神大道23号, at: [118.782, 31.986], aliases: [跃动健身]}
  vet:
    - {name: 艾贝尔宠物医院, address: 秦淮区龙蟠中路451号, at: [118.803, 32.022], aliases: [艾贝尔]}
    - {name: 南京农业大学动物医院, address: 玄武区童卫路6号, at: [118.842, 32.031], aliases: [南农动物医院]}
  parcel:
    - {name: 顺丰速运红山路营业点, address: 玄武区红山路128号, at: [118.811, 32.094], aliases: [红山路顺丰]}
    - {name: 菜鸟驿站小行店, address: 雨花台区小行路16号, at: [118.748, 31.984], aliases: [小行菜鸟驿站]}
