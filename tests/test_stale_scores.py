"""A score is never that of an earlier agent, model or run."""

import linecache
import shutil
from functools import partial

import pytest
from model_server import error, said
from providers import perfect
from published import endpoint, verdict
from support import STOP, started

from rideway_gym.agents import ReferenceAgent
from rideway_gym.evaluation import Model, evaluate, rescore
from rideway_gym.wrappers import StepReward

PAY = 1
TASKS = ["beijing-01", "beijing-02"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


class Mine(ReferenceAgent):
    def __init__(self, env, careful):
        super().__init__(env)
        self.careful = careful

    def act(self, observation):
        return super().act() if self.careful else STOP


@pytest.mark.parametrize("agent", [lambda c: partial(Mine, careful=c), lambda c: lambda env: Mine(env, c)])
def test_each_setting_of_an_agent_gets_its_own_score(agent):
    assert [evaluate(agent(careful), limit=2)["mean_utility"] for careful in (True, False, True)] == [1, 0, 1]
    evaluate(agent(True), limit=2, out="named")
    with pytest.raises(ValueError, match="agent_digest"):
        evaluate(agent(False), limit=2, out="named")


def test_an_agent_edited_in_a_notebook_cannot_go_on_with_a_run(monkeypatch):
    agents = []
    for number, words in enumerate((STOP, "再见" + STOP)):
        cell = f"class Mine:\n    def __init__(self, env): pass\n    def act(self, _): return {words!r}\n"
        monkeypatch.setitem(linecache.cache, f"cell{number}", (len(cell), None, cell.splitlines(True), f"cell{number}"))
        exec(compile(cell, f"cell{number}", "exec"), namespace := {"__name__": "notebook"})
        agents.append(namespace["Mine"])
    evaluate(agents[0], limit=1, out="named")
    with pytest.raises(ValueError, match="agent_digest"):
        evaluate(agents[1], limit=1, out="named")


def test_new_weights_under_an_old_name_are_played_and_the_old_run_is_kept(server):
    before = evaluate(Model("m", server.url), task_ids=TASKS)
    server.answer = perfect(TASKS)
    after = evaluate(Model("m", server.url), task_ids=TASKS)
    assert (before["mean_utility"], after["mean_utility"], rescore(before["out"])["mean_utility"]) == (0, 1, 0)
    assert evaluate(Model("m", server.url), task_ids=TASKS, out=before["out"], overwrite=True)["mean_utility"] == 1


def test_an_unfinished_run_is_resumed_without_being_named(server):
    opener, model = started(TASKS[0]).unwrapped.messages[1], Model("m", server.url, max_retries=0)
    server.answer = lambda body: error(503, "down") if body["messages"][1] == opener else said(STOP)
    first = evaluate(model, task_ids=TASKS)
    server.answer = lambda body: said(STOP)
    second = evaluate(model, task_ids=TASKS)
    assert (second["out"], second["resumed"], second["unscored"]) == (first["out"], 1, 0)


def test_a_rescore_follows_the_content_of_a_run(server):
    evaluate(Model("m", server.url), task_ids=TASKS, out="run")
    assert rescore("run", lambda_turn=0.5)["mean_utility"] == 0
    rescore("run", lambda_turn=0.5, out="named")
    shutil.rmtree("run")
    server.answer = perfect(TASKS)
    evaluate(Model("m", server.url), task_ids=TASKS, out="run")
    assert rescore("run", lambda_turn=0.5)["mean_utility"] == 1
    with pytest.raises(ValueError, match="rescored_from"):
        rescore("run", lambda_turn=0.5, out="named")


def test_a_new_judge_under_an_old_name_is_asked(server):
    evaluate(task_ids=TASKS, out="run")
    for passes in (True, False):
        server.answer = lambda body, passes=passes: verdict(body, passes)
        assert rescore("run", judges=[endpoint(server, "j")])["success_rate"] == passes


def test_a_global_inside_a_wrapper_is_one_of_the_settings(monkeypatch):
    def paying(env):
        return StepReward(env, lambda info, episode: PAY)

    evaluate(limit=1, wrappers=[paying], out="run")
    monkeypatch.setitem(globals(), "PAY", 2)
    with pytest.raises(ValueError, match="code_digest"):
        evaluate(limit=1, wrappers=[paying], out="run")
