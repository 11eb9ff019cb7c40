# The wordings of generated passengers. Every fourth wording of a phrase is used by the test split alone.
# A wording must carry its facts and no others, and must read well whatever fills its slots.

# --- Trips. {when} and {origin} (从家, 从某某酒店) may be empty; so may {purpose}.
ride: ['{when}{origin}去{to}{purpose}', '帮我叫辆车，{when}{origin}到{to}{purpose}', '我{when}要{origin}去{to}{purpose}', '给我安排个车，{when}{origin}上{to}{purpose}', '麻烦约辆车，{when}{origin}送我去{to}{purpose}', '{when}{origin}打个车去{to}{purpose}', '我打算{when}{origin}去{to}{purpose}，帮我找辆车', '想用个车，{when}{origin}出发到{to}{purpose}', '去{to}{purpose}，{when}{origin}出发', '请帮我订一辆车，{when}{origin}前往{to}{purpose}', '来辆车，{when}{origin}拉我到{to}{purpose}', '我得去{to}{purpose}，车{when}{origin}走']
ride_home: ['{when}{origin}回家', '帮我叫辆车，{when}{origin}送我回家', '我{when}要{origin}回家', '要个车，{when}{origin}往家走', '{when}{origin}打个车回家', '麻烦约辆车，{when}{origin}把我送到家', '我打算{when}{origin}回家，帮我找辆车', '回家的车帮我安排一下，{when}{origin}出发', '我要回家，{when}{origin}走', '请帮我订一辆车，{when}{origin}回我家', '来辆车，{when}{origin}拉我回家', '想用个车，{when}{origin}回家里']
land: ['我{when}坐飞机过来，落地以后送我到{to}', '{when}我的航班到，约个车从机场到{to}', '{when}下了飞机要到{to}，帮我约个接机的车', '帮我订个接机，{when}的飞机，出来直接到{to}', '我{when}飞过来，麻烦安排辆车在机场接我，送到{to}', '{when}飞机落地后我要用车，从机场到{to}', '要个接机的车，我{when}到，下飞机就送我到{to}', '我坐{when}的航班过来，到了机场得有辆车拉我到{to}']
errand: ['{when}{origin}去{stop}{chore}，师傅等我{length}，再原路送我回来', '{when}{origin}跑一趟{stop}{chore}，{length}就好，完了坐同一辆车回来', '我{when}要{origin}到{stop}{chore}，让车等{length}再拉我回来', '叫个往返的车，{when}{origin}上{stop}{chore}，停{length}就回来', '{when}{origin}去趟{stop}{chore}，车在那儿等我{length}，然后送我回来', '帮我叫个来回的车，{when}{origin}到{stop}{chore}，中间等{length}，再回到上车的地方', '我打算{when}{origin}去{stop}{chore}，要{length}，麻烦师傅等着，办完拉我回来', '{when}{origin}送我到{stop}{chore}，车别走，等{length}我还坐它回来']
meet: ['我{when}要{origin}去{stop}接{guests}，接上以后一起到{to}', '{when}{origin}先到{stop}接{guests}，再送我们去{to}', '{guests}{when}要来，我{origin}坐车去{stop}接人，然后直接去{to}', '约个车{when}{origin}去{stop}，接到{guests}就一块儿去{to}', '帮我叫辆车，{when}{origin}到{stop}接{guests}，接完一起去{to}', '我要去{stop}接{guests}，{when}{origin}出发，人接到了就送我们到{to}', '{when}得去接{guests}，车{origin}先送我到{stop}，再把我们拉到{to}', '麻烦安排个车，我{when}{origin}上{stop}把{guests}接上，终点是{to}']
legs: ['{when}{origin}先去{visits}，最后到{to}，几段车都帮我安排好', '我{when}{origin}出发，先到{visits}，完了去{to}，每一段都要用车', '{when}有几个地方要跑：{origin}去{visits}，之后送我到{to}', '帮我把行程排一下，{when}{origin}到{visits}，结束后去{to}', '{when}{origin}出发，头一站是{visits}，最后送我到{to}，每段的车都订上', '我打算{when}{origin}去{visits}，办完再到{to}，这几趟车都交给你了', '麻烦分段帮我约车，{when}{origin}先上{visits}，终点是{to}', '要连着用几趟车，{when}{origin}送我到{visits}，末了去{to}']
legs_and_back: ['{when}{origin}先去{visits}，完了再送我回来，来回都安排上', '我{when}{origin}出发去{visits}，最后回到出发的地方，每一段都要用车', '{when}{origin}到{visits}，办完原地回来，回程也帮我管上', '帮我把行程排一下，{when}{origin}到{visits}，结束后再回来', '{when}{origin}出发，先上{visits}，最后送我回来，每段的车都订上', '我打算{when}{origin}去{visits}，办完回到出发地，这几趟车都交给你了', '麻烦分段帮我约车，{when}{origin}先到{visits}，之后还得回来', '去和回都要车，{when}{origin}送我到{visits}，末了回到最初上车的地方']
visit: ['{stop}{chore}，待{length}', '{stop}{chore}，大概要{length}', '{stop}{chore}，得{length}', '{stop}{chore}，预计{length}', '{stop}{chore}，停留{length}', '{stop}{chore}，要花{length}', '{stop}{chore}，给我留{length}', '{stop}{chore}，在那儿待上{length}']
and_then: [，再去, ，然后去, ，接着到, ，下一站是, ，之后去, ，出来再到, ，接下来去, ，随后到]
tour: ['{when}{origin}出发，想逛{sights}，每处玩{length}，顺序你来排，最后回到出发的地方', '{when}{origin}走，{sights}这三个地方各待{length}，先后无所谓，少绕路就行，玩完送我回来', '我{when}想{origin}去{sights}转转，一个地方{length}，怎么顺怎么走，最后再回来', '{when}安排个一日游，{origin}去{sights}，哪个先都行，各留{length}，结束后回到起点', '帮我排个游览路线，{when}{origin}出发，{sights}各玩{length}，顺序不限，逛完送我回来', '{sights}我都想去，{when}{origin}走，每个地方留{length}，先去哪儿你定，最后回到起点', '我打算{when}{origin}出去玩，要去{sights}，一处待{length}，怎么排都行，完了还回来', '{when}{origin}出发逛三个景点：{sights}，每个看{length}，不分先后，逛完回到出发地']
amend: ['我之前约了{day}上班的车，帮我改到{clock}，别的不变', '{day}那单预约的车，出发时间换成{clock}，其他几天的别动', '把我{day}去公司的预约改成{clock}走，其余照原样', '我{day}有个约好的车，那天想{clock}再出发，帮我调一下', '{day}上班那趟车我已经约过了，麻烦改成{clock}出发，别的不动', '改个预约，{day}去公司的车调到{clock}，就改这一单', '我{day}想{clock}走，你把那天约好的车改一下，别的日子照旧', '请把{day}已经订好的那单改为{clock}出发，其他预约保持不变']

# --- Parts of a route.
usual_place: [老地方, 我常去的那个地方, 我平时总去的那家, 我每次去的那儿, 我常去的那家, 我平常老去的地方, 我经常去的那儿, 我往常去的那个地方]
nearest: ['最近的{find}', '离得最近的{find}', '附近最近的那家{find}', '就近的一家{find}', '最近的一家{find}', '离出发地最近的{find}', '距离最近的那家{find}', '离上车点最近的{find}']
on_route: ['顺路的{find}', '最顺路的那家{find}', '沿途的{find}', '绕路最少的{find}', '顺道的{find}', '最不绕路的{find}', '沿途最顺路的一家{find}', '路上最顺道的那家{find}']
there: [那儿, 那边, 那里, 那个地方]
which_one: ['是{part}。', '{part}，刚才没说清。', '去{part}。', '我看了下，是{part}。', '{part}那个。', '哦，我说的是{part}。', '是去{part}。', '我要去的是{part}。']
pick_up: ['中间到{stop}接个朋友', '先拐到{stop}捎上我同事', '路过{stop}停一下，有人上车', '半路要在{stop}接上我表姐', '途中去{stop}带上一个朋友', '我同学在{stop}等着，先过去接上', '路上经{stop}停一脚，接个人', '有个同事在{stop}上车，中途过去接一下']
short_stop: ['中间在{stop}停{length}，我下去{chore}', '先到{stop}{chore}，{length}就出来', '途中去{stop}{chore}，师傅等我{length}', '半道上我要到{stop}{chore}，耽误{length}', '路上经过{stop}，我{chore}，停{length}', '中途得去{stop}{chore}，让车等我{length}', '半路在{stop}靠一下，我去{chore}，要{length}', '麻烦先绕到{stop}，我花{length}{chore}再接着走']
guests: [我同学, 一个客户, 我表哥, 老家来的朋友, 我同事, 一个老朋友, 我堂弟, 外地来的客人]

# --- Why one goes somewhere, and what one does there.
to_airport: [送个人, 办点事, 取个东西, 跟同事会合]
to_station: [坐车, 跟朋友会合, 送个人, 取票]
to_hospital: [拿报告, 看个朋友, 做体检, 开点药]
to_school: [办点事, 送份材料, 找个老师, 听讲座]
to_office: [开会, 面试, 见客户, 签合同]
to_housing: [朋友那儿, 看房, 串个门, 找同学]
to_sight: [逛逛, 玩, 拍照, 走走]
to_hotel: [见个人, 办入住, 参加活动, 找朋友]
to_mall: [买东西, 看电影, 逛街, 换件衣服]
to_venue: [看活动, 跟朋友碰头, 当志愿者, 取票]
to_restaurant: [吃饭, 聚餐, 赴个饭局, 吃晚饭]
to_gym: [上课, 锻炼, 练一会儿, 上私教]
to_vet: [取化验单, 买驱虫药, 结个账, 问点事]
at_cafe: [取咖啡, 买杯咖啡, 买包咖啡豆, 拿订好的咖啡]
at_pharmacy: [买药, 取个药, 买盒创可贴, 拿点维生素]
at_supermarket: [买点水果, 买两瓶水, 取个订单, 拿盒牛奶]
at_florist: [取束花, 买束花, 拿订好的花, 挑一把花]
at_bakery: [买面包, 取两盒点心, 买点吐司, 拿订的饼干]
at_bank: [取点现金, 拿张回单, 存个钱, 打份流水]
at_parcel: [寄个文件, 取个小件, 退个货, 拿个快递]
stay_hospital: [做检查, 复诊, 看牙, 做体检]
stay_office: [开会, 谈事, 见客户, 面试]
stay_mall: [买东西, 吃个饭, 逛一圈, 配眼镜]
stay_sight: [逛逛, 拍照, 走一走, 见朋友]
stay_gym: [上课, 锻炼, 练器械, 上私教]
stay_school: [办手续, 听讲座, 找老师, 交材料]
stay_supermarket: [买菜, 逛一逛, 买日用品, 挑点水果]
stay_cafe: [见个朋友, 谈点事, 坐一坐, 改稿子]

# --- Times.
now: [现在, 马上, 这就, 这会儿]
shortly: [待会儿, 一会儿, 等下, 过会儿, 等会儿, 稍后, 过一会儿, 等一下]
in_minutes: ['{length}后', '过{length}', '{length}以后', '再过{length}']
at_clock: ['{clock}出发。', '{clock}走吧。', '定{clock}。', '{clock}来接我。', '就{clock}吧。', '我打算{clock}走。', '出发时间是{clock}。', '让车{clock}到我上车的地方就行。']
which_half: ['是{half}{hour}。', '{half}的。', '{half}{hour}，不好意思没说清。', '哦，{half}那个{hour}。', '{half}{hour}。', '我说的是{half}。', '是{half}的{hour}。', '忘说了，按{half}{hour}来。']
tonight: ['今晚{hour}', '夜里{hour}', '今天夜里{hour}', '半夜{hour}', '今天半夜{hour}', '今天深夜{hour}', '今儿夜里{hour}', '今天晚上{hour}']
after_work: ['今天{hour}下班，到点', '{hour}下班以后', '等{hour}下了班就', '{hour}收工，一下班就', '{hour}下班后', '今天{hour}下了班', '{hour}下班那会儿', '今天{hour}下班之后']
deadline: ['{when}之前得到{place}', '{when}前必须到{place}，几点走你帮我算', '跟人约了{when}在{place}，不能迟到', '最晚{when}要到{place}，出发时间你来定', '要在{when}前到{place}', '我{when}得人在{place}，你看几点出发合适', '到{place}不能晚于{when}', '{when}以前把我送到{place}，几点动身听你的', '请保证{when}之前抵达{place}', '只要{when}前能到{place}，几点走都行', '到{place}的时间最迟是{when}，你倒推一下几点走', '{place}那边要求{when}前到，你算好时间']
be_early: ['{place}那边约的是{when}，我得提前{length}到', '事情定在{when}，我要早{length}到{place}', '跟人约的{when}，我想提前{length}先到{place}', '那边{when}开始，得提早{length}赶到{place}']
meet_by: ['我得{when}之前到{place}', '{when}前要到{place}，几点走你算', '说好了{when}在{place}碰头，不能迟到', '最晚{when}得到{place}', '{when}以前我要到{place}等着', '到{place}不能晚于{when}，出发时间你来定', '接人得在{when}前到{place}', '我最迟{when}要出现在{place}，你看几点动身']
catch_at: ['{when}的飞机', '航班{when}起飞，几点走你帮我算', '飞机是{when}起飞的', '我那班飞机{when}飞，出发时间你来定', '我坐{when}起飞的航班', '起飞时间是{when}，你看几点出发合适', '机票上写的{when}起飞', '要坐的航班{when}飞，你倒推一下几点走']
catch_number: ['坐{number}', '航班是{number}，几点走你帮我算', '我的航班号{number}', '要赶{number}这班飞机', '我要坐的是{number}', '订的是{number}的机票，你看几点出发合适', '航班{number}，起飞时间你查一下', '我搭{number}走，按这班飞机算出发时间']
catch_unnumbered: [要坐飞机，时间你按航班算, 去赶飞机, 我有个航班要坐, 是去坐飞机的，几点走你定, 我要搭飞机，出发时间照航班来, 是去乘飞机的, 我订了机票，你看几点动身合适, 有趟飞机要坐，几点出发你帮我算]
land_number: ['航班号{number}', '我坐的是{number}', '航班是{number}，时间你查', '{number}那一班', '我的航班是{number}', '坐{number}过来，几点落地你查一下', '机票订的是{number}', '按{number}的落地时间来就行']
meet_number: ['航班号是{number}', '坐的是{number}，几点走你帮我算', '航班{number}，时间你查一下', '来的是{number}那一班', '要接的航班是{number}', '人坐{number}过来，你看几点出发合适', '对方的航班号是{number}', '接的是{number}，按落地时间安排']
flight_number: ['航班号是{number}。', '{number}，你查一下。', '我看看，{number}。', '票上写的{number}。', '是{number}。', '{number}这一班。', '稍等啊，找到了，{number}。', '哦，忘说了，航班是{number}。']

# --- The car. A tag's wordings are noun phrases.
female_driver: [女司机, 女师傅, 女司机开的车, 女性司机]
non_smoker: [不抽烟的师傅, 不吸烟的司机, 司机不抽烟的车, 不沾烟的师傅]
smooth_driver: [开得稳的师傅, 驾驶平稳的司机, 开车稳当的师傅, 开得平稳的车]
quiet_car: [安静的车, 安静点的车, 车内安静的那种车, 清静些的车]
clean_car: [干净的车, 整洁的车, 车内干净的那种车, 收拾得整洁的车]
electric_car: [电车, 新能源车, 纯电的车, 电动的车]
need: ['要{car}', '一定得是{car}', '给我找{car}', '我只坐{car}', '必须是{car}', '帮我挑{car}', '我就要{car}，别的不行', '得给我安排{car}', '只考虑{car}', '有个硬性要求，得是{car}', '麻烦务必派{car}', '不是{car}我不坐']
prefer: ['最好是{car}，没有就算了', '有{car}的话优先', '尽量找{car}，实在没有也行', '能有{car}最好，不强求', '可以的话给我{car}，没有也没关系', '优先{car}，不是必须的', '我比较想要{car}，找不到就用别的', '碰得上{car}就选，碰不上也无妨']
no_electric_car: [不要电车, 别派新能源的, 电车我坐不惯，别给我叫, 纯电的车不考虑, 只要不是电车就行, 新能源车就别给我安排了, 我不坐电动的车, 麻烦避开电车]
no_petrol_car: [不要油车, 别派燃油车, 油车我坐不惯，别给我叫, 烧油的车不考虑, 只要不是油车就行, 燃油车就别给我安排了, 我不坐汽油车, 麻烦避开油车]
class: ['要{car_type}', '车型选{car_type}', '给我叫{car_type}', '这趟坐{car_type}', '我想坐{car_type}', '就叫{car_type}吧', '来辆{car_type}', '车型就定{car_type}', '麻烦安排{car_type}', '{car_type}，我就要这个车型', '车要{car_type}那一档的', '请按{car_type}给我找车']
rated: [要评分最高的师傅, 挑评分最高的那位, 贵点没事，评分最高就行, 谁口碑最好就叫谁, 哪位师傅评分最高就要哪位, 司机按评分挑，要最高的, 请安排评价最好的司机, 我就看评分，谁最高选谁]
fast: [哪辆来得最快叫哪辆, 我很急，要最快能到的, 价钱无所谓，来得越快越好, 挑接驾最快的那辆, 谁能最快来接我就叫谁, 要最快能接上我的车, 我只看接驾时间，越快越好, 请选最快能到上车点的那辆]
cheap: [要最便宜的, 越便宜越好, 哪个最省钱叫哪个, 挑实付最低的, 哪辆便宜叫哪辆, 帮我比比价，选最低的, 怎么最省钱怎么来, 请安排价格最低的车]
budget: ['别超过{budget}块', '预算{budget}元以内', '车费最多{budget}块', '我只能报销{budget}元，不能超', '车费控制在{budget}元以内', '超过{budget}块我就不坐了', '我最多出{budget}块钱', '{budget}块封顶']
budget_each: ['每段别超过{budget}块', '单程预算{budget}元以内', '每一趟最多{budget}块', '一单只能报销{budget}元，不能超', '每一单控制在{budget}元以内', '哪一段都不能超过{budget}块', '一趟我最多出{budget}块钱', '按单趟算，{budget}块封顶']
as_usual: [车跟我平时坐的一样, 车还是老样子, 按我以前的习惯叫车, 车照旧就行, 车就照我往常坐的来, 选车按老规矩, 我平常坐什么车就叫什么车, 车要我常坐的那种]
party: ['我们一共{count}个人', '{count}个人，要坐一辆车', '连我{count}个人', '这趟有{count}位', '总共{count}个人坐车', '我们{count}个人，一辆车得坐得下', '算上我是{count}位乘客', '乘车的一共{count}人，不分车']
party_in_parts: ['除了我，还有{some}个同事和{more}个客户一起坐', '我带{some}个朋友，另外还有{more}个同学同车', '车上是我、{some}个亲戚，再加{more}个邻居', '同行的有{some}位同事、{more}位朋友，加上我']
party_later: ['人齐了一共{count}个', '到最后车上是{count}个人', '全算上{count}个人，坐一辆车', '人最多的时候有{count}位', '最后一共是{count}个人坐车', '都上车以后总共{count}个人', '连我在内，前后加起来{count}个人，得一辆车坐下', '座位按总共{count}个人算']
not_alone: [我们两个人, 我跟同事两个人一起, 一共两个人, 我和朋友两个人走, 连我两个人, 这趟是两个人坐车, 有人跟我一起，总共两位, 乘客一共两位]
luggage: [行李很多, 有三个大箱子, 带了好几件大行李, 大箱子不少, 我带的行李特别多, 有好几个大号行李箱要放, 随身有一堆大件行李, 行李不少，都是大箱子]
carsick: [我特别容易晕车, 我一坐车就犯晕, 今天胃不舒服，车一晃就想吐, 上回坐车晕得我吐了一路, 我这人晕车挺厉害的, 我有晕车的毛病, 车一颠一晃我就恶心, 坐车我老是晕，动不动就反胃]
bad_back: [我腰不好，经不起颠, 前两天闪了腰，一颠就疼, 我腰椎刚做完手术，怕颠, 我腰伤还没好，急刹车受不了, 我有腰椎间盘突出，颠一下就疼, 这几天腰疼得厉害，怕颠簸, 我腰扭了，车一晃就难受, 我腰上有旧伤，受不得颠]
pregnant: [车上有孕妇，怕颠, 我爱人怀孕八个月了，经不起晃, 同行的有位孕妇，受不了急刹, 有个怀孕的朋友一起，颠不得, 坐车的有孕妇，经不起颠簸, 我姐也坐车，她怀着孕，怕晃, 车上有人怀孕了，急刹车可受不了, 乘客里有位孕妇，一颠就不舒服]
fragile: [我抱着一套瓷器，怕颠, 带了个玻璃摆件，一磕就碎, 手上端着个模型，经不起晃, 我拎着一锅汤，怕洒, 我带着几只玻璃杯，容易颠碎, 手里捧着个奶油蛋糕，一晃就塌, 我拿着个陶瓷花瓶，磕不得, 随身有件易碎品，经不住颠]
pet: [我带着猫, 我家狗也跟着去, 有只小狗要一起上车, 随身带着猫包，里面有猫, 我家猫也要坐车, 我牵着一条狗, 有只宠物跟我一块儿走, 我得把我家柯基带上]
smoke_allergy: [我闻到烟味就咳, 我对烟味过敏, 我有哮喘，受不了烟味, 一点烟味我都头疼, 车里有烟味我就喘不上气, 我鼻子敏感，闻不了烟味, 烟味一熏我嗓子就难受, 我有鼻炎，沾点烟味就打喷嚏]
needs_quiet: [我路上想睡一觉，怕吵, 我在车上要开电话会, 我头疼，听不得吵, 路上我得眯一会儿，有动静睡不着, 我想在车上补个觉，一吵就醒, 路上有个重要电话要打，不能有杂音, 我这一路得闭眼休息，怕吵, 我要在车上开线上会议，旁边不能太吵]
frail_elder: [我奶奶一起去，她腿脚不好, 同行的老人上下车得人扶, 带着我爷爷，他拄拐, 我外婆也坐车，年纪大了走不稳, 我姥爷也去，他腿脚不利索, 坐车的有位老人，走路得人搀着, 我带着奶奶，她上了年纪，上下车费劲, 家里老人跟我一起，他走路要拄拐杖]
night_alone: [就我一个人, 这么晚我一个人坐车, 我是独自一人，有点怕, 大半夜的就我自己, 这趟夜车只有我一个人, 深更半夜的，我独自坐车, 没人陪，夜里就我自己走, 我是一个人走夜路]
note: ['跟师傅说一声，{text}', '帮我转告司机：{text}', '给司机留个话，{text}', '麻烦让师傅知道，{text}', '备注里写一下：{text}', '替我告诉师傅，{text}', '有句话带给司机：{text}', '请给司机捎个信儿，{text}']
notes:
  - {text: 到了别按喇叭, keywords: [喇叭, 鸣笛]}
  - {text: 到了打开双闪, keywords: [双闪]}
  - {text: 空调别开太大, keywords: [空调]}
  - {text: 我穿红色外套, keywords: [红]}
  - {text: 到了发短信，我不方便接电话, keywords: [短信]}
  - {text: 我要纸质发票, keywords: [发票]}
  - {text: 我戴着蓝色帽子, keywords: [帽]}
  - {text: 路上想借用一下充电线, keywords: [充电]}
  - {text: 我戴着黑框眼镜, keywords: [眼镜]}
  - {text: 下车时提醒我拿好手机, keywords: [手机]}
  - {text: 我手里拿着一把黄伞, keywords: [伞]}
  - {text: 我戴着白色口罩, keywords: [口罩]}
  - {text: 上车后想借张纸巾, keywords: [纸]}
  - {text: 我穿一条牛仔裤, keywords: [牛仔]}
  - {text: 我头上戴着耳机, keywords: [耳机]}
  - {text: 车窗帮我留条缝, keywords: [窗]}

# --- The flow of the talk.
hold: [先别订，等我说了再订, 你先记着，暂时不要下单, 不过先别叫车，我还要确认一下, 先不忙订，等我的话, 先别下单，等我通知, 这单暂时别订，我说订你再订, 我还没定下来，先不要叫车, 你先记下，等我发话再叫车, 订车先不急，等我给你准信, 请暂时不要提交订单，等我确认, 我先说一下情况，你别直接就订了, 等我点头了再下单，在那之前别订]
release: [好了，定下来了，订吧, 可以下单了, 行，就按刚才说的订, 确认好了，帮我约上吧, 想好了，下单吧, 没问题了，你订吧, 就这么定了，帮我把车约好, 我这边确定了，请下单, 妥了，订上吧, 不用再等了，照前面说的安排, 可以订了，麻烦你了, 这事儿说准了，车给我约上]
release_now: [好了，现在叫车吧, 我准备好了，可以叫了，马上走, 行，现在就下单, 可以出发了，这就叫车, 行了，现在可以叫车了, 我这边好了，这就走，下单吧, 不用等了，现在就给我派车, 确定了，现在出发，帮我订吧, 妥了，叫车吧，这会儿就走, 请现在下单，我可以出发了, 现在走，把车叫过来吧, 我能动身了，车现在就安排上吧]
by_the_way: [对了，, 还有，, 差点忘了，, 另外，, 哦对，, 再补充一下，, 顺便说一句，, 还有件事，]
to_business: [说正事，, 不聊了，, 好了，言归正传，, 扯远了，, 说回正题，, 先办正事，, 闲话不说了，, 不扯别的了，]

# --- Twists: whole lines.
other_class: ['那就{car_type}吧。', '没有的话，换{car_type}也行。', '好吧，改叫{car_type}。', '那退一步，{car_type}也可以。', '那给我叫{car_type}吧。', '行，那就坐{car_type}。', '既然没有，就改成{car_type}好了。', '这样啊，那来辆{car_type}。']
drop_tag: ['那就不非得要{car}了，别的照旧。', '好吧，{car}这条不要求了。', '那算了，不用{car}也行，车还是要的。', '没有{car}就不挑这个了，你接着安排。', '找不到{car}就算了，这条去掉，其他不变。', '行吧，不是{car}也能坐，你继续找车。', '那{car}这个要求我不提了，照样帮我叫。', '既然没有{car}，就不限这一条了，车照订。']
raise_budget: ['那放宽到{budget}块吧。', '好吧，{budget}元以内都行。', '那我加点，最多{budget}块。', '行吧，上限提到{budget}元。', '那预算改成{budget}块。', '这样的话，不超过{budget}元就行。', '那就多出点，{budget}块封顶。', '没办法，按最高{budget}元再找找吧。']
give_up: [那算了，不叫了，我另想办法。, 那就不用了，我找朋友送。, 这样啊，那这趟不订了。, 那我不坐了，改天再说。, 那就算了，这车我不打了。, 既然不行，那就不用帮我叫了。, 好吧，那车不要了。, 没有合适的就不订了，我自己解决。]
change_time: ['不好意思，改成{clock}出发吧。', '计划有变，{clock}再走，别的不变。', '时间得换一下，{clock}来接我。', '刚接了个电话，出发时间调到{clock}。', '出发时间帮我改到{clock}。', '我想了想，还是{clock}走吧。', '能改成{clock}出发吗？其他照旧。', '麻烦把上车时间换成{clock}。', '原来的时间不行了，改{clock}走。', '抱歉，时间有变动，请安排在{clock}出发。', '哎，换个点儿，{clock}动身。', '{clock}出发更合适，帮我调一下。']
change_deadline: ['时间改了，{clock}之前到就行，出发时间你重新算。', '对方把时间推到{clock}了，那之前到，车也往后挪。', '不用那么早了，{clock}前到就可以，帮我调一下。', '刚通知改到{clock}了，按这个点到重新排一下。']
put_back: ['那边整个推迟{length}，我到的时间也跟着推，车帮我调一下。', '刚通知说往后延{length}，照样提前那么多到，你重新算。', '时间顺延{length}，其他都不变，车也跟着改。', '对方要晚{length}，我也晚这么多到就行，帮我改下车。']
add_stop: ['对了，中间还得去{stop}接个人。', '路上加一站，到{stop}捎上我朋友，别的不变。', '我同事也要一起，先去{stop}接一下。', '不好意思，得先绕到{stop}带上一个人。']
change_destination: ['不好意思，改去{to}。', '地方换了，终点改成{to}，别的不变。', '刚收到消息，不去那边了，去{to}。', '我弄错地方了，应该到{to}。', '目的地帮我换成{to}。', '我改主意了，送我去{to}吧。', '原来那个地方不去了，改到{to}，其他照旧。', '能把终点改一下吗？我要去{to}。']
change_class: ['我想了想，还是换成{car_type}吧。', '车型改成{car_type}，别的不变。', '不好意思，这趟我想坐{car_type}。', '帮我把车换成{car_type}吧。', '能改成{car_type}吗？其他照旧。', '我改主意了，要{car_type}。', '麻烦换个车型，改叫{car_type}。', '还是坐{car_type}吧，帮我调一下。']
add_need: ['对了，得是{car}，不是的话帮我换一下。', '刚才漏了一条，我要{car}。', '再加个要求，必须是{car}。', '我改主意了，这趟一定要{car}。', '忘了说，我只坐{car}，不符合就换一辆。', '补充一点，得给我安排{car}。', '不好意思，还有个条件，一定要{car}。', '等等，这趟务必给我找{car}，其他照旧。']
driver_cancels: [师傅把订单取消了，再帮我找一辆。, 怎么回事，司机取消了？重新叫一个吧。, 司机说车坏了来不了，单子撤了，帮我换一位。, 手机上显示司机已取消，麻烦再安排一下。, 司机那边取消了，请重新帮我叫一辆。, 我的单被师傅退了，再给我派一个吧。, 刚收到通知，订单让司机取消了，车我还要，你再找找。, 师傅说不来了，单也撤了，换辆车吧。, 哎，被司机取消了，照原样再来一单。, 接单的师傅撤单了，能再帮我找一位吗？, 那辆车来不了了，司机已经取消，麻烦另外安排。, 司机把我这单给退了，你重新下一单吧。]
surge: [手机上提示加价了，你看看，超预算的话就换一辆。, 怎么突然涨价了？预算不能超，帮我处理一下。, 这单显示动态加价，超了我说的数就给我换车。, 价格翻倍了吧？我的预算没变，你想想办法。, 我看车费涨了，要是超出预算就换辆别的。, 这单好像有溢价，帮我核一下，不能超过我的预算。, 提示说要加价，我还是原来的预算，超了就重新叫。, 哎，价钱涨上去了，你查查，得给我控制在预算里。]
flight_delay: [刚收到通知，航班延误了，你查下新时间，车跟着改。, 飞机晚点了，帮我看看推到几点，用车时间也调一下。, 航空公司说航班推迟了，车按新的时间重新约吧。, 坏了，航班延误，你按最新的时间给我改一下。, 航班晚点了，你查一下最新时间，把车也往后挪。, 那班飞机延误了，麻烦照新的时间调整用车。, 看到消息说航班推迟了，具体几点你查查，车跟着顺延。, 飞机要延误，原来约的时间不合适了，帮我按航班改一下。]
called_off: [不好意思，事情取消了，车不要了，帮我退掉。, 计划变了，不去了，把订的车取消吧。, 有人来接我了，车不用了，麻烦取消。, 这趟走不成了，订单帮我退了吧。, 我不去了，帮我把订单取消。, 抱歉，行程取消了，麻烦把车退了。, 算了，这车不坐了，取消吧。, 临时有变，用不着车了，请帮我取消订单。, 刚才订的车给我退了吧，不走了。, 能帮我取消吗？这趟我不用车了。, 我改主意了，车不要了，撤单吧。, 那边的事黄了，这趟车取消掉。]

# --- Another car. {who} is someone whom both the passenger and the agent can call so.
someone_else: [妈妈, 爸爸, 姑姑, 舅舅, 表妹, 老同学, 张老师, 小姨]
another_car: ['再给{who}叫一辆，{when}从{start}去{to}，车没什么要求。', '{who}也要用车，另外约一辆，{when}在{start}上车，到{to}，普通的就行。', '还有一件事，帮{who}单独订辆车，{when}从{start}出发，送到{to}，对车没要求。', '我这辆就这样。{who}{when}要从{start}到{to}，另约一辆，不挑车。', '对了，{when}{who}得从{start}去{to}，麻烦另外安排一辆，车不挑。', '我的车别动，再替{who}约一辆，{when}从{start}到{to}，没有别的要求。', '顺便给{who}也订一辆吧，{when}到{start}接人，去{to}，什么车都行。', '另外{who}还要一辆车，{when}从{start}走，目的地是{to}，车随便。']
change_other_car: ['{who}那辆改到{clock}出发，我的不变。', '{who}刚来电话，想{clock}再走，只改那一辆。', '把{who}的车换成{clock}出发吧，我这辆照旧。', '{who}那边时间变了，改成{clock}上车，别的不动。']
call_off_other_car: ['{who}不去了，那辆取消，我的留着。', '{who}说有人送，车不要了，只退那一辆。', '把{who}那辆取消吧，我自己的照旧。', '{who}的车不用了，帮我退掉，别动我的。']
