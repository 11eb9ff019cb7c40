"""One definition gives a tool its code, its schema and its read or write kind."""

import inspect
from collections.abc import Callable
from difflib import get_close_matches
from functools import cache, cached_property
from typing import Any, NotRequired, TypeVar

import orjson
from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config
from pydantic_core import ErrorDetails
from typing_extensions import TypedDict

from rideway_gym.errors import MalformedCallError, ToolError
from rideway_gym.world.state import World

Result = dict[str, Any]
Function = TypeVar("Function", bound=Callable[..., Result])

_OMITTED: tuple[object, ...] = (None, "", [], {})
_PROBLEMS = {
    "missing": "缺少参数 {name}",
    "extra_forbidden": "没有参数 {name}",
    "string_too_long": "参数 {name} 太长",
    "too_long": "参数 {name} 的项数太多",
    "list_type": "参数 {name} 应为数组",
    "string_type": "参数 {name} 应为字符串",
    "dict_type": "参数 {name} 应为对象",
}
_SOURCES = {
    "user_id": "当前乘客是 {user_id}",
    "driver_id": "先用 match_drivers 查",
    "order_id": "下单时会返回，也可用 search_ride_orders 查",
}
_LIMITS = ConfigDict(extra="forbid", str_max_length=200, str_strip_whitespace=True, allow_inf_nan=False)
# Limits are enforced but not advertised: no honest call meets them, and every request pays for the schemas.
_UNADVERTISED = frozenset({"title", "maxLength", "maxItems", "minimum", "additionalProperties", "propertyNames"})


class Tool:
    def __init__(self, function: Callable[..., Result], writes: bool) -> None:
        self.name = function.__name__
        self.writes = writes
        self._function = function
        self._parameters = list(inspect.signature(function).parameters.values())[1:]

    @cached_property
    def _adapter(self) -> TypeAdapter[dict[str, Any]]:
        fields = {
            parameter.name: parameter.annotation
            if parameter.default is parameter.empty
            else NotRequired[parameter.annotation]
            for parameter in self._parameters
        }
        return TypeAdapter(with_config(_LIMITS)(TypedDict(self.name, fields)))  # type: ignore[operator]

    def schema(self) -> dict[str, Any]:
        parameters = _trimmed(self._adapter.json_schema())
        for parameter in self._parameters:
            if parameter.default not in (parameter.empty, None):
                parameters["properties"][parameter.name]["default"] = parameter.default
        description = "".join((inspect.getdoc(self._function) or "").splitlines())
        function = {"name": self.name, "description": description, "parameters": parameters}
        return {"type": "function", "function": function}

    def run(self, world: World, arguments: dict[str, Any]) -> Result:
        try:
            valid = self._adapter.validate_python({k: v for k, v in arguments.items() if v or v not in _OMITTED})
        except ValidationError as error:
            problems = "；".join(self._describe(problem, world) for problem in error.errors()[:4])
            names = "、".join(parameter.name for parameter in self._parameters) or "无"
            raise MalformedCallError(f"{problems}。请改正后重试，本工具的参数：{names}。") from None
        if valid.get("user_id", world.setting.user_id) != world.setting.user_id:
            raise ToolError(f"user_id 不对，当前乘客是 {world.setting.user_id}。")
        return self._function(world, **valid)

    def _describe(self, problem: ErrorDetails, world: World) -> str:
        name = ".".join(map(str, problem["loc"]))[:40]
        words = _PROBLEMS.get(problem["type"], "参数 {name} 的取值不对").format(name=name)
        if problem["type"] != "missing":
            return words
        # Told only that it is missing, a small model asks the passenger for it, over and over.
        source = _SOURCES.get(name, "").format(user_id=world.setting.user_id) or self._descriptions.get(name)
        return f"{words}（{source}）" if source else words

    @cached_property
    def _descriptions(self) -> dict[str, str | None]:
        return {name: each.get("description") for name, each in self._adapter.json_schema()["properties"].items()}


TOOLS: dict[str, Tool] = {}


def tool(*, writes: bool = False) -> Callable[[Function], Function]:
    """Register a function of the world. Its docstring is what the model reads."""

    def register(function: Function) -> Function:
        TOOLS[function.__name__] = Tool(function, writes)
        return function

    return register


def find_tool(name: str) -> Tool:
    if name in TOOLS:
        return TOOLS[name]
    close = get_close_matches(name, TOOLS, n=1)
    raise MalformedCallError(f"没有工具 {name}，" + (f"是否想用 {close[0]}？" if close else "请从给定的工具里选。"))


def tool_schemas() -> list[dict[str, Any]]:
    """The schemas in OpenAI form, as a copy that the caller may change."""
    schemas: list[dict[str, Any]] = orjson.loads(schemas_json())
    return schemas


@cache
def schemas_json() -> bytes:
    return orjson.dumps([each.schema() for each in TOOLS.values()])


def _trimmed(schema: Any) -> Any:
    if isinstance(schema, dict):
        return {key: _trimmed(value) for key, value in schema.items() if key not in _UNADVERTISED}
    return [_trimmed(value) for value in schema] if isinstance(schema, list) else schema
