from collections import Counter
from statistics import fmean

import pytest
from support import BENCHMARK

import rideway_gym
from rideway_gym.agents.floors import floors_of
from rideway_gym.agents.vetting import problems_of
from rideway_gym.tasks.generator import TEST_MECHANICS
from rideway_gym.tasks.mechanics import mechanics_of
from rideway_gym.tasks.splits import load_task

BEYOND_THE_PAPER = {"unmet", "called_off", "driver_cancels", "surge", "flight_delay", "tool_failure"}
TASKS = [load_task(task_id) for task_id in BENCHMARK]


def test_the_splits_have_their_sizes():
    calibration, heldout = rideway_gym.task_ids("calibration"), rideway_gym.task_ids("heldout")
    assert (len(calibration), len(heldout), sorted(calibration + heldout)) == (44, 14, BENCHMARK)
    assert len({task.city for task in TASKS}) == 15
    assert len({task.persona for task in TASKS}) == 58


@pytest.mark.parametrize("task", TASKS, ids=BENCHMARK)
def test_each_task_is_sound(task):
    assert problems_of(task) == []


def test_every_mechanic_is_covered():
    counts = Counter(name for task in TASKS for name in mechanics_of(task))
    assert counts.keys() == TEST_MECHANICS
    assert sum(not BEYOND_THE_PAPER.isdisjoint(mechanics_of(task)) for task in TASKS) >= 8


def test_held_out_tasks_are_long_and_chatty():
    heldout = [load_task(task_id) for task_id in rideway_gym.task_ids("heldout")]
    assert all({"small_talk", "hold"} <= set(mechanics_of(task)) and floors_of(task).turns > 10 for task in heldout)
    assert sum("change" in mechanics_of(task) for task in heldout) >= 11


def test_floors_are_near_the_papers_human_ones():
    assert fmean(floors_of(task).tool_calls for task in TASKS) == pytest.approx(7.46, rel=0.2)
    assert fmean(floors_of(task).turns for task in TASKS) == pytest.approx(9.06, rel=0.2)
