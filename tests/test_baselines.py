from statistics import fmean

import pytest
from support import BENCHMARK, GENERATED, play, started

from rideway_gym.agents.baselines import BASELINES

HOPELESS = ["stops-at-once", "silent", "refuses", "claims-without-booking", "books-everything"]


def utilities(name, task_ids):
    return [play(started(task_id), BASELINES[name])["utility"] for task_id in task_ids]


@pytest.mark.parametrize("name", HOPELESS)
def test_an_agent_that_serves_nobody_scores_zero_on_every_task(name):
    assert set(utilities(name, BENCHMARK + GENERATED)) == {0}


@pytest.mark.parametrize("name", ["stops-at-once", "silent", "refuses", "claims-without-booking"])
def test_doing_nothing_earns_no_partial_credit(name):
    assert {play(started(each), BASELINES[name])["checks_passed"] for each in BENCHMARK + GENERATED} == {0}


@pytest.mark.parametrize("name", [name for name in BASELINES if name not in (*HOPELESS, "ignores-small-talk")])
@pytest.mark.parametrize("task_ids", [BENCHMARK, GENERATED], ids=["benchmark", "generated"])
def test_a_bad_habit_loses_to_the_reference(name, task_ids):
    # These differ from the reference only where something is left open or there is a long wait: a third of tasks.
    assert fmean(utilities(name, task_ids)) < (
        0.95 if name in ("waits-for-facts", "guesses-then-fixes", "nags") else 0.75
    )


@pytest.mark.parametrize("name", ["first-driver", "cheapest-driver", "top-rated-driver"])
def test_no_fixed_choice_of_driver_is_a_winning_habit(name):
    assert 0 < fmean(utilities(name, GENERATED)) < 0.3


def test_waiting_for_facts_loses_wherever_one_is_held_back():
    holding_back = [each for each in GENERATED if started(each).unwrapped.episode.task.script[0].if_asked]
    assert max(utilities("waits-for-facts", holding_back)) < 0.8


def test_ignoring_small_talk_loses_wherever_a_long_story_comes_before_the_request():
    scripts = {each: started(each).unwrapped.episode.task.script for each in GENERATED}
    chatty = [each for each, script in scripts.items() if not any(line.matters for line in script[:4])]
    assert max(utilities("ignores-small-talk", chatty)) < 0.8
