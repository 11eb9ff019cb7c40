"""Our own tools. The locale describes them, and their results are records, which the notebook files."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

from pydantic import ConfigDict

from rideway_gym.errors import CodedToolError
from rideway_gym.locales import Locale
from rideway_gym.tools.definition import Schema, Tool
from rideway_gym.tools.findings import Findings, Result
from rideway_gym.world.fleet import TARIFFS
from rideway_gym.world.records import STATUSES
from rideway_gym.world.state import World

Filing = Callable[[Findings, Result], None]

_OMITTED: tuple[object, ...] = (None, "", [], {})
# Limits are enforced but not advertised: no honest call meets them, and every request pays for the schemas.
_UNADVERTISED = frozenset({"maxLength", "maxItems", "minimum", "additionalProperties", "propertyNames"})


class BuiltInTool(Tool):
    """The text in a parameter's annotation is the key of its description in the locale."""

    limits = ConfigDict(extra="forbid", str_max_length=200, str_strip_whitespace=True, allow_inf_nan=False)

    def __init__(self, function: Callable[..., Result], file: Filing, writes: bool) -> None:
        super().__init__(function)
        self.writes = self.may_book = writes
        self._file = file

    def __reduce__(self) -> tuple[Any, ...]:
        return resolve_name, (f"{self.function.__module__}:{self.name}",)

    def description(self, locale: Locale) -> str:
        return locale.tools.say(self.name)

    def parameters(self, locale: Locale) -> Schema:
        schema: Schema = _trimmed(super().parameters(locale))
        slots = {"classes": locale.join("names", locale.names_of(TARIFFS)), "statuses": locale.join("names", STATUSES)}
        for parameter in schema["properties"].values():
            if "description" in parameter:
                parameter["description"] = locale.tools.say(parameter["description"], **slots)
        return schema

    def run(self, world: World, findings: Findings, arguments: dict[str, Any]) -> object:
        valid = self.validated({k: v for k, v in arguments.items() if v or v not in _OMITTED}, world)
        if valid.get("user_id", world.setting.user_id) != world.setting.user_id:
            raise CodedToolError("wrong_user", user_id=world.setting.user_id)
        result = self.function(world, **valid)
        self._file(findings, result)
        return result


def built_in(file: Filing = Findings.file_nothing, writes: bool = False) -> Callable[[Any], BuiltInTool]:
    return lambda function: BuiltInTool(function, file, writes)


def _trimmed(schema: Any) -> Any:
    if isinstance(schema, dict):
        return {key: _trimmed(value) for key, value in schema.items() if key not in _UNADVERTISED}
    return [_trimmed(value) for value in schema] if isinstance(schema, list) else schema
