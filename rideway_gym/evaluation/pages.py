"""Self-contained HTML pages, put together from the files in ``page/``."""

from pathlib import Path
from typing import Any

import orjson

from rideway_gym.support.files import head_of

PAGE = Path(__file__).with_name("page")


def page_with(name: str, data: dict[str, Any]) -> bytes:
    """A page with its style, its script and its data inside it."""
    page = (PAGE / f"{name}.html").read_bytes()
    scripts = b"\n".join((PAGE / part).read_bytes() for part in ("dom.js", "dialogue.js", f"{name}.js"))
    page = page.replace(b"/*STYLE*/", (PAGE / "style.css").read_bytes()).replace(b"/*SCRIPT*/", scripts)
    # With every "<" escaped, no text in the data can close its element.
    return page.replace(b"/*DATA*/", orjson.dumps(data).replace(b"<", rb"\u003c"))


def is_report(path: Path) -> bool:
    return b"<title>RideWay Gym report</title>" in head_of(path)


def is_voting_page(path: Path) -> bool:
    return b"<title>Which was more efficient?</title>" in head_of(path)
