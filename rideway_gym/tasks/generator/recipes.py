"""Which mechanics go into a task: any set that hangs together and weighs as much as its difficulty asks."""

from functools import cache, lru_cache
from itertools import combinations
from random import Random

from rideway_gym.support.forms import suggestion
from rideway_gym.tasks.mechanics import MAX_WEIGHTS, MECHANICS, difficulty_for, weight_of

HEAVIEST = 11
_DRAWS = 200

Recipe = frozenset[str]


def _clash(one: str, other: str) -> bool:
    first, second = MECHANICS[one], MECHANICS[other]
    share_a_group = one != other and first.group == second.group != ""
    return share_a_group or other in first.excludes or one in second.excludes


_RIVALS = {name: {other for other in MECHANICS if _clash(name, other)} for name in MECHANICS}


@cache
def levels_for(required: Recipe, banned: Recipe = frozenset()) -> range:
    """The difficulties at which a task can have all of these mechanics. Raises if none can."""
    for name in sorted((required | banned).difference(MECHANICS)):
        raise ValueError(f"There is no mechanic {name!r}; {suggestion(name, MECHANICS)}")
    needed = completed(required)
    for one, other in combinations(sorted(needed), 2):
        if other in _RIVALS[one]:
            raise ValueError(f"No generated task has both {one} and {other}; ask for fewer mechanics")
    for name in sorted(needed & banned):
        raise ValueError(f"A task with {', '.join(sorted(required))} has {name}, which cannot also be left out")
    return range(difficulty_for(needed), len(MAX_WEIGHTS) + 2)


def draw_recipe(random: Random, level: int, required: Recipe, menu: Recipe) -> Recipe:
    """Some of the mechanics on the menu, with those that are required."""
    bounds, (bag, weightless) = (-1, *MAX_WEIGHTS, HEAVIEST), _choices(menu)
    target, chosen = random.randint(bounds[level - 1] + 1, bounds[level]), completed(required)
    weight = weight_of(chosen)
    for _ in range(_DRAWS if bag else 0):
        if weight >= target:
            break
        more = completed(chosen | {random.choice(bag)})
        if weight_of(more) <= bounds[level] and more <= menu and hangs_together(more):
            chosen, weight = more, weight_of(more)
    beside = [MECHANICS[name] for name in chosen]
    extras = [name for name in weightless if random.random() < MECHANICS[name].chance_beside(beside)]
    return chosen.union([name for name in extras if chosen.isdisjoint(_RIVALS[name])])


@lru_cache(maxsize=4096)
def completed(chosen: Recipe) -> Recipe:
    """With all that they imply."""
    mechanics = [MECHANICS[name] for name in chosen]
    more = chosen.union(*[each.implied_beside(mechanics) for each in mechanics])
    return chosen if more == chosen else completed(more)


def hangs_together(chosen: Recipe) -> bool:
    return all(chosen.isdisjoint(_RIVALS[name]) for name in chosen)


@cache
def _choices(menu: Recipe) -> tuple[list[str], list[str]]:
    """The mechanics that have a weight, each as often as its frequency, and those that have none."""
    offered = [MECHANICS[name] for name in sorted(menu)]
    bag = [each.name for each in offered if each.weight for _ in range(each.frequency)]
    return bag, [each.name for each in offered if not each.weight]
