"""What release 0.1.0 wrote still opens, whole. The files were made by its own commands; the votes by a script."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
import yaml
from support import DATA, blocks, read_lines

from rideway_gym.evaluation import calibrate, rescore
from rideway_gym.models.config import Config


@pytest.fixture(autouse=True)
def beside_a_copy(tmp_path, monkeypatch):
    shutil.copytree(DATA / "released-0.1.0", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


def test_a_run_gives_the_figures_that_it_had():
    before, after = json.loads(Path("other-run/summary.json").read_bytes()), rescore("other-run")
    assert {key: after[key] for key in before if key != "settings"} == {
        key: value for key, value in before.items() if key != "settings"
    }
    assert read_lines(Path(after["out"], "episodes.jsonl")) == read_lines("other-run/episodes.jsonl")


def test_runs_are_reported_paired_and_exported(rideway):
    rideway("eval", "--task", "beijing-03", "--out", "new")
    rideway("report", "run", "new", "--out", "run/report.html")
    assert "different revisions" in Path("run/report.html").read_text("utf-8")
    assert "Wrote 2 pairs" in rideway("pairs", "run", "other-run")
    assert "Wrote 3 rows" in rideway("export", "--run", "run", "--allow-benchmark", "--out", "export.jsonl")


def test_an_unfinished_run_cannot_go_on_and_is_left_whole(rideway):
    episodes = Path("run/episodes.jsonl")
    episodes.write_bytes(first := episodes.read_bytes().splitlines(keepends=True)[0])
    tasks = ["--task", "guangzhou-01", "--task", "test-0007", "--task", "beijing-03"]
    assert "revision 1, which cannot be continued" in rideway("eval", *tasks, "--out", "run", status=1)
    assert episodes.read_bytes() == first


def test_task_files_keep_their_floors(rideway):
    floors = re.findall(r"floors (\d+) calls, (\d+) turns", rideway("tasks", "check", "tasks"))
    assert [tuple(map(int, each)) for each in floors] == [(5, 5), (6, 10), (11, 14), (8, 17), (11, 9), (11, 11)]


def test_a_game_goes_on(rideway):
    assert "和平里七区" in rideway("play", "game.json")
    rideway("play", "game.json", "请问去哪里？")
    assert len(json.loads(Path("game.json").read_bytes())["actions"]) == 2


def test_a_game_on_a_generated_task_cannot_go_on_and_is_left_whole(rideway):
    before = Path("generated-game.json").read_bytes()
    assert "cannot be continued" in rideway("play", "generated-game.json", "你好", status=1)
    assert Path("generated-game.json").read_bytes() == before


@pytest.mark.filterwarnings("ignore:.*Overriding environment Mine")
def test_the_examples_of_its_docs_still_run(rideway, server):
    examples = Path("examples.md").read_text("utf-8")
    config, task = blocks(examples, "yaml")
    assert len(Config.model_validate(yaml.safe_load(config)).judges) == 3
    Path("my-tasks").mkdir()
    Path("my-tasks/dentist.yaml").write_text(task, "utf-8")
    Path("floors.csv").write_text("task_id,tool_floor,turn_floor\nbeijing-03,3,4\n")
    Path("game.json").unlink()
    shutil.copytree("run", "runs/one")
    shutil.copytree("other-run", "runs/two")
    namespace = {}
    for code in blocks(examples, "python"):
        exec(code, namespace)
    lines = [line for block in blocks(examples, "sh") for line in block.splitlines() if line.startswith("rideway ")]
    # Those on the authors' files are left out, since the files are not shipped.
    commands = sorted((line for line in lines if "published/" not in line), key=lambda line: "--lambdas" in line)
    assert len(commands) == 12
    for line in commands:
        command, _, target = line.replace("http://localhost:8000/v1", server.url).partition(" > ")
        output = rideway(*shlex.split(command.replace("--limit 2000", "--limit 20"), comments=True)[1:])
        if target:
            Path(target).write_text(output, "utf-8")


def test_votes_give_the_fit_that_they_gave():
    fit = calibrate("votes.csv")
    assert (fit["votes"], fit["ties"]) == (60, 5)
    assert (fit["lambda_tool"], fit["lambda_turn"]) == pytest.approx((0.85938, 0.42196), abs=1e-5)
