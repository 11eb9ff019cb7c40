"""Endless tasks. A task is a pure function of its id.

``train-3-1234.flight.hold`` is seed 1234 at difficulty 3, with the mechanics ``flight`` and ``hold`` required.
``test-0042`` is one of the 1,000 fixed test tasks.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from rideway_gym.tasks.generator.assembly import assemble
from rideway_gym.tasks.generator.draft import Draft, Unfit
from rideway_gym.tasks.generator.recipes import draw_recipe, levels_for
from rideway_gym.tasks.mechanics import mechanics_of
from rideway_gym.tasks.task import Task
from rideway_gym.world.city import city_keys, load_city

TEST_IDS = tuple(f"test-{number:04}" for number in range(1000))
TEST_ONLY_CITIES = ("changsha", "kunming", "xiamen")
MAX_DRAFTS, DRAFTS_FOR_A_RECIPE = 1000, 40

_ID = re.compile(r"test-0(?P<number>[0-9]{3})|train-(?P<level>[1-5])-[0-9]{1,20}(?P<mechanics>(?:\.[a-z_]+)*)")
_TRAIN_CITIES = tuple(key for key in city_keys() if key not in TEST_ONLY_CITIES)


def is_generated(task_id: str) -> bool:
    return _ID.fullmatch(task_id) is not None


def train_id(level: int, seed: int, mechanics: Sequence[str] = ()) -> str:
    return ".".join([f"train-{level}-{seed}", *mechanics])


def train_levels(levels: Sequence[int], mechanics: Sequence[str]) -> list[int]:
    """Those of ``levels`` at which a task can have all of ``mechanics``."""
    possible = levels_for(frozenset(mechanics))
    if fitting := [level for level in levels if level in possible]:
        return fitting
    raise ValueError(f"A task with {', '.join(mechanics)} has a difficulty of at least {possible[0]}; ask for that")


@lru_cache(maxsize=128)  # the rollouts of one group share a task, and so its floors
def generate(task_id: str) -> Task:
    match = _ID.fullmatch(task_id)
    if not match:
        raise ValueError(f"{task_id!r} is not the id of a generated task")
    is_test = match["number"] is not None
    required = (match["mechanics"] or "").split(".")[1:]
    [level] = train_levels([int(match["number"]) % 5 + 1 if is_test else int(match["level"])], required)
    random = Random(task_id)
    for attempt in range(MAX_DRAFTS):
        if attempt % DRAFTS_FOR_A_RECIPE == 0:  # rare mechanics need several tries, or they would be rarer still
            mechanics = draw_recipe(random, level, frozenset(required))
        city = random.choice(TEST_ONLY_CITIES if is_test and random.random() < 0.5 else _TRAIN_CITIES)
        try:
            document = assemble(Draft(random, load_city(city), mechanics, is_test))
        except Unfit:
            continue
        task = Task.model_validate({"id": task_id, "city": city, "difficulty": level, **document})
        if not required or set(required).issubset(mechanics_of(task)):
            return task
    raise ValueError(f"No city suits {task_id}, with {', '.join(required)}; ask for fewer mechanics")
