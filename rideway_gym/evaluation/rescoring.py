"""A saved run under other lambdas, floors or judges. The agent's model is never needed."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import filterfalse
from os import PathLike
from pathlib import Path

import orjson

from rideway_gym.endpoints import ModelSpec
from rideway_gym.envs.cast import panel_of
from rideway_gym.episode import LIMITS
from rideway_gym.errors import ServiceError, SetupError
from rideway_gym.evaluation.player import Job, Unscored
from rideway_gym.evaluation.published_results import UNJUDGED, open_run
from rideway_gym.evaluation.results import Record, RunFolder, digest, without_bulk
from rideway_gym.evaluation.runner import MODEL_CONCURRENCY, conclude
from rideway_gym.scoring.bookings import Failure
from rideway_gym.scoring.checks import Verdict
from rideway_gym.scoring.panel import Case, Panel, objections
from rideway_gym.scoring.utility import check_lambdas, efficiency_utility
from rideway_gym.spreadsheets import read_rows
from rideway_gym.tasks.splits import split_of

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
    source, panel = open_run(Path(run).resolve(), tasks), panel_of(judges, judge_passes, config)
    if config and not panel:
        raise ValueError(f"{config} names no judges")
    settings, records = source.settings(), list(source.episodes())
    given = {"lambda_tool": lambda_tool, "lambda_turn": lambda_turn}
    lambdas = {name: settings[name] if value is None else value for name, value in given.items()}
    check_lambdas(**lambdas)
    new_floors = read_floors(Path(floors)) if floors else {}
    if floors and not any(record["task_id"] in new_floors for record in records):
        raise ValueError(f"{floors} names none of the tasks in {source.path}")
    if all(split_of(record["task_id"]) for record in records):  # only then can a slip be told from another run's task
        for task_id in filterfalse(split_of, new_floors):
            raise ValueError(f"{floors}: there is no task {task_id!r}; correct or delete its row")
    settings |= lambdas | {"rescored_from": digest(str(source.path))}
    settings |= {"floors": digest([settings.get("floors"), new_floors])} if floors else {}
    settings |= {"judges": orjson.loads(orjson.dumps(panel.settings()))} if panel else {}

    target = RunFolder(out or source.path.with_name(f"{source.path.stem}-rescored-{digest(settings)[:6]}"))
    with target.claimed(settings):
        rescored, outages = [without_bulk(record) for record in target.episodes()], []
        done = {(record["task_id"], record["trial"]) for record in rescored}
        waiting = [record for record in records if (record["task_id"], record["trial"]) not in done]
        pool = ThreadPoolExecutor(MODEL_CONCURRENCY)
        try:
            for record in pool.map(partial(_judged, panel), waiting) if panel else waiting:
                if isinstance(record, Unscored):
                    outages.append(record)
                    continue
                record |= new_floors.get(record["task_id"], {})
                counts = (record[key] for key in ("is_success", "tool_calls", "turns", "tool_floor", "turn_floor"))
                target.append(record := record | {"utility": efficiency_utility(*counts, **lambdas)})
                rescored.append(without_bulk(record))
        finally:
            pool.shutdown(cancel_futures=True)
        return conclude(target, rescored, outages)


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
