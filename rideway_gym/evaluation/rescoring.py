"""A saved run under other lambdas, floors or judges. The agent's model is never needed."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from itertools import filterfalse
from os import PathLike
from pathlib import Path

import orjson

from rideway_gym.endpoints import ModelSpec, read_config
from rideway_gym.envs.cast import panel_of
from rideway_gym.episode import LIMITS
from rideway_gym.errors import ServiceError, SetupError
from rideway_gym.evaluation.player import Job, Unscored
from rideway_gym.evaluation.published_results import UNJUDGED, SavedRun, open_run
from rideway_gym.evaluation.results import Record, RunFolder, digest
from rideway_gym.evaluation.runner import MODEL_CONCURRENCY, conclude, save
from rideway_gym.scoring.bookings import Failure
from rideway_gym.scoring.checks import Verdict
from rideway_gym.scoring.panel import Case, Panel, objections
from rideway_gym.scoring.utility import check_lambdas, utility_of
from rideway_gym.spreadsheets import read_rows
from rideway_gym.tasks.splits import split_of
from rideway_gym.threads import as_finished

_FLOOR_COLUMNS = {"task_id": ("id", "task"), "tool_floor": ("tool_human",), "turn_floor": ("turn_human",)}


def rescore(
    run: str | PathLike[str],
    *,
    out: str | PathLike[str] | None = None,
    lambda_tool: float | None = None,
    lambda_turn: float | None = None,
    floors: str | PathLike[str] | None = None,
    judges: Sequence[ModelSpec] | None = None,
    judge_passes: int | None = None,
    config: str | PathLike[str] | None = None,
    tasks: str | PathLike[str] | None = None,
) -> Record:
    """Write the rescored run to a folder of its own, by default beside the run, and return its summary.

    ``floors`` is a CSV file with ``task_id``, ``tool_floor`` and ``turn_floor``; tasks not in it keep theirs.
    ``judges``, or those in ``config``, replace any earlier panel. ``tasks`` goes with a results file of the authors.
    """
    source, panel = open_run(Path(run).resolve(), tasks), panel_of(judges, judge_passes, read_config(config))
    if config and not panel:
        raise ValueError(f"{config} names no judges")
    settings = source.settings()
    given = {"lambda_tool": lambda_tool, "lambda_turn": lambda_turn}
    lambdas = {name: settings[name] if value is None else value for name, value in given.items()}
    check_lambdas(**lambdas)
    new_floors = _floors_for(source, Path(floors)) if floors else {}
    settings |= lambdas | {"rescored_from": digest(str(source.path))}
    settings |= {"floors": digest([settings.get("floors"), new_floors])} if floors else {}
    settings |= {"judges": orjson.loads(orjson.dumps(panel.settings()))} if panel else {}

    target = RunFolder(out or source.path.with_name(f"{source.path.stem}-rescored-{digest(settings)[:6]}"))
    with target.claimed(settings):
        done = {(record["task_id"], record["trial"]) for record in target.episodes()}
        waiting = (record for record in source.episodes() if (record["task_id"], record["trial"]) not in done)
        outcomes = as_finished(partial(_judged, panel), waiting, MODEL_CONCURRENCY) if panel else waiting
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
    return record | {"utility": utility_of(record, **lambdas)}


def _judged(panel: Panel, record: Record) -> Record | Unscored:
    """An episode under a new panel. If that cannot be reached, the old verdict does not stand in."""
    if record["end_reason"] in (*LIMITS, *UNJUDGED):
        return record | {"votes": []}
    case = Case(**record["case"])
    try:
        judgement = panel.judge(case, record["messages"])
    except SetupError:
        raise
    except ServiceError as outage:
        return Unscored(Job(record["task_id"], record["trial"]), str(outage))
    failures = [failure for failure in record["failures"] if failure["check"] != "judges"]
    failures += [{"check": "judges", "detail": detail} for detail in objections(judgement, case)]
    passed = [check for check in record["passed_checks"] if check != "judges"] + ["judges"] * judgement["passed"]
    share = Verdict([Failure(**failure) for failure in failures], passed, record["moot_checks"]).checks_passed
    outcome = {"is_success": not failures, "failures": failures, "passed_checks": passed, "checks_passed": share}
    return record | outcome | {"votes": judgement["votes"]}


def read_floors(path: Path) -> dict[str, dict[str, float]]:
    floors: dict[str, dict[str, float]] = {}
    for row in read_rows(path, _FLOOR_COLUMNS):
        if row.cells["task_id"] in floors:
            raise ValueError(f"{row.source}: {row.cells['task_id']} is listed twice; keep one row")
        floors[row.cells["task_id"]] = {name: row.number(name) for name in ("tool_floor", "turn_floor")}
    return floors
