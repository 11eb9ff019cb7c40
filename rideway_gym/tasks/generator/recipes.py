"""Which mechanics go into a task: any set that hangs together and weighs as much as its difficulty asks."""

from functools import cache
from itertools import combinations, product
from random import Random

from rideway_gym.tasks.fields import suggestion
from rideway_gym.tasks.mechanics import MAX_WEIGHTS, MECHANICS, difficulty_for

HEAVIEST = 11

_SHAPES = ("stop", "errand", "meet", "long_stay", "amend")
_TIMINGS = ("open_half", "past_midnight", "after_work", "deadline", "flight")
_ENDS = ("open_place", "usual_place")
_FIX_THE_END = (
    "inference",
    "usual_place",
    "open_half",
    "deadline",
    "flight",
    "flight_delay",
    "named_place",
)  # so a branch is a stop
_IMPLIES = {
    "tour": ("long_stay",),
    "inference": ("deadline", "later"),
    "surge": ("price",),
    "unmet": ("preference",),
    "flight_delay": ("flight", "later"),
    **dict.fromkeys((*_TIMINGS, "meet", "amend"), ("later",)),
}
_EXCLUDES = {
    "errand": (*_TIMINGS, "usual_place"),
    "meet": ("open_half", "past_midnight", "after_work", "deadline", *_ENDS, "branch"),
    "long_stay": ("open_half", "past_midnight", "after_work", "flight", "usual_place"),
    "tour": ("deadline", "branch", "open_place", "unmet"),
    "branch": ("open_place",),
    "amend": (*_TIMINGS, *_ENDS, "branch", "saved_place", "named_place", "price", "party", "habit", "unmet"),
    "flight": ("usual_place",),
    "flight_delay": ("open_place",),
    "past_midnight": ("branch", "usual_place", "stop"),
    "habit": ("price", "party"),
    "surge": ("later", "long_stay", "party", "unmet", "driver_cancels"),
}
_CONFLICTS = {
    frozenset(pair)
    for pairs in (
        *[combinations(group, 2) for group in (_SHAPES, _TIMINGS, _ENDS)],
        *[product([name], others) for name, others in _EXCLUDES.items()],
    )
    for pair in pairs
}
_RIVALS = {name: {other for other in MECHANICS if {name, other} in _CONFLICTS} for name in MECHANICS}
# Passengers do these often, and the rest now and then.
_COMMON = {"preference": 4, "small_talk": 3, "deadline": 3, "change": 3, "long_stay": 3, "flight": 2, "hold": 2}
_COMMON |= {"open_place": 4, "open_half": 2, "inference": 3}
_BAG = [name for name, mechanic in MECHANICS.items() if mechanic.weight for _ in range(_COMMON.get(name, 1))]
_CHANCES = {"later": 0.35, "saved_place": 0.5}
_CAN_INTERRUPT = frozenset({"change", "driver_cancels", "surge"})
_DRAWS = 200


@cache
def levels_for(required: frozenset[str]) -> range:
    """The difficulties at which a task can have all of these mechanics. Raises if none can."""
    for name in sorted(required.difference(MECHANICS)):
        raise ValueError(f"There is no mechanic {name!r}; {suggestion(name, MECHANICS)}")
    needed = _completed(required)
    for pair in combinations(sorted(needed), 2):
        if frozenset(pair) in _CONFLICTS:
            raise ValueError(f"No generated task has both {pair[0]} and {pair[1]}; ask for fewer mechanics")
    return range(difficulty_for(needed), len(MAX_WEIGHTS) + 2)


def draw_recipe(random: Random, level: int, required: frozenset[str]) -> frozenset[str]:
    bounds = (-1, *MAX_WEIGHTS, HEAVIEST)
    target, chosen = random.randint(bounds[level - 1] + 1, bounds[level]), _completed(required)
    weight = _weight(chosen)
    for _ in range(_DRAWS):
        if weight >= target:
            break
        more = _with_implied(chosen | {random.choice(_BAG)})
        if _weight(more) <= bounds[level] and _hangs_together(more):
            chosen, weight = more, _weight(more)
    chances = _CHANCES | {"interruption": 0.3 * bool(chosen & _CAN_INTERRUPT)}
    extras = [name for name, chance in chances.items() if random.random() < chance and not chosen & _RIVALS[name]]
    return chosen.union(extras)


def _completed(required: frozenset[str]) -> frozenset[str]:
    needs_a_twist = "interruption" in required and not required & _CAN_INTERRUPT
    return _with_implied(required | {"change"} if needs_a_twist else required)


def _with_implied(chosen: frozenset[str]) -> frozenset[str]:
    if "branch" in chosen and chosen.isdisjoint(_SHAPES) and not chosen.isdisjoint(_FIX_THE_END):
        chosen |= {"stop"}
    return chosen.union(*[_IMPLIES.get(name, ()) for name in chosen])


def _hangs_together(chosen: frozenset[str]) -> bool:
    return all(chosen.isdisjoint(_RIVALS[name]) for name in chosen)


def _weight(chosen: frozenset[str]) -> int:
    return sum([MECHANICS[name].weight for name in chosen])
