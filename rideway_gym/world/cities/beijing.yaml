name: 北京
plate: 京A
places:
  airport:
    - {name: 首都国际机场T2, address: 顺义区首都机场路2号航站楼, at: [116.594, 40.080], aliases: [首都机场T2, 首都机场2号航站楼], group: 首都机场}
    - {name: 首都国际机场T3, address: 顺义区机场南线3号航站楼, at: [116.615, 40.054], aliases: [首都机场T3, 首都机场3号航站楼], group: 首都机场}
    - {name: 大兴国际机场, address: 大兴区榆垡镇航兴路1号, at: [116.416, 39.511], aliases: [大兴机场, 北京大兴机场]}
  station:
    - {name: 北京西站(北进站口), address: 丰台区莲花池东路118号北广场, at: [116.321, 39.897], aliases: [北京西站北进站口, 西站北进站口, 西站北广场], group: 北京西站}
    - {name: 北京西站(南进站口), address: 丰台区莲花池东路118号南广场, at: [116.322, 39.893], aliases: [北京西站南进站口, 西站南进站口, 西站南广场], group: 北京西站}
    - {name: 北京南站, address: 丰台区永外大街车站路12号, at: [116.379, 39.865], aliases: [南站]}
    - {name: 北京站, address: 东城区毛家湾胡同甲13号, at: [116.427, 39.903], aliases: [北京火车站]}
    - {name: 北京朝阳站, address: 朝阳区姚家园北街1号, at: [116.508, 39.944], aliases: [朝阳站]}
    - {name: 清河站, address: 海淀区上地东路1号, at: [116.315, 40.041], aliases: [清河火车站]}
  hospital:
    - {name: 北京协和医院(东单院区), address: 东城区帅府园1号, at: [116.416, 39.912], aliases: [协和东院, 东单协和], group: 协和医院}
    - {name: 北京协和医院(西单院区), address: 西城区大木仓胡同41号, at: [116.368, 39.913], aliases: [协和西院, 西单协和], group: 协和医院}
    - {name: 北京大学第三医院, address: 海淀区花园北路49号, at: [116.360, 39.982], aliases: [北医三院]}
    - {name: 北京儿童医院, address: 西城区南礼士路56号, at: [116.354, 39.912], aliases: [儿童医院]}
    - {name: 北京天坛医院, address: 丰台区南四环西路119号, at: [116.318, 39.836], aliases: [天坛医院]}
    - {name: 中日友好医院, address: 朝阳区樱花园东街2号, at: [116.427, 39.974], aliases: [中日医院]}
    - {name: 解放军总医院, address: 海淀区复兴路28号, at: [116.277, 39.904], aliases: [301医院]}
    - {name: 北京朝阳医院, address: 朝阳区工人体育场南路8号, at: [116.453, 39.926], aliases: [朝阳医院]}
  school:
    - {name: 中关村第一小学, address: 海淀区中关村南二街6号, at: [116.328, 39.982], aliases: [中关村一小]}
    - {name: 史家胡同小学, address: 东城区朝阳门北小街南弓匠营胡同2号, at: [116.430, 39.928], aliases: [史家小学]}
    - {name: 中国人民大学附属中学, address: 海淀区中关村大街37号, at: [116.315, 39.975], aliases: [人大附中]}
    - {name: 北京大学, address: 海淀区颐和园路5号, at: [116.311, 39.993], aliases: [北大]}
    - {name: 清华大学, address: 海淀区双清路30号, at: [116.327, 40.003], aliases: [清华]}
    - {name: 北京航空航天大学(学院路校区), address: 海淀区学院路37号, at: [116.347, 39.982], aliases: [北航学院路校区, 北航本部], group: 北航}
    - {name: 北京航空航天大学(沙河校区), address: 昌平区沙河高教园南三街9号, at: [116.272, 40.154], aliases: [北航沙河校区, 沙河北航], group: 北航}
  office:
    - {name: 国贸大厦, address: 朝阳区建国门外大街1号, at: [116.458, 39.912], aliases: [国贸三期]}
    - {name: 中信大厦, address: 朝阳区光华路10号, at: [116.467, 39.913], aliases: [中国尊]}
    - {name: 望京SOHO, address: 朝阳区望京街10号, at: [116.481, 39.996]}
    - {name: 中关村软件园, address: 海淀区东北旺西路8号, at: [116.290, 40.047], aliases: [软件园]}
    - {name: 英蓝国际金融中心, address: 西城区金融大街7号, at: [116.359, 39.920], aliases: [英蓝国际]}
    - {name: 丽泽SOHO, address: 丰台区骆驼湾南路2号, at: [116.326, 39.867]}
    - {name: 京东集团总部, address: 大兴区科创十一街18号, at: [116.563, 39.787], aliases: [京东总部]}
    - {name: 融科资讯中心, address: 海淀区科学院南路2号, at: [116.326, 39.985], aliases: [融科]}
  housing:
    - {name: 天通苑北一区, address: 昌平区太平庄中一街8号, at: [116.422, 40.077], aliases: [天通苑]}
    - {name: 回龙观龙泽苑, address: 昌平区回龙观西大街111号, at: [116.320, 40.075], aliases: [龙泽苑]}
    - {name: 望京西园四区, address: 朝阳区广顺北大街18号, at: [116.475, 39.992], aliases: [望京西园]}
    - {name: 方庄芳城园一区, address: 丰台区芳城路6号, at: [116.433, 39.868], aliases: [芳城园]}
    - {name: 世纪城远大园, address: 海淀区远大路22号, at: [116.282, 39.956], aliases: [远大园]}
    - {name: 双井富力城, address: 朝阳区广渠门外大街1号, at: [116.457, 39.896], aliases: [富力城]}
    - {name: 远洋山水, address: 石景山区玉泉西里二区1号, at: [116.242, 39.903]}
    - {name: 新华联家园, address: 通州区通朝大街13号, at: [116.644, 39.894], aliases: [新华联]}
    - {name: 和平里七区, address: 东城区和平里中街19号, at: [116.420, 39.958]}
    - {name: 椿树园小区, address: 西城区宣武门外东里8号, at: [116.379, 39.894], aliases: [椿树园]}
  sight:
    - {name: 故宫博物院, address: 东城区景山前街4号, at: [116.397, 39.918], aliases: [故宫, 紫禁城]}
    - {name: 天安门广场, address: 东城区东长安街南侧, at: [116.398, 39.903], aliases: [天安门]}
    - {name: 天坛公园, address: 东城区天坛内东里7号, at: [116.411, 39.882], aliases: [天坛]}
    - {name: 颐和园, address: 海淀区新建宫门路19号, at: [116.275, 39.999]}
    - {name: 北海公园, address: 西城区文津街1号, at: [116.389, 39.926], aliases: [北海]}
    - {name: 南锣鼓巷, address: 东城区南锣鼓巷胡同, at: [116.403, 39.937], aliases: [南锣]}
    - {name: 雍和宫, address: 东城区雍和宫大街12号, at: [116.417, 39.947]}
    - {name: 北京动物园, address: 西城区西直门外大街137号, at: [116.337, 39.942], aliases: [动物园]}
    - {name: 八达岭长城, address: 延庆区八达岭镇G6京藏高速58号出口, at: [116.017, 40.357], aliases: [八达岭]}
    - {name: 北京环球度假区, address: 通州区环球大道1号, at: [116.680, 39.855], aliases: [环球影城]}
  hotel:
    - {name: 北京饭店, address: 东城区东长安街33号, at: [116.410, 39.909]}
    - {name: 北京昆仑饭店, address: 朝阳区新源南路2号, at: [116.459, 39.948], aliases: [昆仑饭店]}
    - {name: 北京友谊宾馆, address: 海淀区中关村南大街1号, at: [116.319, 39.964], aliases: [友谊宾馆]}
    - {name: 北京香格里拉饭店, address: 海淀区紫竹院路29号, at: [116.308, 39.945], aliases: [紫竹院香格里拉]}
    - {name: 全季酒店(北京南站店), address: 丰台区马家堡路8号, at: [116.385, 39.855], aliases: [南站全季]}
  mall:
    - {name: 朝阳大悦城, address: 朝阳区朝阳北路101号, at: [116.519, 39.925], aliases: [青年路大悦城]}
    - {name: 三里屯太古里, address: 朝阳区三里屯路19号, at: [116.454, 39.935], aliases: [太古里]}
    - {name: 北京SKP, address: 朝阳区建国路87号, at: [116.479, 39.910], aliases: [SKP, 新光天地]}
    - {name: 万达广场(通州店), address: 通州区新华西街58号, at: [116.641, 39.905], aliases: [通州万达], group: 万达广场}
    - {name: 万达广场(石景山店), address: 石景山区石景山路乙18号, at: [116.226, 39.906], aliases: [石景山万达], group: 万达广场}
    - {name: 万达广场(槐房店), address: 丰台区槐房南路6号, at: [116.368, 39.812], aliases: [槐房万达], group: 万达广场}
  venue:
    - {name: 国家大剧院, address: 西城区西长安街2号, at: [116.390, 39.905], aliases: [大剧院]}
    - {name: 国家体育场, address: 朝阳区国家体育场南路1号, at: [116.396, 39.993], aliases: [鸟巢]}
    - {name: 北京工人体育场, address: 朝阳区工人体育场北路, at: [116.447, 39.930], aliases: [工体]}
    - {name: 国家会议中心, address: 朝阳区天辰东路7号, at: [116.390, 40.000]}
  restaurant:
    - {name: 全聚德(前门店), address: 东城区前门大街30号, at: [116.398, 39.896], aliases: [前门全聚德]}
    - {name: 胡大饭馆(簋街总店), address: 东城区东直门内大街233号, at: [116.419, 39.941], aliases: [簋街胡大]}
    - {name: 海底捞火锅(西单店), address: 西城区西单北大街109号7层, at: [116.373, 39.914], aliases: [西单海底捞], group: 海底捞}
    - {name: 海底捞火锅(望京店), address: 朝阳区望京街9号4层, at: [116.482, 39.990], aliases: [望京海底捞], group: 海底捞}
    - {name: 海底捞火锅(牡丹园店), address: 海淀区花园东路2号, at: [116.368, 39.978], aliases: [牡丹园海底捞], group: 海底捞}
  cafe:
    - {name: 星巴克(国贸商城店), address: 朝阳区建国门外大街1号国贸商城1层, at: [116.460, 39.909], aliases: [国贸星巴克], group: 星巴克}
    - {name: 星巴克(五道口店), address: 海淀区成府路28号1层, at: [116.339, 39.992], aliases: [五道口星巴克], group: 星巴克}
    - {name: 星巴克(金融街店), address: 西城区金城坊街2号1层, at: [116.362, 39.916], aliases: [金融街星巴克], group: 星巴克}
    - {name: 星巴克(方庄店), address: 丰台区蒲芳路28号1层, at: [116.430, 39.865], aliases: [方庄星巴克], group: 星巴克}
  pharmacy:
    - {name: 同仁堂(大栅栏店), address: 西城区大栅栏街24号, at: [116.395, 39.895], aliases: [大栅栏同仁堂], group: 同仁堂}
    - {name: 同仁堂(望京店), address: 朝阳区广顺北大街33号, at: [116.468, 40.003], aliases: [望京同仁堂], group: 同仁堂}
    - {name: 同仁堂(双榆树店), address: 海淀区北三环西路45号, at: [116.329, 39.968], aliases: [双榆树同仁堂], group: 同仁堂}
    - {name: 同仁堂(丰台北大地店), address: 丰台区丰台北路79号, at: [116.293, 39.866], aliases: [北大地同仁堂], group: 同仁堂}
  supermarket:
    - {name: 物美超市(联想桥店), address: 海淀区中关村东路118号, at: [116.334, 39.970], aliases: [联想桥物美], group: 物美}
    - {name: 物美超市(惠新店), address: 朝阳区惠新东街8号, at: [116.424, 39.982], aliases: [惠新物美], group: 物美}
    - {name: 物美超市(玉蜓桥店), address: 丰台区蒲黄榆路2号, at: [116.422, 39.868], aliases: [玉蜓桥物美], group: 物美}
  florist:
    - {name: 花间小筑鲜花店, address: 朝阳区东三环中路59号, at: [116.461, 39.899], aliases: [花间小筑]}
    - {name: 春晓花坊, address: 海淀区万柳中路15号, at: [116.297, 39.967]}
    - {name: 玉兰花艺, address: 西城区新街口北大街57号, at: [116.371, 39.945]}
  bakery:
    - {name: 好利来(崇文门店), address: 东城区崇文门外大街18号, at: [116.419, 39.897], aliases: [崇文门好利来], group: 好利来}
    - {name: 好利来(公主坟店), address: 海淀区复兴路21号, at: [116.305, 39.909], aliases: [公主坟好利来], group: 好利来}
    - {name: 好利来(亚运村店), address: 朝阳区安立路68号, at: [116.408, 39.998], aliases: [亚运村好利来], group: 好利来}
  bank:
    - {name: 招商银行(建国路支行), address: 朝阳区建国路116号, at: [116.465, 39.907], aliases: [建国路招行], group: 招商银行}
    - {name: 招商银行(中关村支行), address: 海淀区中关村大街11号, at: [116.315, 39.983], aliases: [中关村招行], group: 招商银行}
    - {name: 招商银行(宣武门支行), address: 西城区宣武门外大街30号, at: [116.375, 39.896], aliases: [宣武门招行], group: 招商银行}
  gym:
    - {name: 乐刻运动(劲松店), address: 朝阳区劲松南路1号, at: [116.459, 39.880], aliases: [劲松乐刻]}
    - {name: 超级猩猩(西直门店), address: 西城区西直门外大街1号, at: [116.352, 39.941], aliases: [西直门超级猩猩]}
  vet:
    - {name: 中国农业大学动物医院, address: 海淀区圆明园西路2号, at: [116.280, 40.025], aliases: [农大动物医院]}
    - {name: 美联众合动物医院(朝阳公园店), address: 朝阳区朝阳公园西路9号, at: [116.474, 39.940], aliases: [美联众合]}
  parcel:
    - {name: 菜鸟驿站(回龙观店), address: 昌平区育知东路30号, at: [116.337, 40.079], aliases: [回龙观菜鸟驿站]}
    - {name: 顺丰速运(双井营业点), address: 朝阳区百子湾南二路78号, at: [116.471, 39.897], aliases: [双井顺丰]}
