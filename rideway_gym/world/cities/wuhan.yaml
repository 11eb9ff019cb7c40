name: 武汉
province: 湖北省
plate: 鄂A
places:
  airport:
    - {name: 天河国际机场T2, address: 黄陂区天河街道机场大道2号, at: [114.210, 30.774], aliases: [天河机场T2], group: 天河机场}
    - {name: 天河国际机场T3, address: 黄陂区天河街道机场大道3号, at: [114.217, 30.771], aliases: [天河机场T3], group: 天河机场}
  station:
    - {name: 武汉站(西进站口), address: 洪山区白云路武汉站西广场, at: [114.422, 30.607], aliases: [武汉站西进站口, 武汉火车站西进站口], group: 武汉站}
    - {name: 武汉站(东进站口), address: 洪山区白云路武汉站东广场, at: [114.427, 30.607], aliases: [武汉站东进站口, 武汉火车站东进站口], group: 武汉站}
    - {name: 汉口站, address: 江汉区发展大道185号, at: [114.255, 30.618], aliases: [汉口火车站]}
    - {name: 武昌站, address: 武昌区中山路642号, at: [114.317, 30.529], aliases: [武昌火车站]}
    - {name: 武汉东站, address: 洪山区光谷一路武汉东站西广场, at: [114.431, 30.486], aliases: [武汉东火车站, 光谷火车站]}
  hospital:
    - {name: 同济医院(主院区), address: 硚口区解放大道1095号, at: [114.261, 30.580], aliases: [同济主院区, 汉口同济], group: 同济医院}
    - {name: 同济医院(光谷院区), address: 洪山区高新大道501号, at: [114.466, 30.490], aliases: [光谷同济], group: 同济医院}
    - {name: 武汉协和医院, address: 江汉区解放大道1277号, at: [114.274, 30.584], aliases: [协和医院]}
    - {name: 武汉大学人民医院, address: 武昌区张之洞路99号, at: [114.298, 30.535], aliases: [省人民医院, 湖北省人民医院]}
    - {name: 武汉大学中南医院, address: 武昌区东湖路169号, at: [114.353, 30.554], aliases: [中南医院]}
    - {name: 武汉儿童医院, address: 江岸区香港路100号, at: [114.288, 30.603], aliases: [儿童医院]}
    - {name: 湖北省妇幼保健院, address: 洪山区武珞路745号, at: [114.355, 30.528], aliases: [省妇幼]}
    - {name: 武汉市第五医院, address: 汉阳区显正街122号, at: [114.272, 30.548], aliases: [五医院]}
  school:
    - {name: 武汉市育才小学, address: 江岸区光华路12号, at: [114.299, 30.616], aliases: [育才小学]}
    - {name: 武昌水果湖第一小学, address: 武昌区水果湖路12号, at: [114.345, 30.551], aliases: [水果湖一小, 水一小]}
    - {name: 华中师范大学第一附属中学, address: 江夏区汤逊湖北路特1号, at: [114.401, 30.446], aliases: [华师一附中, 华师一]}
    - {name: 武汉大学, address: 武昌区八一路299号, at: [114.362, 30.537], aliases: [武大]}
    - {name: 华中科技大学, address: 洪山区珞喻路1037号, at: [114.414, 30.510], aliases: [华科]}
    - {name: 武汉理工大学(马房山校区), address: 洪山区珞狮路122号, at: [114.353, 30.520], aliases: [武理工马房山校区, 理工大马房山校区], group: 武汉理工大学}
    - {name: 武汉理工大学(余家头校区), address: 武昌区和平大道1178号, at: [114.358, 30.607], aliases: [武理工余家头校区, 理工大余家头校区], group: 武汉理工大学}
  office:
    - {name: 武汉中心大厦, address: 江汉区淮海路299号, at: [114.245, 30.595], aliases: [武汉中心]}
    - {name: 武汉绿地中心, address: 武昌区和平大道840号, at: [114.323, 30.585], aliases: [绿地中心]}
    - {name: 光谷软件园, address: 洪山区关山大道1号, at: [114.407, 30.477], aliases: [软件园]}
    - {name: 光谷金融港, address: 江夏区光谷大道77号, at: [114.425, 30.456], aliases: [金融港]}
    - {name: 武汉未来科技城, address: 洪山区高新大道999号, at: [114.544, 30.490], aliases: [未来科技城]}
    - {name: 企业天地1号, address: 江岸区中山大道1505号, at: [114.311, 30.612], aliases: [企业天地]}
    - {name: 越秀财富中心, address: 硚口区中山大道1号, at: [114.247, 30.572], aliases: [越秀财富]}
    - {name: 武汉保利广场, address: 武昌区中南路99号, at: [114.334, 30.542], aliases: [保利广场]}
  housing:
    - {name: 百步亭花园, address: 江岸区百步亭花园路1号, at: [114.326, 30.650], aliases: [百步亭]}
    - {name: 常青花园四小区, address: 东西湖区常青花园学府南路8号, at: [114.243, 30.638], aliases: [常青花园]}
    - {name: 世茂锦绣长江, address: 汉阳区鹦鹉大道375号, at: [114.263, 30.530], aliases: [锦绣长江]}
    - {name: 金地格林小城, address: 洪山区文治街8号, at: [114.326, 30.501], aliases: [格林小城]}
    - {name: 万科城市花园, address: 江夏区大学园路1号, at: [114.415, 30.466], aliases: [城市花园]}
    - {name: 复地东湖国际, address: 武昌区中北路118号, at: [114.356, 30.569], aliases: [东湖国际]}
    - {name: 青山绿景苑, address: 青山区园林路18号, at: [114.379, 30.620], aliases: [绿景苑]}
    - {name: 融侨锦城, address: 硚口区解放大道387号, at: [114.218, 30.591]}
    - {name: 泛海国际樱海园, address: 江汉区云霞路189号, at: [114.241, 30.604], aliases: [樱海园]}
    - {name: 金色港湾, address: 蔡甸区东风大道36号, at: [114.178, 30.504]}
  sight:
    - {name: 黄鹤楼, address: 武昌区蛇山西山坡特1号, at: [114.302, 30.544], aliases: [黄鹤楼公园]}
    - {name: 湖北省博物馆, address: 武昌区东湖路160号, at: [114.365, 30.562], aliases: [省博, 省博物馆]}
    - {name: 东湖听涛景区, address: 武昌区沿湖大道2号, at: [114.375, 30.568], aliases: [听涛景区]}
    - {name: 江汉路步行街, address: 江汉区江汉路128号, at: [114.291, 30.581], aliases: [江汉路]}
    - {name: 归元禅寺, address: 汉阳区归元寺路20号, at: [114.260, 30.545], aliases: [归元寺]}
    - {name: 晴川阁, address: 汉阳区洗马长街86号, at: [114.285, 30.556]}
    - {name: 昙华林历史文化街区, address: 武昌区昙华林路56号, at: [114.309, 30.552], aliases: [昙华林]}
    - {name: 古德寺, address: 江岸区工农兵路24号, at: [114.309, 30.623]}
    - {name: 汉口江滩, address: 江岸区沿江大道188号, at: [114.307, 30.593], aliases: [汉口江滩公园]}
    - {name: 武汉欢乐谷, address: 洪山区欢乐大道196号, at: [114.394, 30.593], aliases: [欢乐谷]}
  hotel:
    - {name: 武汉香格里拉大酒店, address: 江岸区建设大道700号, at: [114.280, 30.603], aliases: [香格里拉]}
    - {name: 武汉万达瑞华酒店, address: 武昌区东湖路138号, at: [114.347, 30.555], aliases: [万达瑞华]}
    - {name: 武汉马哥孛罗酒店, address: 江岸区沿江大道159号, at: [114.303, 30.590], aliases: [马哥孛罗]}
    - {name: 武汉光谷希尔顿酒店, address: 洪山区花山生态新城春和路9号, at: [114.515, 30.553], aliases: [光谷希尔顿]}
    - {name: 武汉晴川假日酒店, address: 汉阳区洗马长街88号, at: [114.286, 30.558], aliases: [晴川假日]}
  mall:
    - {name: 万达广场(菱角湖店), address: 江汉区唐家墩路5号, at: [114.273, 30.611], aliases: [菱角湖万达], group: 万达广场}
    - {name: 万达广场(经开店), address: 蔡甸区东风大道111号, at: [114.173, 30.506], aliases: [经开万达], group: 万达广场}
    - {name: 武商梦时代, address: 武昌区武珞路598号, at: [114.341, 30.530], aliases: [梦时代]}
    - {name: 武汉恒隆广场, address: 硚口区京汉大道668号, at: [114.272, 30.577], aliases: [恒隆广场, 恒隆]}
    - {name: 光谷世界城广场, address: 洪山区珞喻路766号, at: [114.403, 30.505], aliases: [世界城]}
  venue:
    - {name: 琴台大剧院, address: 汉阳区知音大道7号, at: [114.259, 30.561], aliases: [琴台剧院]}
    - {name: 武汉体育中心, address: 蔡甸区车城北路58号, at: [114.168, 30.501], aliases: [沌口体育中心]}
    - {name: 武汉国际博览中心, address: 汉阳区鹦鹉大道619号, at: [114.240, 30.506], aliases: [国博, 国博中心]}
  restaurant:
    - {name: 老通城豆皮馆, address: 江岸区吉庆街1号, at: [114.296, 30.586], aliases: [老通城]}
    - {name: 夏氏砂锅, address: 江汉区雪松路73号, at: [114.268, 30.590]}
    - {name: 蔡林记(户部巷店), address: 武昌区自由路38号, at: [114.298, 30.548], aliases: [户部巷蔡林记], group: 蔡林记}
    - {name: 蔡林记(光谷店), address: 洪山区民族大道18号, at: [114.398, 30.500], aliases: [光谷蔡林记], group: 蔡林记}
    - {name: 蔡林记(王家湾店), address: 汉阳区龙阳大道6号, at: [114.207, 30.559], aliases: [王家湾蔡林记], group: 蔡林记}
  cafe:
    - {name: 星巴克(武汉天地店), address: 江岸区卢沟桥路68号, at: [114.310, 30.608], aliases: [武汉天地星巴克], group: 星巴克}
    - {name: 星巴克(汉街店), address: 武昌区楚河汉街56号, at: [114.339, 30.558], aliases: [汉街星巴克], group: 星巴克}
    - {name: 星巴克(光谷天地店), address: 洪山区关山大道519号, at: [114.411, 30.485], aliases: [光谷天地星巴克], group: 星巴克}
    - {name: 星巴克(钟家村店), address: 汉阳区汉阳大道134号, at: [114.266, 30.550], aliases: [钟家村星巴克], group: 星巴克}
  pharmacy:
    - {name: 益丰大药房(新华路店), address: 江汉区新华路215号, at: [114.272, 30.598], aliases: [新华路益丰], group: 益丰大药房}
    - {name: 益丰大药房(徐东店), address: 武昌区徐东大街45号, at: [114.343, 30.590], aliases: [徐东益丰], group: 益丰大药房}
    - {name: 益丰大药房(雄楚大道店), address: 洪山区雄楚大道468号, at: [114.371, 30.506], aliases: [雄楚大道益丰], group: 益丰大药房}
    - {name: 益丰大药房(七里庙店), address: 汉阳区汉阳大道520号, at: [114.234, 30.554], aliases: [七里庙益丰], group: 益丰大药房}
  supermarket:
    - {name: 中百仓储(后湖店), address: 江岸区后湖大道98号, at: [114.303, 30.651], aliases: [后湖中百], group: 中百仓储}
    - {name: 中百仓储(珞狮路店), address: 洪山区珞狮路310号, at: [114.347, 30.508], aliases: [珞狮路中百], group: 中百仓储}
    - {name: 中百仓储(古田店), address: 硚口区古田二路36号, at: [114.199, 30.602], aliases: [古田中百], group: 中百仓储}
  florist:
    - {name: 江城花语鲜花店, address: 江岸区台北路62号, at: [114.282, 30.598], aliases: [江城花语]}
    - {name: 珞樱花坊, address: 洪山区广八路27号, at: [114.365, 30.529]}
    - {name: 知音花艺, address: 汉阳区马鹦路116号, at: [114.250, 30.536]}
  bakery:
    - {name: 仟吉(中南路店), address: 武昌区中南路12号, at: [114.332, 30.536], aliases: [中南路仟吉], group: 仟吉}
    - {name: 仟吉(花园道店), address: 江汉区青年路308号, at: [114.261, 30.599], aliases: [花园道仟吉], group: 仟吉}
    - {name: 仟吉(红钢城店), address: 青山区和平大道1540号, at: [114.398, 30.638], aliases: [红钢城仟吉], group: 仟吉}
  bank:
    - {name: 招商银行(汉口支行), address: 江汉区建设大道518号, at: [114.264, 30.593], aliases: [招行汉口支行], group: 招商银行}
    - {name: 招商银行(积玉桥支行), address: 武昌区和平大道336号, at: [114.311, 30.564], aliases: [招行积玉桥支行], group: 招商银行}
    - {name: 招商银行(光谷支行), address: 洪山区珞喻路618号, at: [114.389, 30.512], aliases: [招行光谷支行], group: 招商银行}
  gym:
    - {name: 江岸力行健身中心, address: 江岸区黄浦大街260号, at: [114.297, 30.624], aliases: [力行健身]}
    - {name: 南湖跃动健身房, address: 洪山区南湖大道68号, at: [114.338, 30.482], aliases: [跃动健身]}
  vet:
    - {name: 瑞鹏宠物医院, address: 武昌区友谊大道368号, at: [114.333, 30.577]}
    - {name: 联合动物医院, address: 硚口区汉西路86号, at: [114.229, 30.592]}
  parcel:
    - {name: 顺丰速运唐家墩营业点, address: 江汉区马场路72号, at: [114.269, 30.618], aliases: [唐家墩顺丰]}
    - {name: 菜鸟驿站虎泉店, address: 洪山区虎泉街108号, at: [114.373, 30.515], aliases: [虎泉菜鸟驿站]}
