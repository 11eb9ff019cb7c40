import json
import math
from random import Random
from xml.etree import ElementTree

import gymnasium as gym
import pytest
from published import written
from support import ROOT, call
from typer.testing import CliRunner

from rideway_gym.agents import ReferenceAgent
from rideway_gym.cli import app
from rideway_gym.evaluation import calibrate, evaluate
from rideway_gym.evaluation.pairs import write_pairs
from rideway_gym.evaluation.votes import read_votes

HEADER = "task_id,a_excess_tool_calls,a_excess_turns,b_excess_tool_calls,b_excess_turns,vote"


def simulated(count, lambda_tool=0.9, lambda_turn=0.7, vote=None):
    random, rows = Random(0), []
    for number in range(count):
        excess = [random.randrange(12) / 2 for _ in range(4)]
        a, b = (lambda_tool**calls * lambda_turn**turns for calls, turns in (excess[:2], excess[2:]))
        rows.append([f"t{number % 40}", *excess, vote(a, b) if vote else "A" if random.random() < a / (a + b) else "B"])
    return rows


def csv_file(path, rows, header=HEADER):
    path.write_text("\n".join([header, *[",".join(map(str, row)) for row in rows]]), encoding="utf-8")
    return path


def test_the_papers_figures_come_out():
    if not (folder := ROOT.parent / "shared" / "reference" / "preferences").exists():
        pytest.skip("the published votes are not beside the checkout")
    fit = calibrate(
        folder / "train.csv", folder / "test.csv", listwise=folder / "listwise.csv", agreement=folder / "agreement.csv"
    )
    assert [round(fit[key], 4) for key in ("a", "b")] == [0.1235, 0.2448]
    assert [list(tally.values()) for tally in fit["test"].values()] == [[59, 75], [48, 53], [11, 22]]
    assert [round(fit[key], 3) for key in ("listwise_tau", "kappa")] == [0.488, 0.658]
    assert [round(form["log_loss"], 3) for form in fit["alternatives"].values()] == [
        0.342,
        0.332,
        0.512,
        0.414,
        0.398,
        0.334,
        0.377,
    ]


@pytest.mark.parametrize("truth", [(0.9, 0.7), (0.6, 0.95)])
def test_known_lambdas_are_recovered(tmp_path, truth):
    fit = calibrate(csv_file(tmp_path / "v.csv", simulated(4000, *truth)))
    for name, value in zip(("lambda_tool", "lambda_turn"), truth, strict=True):
        low, high = fit[f"{name}_interval"]
        assert fit[name] == pytest.approx(value, abs=0.025)
        assert low < fit[name] < high < low + 0.08


def test_the_authors_manifest_gives_the_same_fit(tmp_path):
    rows = simulated(200)
    manifest = [
        {"pair_id": f"p{n}", "d_etool": r[1] - r[3], "d_eturn": r[2] - r[4], "other": 1} for n, r in enumerate(rows)
    ]
    votes = written(tmp_path / "votes.json", {f"p{n}": row[5] for n, row in enumerate(rows)})
    theirs = calibrate(votes, manifest=written(tmp_path / "manifest.json", manifest))
    assert theirs["lambda_turn"] == calibrate(csv_file(tmp_path / "v.csv", rows))["lambda_turn"]


def test_votes_as_a_spreadsheet_saves_them_read_the_same(tmp_path):
    clean = csv_file(tmp_path / "clean.csv", simulated(50))
    text = (
        clean.read_text().replace(",", ";").replace(".", ",").replace("\n", "\r\n;;;;;\r\n").upper().replace("T", "t")
    )
    (saved := tmp_path / "saved.csv").write_bytes(
        f"\ufeffVotes, March\r\n\r\n{text.replace(';A', '; a ').replace('; a _', ';A_')}".encode()
    )
    assert read_votes(saved) == read_votes(clean)


@pytest.mark.parametrize(
    ("rows", "says"),
    [
        (simulated(6), "too few"),
        (simulated(50, vote=lambda a, b: "A"), "same side"),
        (
            simulated(50, 0.8, 0.8, vote=lambda a, b: "A" if a > b * 1.01 else "B" if b > a * 1.01 else ""),
            "perfectly one-sided",
        ),
        (simulated(50, vote=lambda a, b: "B" if a > b else "A"), "swapped"),
        ([[*row[:2], 0, row[3], 0, row[5]] for row in simulated(50)], "cannot be told apart"),
        (simulated(50, vote=lambda a, b: "left"), "line 2: the vote is 'left'"),
    ],
    ids=range(6),
)
def test_votes_that_cannot_be_fitted_get_a_plain_explanation(tmp_path, rows, says):
    with pytest.raises(ValueError, match=says):
        calibrate(csv_file(tmp_path / "v.csv", rows))


def dawdler(calls, turns):
    class Dawdler(ReferenceAgent):
        def __init__(self, env):
            super().__init__(env)
            self.extras = [call("search_pois", query=f"店{n}") for n in range(calls)] + ["稍等。", "马上。"][:turns]

        def act(self, observation):
            return self.extras.pop() if self.extras else super().act()

    return Dawdler


def test_votes_go_from_runs_through_the_page_to_new_scores(tmp_path, open_page):
    plain = ["beijing-03", "guangzhou-02", "chengdu-02", "suzhou-02", "nanjing-03"]
    habits = [(0, 0), (3, 0), (0, 2), (1, 1)]
    runs = [evaluate(dawdler(*each), task_ids=plain, out=tmp_path / f"run{n}")["out"] for n, each in enumerate(habits)]
    count = write_pairs(runs, tmp_path / "pairs.html")
    assert count >= 25
    assert not any(word in (tmp_path / "pairs.html").read_text(encoding="utf-8") for word in ("awdler", "run0"))

    page, cast = open_page(tmp_path / "pairs.html"), []
    for number in range(count):
        if number == 5:
            page.reload()  # no vote is lost, and voting goes on where it stopped
        a, b = (
            side.locator("details").count() + 2 * side.locator(".assistant").count()
            for side in page.locator("#sides section").all()
        )
        cast.append(0.5 if abs(a - b) < 2 else float(a < b))
        page.keyboard.press({1: "1", 0.5: "2", 0: "3"}[cast[-1]])
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(votes := tmp_path / "votes.csv")
    assert [vote.share for vote in read_votes(votes)] == cast

    output = CliRunner().invoke(app, ["calibrate", str(votes), "--json", "--plot", str(tmp_path / "fit.svg")]).output
    fit = json.loads(output)
    assert fit["lambda_turn"] < fit["lambda_tool"] < 1
    assert len(ElementTree.parse(tmp_path / "fit.svg").findall("{*}polygon")) == 2
    gym.make("RideWay-v0", lambda_tool=fit["lambda_tool"], lambda_turn=fit["lambda_turn"])
    arguments = [
        "rescore",
        runs[1],
        "--lambdas",
        str(written(tmp_path / "fit.json", fit)),
        "--out",
        str(tmp_path / "new"),
    ]
    assert CliRunner().invoke(app, arguments).exit_code == 0
    assert math.isclose(
        json.loads((tmp_path / "new" / "summary.json").read_bytes())["mean_utility"], fit["lambda_tool"] ** 3
    )
