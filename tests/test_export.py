import pytest
from support import read_lines, replay
from typer.testing import CliRunner

from rideway_gym.agents import ReferenceAgent
from rideway_gym.agents.baselines import StopsAtOnce
from rideway_gym.cli import app
from rideway_gym.evaluation import evaluate


@pytest.fixture
def export(tmp_path):
    def run(*options, out=tmp_path / "rows.jsonl"):
        result = CliRunner().invoke(app, ["export", "--out", str(out), *map(str, options)])
        return read_lines(out) if result.exit_code == 0 else result.stderr

    return run


def utility(task_id, messages):
    return replay(task_id, [message for message in messages if message["role"] == "assistant"])["utility"]


def mixed_run(folder, **options):
    """Of each task's three trials, only the second succeeds."""
    trials = {}

    def agent(env):
        trial = trials[env.episode.task.id] = trials.get(env.episode.task.id, 0) + 1
        return (ReferenceAgent if trial == 2 else StopsAtOnce)(env)

    evaluate(agent, limit=4, trials=3, concurrency=1, out=folder, **options)
    return folder


def test_demonstrations_are_distinct_training_tasks_that_replay_to_a_full_score(export):
    rows = export("--limit", 60)
    assert len({row["task_id"] for row in rows}) == 60
    for row in rows:
        assert row["task_id"].startswith("train-")
        assert len(row["tools"]) == 26
        assert utility(row["task_id"], row["messages"]) == 1
    assert len({m["content"][:4] for row in rows for m in row["messages"] if m["role"] == "assistant"}) > 20


def test_a_pair_is_one_message_each_after_the_same_history(export):
    rows = export("--pairs", "--limit", 20)
    assert len(rows) == 20
    for row in rows:
        [chosen], [rejected] = row["chosen"], row["rejected"]
        assert chosen != rejected
        assert chosen["role"] == rejected["role"] == "assistant" != row["prompt"][-1]["role"]


def test_a_run_gives_its_best_trials_and_pairs(export, tmp_path):
    run = mixed_run(tmp_path / "run", split="train")
    assert [utility(row["task_id"], row["messages"]) for row in export("--run", run)] == [1] * 4
    pairs = export("--run", run, "--pairs")
    scores = [[utility(p["task_id"], p["prompt"] + p[side]) for side in ("chosen", "rejected")] for p in pairs]
    assert scores == [[1, 0]] * 4
    assert "holds the episodes of a run" in export("--run", run, out=run / "episodes.jsonl")


def test_a_run_without_a_success_gives_nothing(export, tmp_path):
    evaluate("silent", split="train", limit=2, out=tmp_path / "run")
    assert "nothing to export" in export("--run", tmp_path / "run")


def test_evaluation_tasks_are_refused_unless_allowed_and_the_old_file_stays(export, tmp_path):
    before = export("--limit", 2)
    for options in (["--split", "heldout"], ["--split", "test"], ["--run", mixed_run(tmp_path / "run")]):
        assert "--allow-benchmark" in export(*options)
    assert read_lines(tmp_path / "rows.jsonl") == before
    assert len(export("--split", "heldout", "--allow-benchmark")) == 14
