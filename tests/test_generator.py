from collections import Counter
from itertools import combinations

import gymnasium as gym
import pytest
from support import BENCHMARK, play, started

import rideway_gym
from rideway_gym.agents.vetting import problems_of
from rideway_gym.locales import CHINESE
from rideway_gym.tasks.generator import generate
from rideway_gym.tasks.generator.recipes import levels_for
from rideway_gym.tasks.mechanics import MECHANICS, difficulty_for, mechanics_of
from rideway_gym.tasks.plot.words import wordings
from rideway_gym.tasks.splits import load_task


@pytest.fixture(scope="module")
def train():
    return [load_task(row["task"]) for row in rideway_gym.dataset("train", 2000, seed=0)]


@pytest.fixture(scope="module")
def test_split():
    return [load_task(task_id) for task_id in rideway_gym.task_ids("test")]


def words(task):
    return tuple(each.say for _, each in task.utterances())


def test_every_task_is_sound_and_as_hard_as_it_says(train, test_split):
    for task in train + test_split:
        assert problems_of(task) == [], task.id
        assert difficulty_for(mechanics_of(task)) == task.difficulty, task.id


def test_the_reference_agent_scores_one_through_step(test_split):
    assert {play(started(task.id))["utility"] for task in test_split} == {1}


def test_train_is_varied(train):
    assert len({task.script[0].say for task in train}) >= 0.95 * len(train)
    assert len({tuple(mechanics_of(task)) for task in train}) >= 200
    assert Counter(name for task in train for name in mechanics_of(task)).keys() == MECHANICS.keys()


def test_splits_are_disjoint_by_content(train, test_split):
    assert len({task.city for task in test_split} - {task.city for task in train}) >= 3
    for name, own in wordings(CHINESE, is_test=True).items():
        assert own
        assert not [wording for wording in own if wording in wordings(CHINESE, is_test=False)[name]], name
    assert not {words(task) for task in train} & {words(task) for task in test_split}
    written = {line for task_id in BENCHMARK for line in words(load_task(task_id)) if len(line) > 12}
    assert not written.intersection(line for task in train + test_split for line in words(task))


def test_a_task_is_a_pure_function_of_its_id(train):
    generate.cache_clear()
    assert [generate(task.id).model_dump() for task in train[49::-1]] == [task.model_dump() for task in train[49::-1]]


def test_train_is_the_default_and_nearby_seeds_share_no_task():
    env = gym.make("RideWay-v0")
    ids = [env.reset(seed=seed if turn == 0 else None)[1]["task_id"] for seed in range(20) for turn in range(5)]
    assert len(set(ids)) == 100
    assert all(task_id.startswith("train-") for task_id in ids)


def test_any_two_mechanics_are_generated_together_or_refused_at_once():
    for pair in combinations(MECHANICS, 2):
        try:
            levels_for(frozenset(pair))
        except ValueError:
            continue
        for row in rideway_gym.dataset("train", 3, mechanics=pair):
            assert set(pair) <= set(mechanics_of(task := load_task(row["task"])))
            assert problems_of(task) == [], task.id


@pytest.mark.parametrize("split", ["train", "test", "benchmark"])
def test_filters_apply_to_every_split(split):
    env = gym.make("RideWay-v0", split=split, difficulty=[4, 5], mechanics="flight")
    for seed in range(10):
        mechanics = mechanics_of(load_task(env.reset(seed=seed)[1]["task_id"]))
        assert "flight" in mechanics
        assert difficulty_for(mechanics) >= 4


def test_a_row_fixes_the_task_and_its_opening():
    rows = rideway_gym.dataset("train", 5, seed=4)
    assert rows == rideway_gym.dataset("train", 5, seed=4) != rideway_gym.dataset("train", 5, seed=5)
    for row in rows:
        assert gym.make("RideWay-v0").reset(seed=1, options=row) == gym.make("RideWay-v0").reset(seed=2, options=row)


def test_a_finite_split_repeats_only_after_giving_all():
    ids = [row["task"] for row in rideway_gym.dataset("benchmark", 60)]
    assert (sorted(ids[:58]), len(ids)) == (BENCHMARK, 60)
    with pytest.raises(ValueError, match="endless"):
        rideway_gym.task_ids("train")
