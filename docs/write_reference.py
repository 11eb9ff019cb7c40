"""Write docs/reference.md from the code."""

from collections import Counter
from pathlib import Path

from rideway_gym.agents.floors import floors_of
from rideway_gym.rules import STANDARD_RULES
from rideway_gym.tasks.mechanics import MECHANICS, difficulty_of, mechanics_of
from rideway_gym.tasks.splits import load_task, split_of, task_ids


def table(head: str, rows: list[tuple]) -> str:
    lines = [head, "|".join(["---"] * (head.count("|") + 1)), *[" | ".join(map(str, row)) for row in rows]]
    return "\n".join(f"| {line} |" for line in lines)


def page() -> str:
    tools, toolbox = [], STANDARD_RULES.toolbox
    for function in (schema["function"] for schema in toolbox.schemas()):
        schema = function["parameters"]
        names = [f"`{name}`" + "?" * (name not in schema.get("required", ())) for name in schema["properties"]]
        kind = "write" if toolbox.tools[function["name"]].writes else "read"
        tools.append((f"`{function['name']}`", kind, ", ".join(names), function["description"]))
    tasks = [load_task(task_id) for task_id in task_ids("benchmark")]
    counts = Counter(name for task in tasks for name in mechanics_of(task))
    mechanics = [
        (f"`{name}`", each.__doc__.rstrip("."), each.weight, each.tag, counts[name]) for name, each in MECHANICS.items()
    ]
    rows = [(task.id, split_of(task.id), difficulty_of(task), *floors_of(task)[:2], task.title) for task in tasks]
    sections = [
        "# Tool and task reference\n\n`docs/write_reference.py` writes this page from the code.",
        "## Tools\n\nA `?` marks an optional parameter. Null, `[]` and an empty string count as omitted.",
        table("Tool | Kind | Parameters | What the model is told", tools),
        "## Mechanics",
        table("Mechanic | Meaning | Weight | Capability tag | Benchmark tasks", mechanics),
        "## Benchmark tasks",
        table("Task | Split | Difficulty | Call floor | Turn floor | Story", rows),
    ]
    return "\n\n".join(sections) + "\n"


if __name__ == "__main__":
    Path(__file__).with_name("reference.md").write_text(page(), encoding="utf-8")
