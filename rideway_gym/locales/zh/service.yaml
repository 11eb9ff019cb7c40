# All that the service writes to the agent, but for the system message and the tools' descriptions.

# --- The frames of messages.
opening: "[{now}｜{city}｜user_id: {user_id}{regular}]\n{words}"
regular: ｜常客
later: "[{now}]\n{words}"
notice: '[系统] {words}'
notification: '[系统通知] {words}'
plain_user: 乘客：{words}
plain_assistant: 助手：{words}
how_to_call: "\n\n工具\n{tools}\n调用工具时输出 <tool_call>{{\"name\": 工具名, \"arguments\": {{参数}}}}</tool_call>。\n可以连写多个，结果会放在 <tool_response> 里。"

# --- A message that cannot be played.
empty: 没有收到内容。请回复乘客，或调用工具。
cut_off: 回复太长，被截断了，乘客没有收到。请缩短后重发。
overlong: 消息超过 {characters} 个字符，没有处理。请缩短后重发。
too_many_calls: 一次最多 {calls} 个工具调用，这一批都没有执行。请减少后重发。
broken_arguments: arguments 不是合法的 JSON 对象，请改正后重试。
broken_call: '工具调用的格式不对，应为 {{"name": 工具名, "arguments": {{参数}}}}，请改正后重试。'
impossible_move: 缺少这个动作所需的参数，没有执行。
busy: 服务繁忙，这次没有执行，请重试。
batch_too_large: 这一批调用的结果太长，本调用没有执行，请单独重试。
ask_again: 这个回答的格式不符合要求，请严格按要求的格式重新回答。  # to a passenger's or a judge's model

# --- A call that fits no schema.
no_such_tool: 没有工具 {name}，请从给定的工具里选。
misspelt_tool: 没有工具 {name}，是否想用 {close}？
bad_arguments: '{problems}。请改正后重试，本工具的参数：{parameters}。'
no_parameters: 无
argument_missing: 缺少参数 {name}
argument_missing_with_advice: 缺少参数 {name}（{advice}）
argument_extra_forbidden: 没有参数 {name}
argument_string_too_long: 参数 {name} 太长
argument_too_long: 参数 {name} 的项数太多
argument_list_type: 参数 {name} 应为数组
argument_string_type: 参数 {name} 应为字符串
argument_dict_type: 参数 {name} 应为对象
argument_wrong: 参数 {name} 的取值不对
source_of_user_id: 当前乘客是 {user_id}
source_of_driver_id: 先用 match_drivers 查
source_of_order_id: 下单时会返回，也可用 search_ride_orders 查
wrong_user: user_id 不对，当前乘客是 {user_id}。

# --- Places and times.
ambiguous_place: “{text}”对应多个地点：{names}。请写明是哪一个，不确定就问乘客。
place_too_wide: “{text}”范围太大，请给出具体地点。
unknown_place: 在{city}找不到“{text}”。请用 search_pois 搜索，或向乘客问清。
misspelt_place: 在{city}找不到“{text}”。名称相近的有：{names}。请用 search_pois 搜索，或向乘客问清。
same_place_twice: 相邻两站都是{name}，请检查起点、途经点和终点；往返行程把要去的地方写成途经点。
bad_time: 时间“{text}”无效，请写成 YYYY-MM-DD HH:MM。
time_out_of_range: 时间须在现在（{now}）之后的 {days} 天内，请核对日期。
bad_location: location 请给 place_name，或者 lng 和 lat；搜当前位置附近则不用填。
coordinates_not_numbers: 经纬度应为数字，请改正后重试。
coordinates_out_of_range: 经纬度超出范围，请检查是否写反了。
no_hits: 没有找到，请换个关键词，或向乘客问清。
none_within_detour: 绕路上限内没有，这是绕路最少的一处。
not_saved: 乘客没有保存这个地址，请向乘客询问。
unknown_flight: 查不到航班 {number}，请向乘客核对航班号，或直接问时间和航站楼。
on_time: 准点
delayed: 延误{minutes}分钟，以下是最新时间

# --- Cars.
car: '{color}色{brand}{model}'
unknown_classes: 没有车型：{wrong}。请从这些里选：{valid}。
none_of_these_classes: 这些车型没有司机，目前有车的是：{classes}。
none_of_these_brands: 没有这些品牌的车，现有品牌：{brands}。司机标签不能用 car_brands 筛选。
unknown_driver: 没有这位司机，或司机已不接单。请用 match_drivers 返回的 driver_id。
driver_is_taken: 这位司机同一时段已有订单 {order_id}，请先取消它，或换一位司机。

# --- Orders.
unknown_order: 没有这个订单，请用下单时返回的订单号，或用 search_ride_orders 查询。
too_many_bookings: 订单和提醒已达 {most} 条上限，不能再创建，请向乘客说明。
too_soon_to_schedule: '{minutes} 分钟内出发不能预约，请用 create_ride_order 下即时单。'
confirmed_already: 这个订单已经确认过，不用再确认。
cancelled_already: 这个订单已取消，不能再操作；还要用车请重新下单。
dropped_already: 这个订单已被司机取消，不能再操作；还要用车请重新下单。
too_many_notes: 一个订单最多 {most} 条备注，不能再加了。
unknown_status: status 只能是 {statuses}；已完成的订单请用 get_history_orders 查。
not_live: 订单未确认或已取消，没有实时动态。请用 get_ride_order_detail 查看。
the_driver: 司机
driver_cancelled: 司机已取消他接的所有订单，需要重新叫车。
surging: 加价 {surge} 倍，现实付 {paid} 元。
all_is_well: 一切正常。

# The result of a sum in a task file, as `rideway tasks check` reads it.
count_or_minutes: '{number}分'
