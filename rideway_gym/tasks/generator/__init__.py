"""Endless tasks. A task is a pure function of its id and its language.

``train-3-1234.flight.-hold`` is seed 1234 at difficulty 3, with the mechanic ``flight`` and without ``hold``.
``test-0042`` is one of the 1,000 fixed test tasks.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from rideway_gym.locales import DEFAULT_LOCALE, Locale
from rideway_gym.tasks.generator.assembly import draw_plot, worded
from rideway_gym.tasks.generator.recipes import Recipe, draw_recipe, levels_for
from rideway_gym.tasks.mechanics import MECHANICS, difficulty_for, mechanics_of
from rideway_gym.tasks.plot.draft import Document, Unfit
from rideway_gym.tasks.plot.words import Speaker
from rideway_gym.tasks.task import Task
from rideway_gym.world.city import city_keys, load_city

TEST_IDS = tuple(f"test-{number:04}" for number in range(1000))
TEST_ONLY_CITIES = ("changsha", "kunming", "xiamen")
# Named here, so that a new mechanic changes no task of the split.
TEST_MECHANICS = frozenset(
    [
        *("after_work", "amend", "branch", "called_off", "change", "deadline", "driver_cancels"),
        *("errand", "flight", "flight_delay", "habit", "hint", "hold", "inference"),
        *("interruption", "later", "long_stay", "meet", "named_place", "note", "open_half"),
        *("open_place", "party", "past_midnight", "preference", "price", "saved_place", "small_talk"),
        *("stop", "surge", "tool_failure", "tour", "unmet", "usual_place"),
    ]
)
MAX_DRAFTS, DRAFTS_FOR_A_RECIPE = 1000, 40

_ID = re.compile(r"test-0(?P<number>[0-9]{3})|train-(?P<level>[1-5])-[0-9]{1,20}(?P<mechanics>(?:\.-?[a-z_]+)*)")
_TRAIN_CITIES = tuple(key for key in city_keys() if key not in TEST_ONLY_CITIES)
_EVERY_MECHANIC = frozenset(MECHANICS)


class _Brief(NamedTuple):
    """What an id asks for."""

    is_test: bool
    level: int
    required: Recipe = frozenset()
    banned: Recipe = frozenset()


def is_generated(task_id: str) -> bool:
    return _ID.fullmatch(task_id) is not None


def train_id(level: int, seed: int, mechanics: Sequence[str] = (), without: Sequence[str] = ()) -> str:
    return ".".join([f"train-{level}-{seed}", *mechanics, *[f"-{name}" for name in without]])


def train_levels(levels: Sequence[int], mechanics: Sequence[str], without: Sequence[str] = ()) -> list[int]:
    """Those of ``levels`` at which a task can have all of ``mechanics``."""
    possible = levels_for(frozenset(mechanics), frozenset(without))
    if fitting := [level for level in levels if level in possible]:
        return fitting
    raise ValueError(f"A task with {', '.join(mechanics)} has a difficulty of at least {possible[0]}; ask for that")


@lru_cache(maxsize=128)  # the rollouts of one group share a task, and so its floors
def generate(task_id: str, locale: Locale = DEFAULT_LOCALE) -> Task:
    brief = _brief_of(task_id)
    for plot in plots(task_id):
        task = Task.model_validate(worded(plot, Speaker(locale, Random(f"{task_id}/words"), brief.is_test)))
        if not (brief.required or brief.banned):
            return task
        # A task can have a mechanic that its recipe did not ask for, such as a named place.
        found = mechanics_of(task)
        if brief.required.issubset(found) and brief.banned.isdisjoint(found):
            return task
    raise ValueError(f"No task can be made for {task_id}; ask for, or leave out, fewer mechanics")


def plots(task_id: str) -> Iterator[Document]:
    """The plots that are tried for an id, in order. Nearly always the first is taken."""
    is_test, level, required, banned = _brief_of(task_id)
    random, menu, failures = Random(task_id), TEST_MECHANICS if is_test else _EVERY_MECHANIC - banned, 0
    for _ in range(MAX_DRAFTS):
        if failures % DRAFTS_FOR_A_RECIPE == 0:  # rare mechanics need several tries, or they would be rarer still
            recipe = draw_recipe(random, level, required, menu)
        if difficulty_for(recipe) != level:  # too much is banned for this recipe to be heavy enough
            continue
        city = random.choice(TEST_ONLY_CITIES if is_test and random.random() < 0.5 else _TRAIN_CITIES)
        try:
            plot = draw_plot(random, load_city(city), recipe)
        except Unfit:
            failures += 1
        else:
            yield {"id": task_id, "city": city, "difficulty": level, **plot}
            failures = 0


def _brief_of(task_id: str) -> _Brief:
    if not (match := _ID.fullmatch(task_id)):
        raise ValueError(f"{task_id!r} is not the id of a generated task")
    if match["number"]:
        return _Brief(True, int(match["number"]) % 5 + 1)
    names = match["mechanics"].split(".")[1:]
    required, banned = [name for name in names if name[0] != "-"], [name[1:] for name in names if name[0] == "-"]
    [level] = train_levels([int(match["level"])], required, banned)
    return _Brief(False, level, frozenset(required), frozenset(banned))
