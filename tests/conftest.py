import json

import pytest
from hypothesis import settings
from model_server import ModelServer
from support import TASK, Desk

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
def server():
    with ModelServer() as running:
        yield running
