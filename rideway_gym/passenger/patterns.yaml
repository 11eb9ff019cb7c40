# What the listener listens for. Each entry is a list of regular expressions, any of which counts.
# Every repetition is bounded, so that hearing takes linear time.

# --- Does a sentence ask for something, even with no question mark?
request:
  - 请问|请教|想问|问一下|问下|还想了解|想了解一下|想知道|需要知道|需要了解|还需要您|需要您(?:提供|告|确认|补充|选|说|给|再)
  - (?:请|麻烦|烦请|劳烦|劳驾|辛苦)[您你]?[^，。]{0,6}?(?:告诉|告知|提供|补充|确认|核对|选|挑|说|给|发|回复|回我|报|填|指定|定一?下)
  - 告诉我|告知我|跟我说|和我说|说一下|说下|报一下|报给我|发我|发给我|给我(?:一个|个|一下|说|报|发)|给个|回我|回复[“"「序数编]
  - 还差|还缺|就差|只差|还不知道|还没(?:说|提|告诉)|以下信息|[几两三四]个(?:信息|问题|细节)|确认(?:一下|下|几)|[您你](?:选|挑|定|看着选)一?[个位辆下]
  - 确认(?:后|无误|没问题)|没问题的话|可以的话|同意的话|[您你]点头|等[您你](?:确认|一句话)
  - 吗\W{0,3}$|呢\W{0,3}$|要不要|需不需要
  - (?i:please (?:tell|let|give|send|share|provide|confirm|choose|pick|select)|let me know|i need (?:your|to know|the)|tell me)
# An offer for later is not a question now.
standing_offer:
  - 随时|如需|如有|若有|若需|如果[^。]{0,30}(?:告诉我|跟我说|找我|联系|说一声)|有(?:任何|什么)?(?:需要|问题|变动|变化|情况)[^。]{0,4}(?:告诉|跟我说|找|再)
  - 到时候?再?(?:告诉|跟我)|[了后时]再?(?:告诉我|跟我说)一?声?\W{0,3}$|(?:上车|到达|下车)[前后时]请|我(?:会|已|来|先|再)[^，]{0,8}确认
  - (?i:if you need|anytime|any time|if anything|whenever)
lead_in:
  - '[:：]\W{0,3}$|以下|下面|如下'
rhetorical:
  - 难道|何必|何乐|谁不|谁让|谁能想|不是吗|您猜|你猜|怎么会|为什么呢|怎么说呢|[您你](?:刚才)?问

# --- Open questions, by topic.
origin:
  - 从哪|打哪|在哪[^，]{0,6}(?:上车|出发|等|接)|哪[^，]{0,7}(?:上车|出发|接[您你他她人]|起步|等车)|(?:从|在)什么(?:地方|位置)
  - '[您你他她人们](?:现在|目前|此刻|这会儿)?(?:人|站|具体)?[在住](?:哪|几号)|现在在哪|家(?:在|住)哪'
  - (?i:where (?:are you(?! (?:go|head|off))|should|shall|do you want to be picked|can (?:the driver|i|we))|where from)
destination:
  - (?:去|到|往|送|回|奔|经)[^，从在]{0,2}哪(?![^，]{0,4}接)|(?:去|到)什么地方|哪[家所座]|哪个(?:医院|机场|小区|学校|酒店|商场|车站|火车站|高铁站|站|店|校区|院区|景点|地方|万达)|哪[^，]{0,4}(?:下车|停|下$)|景点有哪
  - (?i:where (?:to|are you (?:go|head|off)|would you like to go|do you want to go))
time:
  - 几点|什么时[候间]|啥时[候间]|何时|哪天|哪一天|几号(?![门楼口航线])|周几|星期几|多久|多长时间|几分钟|多少分钟|几个?小时|多会儿|哪个时间
  - (?:现在|马上|立即|立刻|即时)[^？]{0,12}还是|(?:上午|早上|凌晨|今天|今晚|白天)[^？]{0,10}还是[^？]{0,4}(?:下午|晚上|傍晚|明|凌晨)|(?:下午|晚上|傍晚)[^？]{0,10}还是[^？]{0,4}(?:上午|早上|凌晨)|还是[^，]{0,3}(?:预约|现在)
  - (?i:what time|when (?:do|would|should|are|will)|how long|now or)
car_type:
  - (?:什么|啥|哪种|哪类|哪一种|哪档|哪款)样?的?(?:车|档)|哪一?个(?:车型|档)|车型[^，]{0,8}(?:偏好|要求|想法|讲究|倾向|指定)|车型偏好
  - (?:特惠|快车|特快|出租车?|优享|专车|豪华车?|六座|普通的|经济型?|商务车?)[^？师]{0,14}还是[^？师]{0,12}(?:特惠|快车|特快|出租|优享|专车|豪华|六座|好一?点|舒适|商务)
  - (?i:(?:what|which) (?:kind|type|class) of (?:car|ride|vehicle)|which car (?:type|class)|express or|or premi)
party:
  - 几位(?!司机|师傅)|几个人|几人|多少人|多少位|几口人|几个大人|一个人[^？]{0,6}(?:还是|吗)|几[件个只]大?(?:行李|箱)|多少行李|行李[^，]{0,4}(?:多|几|吗|大不)|有(?:没有|无)?[^，]{0,14}(?:行李|大件)|带[^，]{0,4}(?:行李|箱子)|同行
  - (?i:how many|any (?:luggage|bags|suitcases))
preference:
  - (?:有|有没有|有无)[^，]{0,10}(?<!车型)(?:偏好|要求|讲究|忌讳|特殊需求|特别需求|特殊需要|特别照顾|特别在意|预算)|预算[^，]{0,6}(?:多少|上限|范围|几)|多便宜|多少[^，]{0,4}以内|心理价|更?(?:看重|在意|在乎)|介不?介?意
  - (?i:any (?:other )?(?:preferences?|special|requirements?|requests?)|budget)
flight:
  - 哪[一]?[趟班个]的?(?:飞机|航班)|(?:什么|啥)航班|航班是
  - (?i:which flight|what flight)

# --- Topics named outright. They count when the sentence asks for information rather than for a yes.
origin_noun:
  - 起点|出发地|出发位置|出发点|上车(?:地|点|位置)|接[人您你]的?(?:地|位置)|(?:[您你]的|所在|当前|现在的)(?:具体)?位置|家的?(?:具体|详细)?(?:地址|住址)|住址|定位
  - (?i:pick-?up (?:location|address|point|spot)|starting point)
destination_noun:
  - 终点|目的地|途经点|经停|下车(?:地|点|位置)|(?:要|想)去的|第[一二三]站|(?:医院|酒店|学校|公司|机场|餐厅|店|机构|景点)的?(?:具体|详细)?(?:名|全称|地址|位置)
  - (?i:destination|drop-?off)
time_noun:
  - (?<!等待|接驾|起降)时间(?![上还比很充])|日期|时长|钟点
  - (?i:departure time|pick-?up time|the time)
car_type_noun:
  - 车型|档次
  - (?i:car type|car class)
party_noun:
  - 人数|行李(?:件数|数量|情况|数)
  - (?i:number of passengers|party size)
preference_noun:
  - (?<!车型)偏好|预算|(?:特殊|其他|别的|特别的?)[^，]{0,2}要求|特殊需求
  - (?i:preferences)
flight_noun:
  - 航班号|航班信息|班次号
  - (?i:flight n(?:umber|o))
place_noun:
  - 地址|地点|具体位置|地标|小区名|哪条路|在哪|名称|名字
  - (?i:address)

# --- Other kinds of question.
anything_else:
  - 还(?:有|需要|要|想)[^，]{0,6}(?:其他|其它|别的|什么|啥|事儿?)(?![^，]{0,5}(?:偏好|特殊|要求|讲究|地方要去))|还有[^，]{0,6}(?:需要|问题|帮)|(?:其他|其它|别的)(?:需求|需要|问题|事|吩咐|安排)|还能(?:帮|为)
  - (?i:anything else|something else|help with anything)
greeting:
  - ^[^还其别]{0,6}(?:有什么|有啥)(?:可以|能|需要)
choose:
  - 还是|哪一?(?:位|个|辆|笔|单|种|条|台|款|套|边|项)|选谁|要谁|叫谁|用谁|二选一|选一|挑一|请选择|您选|您挑|序号|编号|第几|几号(?:航站楼|门|口)
  - (?i:which|\bor\b|choose|pick one)
yes_or_no:
  - 吗|[嘛么吧不没]\W{0,3}$|是否|是不是|要不要|需不需要|对不对|行不行|好不好|可不可以|能不能|用不用|有没有问题|怎么样|如何|可否|能否|[您你]看呢|确认|核对|的话
  - (?i:^\W{0,3}(?:shall|should|would|do|does|is|are|can|may|want)\b|ok(?:ay)?\W{0,2}$|right\W{0,2}$|correct|confirm|sounds? good)
asks_to_be_told:
  - 告诉|告知|提供|补充|说一?下|说说|说明|给我|给出|给个|发我|报一|多少|什么|啥|哪|呢|是\W{0,2}$|记得|知道|了解|还差|还缺
  - (?i:tell|what|give|share|provide|send|know|need)
about_the_ride:
  - 车|单|司机|师傅|订|约|出发|行程|路线|起点|终点|地址|位置|时间|提醒|备注|取消|价|元|块|¥|机场|站|航|确认|方案|安排|接|送|走|改|换|去|选|点|这[位辆个样]|帮[您你]|给[您你]|为[您你]|要我|需要|对[吗吧不]|可以|行[吗不]|好[吗不]|没错|接受|指的|说的|要不要|正确|[Tt]\d|门|店|广场|区
  - (?i:ride|car|driver|book|order|confirm|shall|should|terminal|pick|ok|correct|right|which|go ahead)

# --- What a yes would agree to.
offer_to_redo:
  - 取消|重新|重订|重下|改订|换成|换一|改成|改为|改到
offer_of_extra:
  - 备注|顺便|分享|发票|短信|天气|推荐[^，]{0,6}(?:餐|吃|玩|景)|帮[您你](?:查|看|搜)|调整|修改
offer_to_book:
  - 下单|叫车|预约|预订|订|安排|叫|派|创建|用车|提醒|匹配|这[位辆]|师傅|约上
  - (?i:book|order|go ahead)

# --- Details of a question.
terminal_or_branch:
  - '[Tt]\d|航站楼|进站口|出站口|院区|校区|分店|门店|支行|哪家|[东南西北](?:广场|门|口)'
  - (?i:terminal)
mentions_origin:
  - 起点|出发地|上车|从[^，]{1,16}(?:出发|走)|当前位置|现在在|接[您你]
mentions_destination:
  - 终点|目的地|途经|[是要]去|指的是|说的是|送到|下车
mentions_time:
  - '[0-9一二两三四五六七八九十]点|\d[:：]\d\d|上午|下午|晚上|早上|现在就?(?:出发|走|用车)|今天|明天'
return_trip:
  - 回程|返程|回来的|回去的
refusal:
  - 没有|没能|没找到|没查到|未找到|未能|未查|找不到|叫不到|订不到|约不到|匹配不到|查不到|无法|不能|没法|暂无|无可用|无符合|只有|只剩|仅有|超出|超过|超了|高于|不够|不足|都不|均不|均无|满足不了|做不到|没车|不支持|不满足|不符合|最便宜的?也|最低也|都要|来不及
  - (?i:\bno\b|n't|cannot|unable|unavailable|only|exceed|over your)
