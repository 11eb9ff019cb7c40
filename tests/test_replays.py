"""Episodes that a language model played blind keep the verdict that another model gave on reading them."""

import gymnasium as gym
import pytest
from support import DATA, failed, read_lines, replay

EPISODES = read_lines(DATA / "replays.jsonl")


@pytest.fixture(scope="module")
def env():
    """The tasks as they were generated when they were played."""
    return gym.make("RideWay-v0", tasks=DATA / "replayed-tasks.json")


@pytest.mark.parametrize("episode", EPISODES, ids=lambda episode: episode["task_id"])
def test_the_checks_agree_with_the_review(env, episode):
    ending = replay(episode["task_id"], episode["actions"], env)
    assert ending["is_success"] == episode["served"], episode["why"]
    assert sorted(failed(ending)) == episode["failed_checks"]
