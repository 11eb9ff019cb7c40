"""A saved run under other lambdas, floors or judges. The agent's model is never needed."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from itertools import filterfalse
from os import PathLike
from pathlib import Path

from rideway_gym.envs.cast import panel_of
from rideway_gym.episode import LIMITS
from rideway_gym.errors import ServiceError, SetupError
from rideway_gym.evaluation.playing import Job, Unscored
from rideway_gym.evaluation.results import Record, RunFolder, SavedRun, as_saved, open_runs
from rideway_gym.evaluation.runner import MODEL_CONCURRENCY, conclude, save
from rideway_gym.locales import Locale, locale_named
from rideway_gym.models.config import ModelSpec, read_config
from rideway_gym.paper.panel import Case, Panel, objections
from rideway_gym.paper.results import UNJUDGED
from rideway_gym.scoring.checks import Verdict
from rideway_gym.scoring.legs import Failure
from rideway_gym.scoring.utility import check_lambdas, utility_of
from rideway_gym.support.digests import digest
from rideway_gym.support.spreadsheets import read_rows
from rideway_gym.support.threads import as_finished
from rideway_gym.tasks.splits import split_of

_FLOOR_COLUMNS = {"task_id": ("id", "task"), "tool_floor": ("tool_human",), "turn_floor": ("turn_human",)}


def rescore(
    run: str | PathLike[str],
    *,
    out: str | PathLike[str] | None = None,
    overwrite: bool = False,
    lambda_tool: float | None = None,
    lambda_turn: float | None = None,
    floors: str | PathLike[str] | None = None,
    judges: Sequence[ModelSpec] | None = None,
    judge_passes: int | None = None,
    judge_failures: bool = False,
    config: str | PathLike[str] | None = None,
    tasks: str | PathLike[str] | None = None,
) -> Record:
    """Write the rescored run to a folder of its own, by default beside the run, and return its summary.

    ``floors`` is a CSV file with ``task_id``, ``tool_floor`` and ``turn_floor``; tasks not in it keep theirs.
    ``judges``, or those in ``config``, replace any earlier panel. With ``judge_failures`` they also see the episodes
    that the checks failed, which changes no score but measures agreement.
    ``tasks`` goes with a results file of the authors.
    """
    [source], panel = open_runs([run], tasks), panel_of(judges, judge_passes, read_config(config))
    if judge_failures and not panel:
        raise ValueError("--judge-failures needs judges; name them in a config file")
    if out is not None and Path(out).resolve() == source.path:
        raise ValueError(f"{out} is the run itself, which is left as it is; choose another folder")
    if config and not panel:
        raise ValueError(f"{config} names no judges")
    settings = source.settings()
    given = {"lambda_tool": lambda_tool, "lambda_turn": lambda_turn}
    lambdas = {name: settings[name] if value is None else value for name, value in given.items()}
    check_lambdas(**lambdas)
    new_floors = _floors_for(source, Path(floors)) if floors else {}
    settings |= lambdas | {"rescored_from": source.content_digest()}
    settings |= {"floors": digest([settings.get("floors"), new_floors])} if floors else {}
    settings |= {"judges": panel.settings(), "judge_failures": judge_failures} if panel else {}
    settings = as_saved(settings)

    beside = source.path.with_name(f"{source.path.stem}-rescored-{digest(settings)[:6]}")
    # Without judges the result follows from the content, so an earlier one cannot be stale.
    target = RunFolder.unfinished_or_new(beside, settings) if panel and out is None else RunFolder(out or beside)
    with target.claimed(settings, overwrite):
        done = {(record["task_id"], record["trial"]) for record in target.episodes()}
        waiting = (record for record in source.episodes() if (record["task_id"], record["trial"]) not in done)
        locale = locale_named(settings.get("language"))
        judged = panel and partial(_judged, panel, locale, judge_failures)
        outcomes = as_finished(judged, waiting, MODEL_CONCURRENCY) if judged else waiting
        with closing(outcomes):
            return conclude(target, save(target, (_scored(each, new_floors, lambdas) for each in outcomes)))


def _floors_for(source: SavedRun, path: Path) -> dict[str, dict[str, float]]:
    floors, played = read_floors(path), {record["task_id"] for record in source.episodes()}
    if played.isdisjoint(floors):
        raise ValueError(f"{path} names none of the tasks in {source.path}")
    if all(map(split_of, played)):  # only then can a slip be told from another run's task
        for task_id in filterfalse(split_of, floors):
            raise ValueError(f"{path}: there is no task {task_id!r}; correct or delete its row")
    return floors


def _scored(outcome: Record | Unscored, floors: dict[str, dict[str, float]], lambdas: Record) -> Record | Unscored:
    if isinstance(outcome, Unscored):
        return outcome
    record = outcome | floors.get(outcome["task_id"], {})
    record.pop("reward", None)  # what the wrappers would pay now cannot be known
    if outcome["task_id"] in floors:
        record["tool_floor"] += record.get("busy_calls", 0)
    return record | {"utility": utility_of(record, **lambdas)}


def _judged(panel: Panel, locale: Locale, judge_failures: bool, record: Record) -> Record | Unscored:
    """An episode under a new panel. If that cannot be reached, the old verdict does not stand in."""
    if record["end_reason"] in (*LIMITS, *UNJUDGED):
        return record | {"votes": []}
    failures = [Failure(**failure) for failure in record["failures"] if failure["check"] != "judges"]
    verdict = Verdict(
        failures, [check for check in record["passed_checks"] if check != "judges"], record["moot_checks"]
    )
    case, votes = Case(**record["case"]), []
    if verdict.success or judge_failures:
        try:
            judgement = panel.judge(case, record["messages"], locale)
            verdict, votes = verdict.with_panel(objections(judgement, case)), judgement["votes"]
        except SetupError:
            raise
        except ServiceError as outage:
            if verdict.success:  # otherwise it is a 0 whatever the judges would say
                return Unscored.by(outage, Job(record["task_id"], record["trial"]))
    return record | {
        "is_success": verdict.success,
        "failures": [failure._asdict() for failure in verdict.failures],
        "passed_checks": verdict.passed,
        "checks_passed": verdict.checks_passed,
        "votes": votes,
        "notices": [*record.get("notices", ()), *[notice for judge in panel.judges for notice in judge.notices]],
    }


def read_floors(path: Path) -> dict[str, dict[str, float]]:
    floors: dict[str, dict[str, float]] = {}
    for row in read_rows(path, _FLOOR_COLUMNS):
        if row.cells["task_id"] in floors:
            raise ValueError(f"{row.source}: {row.cells['task_id']} is listed twice; keep one row")
        floors[row.cells["task_id"]] = {name: row.number(name) for name in ("tool_floor", "turn_floor")}
    return floors
