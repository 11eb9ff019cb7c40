"""What a task exercises. Each module here, but for ``base``, holds all there is to know of one mechanic."""

from bisect import bisect_left
from collections.abc import Iterable
from importlib import import_module
from pkgutil import iter_modules

from rideway_gym.tasks.mechanics.base import Mechanic, Outline
from rideway_gym.tasks.published import PublishedTask
from rideway_gym.tasks.task import Task

__all__ = ["MECHANICS", "Mechanic", "Outline", "difficulty_for", "difficulty_of", "mechanics_of", "tags_of"]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

_FOUND = [kind() for kind in Mechanic.__subclasses__()]
MECHANICS = {each.name: each for each in sorted(_FOUND, key=lambda each: each.name)}
TAGS = sorted({mechanic.tag for mechanic in MECHANICS.values()})
MAX_WEIGHTS = (1, 3, 5, 7)  # of difficulties 1 to 4; anything heavier is 5

_IN_EVERY_TASK = ("A1-origin-destination", "A2-order-type", "C6-driver-recommendation")


def mechanics_of(task: Task) -> list[str]:
    outline = Outline(task)
    return [name for name, mechanic in MECHANICS.items() if mechanic.is_in(outline)]


def weight_of(mechanics: Iterable[str]) -> int:
    return sum([MECHANICS[name].weight for name in mechanics])


def difficulty_for(mechanics: Iterable[str]) -> int:
    return 1 + bisect_left(MAX_WEIGHTS, weight_of(mechanics))


def difficulty_of(task: Task) -> int:
    return task.difficulty or difficulty_for(mechanics_of(task))


def tags_of(task: Task | PublishedTask) -> list[str]:
    if isinstance(task, PublishedTask):
        return list(task.tags)
    tags = {*_IN_EVERY_TASK, *[MECHANICS[name].tag for name in mechanics_of(task)]}
    if any(facts.usual for facts in task.goal.requests.values()):
        tags.add("C3-history-recall")
    return sorted(tags)
