"""A saved run under other lambdas or floors. Success and the counts stand, so no model is needed."""

from os import PathLike
from pathlib import Path

from rideway_gym.evaluation.report import write_report
from rideway_gym.evaluation.results import Record, RunFolder, digest
from rideway_gym.evaluation.statistics import summarise
from rideway_gym.scoring.utility import check_lambdas, efficiency_utility
from rideway_gym.spreadsheets import read_rows

_FLOOR_COLUMNS = {"task_id": ("id", "task"), "tool_floor": ("tool_human",), "turn_floor": ("turn_human",)}


def rescore(
    run: str | PathLike[str],
    *,
    out: str | PathLike[str] | None = None,
    lambda_tool: float | None = None,
    lambda_turn: float | None = None,
    floors: str | PathLike[str] | None = None,
) -> Record:
    """Write the rescored run to a folder of its own, by default beside the run, and return its summary.

    ``floors`` is a CSV file with ``task_id``, ``tool_floor`` and ``turn_floor``. Tasks not in it keep theirs.
    """
    source = RunFolder(run)
    settings, records = source.settings(), list(source.episodes())
    given = {"lambda_tool": lambda_tool, "lambda_turn": lambda_turn}
    lambdas = {name: settings[name] if value is None else value for name, value in given.items()}
    check_lambdas(**lambdas)
    new_floors = read_floors(Path(floors)) if floors else {}
    if floors and not any(record["task_id"] in new_floors for record in records):
        raise ValueError(f"{floors} names none of the tasks in {source.path}")
    settings |= (
        lambdas | {"rescored": True} | ({"floors": digest([settings.get("floors"), new_floors])} if floors else {})
    )

    for record in records:
        record |= new_floors.get(record["task_id"], {})
        counts = (record[key] for key in ("is_success", "tool_calls", "turns", "tool_floor", "turn_floor"))
        record["utility"] = efficiency_utility(*counts, **lambdas)
    beside = source.path.resolve().with_name(f"{source.path.resolve().name}-rescored-{digest(settings)[:6]}")
    target = RunFolder(beside if out is None else out)
    with target.claimed(settings):
        earlier = {(record["task_id"], record["trial"]): record for record in target.episodes()}
        if any(earlier.get((record["task_id"], record["trial"]), record) != record for record in records):
            raise ValueError(f"{target.path} holds the episodes of another run; choose another folder")
        for record in records:
            if (record["task_id"], record["trial"]) not in earlier:
                target.append(record)
        summary = summarise(records, source.missing(len(records))) | {"settings": settings}
        target.write_json("summary.json", summary)
        write_report([target.path], target.path / "report.html")
    return summary | {"out": str(target.path)}


def read_floors(path: Path) -> dict[str, dict[str, float]]:
    floors: dict[str, dict[str, float]] = {}
    for row in read_rows(path, _FLOOR_COLUMNS):
        if row.cells["task_id"] in floors:
            raise ValueError(f"{row.source}: {row.cells['task_id']} is listed twice; keep one row")
        floors[row.cells["task_id"]] = {name: row.number(name) for name in ("tool_floor", "turn_floor")}
    return floors
