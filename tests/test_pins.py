"""What the present revision means. Once it is released, a change that moves one of these needs a new revision."""

import pytest

from rideway_gym import task_ids
from rideway_gym.agents.floors import floors_of
from rideway_gym.rules import STANDARD_RULES
from rideway_gym.support.digests import digest
from rideway_gym.tasks.reader import task_document
from rideway_gym.tasks.splits import load_task

PROMPT = "c02b40f28dc3cd16"
PINS = {
    "benchmark": {
        "calls": 465,
        "turns": 549,
        "floors": "290e1f34a8912f26",
        "tasks": "bce144f6f947fc6a",
        "places": "feaa5493f2e10f21",
    },
    "test": {
        "calls": 7629,
        "turns": 6627,
        "floors": "dfcc04be2746c8a1",
        "tasks": "161b2456a4e2101c",
        "places": "28f74c324bb264ea",
    },
}


def pin(split):
    tasks = [load_task(task_id) for task_id in task_ids(split)]
    floors = [list(floors_of(task)[:2]) for task in tasks]
    places = sorted({place for task in tasks for place in task.setting.city.places})
    return {
        "calls": sum(calls for calls, _ in floors),
        "turns": sum(turns for _, turns in floors),
        "floors": digest(floors),
        "tasks": digest(list(map(task_document, tasks))),
        "places": digest(list(map(tuple, places))),
    }


@pytest.mark.parametrize("split", PINS)
def test_the_fixed_splits_and_their_floors_are_unchanged(split):
    assert pin(split) == PINS[split]


def test_the_prompt_is_unchanged():
    assert digest([STANDARD_RULES.system_message, STANDARD_RULES.toolbox.schemas()]) == PROMPT
