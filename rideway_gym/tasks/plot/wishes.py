"""Pieces of what the passenger asks of the car, in so many words or by habit."""

from datetime import timedelta

from rideway_gym.tasks.plot.draft import Document, Draft

CLASSES = ("express", "taxi", "comfort", "premier", "premier", "luxury")
WANTED_TAGS = ("female_driver", "non_smoker", "smooth_driver", "quiet_car", "clean_car", "electric_car")
HABITUAL_TAGS = ("non_smoker", "smooth_driver", "quiet_car", "clean_car")
FUELS = ("electric_car", "petrol_car")


def new_tag(draft: Draft) -> str:
    """A tag that clashes with nothing asked so far."""
    car = draft.car
    taken = {*car.tags, *car.shunned, *car.absent}
    return draft.pick([tag for tag in WANTED_TAGS if tag not in taken and not (tag in FUELS and taken & {*FUELS})])


def new_class(draft: Draft) -> str:
    return draft.pick([each for each in CLASSES if each not in (*draft.car.classes, *draft.car.absent)])


def past_rides(draft: Draft) -> list[Document]:
    """The passenger's history. It has no pattern until a mechanic gives it one."""
    if "history" not in draft.setting:
        count = draft.between(4, 6)
        origin = draft.route[-1 if draft.phrase == "land" else 0].place
        classes = draft.random.sample(("economy", "express", "priority", "taxi", "comfort", "express")[:count], count)
        tags = draft.random.sample((*HABITUAL_TAGS, "knows_the_roads", "chatty_driver"), count)
        rides = draft.setting["history"] = []
        for number, (car_type, tag) in enumerate(zip(classes, tags, strict=True), 1):
            end = draft.place(["mall", "office", "hotel", "sight", "hospital"])
            day = draft.now - timedelta(days=number * 4)
            when = day.replace(hour=draft.between(9, 19), minute=draft.between(0, 59))
            rides.append({"time": when, "from": origin.name, "to": end.name, "class": car_type, "tags": [tag]})
    history: list[Document] = draft.setting["history"]
    return history


def all_but_one(draft: Draft, rides: list[Document]) -> list[Document]:
    """Every pattern has an exception."""
    return draft.random.sample(rides, len(rides) - 1)
