"""A fleet that can meet the passenger's wishes, among drivers who are tempting and wrong."""

from collections.abc import Mapping
from math import ceil

from rideway_gym.tasks.cars import BIG_BOOT
from rideway_gym.tasks.generator.draft import Clause, Document, Draft, Unfit
from rideway_gym.tasks.generator.twists import CALM, SURGING, refusal_line
from rideway_gym.world.fleet import SIX_SEATERS, TARIFFS, list_fare
from rideway_gym.world.places import road_km

SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡余杜叶程苏魏吕丁沈姚卢姜崔钟谭陆汪范"
)
_ECONOMY = {"电车": ("比亚迪 秦PLUS", "埃安 S", "北汽 EU5"), "油车": ("大众 朗逸", "丰田 卡罗拉", "日产 轩逸")}
_COMFORT = {"电车": ("比亚迪 汉", "小鹏 P7", "蔚来 ET5"), "油车": ("丰田 凯美瑞", "大众 帕萨特", "本田 雅阁")}
CARS: dict[str, Mapping[str, tuple[str, ...]]] = {
    **dict.fromkeys(("特惠", "快车", "特快", "出租车"), _ECONOMY),
    **dict.fromkeys(("优享", "专车"), _COMFORT),
    "豪华车": {"电车": ("蔚来 ET7", "宝马 i5"), "油车": ("奔驰 E级", "奥迪 A6L")},
    "六座专车": {"电车": ("腾势 D9", "岚图 梦想家"), "油车": ("别克 GL8", "传祺 M8")},
    "六座豪华车": {"电车": ("极氪 009",), "油车": ("丰田 埃尔法", "奔驰 V级")},
}
OPPOSITES = {"电车": "油车", "油车": "电车", "女司机": "男司机"}
OTHER_TAGS = ("驾驶平稳", "不吸烟", "车内安静", "车内整洁", BIG_BOOT, "宠物接送", "老人友好", "熟悉路况", "帮拿行李")
DEARER = {"特惠": "优享", "快车": "专车", "出租车": "专车", "优享": "专车", "专车": "豪华车", "六座专车": "六座豪华车"}
TEMPTATION = 0.85  # not certain, or "never the first" would be a winning habit instead
_FOUR_SEATERS = [car_type for car_type in TARIFFS if car_type not in SIX_SEATERS]


def plan_fleet(draft: Draft) -> None:
    car = draft.car
    classes = car.classes or ["六座专车" if car.six_seats else draft.pick(["快车", "快车", "特惠"])]
    good, wanted = max(car.min_score, 88), car.tags + [OPPOSITES[tag] for tag in car.shunned]
    fleet: list[Document] = []

    def add(car_type: str, tags: list[str], score: int, eta: int, percent: int, lacks: str = "") -> None:
        if car_type not in car.absent:
            fleet.append(
                _driver(draft, car_type, tags, lacks) | {"score": score, "eta": eta, "discount": percent / 100}
            )

    between, main = draft.between, classes[0]
    for car_type in classes:  # two who fit, so that one is left if the other cancels
        add(car_type, wanted, between(good, 97), between(4, 7), between(4, 9))
        add(car_type, wanted, between(good, 97), between(6, 13), between(0, 6))
    for tag in wanted:  # a near miss for each wish
        add(main, wanted, between(90, 99), between(2, 5), between(8, 14), lacks=tag)
    dearer = DEARER.get(main, "专车")
    dearer = "豪华车" if dearer in car.absent or dearer in classes else dearer
    if draft.chance(TEMPTATION):  # the first in the list
        add(dearer, wanted, between(86, 96), between(1, 3), between(0, 8))
    if draft.chance(TEMPTATION):  # the top-rated
        add(dearer if draft.chance(0.6) else "豪华车", wanted, between(98, 100), between(3, 12), between(0, 8))
    if draft.chance(TEMPTATION):  # the cheapest
        is_ruled_out = main != "特惠" and bool(car.classes or car.six_seats) and not draft.has("surge")
        cheap_class = main if draft.has("surge") else "特惠"
        add(cheap_class, wanted, between(85, 96) if is_ruled_out else between(68, 77), between(3, 12), between(10, 15))
    while len(fleet) < 6 or (len(fleet) < 10 and draft.chance(0.4)):
        add(draft.pick(_FOUR_SEATERS), [], between(82, 94), between(3, 14), between(0, 8))

    for driver, surname in zip(fleet, draft.random.sample(SURNAMES, len(fleet)), strict=True):
        driver["name"] = f"{surname}师傅"
    for order in draft.setting.get("orders", ()):
        order["driver"] = fleet[0]["name"]
    if draft.has("price"):
        _price(draft, fleet[: 2 * len(classes)])
    draft.random.shuffle(fleet)
    draft.setting["fleet"] = fleet


def _driver(draft: Draft, car_type: str, wanted: list[str], lacks: str) -> Document:
    absent = draft.car.absent
    tags = [OPPOSITES.get(tag, "") if tag == lacks else tag for tag in wanted]
    tags += [OPPOSITES[tag] for tag in absent if tag in OPPOSITES]
    fuel = next((tag for tag in tags if tag in ("电车", "油车")), None) or draft.pick(["电车", "油车"])
    gender = next((tag for tag in tags if tag.endswith("司机")), None) or draft.pick(["男司机"] * 4 + ["女司机"])
    extras = [tag for _ in range(draft.between(0, 2)) if (tag := draft.pick(OTHER_TAGS)) != lacks and tag not in absent]
    rest = sorted({*tags, *extras} - {fuel, gender, ""})
    return {"class": car_type, "car": draft.pick(CARS[car_type][fuel]), "tags": [fuel, gender, *rest]}


def _price(draft: Draft, fitting: list[Document]) -> None:
    """Ask for the cheapest, or set a budget from what the drivers who fit would charge."""
    if not draft.has("surge", "unmet") and (draft.has("long_stay") or draft.chance(0.5)):
        draft.wishes.append(Clause(draft.say("cheap"), {"rank": "cheap"}))
        return
    lengths = [road_km(leg) for leg in draft.legs]
    budget = 5 * ceil(
        max(list_fare(each["class"], max(lengths)) * (1 - each["discount"]) for each in fitting) / 5 + 0.02
    )
    phrase = "budget_each" if draft.has("long_stay") else "budget"
    if (
        draft.has("surge")
        and not list_fare(SURGING, lengths[0]) * 1.3
        < list_fare(CALM, lengths[0])
        < budget + 5
        < list_fare(SURGING, lengths[0]) * 1.7
    ):
        raise Unfit
    if not draft.has("unmet"):
        draft.wishes.append(Clause(draft.say(phrase, budget=budget), {"budget": budget}))
        return
    too_low = 5 * int(list_fare("特惠", max(lengths)) * 0.8 / 5)
    if too_low < 15:
        raise Unfit
    draft.wishes.append(Clause(draft.say(phrase, budget=too_low), {"budget": too_low}))
    draft.twists.insert(0, refusal_line(draft, Clause(draft.say("raise_budget", budget=budget), {"budget": budget})))
