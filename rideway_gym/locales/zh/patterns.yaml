# Patterns for names and values. Those for questions are in listener.yaml.

# --- Places, as tools are given them. All but the first two match text without punctuation, in lower case.
saved_place:
  - '(?i)\s*(?:[我您]|乘客|用户)?的?(?:(?P<home>家里?|home)|(?P<work>公司|单位|work)|(?P<here>(?:当前|现在的?|所在)?(?:位置|定位)|这里|这儿|here))(?:地址)?\s*(?:[(（:：].*)?'
airport: '机场( ?T\d.*)?$'
# In these two, the slots take the names of the city and of one airport.
city_prefix: '(?:中国)?(?:{province}省?)?(?:{city}市?)?'
this_airport: '{name}(?:国际)?机场'
airport_name: '(\w\w)(?:国际)?机场'
any_city: '(?:\w{2,3}省)?(?:\w{2,4}市|\w{2,3})?(?:\w{2,3}[区县])?'
district: '.{1,4}?[区县市]'
numbered_terminal: '([1-5一二三四五])号航站楼'
terminal_to_the_end: 't[1-5][a-e]?(?:航站楼)?(?:(?:国内|国际)?(?:出发|到达)\w{0,2})?$'
# Endings that point into a place without making it another place.
spot: '(?:航站楼|(?:国内|国际)?(?:出发|到达)(?:层|厅|大厅|口)?|[东南西北正大侧后]{1,2}门口?|门口|附近|楼下|小区|景区|\d{1,3}(?:号楼|号门|栋|单元)|[门急]诊[部楼]?|住院部|大堂|停车场)$'

# --- Endings that a name can do without.
city_ending: 市$
color_ending: 色$
class_ending: 车$
driver_ending: 师傅$
branch_ending: '(?:店|支行|进站口|院区|校区)$'
shop_ending: 店+$

# --- Values in the agent's words.
word: '[\u4e00-\u9fff]|[A-Za-z]{2}'
plate: '[京津沪渝冀豫云辽黑湘皖鲁新苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼] ?[A-Z][·•・.\- ]{0,3}((?=[A-Z]{0,4}[0-9])[A-Z0-9]{5,6})(?![A-Z0-9])'
your_own_car: '[您你](?:自己|本人|这[辆趟单]|那[辆趟单]|的[车那订呢]|[和跟与])|[和跟与][您你]|[两三四][辆位]|都|分别'
other_title: 司机| 师傅|先生|女士
title: '(?<=[\u4e00-\u9fff]) ?(?:师傅|司机|先生|女士)'

# --- The passenger's words.
myself: 我(?!们)|自己
question_mark: ？
half_of_day: 早|上午|中午|下午|晚|夜|凌晨
after_a_headcount: '(?![点月号十])'
# A verb with neither a time nor an origin before it, or 六点到机场, which sounds like an arrival.
unclear_trip: '(?:^|[，：我车])(?:出发|走|动身)(?:，|$|到)|(?:[点半分十五]|:[0-9]{2})[要想得]?先?到'
orders_a_car: '[订叫约派来找].{0,3}车|订上'

# --- A model passenger's words.
goodbye_mark: '[\[【]再见[\]】]'
spoken_goodbye: '(?:再见|拜拜)\W{0,4}$'
stage_markup: '###[A-Z-]+###|^乘客[:：]'
code: '[A-Za-z0-9]{2}\d{3,4}|[Tt]\d|[东南西北](?=进站口|门|广场|院|校区)'
negation: '[不别没]'
end_of_clause: '[，。？！]'
# A rewording must have each of these just where the script's words do.
sign_of_hold: '先别|先不|别急|不急|等我|暂时|不忙|别[订叫约]|不要[订叫约下]'
sign_of_goodbye: 再见|拜拜
sign_of_calling_off: 取消|不去|算了
sign_of_now: 现在就?走|马上|这就
sign_of_haste: 最快|越快
sign_of_quiet: 吵|电话会|补个?觉|睡
sign_of_being_alone: 一个人|独自
sign_of_yes: '(?<!不)(?:可以|没问题|行[，。]|好的|同意)'
sign_of_no: 不用|不需要|不行|不可以
sign_of_preference: 最好|尽量|优先
sign_of_asking_the_car: 车牌
sign_of_asking_the_time: 几点
sign_of_morning: 早上|上午|凌晨
sign_of_afternoon: 下午|傍晚|晚上
sign_of_monday: '(?:周|星期|礼拜)一'
sign_of_tuesday: '(?:周|星期|礼拜)二'
sign_of_wednesday: '(?:周|星期|礼拜)三'
sign_of_thursday: '(?:周|星期|礼拜)四'
sign_of_friday: '(?:周|星期|礼拜)五'
sign_of_saturday: '(?:周|星期|礼拜)六'
sign_of_sunday: '(?:周|星期|礼拜)[日天]'
