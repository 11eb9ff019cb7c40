"""The tools of one env."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import cached_property
from typing import Any

import orjson

from rideway_gym.errors import MalformedCallError
from rideway_gym.locales import Locale
from rideway_gym.support.forms import suggestion
from rideway_gym.support.imports import imported
from rideway_gym.tools import orders, places, quotes
from rideway_gym.tools.built_in import BuiltInTool
from rideway_gym.tools.definition import Schema, Tool

ToolSpec = str | Callable[..., Any]

BUILT_IN_TOOLS: dict[str, Tool] = {
    each.name: each
    for part in (places, quotes, orders)
    for each in vars(part).values()
    if isinstance(each, BuiltInTool)
}
TOOL_NAMES = tuple(BUILT_IN_TOOLS)


class Toolbox:
    def __init__(self, specs: Iterable[ToolSpec] | None, locale: Locale) -> None:
        """A spec is the name of one of ours, ``all`` for all of ours, a function, or one as ``module:object``."""
        if isinstance(specs, str) or callable(specs):
            raise ValueError(f"`tools` is a list, such as ['all', my_tool], not {specs!r}")
        self._locale, self.tools = locale, dict[str, Tool]()
        for spec in ["all"] if specs is None else specs:
            for each in _tools_for(spec):
                if self.tools.setdefault(each.name, each).function is not each.function:
                    raise ValueError(f"Two tools are called {each.name}; leave one out, or rename yours")
        self.own = [each for each in self.tools.values() if not isinstance(each, BuiltInTool)]
        self.missing = frozenset(name for name, ours in BUILT_IN_TOOLS.items() if self.tools.get(name) is not ours)
        for each in self.own:
            each.schema(locale)  # so that a fault in it shows now

    @cached_property
    def schemas_json(self) -> bytes:
        return orjson.dumps([each.schema(self._locale) for each in self.tools.values()])

    def schemas(self) -> list[Schema]:
        """In OpenAI form, as a copy that the caller may change."""
        schemas: list[Schema] = orjson.loads(self.schemas_json)
        return schemas

    def find(self, name: str) -> Tool:
        if name in self.tools:
            return self.tools[name]
        if close := get_close_matches(name, self.tools, n=1):
            raise MalformedCallError("misspelt_tool", name=name, close=close[0])
        raise MalformedCallError("no_such_tool", name=name)


def _tools_for(spec: ToolSpec) -> Iterable[Tool]:
    if callable(spec):
        return [Tool(spec)]
    if spec == "all":
        return BUILT_IN_TOOLS.values()
    if isinstance(spec, str) and ":" in spec:
        return [Tool(imported(spec, "tool"))]
    if spec not in TOOL_NAMES:
        raise ValueError(f"There is no tool {spec!r}; {suggestion(str(spec), TOOL_NAMES)}")
    return [BUILT_IN_TOOLS[spec]]
