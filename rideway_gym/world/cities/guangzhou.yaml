name: 广州
province: 广东省
plate: 粤A
places:
  airport:
    - {name: 白云国际机场T1, address: 白云区机场大道东1号, at: [113.303, 23.387], aliases: [白云机场T1], group: 白云机场}
    - {name: 白云国际机场T2, address: 白云区机场大道东2号, at: [113.306, 23.396], aliases: [白云机场T2], group: 白云机场}
    - {name: 白云国际机场T3, address: 白云区人和镇白云机场3号航站楼, at: [113.329, 23.372], aliases: [白云机场T3], group: 白云机场}
  station:
    - {name: 广州东站, address: 天河区东站路1号, at: [113.325, 23.150], aliases: [火车东站, 东站]}
    - {name: 广州南站(东进站口), address: 番禺区石山大道南1号, at: [113.272, 22.989], aliases: [广州南站东进站口, 南站东进站口], group: 广州南站}
    - {name: 广州南站(西进站口), address: 番禺区石壁街道南站西广场, at: [113.266, 22.987], aliases: [广州南站西进站口, 南站西进站口], group: 广州南站}
    - {name: 广州站, address: 越秀区环市西路159号, at: [113.257, 23.149], aliases: [广州火车站]}
    - {name: 广州白云站, address: 白云区石井街道棠新路1号, at: [113.246, 23.192], aliases: [白云站]}
    - {name: 广州北站, address: 花都区站前路1号, at: [113.204, 23.377], aliases: [北站, 花都火车站]}
  hospital:
    - {name: 中山大学附属第一医院, address: 越秀区中山二路58号, at: [113.291, 23.127], aliases: [中山一院]}
    - {name: 广东省人民医院, address: 越秀区中山二路106号, at: [113.287, 23.125], aliases: [省医, 省人民医院]}
    - {name: 南方医科大学南方医院, address: 白云区广州大道北1838号, at: [113.329, 23.188], aliases: [南方医院]}
    - {name: 中山大学孙逸仙纪念医院(北院区), address: 越秀区沿江西路107号, at: [113.256, 23.110], aliases: [孙逸仙医院北院, 中山二院北院], group: 孙逸仙纪念医院}
    - {name: 中山大学孙逸仙纪念医院(南院区), address: 海珠区盈丰路33号, at: [113.294, 23.068], aliases: [孙逸仙医院南院, 中山二院南院], group: 孙逸仙纪念医院}
    - {name: 广州市儿童医院, address: 越秀区人民中路318号, at: [113.254, 23.119], aliases: [儿童医院]}
    - {name: 中山大学附属第三医院, address: 天河区天河路600号, at: [113.341, 23.133], aliases: [中山三院]}
    - {name: 南方医科大学珠江医院, address: 海珠区工业大道中253号, at: [113.269, 23.078], aliases: [珠江医院]}
  school:
    - {name: 东风东路小学, address: 越秀区东风东路802号, at: [113.304, 23.132], aliases: [东风东小学]}
    - {name: 华阳小学, address: 天河区天河东路华阳街17号, at: [113.332, 23.143]}
    - {name: 华南师范大学附属中学, address: 天河区中山大道西1号, at: [113.345, 23.138], aliases: [华附, 华师附中]}
    - {name: 中山大学(南校区), address: 海珠区新港西路135号, at: [113.298, 23.096], aliases: [中大南校区, 康乐园], group: 中山大学}
    - {name: 中山大学(东校区), address: 番禺区大学城外环东路132号, at: [113.391, 23.066], aliases: [中大东校区, 大学城中大], group: 中山大学}
    - {name: 华南理工大学, address: 天河区五山路381号, at: [113.345, 23.153], aliases: [华工]}
    - {name: 暨南大学, address: 天河区黄埔大道西601号, at: [113.348, 23.129], aliases: [暨大]}
  office:
    - {name: 广州国际金融中心, address: 天河区珠江西路5号, at: [113.323, 23.118], aliases: [西塔, 广州IFC]}
    - {name: 周大福金融中心, address: 天河区珠江东路6号, at: [113.326, 23.118], aliases: [东塔]}
    - {name: 中信广场, address: 天河区天河北路233号, at: [113.325, 23.142], aliases: [中信大厦]}
    - {name: TIT创意园, address: 海珠区新港中路397号, at: [113.323, 23.099], aliases: [TIT]}
    - {name: 天河软件园, address: 天河区高普路1023号, at: [113.411, 23.173], aliases: [软件园]}
    - {name: 科学城总部经济区, address: 黄埔区科学大道231号, at: [113.459, 23.164], aliases: [科学城总部]}
    - {name: 保利国际广场, address: 海珠区阅江中路688号, at: [113.370, 23.103], aliases: [琶洲保利]}
    - {name: 广东国际大厦, address: 越秀区环市东路339号, at: [113.281, 23.139], aliases: [63层]}
    - {name: 番禺天安科技园, address: 番禺区番禺大道北555号, at: [113.371, 22.979], aliases: [天安科技园]}
  housing:
    - {name: 祈福新邨, address: 番禺区市广路8号, at: [113.331, 22.964], aliases: [祈福]}
    - {name: 骏景花园, address: 天河区中山大道西190号, at: [113.386, 23.124], aliases: [骏景]}
    - {name: 汇景新城, address: 天河区汇景路1号, at: [113.363, 23.152]}
    - {name: 光大花园, address: 海珠区榕景路88号, at: [113.260, 23.085]}
    - {name: 岭南新世界, address: 白云区白云大道北168号, at: [113.296, 23.227]}
    - {name: 五羊新城, address: 越秀区寺右新马路108号, at: [113.312, 23.120]}
    - {name: 芳村花园, address: 荔湾区龙溪东路68号, at: [113.220, 23.075]}
    - {name: 万科东荟城, address: 黄埔区开创大道1500号, at: [113.508, 23.153], aliases: [东荟城]}
    - {name: 丽江花园, address: 番禺区南浦岛丽江路1号, at: [113.296, 23.036]}
    - {name: 逸景翠园, address: 海珠区逸景路353号, at: [113.313, 23.080]}
  sight:
    - {name: 广州塔, address: 海珠区阅江西路222号, at: [113.325, 23.106], aliases: [小蛮腰]}
    - {name: 陈家祠, address: 荔湾区中山七路恩龙里34号, at: [113.246, 23.127], aliases: [陈氏书院]}
    - {name: 沙面岛, address: 荔湾区沙面大街, at: [113.244, 23.107], aliases: [沙面]}
    - {name: 越秀公园, address: 越秀区解放北路988号, at: [113.266, 23.140], aliases: [越秀山]}
    - {name: 北京路步行街, address: 越秀区北京路, at: [113.269, 23.122], aliases: [北京路]}
    - {name: 永庆坊, address: 荔湾区恩宁路99号, at: [113.238, 23.115]}
    - {name: 广东省博物馆, address: 天河区珠江东路2号, at: [113.326, 23.115], aliases: [省博]}
    - {name: 白云山风景区, address: 白云区广园中路801号, at: [113.297, 23.177], aliases: [白云山]}
    - {name: 长隆野生动物世界, address: 番禺区大石街道105国道593号, at: [113.315, 23.005], aliases: [长隆动物园]}
    - {name: 圣心大教堂, address: 越秀区一德路旧部前56号, at: [113.260, 23.115], aliases: [石室, 石室教堂]}
  hotel:
    - {name: 白天鹅宾馆, address: 荔湾区沙面南街1号, at: [113.243, 23.105], aliases: [白天鹅]}
    - {name: 广州花园酒店, address: 越秀区环市东路368号, at: [113.286, 23.135], aliases: [花园酒店]}
    - {name: 中国大酒店, address: 越秀区流花路122号, at: [113.261, 23.139]}
    - {name: 广州香格里拉大酒店, address: 海珠区会展东路1号, at: [113.368, 23.101], aliases: [琶洲香格里拉]}
    - {name: 全季酒店(天河体育中心店), address: 天河区体育西路107号, at: [113.321, 23.139], aliases: [体育西全季]}
  mall:
    - {name: 正佳广场, address: 天河区天河路228号, at: [113.327, 23.132], aliases: [正佳]}
    - {name: 太古汇, address: 天河区天河路383号, at: [113.332, 23.134]}
    - {name: 万达广场(白云店), address: 白云区云城东路501号, at: [113.266, 23.173], aliases: [白云万达], group: 万达广场}
    - {name: 万达广场(番禺店), address: 番禺区汉溪大道东389号, at: [113.349, 23.007], aliases: [番禺万达], group: 万达广场}
    - {name: 万达广场(萝岗店), address: 黄埔区科丰路89号, at: [113.466, 23.167], aliases: [萝岗万达], group: 万达广场}
  venue:
    - {name: 广州大剧院, address: 天河区珠江西路1号, at: [113.322, 23.115], aliases: [大剧院]}
    - {name: 天河体育中心, address: 天河区天河路299号, at: [113.325, 23.137], aliases: [天体]}
    - {name: 中国进出口商品交易会展馆, address: 海珠区阅江中路382号, at: [113.360, 23.101], aliases: [广交会展馆, 琶洲展馆]}
  restaurant:
    - {name: 广州酒家(文昌总店), address: 荔湾区文昌南路2号, at: [113.246, 23.115], aliases: [文昌广州酒家]}
    - {name: 泮溪酒家, address: 荔湾区龙津西路151号, at: [113.235, 23.123], aliases: [泮溪]}
    - {name: 点都德(聚福楼店), address: 越秀区惠福东路470号, at: [113.267, 23.120], aliases: [北京路点都德], group: 点都德}
    - {name: 点都德(花城店), address: 天河区花城大道16号, at: [113.318, 23.120], aliases: [花城点都德], group: 点都德}
    - {name: 点都德(江南西店), address: 海珠区江南西路68号, at: [113.271, 23.095], aliases: [江南西点都德], group: 点都德}
  cafe:
    - {name: 星巴克(天河城店), address: 天河区天河路208号1层, at: [113.323, 23.133], aliases: [天河城星巴克], group: 星巴克}
    - {name: 星巴克(中华广场店), address: 越秀区中山三路33号1层, at: [113.282, 23.126], aliases: [中华广场星巴克], group: 星巴克}
    - {name: 星巴克(丽影广场店), address: 海珠区新港中路356号1层, at: [113.320, 23.096], aliases: [客村星巴克], group: 星巴克}
    - {name: 星巴克(凯德广场云尚店), address: 白云区云城西路890号1层, at: [113.269, 23.183], aliases: [云尚星巴克], group: 星巴克}
  pharmacy:
    - {name: 大参林(石牌店), address: 天河区石牌东路58号, at: [113.343, 23.128], aliases: [石牌大参林], group: 大参林}
    - {name: 大参林(昌岗店), address: 海珠区昌岗中路128号, at: [113.276, 23.086], aliases: [昌岗大参林], group: 大参林}
    - {name: 大参林(西华路店), address: 荔湾区西华路160号, at: [113.247, 23.133], aliases: [西华路大参林], group: 大参林}
    - {name: 大参林(市桥店), address: 番禺区大北路150号, at: [113.361, 22.945], aliases: [市桥大参林], group: 大参林}
  supermarket:
    - {name: 永旺超市(东方宝泰店), address: 天河区林和中路63号B2层, at: [113.326, 23.148], aliases: [东方宝泰永旺], group: 永旺}
    - {name: 永旺超市(乐峰广场店), address: 海珠区工业大道北106号B1层, at: [113.259, 23.089], aliases: [乐峰永旺], group: 永旺}
    - {name: 永旺超市(金沙洲店), address: 白云区沙凤三路1号, at: [113.203, 23.153], aliases: [金沙洲永旺], group: 永旺}
  florist:
    - {name: 木棉花坊, address: 越秀区恤孤院路12号, at: [113.296, 23.119]}
    - {name: 花语时光鲜花店, address: 天河区龙口西路88号, at: [113.337, 23.139], aliases: [花语时光]}
    - {name: 芳草花艺, address: 荔湾区花地大道北120号, at: [113.233, 23.092]}
  bakery:
    - {name: 美心西饼(公园前店), address: 越秀区中山五路68号, at: [113.265, 23.125], aliases: [公园前美心], group: 美心西饼}
    - {name: 美心西饼(员村店), address: 天河区员村二横路8号, at: [113.363, 23.117], aliases: [员村美心], group: 美心西饼}
    - {name: 美心西饼(洛溪店), address: 番禺区如意路95号, at: [113.299, 23.044], aliases: [洛溪美心], group: 美心西饼}
  bank:
    - {name: 招商银行(天河支行), address: 天河区天河北路615号, at: [113.340, 23.142], aliases: [天河招行], group: 招商银行}
    - {name: 招商银行(滨江东支行), address: 海珠区滨江东路548号, at: [113.291, 23.106], aliases: [滨江东招行], group: 招商银行}
    - {name: 招商银行(机场路支行), address: 白云区机场路585号, at: [113.258, 23.180], aliases: [机场路招行], group: 招商银行}
  gym:
    - {name: 超级猩猩(珠江新城店), address: 天河区兴盛路10号, at: [113.331, 23.120], aliases: [珠江新城超级猩猩]}
    - {name: 乐刻运动(宝岗店), address: 海珠区宝岗大道268号, at: [113.266, 23.097], aliases: [宝岗乐刻]}
  vet:
    - {name: 华南农业大学动物医院, address: 天河区五山路483号, at: [113.353, 23.158], aliases: [华农动物医院]}
    - {name: 瑞鹏宠物医院(淘金店), address: 越秀区淘金东路36号, at: [113.291, 23.141], aliases: [瑞鹏宠物医院]}
  parcel:
    - {name: 菜鸟驿站(棠下店), address: 天河区棠德南路26号, at: [113.379, 23.131], aliases: [棠下菜鸟驿站]}
    - {name: 顺丰速运(赤岗营业点), address: 海珠区赤岗路85号, at: [113.333, 23.091], aliases: [赤岗顺丰]}
