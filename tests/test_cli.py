import json
import os
import re
import subprocess
import sys
import time

import pytest
from model_server import error, said
from published import written
from support import STOP, TASK, read_lines, reference_actions, started


def test_eval_with_no_options_shows_a_dialogue_and_scores(rideway, tmp_path):
    output = rideway("eval")
    assert all(part in output for part in ("passenger ", "xian-04", "58 scored, 0 unscored", "1.000"))
    [folder] = (tmp_path / "runs").iterdir()
    assert {"episodes.jsonl", "summary.json", "report.html"} <= {path.name for path in folder.iterdir()}
    assert rideway("eval", "--out", folder).endswith(
        "58 episodes were there already; to play them again, add --overwrite or choose another --out.\n"
    )
    assert len(read_lines(folder / "episodes.jsonl")) == 58


def test_eval_says_why_each_episode_failed_and_keeps_model_text_inert(rideway, server):
    server.answer = lambda body: said(f"\x1b[2J[red]好[/oops]{STOP}")
    output = rideway("eval", "--model", "m", "--base-url", server.url, "--limit", 2, "--extra-body", '{"top_k": 3}')
    assert output.count("agent_stop; failed") == 2
    assert "\\x1b[2J[red]好[/oops]" in output
    assert server.requests[0]["top_k"] == 3


def test_eval_exits_with_an_error_while_episodes_are_unscored(rideway, server):
    server.answer = lambda body: error(503, "down")
    output = rideway("eval", "--model", "m", "--base-url", server.url, "--limit", 2, "--max-retries", 0, status=1)
    assert output.lstrip().startswith("The mean utility lies between 0.000 and 1.000: 2 episodes are unscored")


def test_eval_finds_an_agent_in_the_working_folder(rideway, tmp_path):
    (tmp_path / "quitter.py").write_text(
        f"class Agent:\n def __init__(self, env): ...\n def act(self, seen): return '{STOP}'"
    )
    assert "agent_stop 1" in rideway("eval", "--agent", "quitter:Agent", "--limit", 1)


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["eval", "--split", "train"], "set a limit"),
        (["eval", "--agent", "refrence"], "did you mean 'reference'"),
        (["eval", "--agent", "nowhere:Agent"], "Cannot load"),
        (["eval", "--temperature", "0"], "--model"),
        (["eval", "--model", "m", "--base-url", "127.0.0.1:1"], "http://"),
        (["eval", "--tag", "Z9"], "no capability tag"),
        (["eval", "--timeout", "5"], "no model for --timeout"),
        (["eval", "--seed", "5"], "seed"),
        (["eval", "--task", "beijing-01", "--split", "test"], "not in the split"),
        (["eval", "--task", "beijing-01", "--difficulty", "2"], "leave out the difficulty"),
        (["export", "--min-utility", "0.5"], "--run"),
        (["play", "--task", "beijing-01", "--split", "test"], "leave it out"),
        (["report", "."], "not the folder of a run"),
        (["rescore", "nothing"], "There is no folder"),
        (["tasks", "show", "atlantis-01"], "There is no task"),
        (["tasks", "check", "."], "holds no"),
        (["play", "new.json", "你好"], "start one with"),
    ],
)
def test_a_mistake_gets_one_plain_message(rideway, arguments, says):
    assert says in rideway(*arguments, status=1)


def test_report_and_rescore(rideway, tmp_path):
    rideway("eval", "--agent", "waits-for-facts", "--limit", 1, "--out", "a")
    assert "0.500" in rideway("rescore", "a", "--lambda-turn", 0.5, "--out", "b")
    rideway("report", "a", "b")
    assert "waits-for-facts (b)" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_generated_files_can_be_listed_shown_and_checked(rideway, tmp_path):
    rideway("tasks", "generate", "--out", "mine", "--limit", 3, "--mechanic", "flight")
    ids = [path.stem for path in (tmp_path / "mine").iterdir()]
    assert rideway("tasks", "check", "mine").count("ok ") == 3
    assert len(rideway("tasks", "list", "--tasks", "mine").split("train-")) == 4
    assert "create_scheduled_ride" in rideway("tasks", "show", ids[0], "--tasks", "mine")
    assert "exists already" in rideway("tasks", "generate", "--out", "mine", "--mechanic", "flight", status=1)


def test_check_reports_every_bad_file(rideway, tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(TASK | {"city": "mars"}))
    (tmp_path / "b.json").write_text(json.dumps(TASK | {"script": [{"say": "走。", "tells": {"to": "广州塔"}}]}))
    output = rideway("tasks", "check", ".", status=1)
    assert "a.json: city:" in output
    assert "b.json: b: script[0].say" in output


def steps(task_id):
    for action in reference_actions(task_id):
        functions = [each["function"] for each in action.get("tool_calls", ())]
        yield [f"/{function['name']} {function['arguments']}" for function in functions] or [action["content"]]


def test_play_at_the_prompt(rideway):
    lines = [
        "/tools",
        "/search_pois 天坛",
        "/search_pois query=天坛",
        *[line for step in steps("beijing-03") for line in step],
    ]
    output = rideway("play", "--task", "beijing-03", typed="\n".join(lines))
    assert all(part in output for part in ("/match_drivers user_id", "key=value", "utility 0.884: 6 tool calls"))


@pytest.mark.parametrize(("options", "ending"), [([], "utility 1.000"), (["--blind"], "The episode is over.")])
def test_play_one_step_a_command(rideway, tmp_path, options, ending):
    assert "passenger" in rideway("play", "e.json", "--task", "guangzhou-01", *options)
    assert "T2" not in (tmp_path / "e.json").read_text()
    outputs = [rideway("play", "e.json", *step) for step in steps("guangzhou-01")]
    assert ending in outputs[-1]
    assert "is over" in rideway("play", "e.json", "还在吗", status=1)


def test_an_edited_agent_is_played_again(tmp_path):
    command = [sys.executable, "-B", "-m", "rideway_gym", "eval", "--agent", "mine:Agent", "--limit", "2"]
    for base, score in (("ReferenceAgent", "1.000"), ("baselines.Silent", "0.000")):
        (tmp_path / "mine.py").write_text(f"from rideway_gym import agents\nclass Agent(agents.{base}): pass")
        output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
        assert re.search(r"mean utility +(\S+)", output)[1] == score


@pytest.mark.parametrize("code", ["class Agent: pass", "def Agent(env): return '你好'", "Agent = 3"])
def test_what_is_no_agent_is_refused_plainly(rideway, tmp_path, code):
    (tmp_path / f"{tmp_path.name}.py").write_text(code, encoding="utf-8")
    assert "takes the env and returns" in rideway("eval", "--agent", f"{tmp_path.name}:Agent", status=1)


def test_eval_points_to_the_context_when_it_overflows(rideway, server):
    server.answer = lambda body: error(400, "maximum context length is 8192") if body["messages"][2:] else said("您好")
    assert "the prompt alone" in rideway("eval", "--model", "m", "--base-url", server.url, "--limit", 1)


def test_slips_in_play_cost_nothing(rideway, tmp_path):
    assert "--task beijing-03" in rideway("play", "beijing-03", status=1)
    assert "passenger" in rideway("play", "train-1-7.json", "--task", "train-1-7")
    rideway("play", "new/game.json")
    before = (tmp_path / "new" / "game.json").read_bytes()
    assert "either words or tool calls" in rideway("play", "new/game.json", "好的", "/get_current_location", status=1)
    assert (tmp_path / "new" / "game.json").read_bytes() == before
    assert "error" not in rideway("play", typed="/quit\n").rpartition("you >")[2]


def test_the_version_is_printed(rideway):
    assert re.fullmatch(r"\d+\.\d+\.\d+\n", rideway("--version"))


def test_play_shows_the_rules_by_which_it_scores(rideway):
    rules = started("beijing-03").unwrapped.messages[0]["content"]
    assert rules in rideway("play", "game.json", "--task", "beijing-03")
    assert rules in rideway("play", "--task", "beijing-03", typed="/quit\n")


def test_a_game_can_be_made_blind_once_it_has_begun(rideway):
    rideway("play", "game.json", "--task", "beijing-03")
    rideway("play", "game.json", "请问去哪里？", "--blind")
    assert rideway("play", "game.json", STOP) == "The episode is over.\n"


def test_chinese_reaches_a_stream_whose_code_page_has_none():
    command = [sys.executable, "-m", "rideway_gym", "tasks", "show", "beijing-03"]
    shown = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True, check=True)
    assert "师傅" in shown.stdout.decode()


def test_flags_apply_to_the_models_of_a_config(rideway, server, tmp_path):
    written(tmp_path / "c.json", {"agent": {"model": "m", "base_url": server.url, "seed": 1, "max_retries": 9}})
    rideway("eval", "--config", "c.json", "--limit", 1, "--seed", 7, "--temperature", 0.5, "--max-tokens", 9)
    assert [server.requests[0][name] for name in ("seed", "temperature", "max_tokens")] == [7, 0.5, 9]
    server.answer, server.requests = lambda body: time.sleep(3) or said(STOP), []
    output = rideway("eval", "--config", "c.json", "--limit", 1, "--timeout", 0.2, "--max-retries", 1, status=1)
    assert "within 0.2 s" in output
    assert len(server.requests) == 2


def test_the_pace_applies_to_judges_too(rideway, server, tmp_path):
    written(tmp_path / "c.json", {"judges": [{"model": "j", "base_url": server.url}], "judge_passes": 1})
    server.answer = lambda body: error(503, "down")
    rideway("eval", "--config", "c.json", "--limit", 1, "--max-retries", 1, status=1)
    assert len(server.requests) == 2
