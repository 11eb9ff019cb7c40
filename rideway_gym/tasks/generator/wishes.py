"""What the passenger asks of the car, in so many words, by a hint or by habit."""

from datetime import timedelta

from rideway_gym.chinese import say_number
from rideway_gym.tasks.cars import BIG_BOOT, NIGHT_SCORE
from rideway_gym.tasks.facts import HINTS
from rideway_gym.tasks.generator.draft import Clause, Draft

CLASSES = ("快车", "出租车", "优享", "专车", "专车", "豪华车")
HABITUAL_CLASSES = ("出租车", "优享", "专车")
WANTED_TAGS = ("女司机", "不吸烟", "驾驶平稳", "车内安静", "车内整洁", "电车")
HABITUAL_TAGS = ("不吸烟", "驾驶平稳", "车内安静", "车内整洁")
FUELS = ("电车", "油车")


def plan_wishes(draft: Draft) -> None:
    draft.car.class_is_free = not draft.has("habit", "price", "amend")
    steps = (("party", _party), ("hint", _hint), ("preference", _preference), ("note", _note))
    for name, step in steps:
        if draft.has(name):
            step(draft)
    if draft.has("past_midnight") and not draft.has("party") and not draft.car.min_score:
        draft.wishes.append(Clause(draft.say("not_alone"), {"party": 2}))  # or the night rule might apply
    if draft.has("habit", "usual_place"):
        _history(draft)


def new_tag(draft: Draft) -> str:
    """A tag that clashes with nothing asked so far."""
    car = draft.car
    taken = {*car.tags, *car.shunned, *car.absent}
    return draft.pick([tag for tag in WANTED_TAGS if tag not in taken and not (tag in FUELS and taken & {*FUELS})])


def new_class(draft: Draft) -> str:
    return draft.pick([each for each in CLASSES if each not in (*draft.car.classes, *draft.car.absent)])


def _party(draft: Draft) -> None:
    has_bags = draft.route[-1].place.kind in ("airport", "station", "hotel") or draft.has("flight", "meet")
    if has_bags and not draft.has("past_midnight", "long_stay") and draft.chance(0.6):
        draft.car.tags.append(BIG_BOOT)
        draft.wishes.append(Clause(draft.say("luggage"), {"luggage": "large"}))
        return
    count = draft.pick([5, 6])
    draft.car.six_seats, draft.car.class_is_free = True, False
    if draft.has("inference") and not draft.has("stop"):
        others = draft.between(2, count - 3)
        counts = {"some": say_number(others), "more": say_number(count - 1 - others)}
        sums = (f"1 + {others} + {count - 1 - others}",)
        draft.wishes.append(Clause(draft.say("party_in_parts", **counts), {"party": count}, sums))
        return
    phrase = "party_later" if draft.has("meet", "stop") else "party"
    draft.wishes.append(Clause(draft.say(phrase, count=say_number(count)), {"party": count}))


def _hint(draft: Draft) -> None:
    if draft.has("past_midnight") and not draft.has("party", "stop"):
        hint, draft.car.min_score = "night_alone", NIGHT_SCORE
    elif any(spot.place.kind == "vet" for spot in draft.route):
        hint = "pet"
    else:
        hints = ["carsick", "bad_back", "pregnant", "smoke_allergy", "needs_quiet"]
        hints += ["frail_elder"] * (not draft.has("amend", "after_work", "tour"))
        hints += ["fragile"] * (not draft.has("later", "long_stay"))
        hints += ["pet"] * 2 * (draft.route[-1].place.kind == "housing" and not draft.has("long_stay", "flight"))
        hint = draft.pick(hints)
    draft.car.tags += filter(None, [HINTS[hint]])
    draft.wishes.append(Clause(draft.say(hint), {"hint": hint}))


def _preference(draft: Draft) -> None:
    car = draft.car
    if draft.has("unmet") and not draft.has("price"):
        return  # the request that cannot be met is the preference
    kinds = ["need", "need", "need", "avoid", "prefer"]
    if car.class_is_free:
        kinds += ["class", "class", "class", "rated"] + ["fast"] * 2 * (not draft.has("later", "long_stay", "hold"))
    for kind in dict.fromkeys([draft.pick(kinds) for _ in range(draft.pick([1, 1, 2]))]):
        if kind in ("need", "prefer"):
            car.tags.append(tag := new_tag(draft))
            draft.wishes.append(Clause(draft.say(kind, car=draft.say(tag)), {kind: tag}))
        elif kind == "avoid" and not {*car.tags} & {*FUELS}:
            car.shunned.append(fuel := draft.pick(FUELS))
            draft.wishes.append(Clause(draft.say(f"no_{fuel}"), {"avoid": fuel}))
        elif kind == "class":
            car.classes.append(new_class(draft))
            draft.wishes.append(Clause(draft.say("class", car_type=car.classes[-1]), {"class": car.classes[-1]}))
        elif kind in ("rated", "fast") and car.class_is_free:
            car.class_is_free = False
            draft.wishes.append(Clause(draft.say(kind), {"rank": kind}))


def _note(draft: Draft) -> None:
    note = draft.wording("notes")
    draft.wishes.append(Clause(draft.say("note", text=note["text"]), {"note": note}))


def _history(draft: Draft) -> None:
    """Past rides with one exception to every pattern, and no pattern but the ones that are meant."""
    count, car = draft.between(4, 6), draft.car
    origin = draft.route[-1 if draft.phrase == "land" else 0].place
    classes = list(("特惠", "快车", "特快", "出租车", "优享", "快车")[:count])
    tags: list[list[str]] = [[tag] for tag in draft.random.sample((*HABITUAL_TAGS, "熟悉路况", "健谈"), count)]
    if draft.has("habit"):
        car.classes.append(draft.pick(HABITUAL_CLASSES))
        classes[1:] = [car.classes[-1]] * (count - 1)
        if draft.chance(0.6):
            car.tags.append(tag := draft.pick(HABITUAL_TAGS))
            tags = [[] if tags[0] == [tag] else tags[0]] + [sorted({tag, *own}) for own in tags[1:]]
        if draft.chance(0.5):
            draft.wishes.append(Clause(draft.say("as_usual"), {"usual": True}))
    draft.random.shuffle(order := list(range(count)))
    rides = []
    for days_ago, index in enumerate(order, 1):
        is_usual = draft.has("usual_place") and index != 1
        end = draft.route[-1].place if is_usual else draft.place(["mall", "office", "hotel", "sight", "hospital"])
        when = (draft.now - timedelta(days=days_ago * 4)).replace(
            hour=draft.between(9, 19), minute=draft.between(0, 59)
        )
        rides.append({"time": when, "from": origin.name, "to": end.name, "class": classes[index], "tags": tags[index]})
    draft.setting["history"] = rides
