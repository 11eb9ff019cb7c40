# What the model is told of each tool.

get_current_location: 查乘客的当前位置。
get_home_address: 查乘客保存的家庭地址。
get_company_address: 查乘客保存的公司地址。
address_to_longitude_latitude: 查一个地点的经纬度。
search_pois: 按名称、品牌或类别搜索本市地点。
nearby_search: 按品牌或类别搜附近的地点，由近到远。
search_along_route: 按品牌或类别搜顺路的地点，绕路少的在前。
get_nearby: 列出某坐标周围的地点，由近到远。
get_flight_info: 按航班号查起降时间、机场和航站楼。
get_history_orders: 查已完成的历史订单，可看出常去的地方和用车习惯。
get_available_car_types: 查目前有车的车型。
select_car_types: 设定 match_drivers 默认筛选的车型。
get_ride_estimate: 估算里程、车程和各车型的价格。
get_trip_duration_estimate: 估算车程（不含停留）和建议预留的时间。7至9点、17至19点出发为高峰，更慢。
match_drivers: 列出可接单的司机（即时、预约通用），接驾快的在前。pay 是实付价。
create_ride_order: 创建即时单，再用 confirm_ride 确认才会派车。
create_scheduled_ride: 创建预约单，立即生效，无需确认。
confirm_ride: 确认即时单，开始派车。
cancel_ride: 取消订单，不收费。
update_ride_destination: 修改订单的终点并重新计价。改其他内容须取消重订。
add_ride_note: 给订单追加一条司机能看到的备注。
create_ride_reminder: 到点提醒乘客叫车，不订车。不能撤销，同一段行程以最新的提醒为准。
get_ride_order_detail: 查一个当前订单的详情。
search_ride_orders: 查当前订单（含已有的预约），可按状态筛选。
get_user_all_orders: 查全部历史订单和当前订单。
get_ride_real_time_status: 查已生效订单的动态：接驾时间（秒）、距离（米）、加价、司机是否取消。

# --- Parameters, by the key that their annotation gives.
stops: 途经点，按先后顺序
time: YYYY-MM-DD HH:MM
time_or_now: YYYY-MM-DD HH:MM，默认现在
centre: 搜索中心，含 place_name 或 lng、lat 的对象；默认当前位置
radius: 半径，米
classes: 默认不限。可选：{classes}
brands: 汽车品牌，默认不限
status: '{statuses}'
