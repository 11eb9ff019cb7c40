"""The docs' examples run, and their generated parts are current."""

import re
import runpy
import shlex

import pytest
import yaml
from support import ROOT, blocks

from rideway_gym.models.config import Config

PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if blocks(page, "python") and page.name != "extending.md"],  # test_layout.py has that one
    ids=lambda page: page.name,
)
def test_python_examples_run(page, rideway, tmp_path):
    if page.name == "task-files.md":
        (tmp_path / "my-tasks").mkdir()
        for name, text in zip(("dentist", "two-cars"), blocks(page, "yaml"), strict=True):
            (tmp_path / "my-tasks" / f"{name}.yaml").write_text(text, encoding="utf-8")
        for command in blocks(page, "sh")[0].splitlines():
            rideway(*shlex.split(command)[1:])
    namespace = {}
    for code in blocks(page, "python"):
        exec(code, namespace)
    assert len(namespace) > 1


def test_the_example_config_is_valid():
    [text] = blocks(ROOT / "docs" / "paper-protocol.md", "yaml")
    assert len(Config.model_validate(yaml.safe_load(text)).judges) == 3


def test_the_reference_page_is_current():
    page = runpy.run_path(ROOT / "docs" / "write_reference.py")["page"]()
    assert (ROOT / "docs" / "reference.md").read_text(encoding="utf-8") == page


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        assert (path := page.parent / (target or page.name)).exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
