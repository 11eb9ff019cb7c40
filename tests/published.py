"""Small tasks in the authors' format, and a server that plays passengers and judges."""

import json

from model_server import said

HOME = {"displayname": "桂花小区", "address": "广州市天河区桂花路1号", "lng": 113.38, "lat": 23.10}
TERMINAL = {"displayname": "白云国际机场T2", "address": "白云国际机场T2", "lng": 113.30, "lat": 23.39}
DRIVER = {
    "driver_id": "D1", "driver_name": "马", "plate_no": "粤A·M0001", "brand_desc": "大众", "car_model": "朗逸",
    "car_color": "白", "car_type": "快车", "recommend_score": 92, "ota": 0.9, "oea": 0.9, "tags": [],
    "driver_distance_meters": 900, "eta_seconds": 200, "discount_ratio": 0.1,
}  # fmt: skip
ENVIRONMENT = {
    "time": "2026-04-18 10:00:00", "user_id": "u1", "city_id": 3, "city_name": "广州", "start_poi": HOME,
    "end_poi": TERMINAL, "home_address": None, "available_drivers": [DRIVER], "ride_orders": {}, "history_orders": [],
}  # fmt: skip
RIDE = {"user_id": "u1", "start_address": "桂花小区", "end_address": "白云机场T2"}


def published_task(task_id="rp_01_test", environment=None, **fields):
    return {
        "id": task_id,
        "domain": "ridehailing",
        "instructions": "你明天去机场，被问到才说是T2。",
        "user_scenario": {"user_profile": {"name": "小何", "city": "广州"}},
        "environment": ENVIRONMENT | (environment or {}),
        "initial_user_utterance": "明天送我去机场。",
        "evaluation_criteria": {"overall_rubrics": ["[A1] 终点是T2。", "[A2] 下的是预约单。"]},
        "capability_tags": ["A1-origin-destination"],
        "tool_human": 1.5,
        "turn_human": 3,
    } | fields


def written(path, content):
    path.write_text(json.dumps(content, ensure_ascii=False), encoding="utf-8")
    return path


def endpoint(server, name):
    return {"model": name, "base_url": server.url, "max_retries": 0}


def models(server, judges=("j1", "j2", "j3")):
    return {"passenger_model": endpoint(server, "passenger"), "judges": [endpoint(server, name) for name in judges]}


def data_of(body):
    return json.loads(body["messages"][1]["content"])


def verdict(body, *marks):
    """A judge's reply, with the last mark repeated for the remaining rubrics."""
    count = len(data_of(body)["rubrics"])
    return said(
        json.dumps([{"index": i, "reason": f"理由{i}", "met": marks[min(i, len(marks) - 1)]} for i in range(count)])
    )


def agreeable(body):
    """A passenger who leaves at once, judges who pass anything, and an agent who says one thing and stops."""
    if body["model"] == "passenger":
        return said("好的，再见。[再见]")
    if body["model"] == "agent":
        return said("订好了。" if len(body["messages"]) == 2 else "###STOP###")
    return verdict(body, True)
