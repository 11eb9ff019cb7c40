"""No key is printed or saved, and no command replaces a file that it did not write."""

import json
import sys
from pathlib import Path
from secrets import token_hex

import pytest
from model_server import error


@pytest.fixture(params=["sk-", ""], ids=["a known form", "any form"])
def key(request):
    """New each time, since a key that the program has once met stays masked."""
    return f"{request.param}k{token_hex(16)}"


def assert_not_in(output, key, but=()):
    saved = [path.read_text("utf-8") for path in Path().rglob("*") if path.is_file() and path.name not in but]
    assert not any(key[-12:] in text or key[:12] in text for text in (output, *saved))


@pytest.mark.parametrize("ending", ["\n", "\r", "\r\n", " "])
def test_a_key_with_a_line_ending_works_and_stays_secret(rideway, server, monkeypatch, key, ending):
    monkeypatch.setenv("OPENAI_API_KEY", key + ending)
    server.answer = lambda body: error(503, f"{'x' * 250} no capacity for Bearer {key}")
    output = rideway("eval", "--model", "m", "--base-url", server.url, "--limit", 1, "--max-retries", 0, status=1)
    assert server.keys == {f"Bearer {key}"}
    assert "no capacity" in output
    assert_not_in(output, key)


def test_a_key_with_a_line_break_inside_is_refused_unseen(rideway, server, monkeypatch, key):
    monkeypatch.setenv("OPENAI_API_KEY", f"{key[:18]}\n{key[18:]}")
    output = rideway("eval", "--model", "m", "--base-url", server.url, status=1)
    assert "line break" in output
    assert_not_in(output, key)


@pytest.mark.parametrize(
    "slip",
    [
        "agent: {{model: m, base_url: '{url}', api_key:{key}}}",
        "agent: {{model: m, base_url: '{url}', api_key_env: {key}}}",
        "agent: {{model: m, base_url: '{url}', apikey: {key}}}",
        "agent: {{model: m, base_url: '{url}', api_key: [{key}]}}",
        "agent: {{model: m, base_url: '{url}', api_key：{key}}}",
        "agent: {{model: m, base_url: '{url}', api_key: {key}",
        "agent: {{base_url: '{url}', model: m api_key:{key}}}",
        "agent:\n  base_url: {url}\n  model: m\n  api_key:{key}\n",
        "agent:\n  base_url: {url}\n  model: m\n    api_key:{key}\n",
        "agent:\n  model: m\n  base_url: {url}\n    api_key:{key}\n",
        "agent:\n  model: m\n  base_url: {url}\n  api_key: {key}\n  api_key: {key}\n",
        "agent: api_key:{key}",
    ],
    ids=range(12),
)
def test_a_key_mistyped_into_a_config_is_refused_unseen(rideway, server, key, slip):
    Path("models.yaml").write_text(slip.format(url=server.url, key=key), "utf-8")
    assert_not_in(rideway("eval", "--config", "models.yaml", "--limit", 1, status=1), key, but=["models.yaml"])
    assert server.requests == []


def test_a_key_that_an_agent_raises_or_says_is_masked(rideway, monkeypatch, key):
    monkeypatch.setenv("ANOTHER_API_KEY", key)
    Path("blurter.py").write_text(
        "import os\nclass Agent:\n def __init__(self, env): self.said = False\n def act(self, seen):\n"
        "  if self.said: raise OSError(os.environ['ANOTHER_API_KEY'])\n"
        "  self.said = True\n  return os.environ['ANOTHER_API_KEY']\n"
    )
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    monkeypatch.delitem(sys.modules, "blurter", raising=False)
    output = rideway("eval", "--agent", "blurter:Agent", "--limit", 1)
    assert "OSError: ***" in output
    assert_not_in(output, key)


VOTES = "task_id,a_excess_tool_calls,a_excess_turns,b_excess_tool_calls,b_excess_turns,vote\n" + "".join(
    f"t{n},0,0,{n % 4},{n % 3},{'A' if n % 5 else 'B'}\n" for n in range(120)
)
IN_A_RUN = ("summary.json", "run.json", "episodes.jsonl", "report.html")


@pytest.mark.parametrize(
    ("command", "target"),
    [
        *[("eval --limit 1 --out theirs", f"theirs/{name}") for name in IN_A_RUN],
        *[("rescore a --out theirs", f"theirs/{name}") for name in IN_A_RUN],
        ("play theirs.json", "theirs.json"),
        ("export --limit 1", "rideway.jsonl"),
        ("export --limit 1 --prompts", "rideway.jsonl"),
        ("export --limit 1 --pairs", "rideway.jsonl"),
        ("report a", "report.html"),
        ("pairs a b", "pairs.html"),
        ("calibrate votes.csv --plot fit.svg", "fit.svg"),
    ],
)
def test_somebody_elses_file_is_replaced_only_when_asked(rideway, command, target):
    rideway("eval", "--task", "guangzhou-01", "--out", "a")
    rideway("eval", "--task", "guangzhou-01", "--out", "b", "--agent", "waits-for-facts")
    Path("votes.csv").write_text(VOTES)
    Path(target).parent.mkdir(exist_ok=True)
    Path(target).write_text(theirs := json.dumps({"task": "thesis", "task_id": "mine", "format": 1}) + "\n")
    assert "--overwrite" in rideway(*command.split(), status=1)
    assert Path(target).read_text() == theirs
    rideway(*command.split(), "--overwrite")
    assert Path(target).read_text("utf-8") != theirs
    rideway(*command.split())  # its own output is not in the way


def test_one_commands_output_is_not_anothers_to_replace(rideway):
    rideway("eval", "--task", "guangzhou-01", "--out", "a")
    rideway("eval", "--task", "guangzhou-01", "--out", "b", "--agent", "waits-for-facts")
    rideway("pairs", "a", "b")
    before = {path: path.read_bytes() for path in Path().rglob("*.*")}
    for command in (
        "report a --out pairs.html",
        "pairs a b --out a/report.html",
        "export --out a/episodes.jsonl --overwrite",
        "play a/run.json",
        "rescore a --out b",
    ):
        rideway(*command.split(), status=1)
    assert {path: path.read_bytes() for path in Path().rglob("*.*")} == before
