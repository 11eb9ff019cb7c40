from pathlib import Path

import pytest
from support import read_lines

from rideway_gym.evaluation import evaluate, rescore
from rideway_gym.evaluation.rescoring import read_floors

FLOORS = "task_id,tool_floor,turn_floor\nbeijing-03,3.5,4\n"


@pytest.fixture
def run(tmp_path):
    return Path(evaluate("waits-for-facts", limit=3, out=tmp_path / "run")["out"])


def test_other_lambdas_give_what_a_new_run_would(run, tmp_path):
    before = (run / "episodes.jsonl").read_bytes()
    rescored = rescore(run, lambda_turn=0.5)
    fresh = evaluate("waits-for-facts", limit=3, lambda_turn=0.5, out=tmp_path / "fresh")
    assert rescored["mean_utility"] == fresh["mean_utility"] < rescore(run)["mean_utility"]
    assert read_lines(Path(rescored["out"], "episodes.jsonl")) == read_lines(tmp_path / "fresh" / "episodes.jsonl")
    assert rescore(run, lambda_turn=0.5) == rescored
    assert (run / "episodes.jsonl").read_bytes() == before


def test_other_floors_apply_to_the_tasks_named(run, tmp_path):
    (path := tmp_path / "floors.csv").write_text(FLOORS)
    records = read_lines(Path(rescore(run, floors=path)["out"], "episodes.jsonl"))
    assert records[:2] == read_lines(run / "episodes.jsonl")[:2]
    assert records[2]["utility"] == pytest.approx(0.8838**1.5)


def test_no_run_is_overwritten(run):
    with pytest.raises(ValueError, match="is the run itself"):
        rescore(run, lambda_tool=0.5, out=run, overwrite=True)
    with pytest.raises(ValueError, match="other settings"):
        rescore(run, lambda_tool=0.5, out=evaluate(limit=1, out=run.with_name("other"))["out"])


@pytest.mark.parametrize(
    "text",
    [
        FLOORS.replace("3.5", "3.50E+00"),
        "\ufeff" + FLOORS.replace("\n", "\r\n"),
        'Floors, second try\n\nTask ID;Note;Tool Floor;TURN_FLOOR\n;;;\nbeijing-03;"a;b"; 3,5 ;4\n',
        "id\tturn_human\ttool_human\nbeijing-03\t4.0\t3.5",
    ],
)
def test_floors_as_a_spreadsheet_saves_them_read_the_same(tmp_path, text):
    (path := tmp_path / "floors.csv").write_bytes(text.encode())
    assert read_floors(path) == {"beijing-03": {"tool_floor": 3.5, "turn_floor": 4}}


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (FLOORS.replace("3.5", "-1"), "line 2: tool_floor is '-1'"),
        (FLOORS.replace("3.5", "3,5"), "line 2: more cells"),
        (FLOORS.replace(",4", ""), "line 2: turn_floor is ''"),
        (FLOORS + "beijing-03,1,1", "line 3: beijing-03 is listed twice"),
        (FLOORS + "beijing-1,1,1", "no task 'beijing-1'"),
        (FLOORS.replace("3.5", "1E+03"), "from 0 to 999"),
        (FLOORS.replace("turn_floor", "turns"), "no header row"),
        (FLOORS.replace("beijing", "atlantis"), "none of the tasks"),
    ],
)
def test_wrong_floors_are_refused_with_the_cause(run, tmp_path, text, says):
    (path := tmp_path / "floors.csv").write_text(text)
    with pytest.raises(ValueError, match=says):
        rescore(run, floors=path)
