"""A fleet that can meet the passenger's wishes, among drivers who are tempting and wrong."""

from rideway_gym.tasks.plot.draft import Document, Draft
from rideway_gym.tasks.plot.wishes import FUELS
from rideway_gym.tasks.plot.words import Speaker, later
from rideway_gym.world.fleet import SIX_SEATERS, TARIFFS

SIZES = {
    **dict.fromkeys(("economy", "express", "priority", "taxi"), "small"),
    **dict.fromkeys(("comfort", "premier"), "large"),
    "luxury": "luxury",
    "premier_six": "van",
    "luxury_six": "luxury_van",
}
GENDERS = ("male_driver", "female_driver")
OPPOSITES = {"electric_car": "petrol_car", "petrol_car": "electric_car", "female_driver": "male_driver"}
OTHER_TAGS = (
    *("smooth_driver", "non_smoker", "quiet_car", "clean_car", "big_boot"),
    *("pet_friendly", "good_with_elders", "knows_the_roads", "carries_luggage"),
)
DEARER = {"economy": "comfort", "premier": "luxury", "premier_six": "luxury_six"}  # for any other class, premier
TEMPTATION = 0.85  # not certain, or "never the first" would be a winning habit instead

_FOUR_SEATERS = [car_type for car_type in TARIFFS if car_type not in SIX_SEATERS]


def plan_fleet(draft: Draft) -> None:
    car, between = draft.car, draft.between
    classes = car.classes or ["premier_six" if car.six_seats else draft.pick(["express", "express", "economy"])]
    main, good, wanted = classes[0], max(car.min_score, 88), car.tags + [OPPOSITES[tag] for tag in car.shunned]

    def add(car_type: str, tags: list[str], score: int, eta: int, percent: int, lacks: str = "") -> None:
        if car_type not in car.absent:
            figures = {"score": score, "eta": eta, "discount": percent / 100}
            draft.fleet.append(_driver(draft, car_type, tags, lacks) | figures)

    for car_type in classes:  # two who fit, so that one is left if the other cancels
        add(car_type, wanted, between(good, 97), between(4, 7), between(4, 9))
        add(car_type, wanted, between(good, 97), between(6, 13), between(0, 6))
    for tag in wanted:  # a near miss for each wish
        add(main, wanted, between(90, 99), between(2, 5), between(8, 14), lacks=tag)
    dearer = DEARER.get(main, "premier")
    dearer = "luxury" if dearer in car.absent or dearer in classes else dearer
    if draft.chance(TEMPTATION):  # the first in the list
        add(dearer, wanted, between(86, 96), between(1, 3), between(0, 8))
    if draft.chance(TEMPTATION):  # the top-rated
        add(dearer if draft.chance(0.6) else "luxury", wanted, between(98, 100), between(3, 12), between(0, 8))
    if draft.chance(TEMPTATION):  # the cheapest, who is of the wrong class or else badly rated
        cheapest = main if "economy" in car.absent else "economy"
        is_wrong_class = cheapest != main and bool(car.classes or car.six_seats)
        add(cheapest, wanted, between(85, 96) if is_wrong_class else between(68, 77), between(3, 12), between(10, 15))
    while len(draft.fleet) < 6 or (len(draft.fleet) < 10 and draft.chance(0.4)):
        add(draft.pick(_FOUR_SEATERS), [], between(82, 94), between(3, 14), between(0, 8))


def _driver(draft: Draft, car_type: str, wanted: list[str], lacks: str) -> Document:
    absent = draft.car.absent
    tags = [OPPOSITES.get(tag, "") if tag == lacks else tag for tag in wanted]
    tags += [OPPOSITES[tag] for tag in absent if tag in OPPOSITES]
    fuel = next((tag for tag in tags if tag in FUELS), None) or draft.pick(FUELS)
    gender = next((tag for tag in tags if tag in GENDERS), None) or GENDERS[draft.chance(0.2)]
    extras = [tag for _ in range(draft.between(0, 2)) if (tag := draft.pick(OTHER_TAGS)) != lacks and tag not in absent]
    rest = sorted({*tags, *extras} - {fuel, gender, ""})
    return {"class": car_type, "car": later(Speaker.car, SIZES[car_type], fuel), "tags": [fuel, gender, *rest]}
