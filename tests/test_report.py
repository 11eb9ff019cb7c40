"""The report, in headless Chromium."""

import shutil

import pytest

from rideway_gym.agents import ReferenceAgent
from rideway_gym.evaluation import evaluate, write_report

HOSTILE = '</script><img src=x onerror="document.title=1"><!-- /*DATA*/ =1+1'


class Hostile(ReferenceAgent):
    def act(self, observation):
        return HOSTILE + "###STOP###"


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    agents = {"good": "reference", "early": "leaves-early", "hostile": Hostile}
    return {name: evaluate(agent, out=folder / name) for name, agent in agents.items()}


def test_runs_are_ranked_and_paired(runs, open_page, tmp_path):
    write_report([run["out"] for run in reversed(runs.values())], tmp_path / "r.html")
    page = open_page(tmp_path / "r.html")
    assert page.locator("#leaderboard td:first-child").all_inner_texts()[:2] == ["reference", "leaves-early"]
    first_pair = page.locator("#pairs tbody tr").first.locator("td").all_inner_texts()
    assert first_pair[:3] == ["reference", "leaves-early", "58"]
    assert first_pair[3].startswith(f"{1 - runs['early']['mean_utility']:.3f} [")
    assert page.locator("#plot circle").count() == 3
    assert page.locator(".warning").count() == 0


def test_transcripts_are_filtered_and_explained(runs, open_page):
    page, summary = open_page(f"{runs['early']['out']}/report.html"), runs["early"]
    page.select_option("[name=check]", "finished")
    assert page.inner_text("#count") == f"{summary['failed_checks']['finished']} episodes"
    assert "before the passenger could say" in page.inner_text("#episode li.bad")
    assert page.locator("#episode .map polyline").count() >= 1
    page.locator("#episode summary", has_text="match_drivers").first.click()
    assert "driver_id" in page.inner_text("#episode details[open]")

    page.locator("#heat tr", has_text="B2-mid-change").locator("button").click()
    assert page.inner_text("#count") == f"{summary['by_tag']['B2-mid-change']['episodes']} episodes"
    page.select_option("[name=tag]", "")
    page.fill("[name=task]", "xian-04")
    page.wait_for_selector("#episode h3:has-text('xian-04')")


def test_model_text_stays_text(runs, open_page):
    page = open_page(f"{runs['hostile']['out']}/report.html")
    assert page.inner_text(".bubble.assistant").startswith(HOSTILE)
    assert (page.locator("img").count(), page.title()) == (0, "RideWay Gym report")


def test_runs_that_are_not_comparable_are_flagged(runs, open_page, tmp_path):
    other = evaluate(limit=3, lambda_turn=0.5, out=tmp_path / "other")["out"]
    cut_short = shutil.copytree(runs["good"]["out"], tmp_path / "short")
    (cut_short / "episodes.jsonl").write_bytes(b"")
    write_report([runs["good"]["out"], other, cut_short], tmp_path / "r.html")
    warnings = " ".join(open_page(tmp_path / "r.html").locator(".warning").all_inner_texts())
    assert all(part in warnings for part in ("their tasks", "their lambda_turn", "reference (short) is incomplete"))


def test_the_page_fits_a_phone(runs, open_page, tmp_path):
    write_report([run["out"] for run in runs.values()], tmp_path / "r.html")
    page = open_page(tmp_path / "r.html", width=375)
    page.wait_for_selector(".bubble")
    assert page.evaluate("document.documentElement.scrollWidth") == 375
