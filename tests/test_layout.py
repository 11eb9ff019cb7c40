"""Words live in the locales, and a mechanic or a language can be added without touching anything else."""

import ast
import os
import re
import shutil
import subprocess
import sys

import pytest
from support import ROOT, blocks

PACKAGE = ROOT / "rideway_gym"
# These read what Chinese providers' servers say, which does not depend on an episode's language.
READ_SERVERS = ("models/complaints.py", "models/adjustments.py")

FINGERPRINT = """
import rideway_gym
from rideway_gym.agents.floors import floors_of
from rideway_gym.support.digests import digest
from rideway_gym.tasks.generator import plots
from rideway_gym.tasks.reader import task_document
from rideway_gym.tasks.splits import load_task
import re
ids = rideway_gym.task_ids("test")
tasks = [load_task(each) for each in ids + rideway_gym.task_ids("benchmark")]
print(digest([re.sub(" at 0x[0-9a-f]+", "", repr(next(plots(each)))) for each in ids]))
print(digest([list(floors_of(task)) for task in tasks]))
print(digest([task_document(task) for task in tasks]))
"""


def test_no_chinese_is_written_in_code_outside_the_locales():
    found = set()
    for path in PACKAGE.rglob("*.py"):
        literals = [node.value for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Constant)]
        if re.search("[\u4e00-\u9fff]", "".join(map(str, literals))) and PACKAGE / "locales" not in path.parents:
            found.add(path.relative_to(PACKAGE).as_posix())
    assert found == set(READ_SERVERS)


def test_the_top_of_the_package_has_few_modules():
    assert len(list(PACKAGE.glob("*.py"))) <= 8


@pytest.fixture
def checkout(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "rideway_gym")
    return tmp_path


def run_in(checkout, code):
    where = f"import rideway_gym; assert rideway_gym.__file__.startswith({str(checkout)!r})\n"
    options = {"cwd": checkout, "env": os.environ | {"PYTHONIOENCODING": "utf-8"}, "encoding": "utf-8"}
    result = subprocess.run([sys.executable, "-c", where + code], capture_output=True, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout.split()


def test_a_new_mechanic_and_new_wordings_move_no_plot_or_floor_of_a_fixed_split(checkout):
    before = run_in(checkout, FINGERPRINT)
    mechanic = 'from rideway_gym.tasks.mechanics.base import Mechanic\nclass Aardvark(Mechanic): tag = "A2-order-type"'
    (checkout / "rideway_gym/tasks/mechanics/aardvark.py").write_text(mechanic)
    phrases = checkout / "rideway_gym/locales/zh/generator.yaml"
    # Putting one first changes which of the others are the test split's. It is done to every phrase.
    text = re.sub(r"(?m)^(\w+): \[('[^']*'|[^,]*), ", r"\1: [\2, \2, ", phrases.read_text("utf-8"))
    phrases.write_text(text, "utf-8")
    after = run_in(checkout, FINGERPRINT + "assert 'aardvark' in rideway_gym.tasks.mechanics.MECHANICS")
    assert after[:2] == before[:2]
    assert after[2] != before[2]


def test_the_examples_of_extending_run(checkout):
    page, code = ROOT / "docs" / "extending.md", []
    for block in blocks(page, "python") + blocks(page, "yaml"):
        if named := re.match(r"# (rideway_gym/\S+)", block):
            (path := checkout / named[1]).parent.mkdir(exist_ok=True)
            with path.open("a", encoding="utf-8") as file:
                file.write(block)
        else:
            code.append(block)
    check = """
from rideway_gym.agents.floors import floors_of
from rideway_gym.agents.vetting import problems_of
from rideway_gym.tasks.splits import load_task
for row in rideway_gym.dataset("train", 50, mechanics="helping_hand"):
    assert problems_of(load_task(row["task"])) == []
    assert floors_of(load_task(row["task"], env.unwrapped.rules.locale)) == floors_of(load_task(row["task"]))
"""
    assert len(code) == 4
    run_in(checkout, "\n".join([*code, check]))
