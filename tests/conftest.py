import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import settings
from model_server import ModelServer
from support import TASK, Desk
from typer.testing import CliRunner

from rideway_gym.cli import app

# Ray reads this on import, and verl imports it too. Without it, Ray finds its address by way of a public one.
os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_real_endpoint(monkeypatch):
    """No test can fall back on the developer's key, server or proxy."""
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def desk(tmp_path):
    """Opens a desk at the small task, given script lines and other fields to replace."""

    def open_desk(*script, **fields):
        path = tmp_path / "small.json"
        path.write_text(json.dumps(TASK | fields | {"script": script or TASK["script"]}))
        return Desk(path)

    return open_desk


@pytest.fixture
def rideway(tmp_path, monkeypatch):
    """Runs a command in the test's own folder, and returns all that it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", sys.path.copy())

    def run(*arguments, status=0, typed=None):
        result = CliRunner().invoke(app, list(map(str, arguments)), input=typed, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run


@pytest.fixture
def server():
    with ModelServer() as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs the browser extra")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=["--disable-quic"])


@pytest.fixture
def open_page(browser):
    """Opens a file offline. The test fails if a script throws or anything else is fetched."""
    problems = []

    def open_file(path, width=1280):
        page = browser.new_page(viewport={"width": width, "height": 800}, offline=True)
        page.on("pageerror", problems.append)
        page.on("request", lambda request: request.url.startswith(("file:", "blob:")) or problems.append(request.url))
        page.goto(Path(path).resolve().as_uri())
        return page

    yield open_file
    assert problems == []
