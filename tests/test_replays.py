"""Episodes that a language model played blind keep the verdict that another model gave on reading them."""

import pytest
from support import ROOT, failed, read_lines, replay

EPISODES = read_lines(ROOT / "tests" / "data" / "replays.jsonl")


@pytest.mark.parametrize("episode", EPISODES, ids=lambda episode: episode["task_id"])
def test_the_checks_agree_with_the_review(episode):
    ending = replay(episode["task_id"], episode["actions"])
    assert ending["is_success"] == episode["served"], episode["why"]
    assert sorted(failed(ending)) == episode["failed_checks"]
