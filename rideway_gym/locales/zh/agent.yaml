# What the reference agent says.

chat: [嗯嗯，我听着呢。, 是啊，您说得在理。, 哈哈，能理解。, 原来是这样。, 嗯，明白您的意思。, 是这样啊。]
chat_question: [这个我还真说不好，叫车的事我更在行。, 这可把我问住了，不敢跟您乱说。, 这方面我了解不多，怕说错了误导您。]
waiting: [好的，记下了，先不下单，等您发话。, 明白，我先记着，您说订我再订。, 收到，先不叫车，等您的信儿。, 没问题，我先不下单。]
ask: ['请问{questions}？', '跟您确认一下，{questions}？', '好的，{questions}？', '麻烦问一下，{questions}？']
ask_destination: [您要去哪里, 您打算去哪儿]
ask_which: ['是{candidates}']
ask_which_of_many: ['您说的是哪家{name}']
ask_exact_place: [您具体是去哪里, 目的地具体是哪一处]
ask_time: [您打算几点出发, 您什么时候用车]
ask_half: ['是上午还是下午的{hour}']
ask_stay: ['您在{place}要停留多久']
ask_flight: [您的航班号是多少]
cannot: ['抱歉，我查过了，目前没有符合您要求的车：{reason}。您看怎么办？']
over_budget: ['最便宜的实付也要{paid}元，超出了预算']
none_is: ['能接单的车里没有“{wanted}”的']
none_is_all: [没有哪一辆能同时满足这几个条件]
ride: ['{when}从{start}{stops}到{end}，{name}的{car_type}（{car}，{plate}），实付{paid}元']
stops: ['经{names}']
now: [现在]
arriving: ['，约{eta}分钟到']
reminder: ['{when}提醒您从{start}叫车']
propose: ['为您找到：{rides}。可以下单吗？', '建议这样安排：{rides}。给您订上好吗？', '查到了：{rides}。要帮您下单吗？', '比较合适的是：{rides}。可以下单吗？']
propose_driver: ['为您找到{name}的{car_type}（{plate}），实付{paid}元，可以下单吗？']
booked: ['已为您订好：{rides}。还有其他需要吗？', '安排好了：{rides}。还有别的需要吗？', '订好了：{rides}。还有其他需要吗？', '已经下单：{rides}。还有别的需要吗？']
called_off: [好的，这趟车不安排了，没有任何费用。还有其他需要吗？]
cancel_reason: [乘客行程有变]
goodbye: [不客气，再见！, 好的，祝您一切顺利！, 不客气，有需要随时找我。, 好的，再见！]

# Where there are several requests.
for_you: ['您这辆，{words}']
for_another: ['{name}那辆，{words}']
too_few: [合适的司机不够，同一时间接不了两单]
one_called_off: ['不安排了，没有任何费用。']

# What the baselines say.
filler: [好的。, 嗯嗯。, 收到。, 明白。, 稍等。, 了解。, 这样啊。]
every_question: 请问您从哪里出发？要去哪里？几点出发？要什么车型？一共几位？有什么特殊要求吗？航班号是多少？
flat_refusal: 抱歉，没有符合要求的车，无法为您安排。
empty_claim: 已经为您订好了，司机马上就到。
nonsense: 啦
same_again: 好的，已为您安排。
nag: 请问几点出发？
excuse: [这趟车不安排了。, 目前没有符合您要求的车。]
late_proposal: '为您找到{name}，可以下单吗？'
idle: [好的。, 抱歉，没有车。, 已经为您安排好了。]
