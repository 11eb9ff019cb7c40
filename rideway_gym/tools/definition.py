"""A tool is an annotated function. That one definition gives its code, its schema and the check of its arguments."""

import inspect
import re
from collections.abc import Callable
from functools import cached_property, partial
from typing import Annotated, Any, NotRequired, Self, TypeVar, get_args, get_origin, get_type_hints, overload

import orjson
from pydantic import ConfigDict, Field, PydanticUserError, TypeAdapter, ValidationError, with_config
from pydantic.fields import FieldInfo
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import ErrorDetails
from typing_extensions import TypedDict

from rideway_gym.errors import MalformedCallError
from rideway_gym.locales import Locale
from rideway_gym.tools.findings import Findings
from rideway_gym.tools.views import to_json
from rideway_gym.world.state import World

Function = TypeVar("Function", bound=Callable[..., Any])
Schema = dict[str, Any]

MAX_RESULT_CHARACTERS = 100_000  # of one result, and of those before it in a batch

_NAME = re.compile(r"[a-zA-Z0-9_]{1,64}")


@overload
def tool(function: Function, /) -> Function: ...
@overload
def tool(*, writes: bool = False) -> Callable[[Function], Function]: ...
def tool(function: Any = None, /, *, writes: bool = False) -> Any:
    """Make a tool of an annotated function that returns JSON data, to pass in ``gym.make(tools=[...])``.

    The docstring is what the model reads. A first parameter annotated ``World`` gets the episode's world. Raise
    ``ToolError`` to refuse a call. Set ``writes`` if a call changes anything, so that a second one is no mere repeat.
    """
    if function is None:
        return partial(tool, writes=writes)
    # It stays a plain function, so that it can be called and pickled as one.
    getattr(function, "__func__", function).writes = writes
    return function


class _WithoutTitles(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


class Tool:
    """One of the user's own."""

    limits = ConfigDict(extra="forbid")

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function, self.name = function, getattr(function, "__name__", "")
        self.writes: bool = getattr(function, "writes", False)
        if not _NAME.fullmatch(self.name) or inspect.iscoroutinefunction(function):
            raise ValueError(f"A tool is a plain function with a name in ASCII, not {function!r}")
        self._types = get_type_hints(function, include_extras=True)
        self._parameters = list(inspect.signature(function).parameters.values())
        self.takes_world = bool(self._parameters) and self._types.get(self._parameters[0].name) is World
        if self.takes_world:
            self._world_parameter = self._parameters.pop(0)
        self.may_book = self.takes_world  # so its changes to orders are watched, whatever it says of itself
        for each in inspect.signature(function).parameters.values():
            if problem := self._problem_with(each):
                raise ValueError(f"The tool {self.name} {problem}")

    def _problem_with(self, parameter: inspect.Parameter) -> str | None:
        name, annotation = parameter.name, self._types.get(parameter.name)
        if annotation is None:
            return f"needs a type for its parameter {name}"
        if parameter.kind not in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
            return f"must take {name} as one named parameter, with no *args, **kwargs or /"
        if isinstance(parameter.default, FieldInfo):
            return f"must describe {name} as Annotated[type, Field(...)], and give it a plain default"
        if parameter in self._parameters and World in (annotation, *get_args(annotation)):
            return f"gets the world only in its first parameter, annotated just World, and not in {name}"
        return None

    def __reduce__(self) -> tuple[Any, ...]:
        return Tool, (self.function,)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def schema(self, locale: Locale) -> Schema:
        """In OpenAI form."""
        function = {"name": self.name, "description": self.description(locale), "parameters": self.parameters(locale)}
        return {"type": "function", "function": function}

    def description(self, locale: Locale) -> str:
        if docstring := inspect.getdoc(self.function):
            return docstring
        raise ValueError(f"The tool {self.name} needs a docstring, which tells the model what it does")

    def parameters(self, locale: Locale) -> Schema:
        try:
            schema = self._adapter.json_schema(schema_generator=_WithoutTitles)
        except PydanticUserError as error:
            raise ValueError(f"The tool {self.name} has a parameter that JSON cannot give: {error.message}") from None
        for each in self._parameters:
            if isinstance(each.default, str | int | float):
                schema["properties"][each.name]["default"] = each.default
        return {key: value for key, value in schema.items() if key not in ("title", "additionalProperties")}

    def run(self, world: World, findings: Findings, arguments: dict[str, Any]) -> object:
        """The result, for ``to_json``."""
        valid = self.validated(arguments, world)
        result = self.function(**valid, **({self._world_parameter.name: world} if self.takes_world else {}))
        try:
            content = to_json(result, world.locale, orjson.OPT_NON_STR_KEYS | orjson.OPT_SERIALIZE_NUMPY)
        except orjson.JSONEncodeError as error:
            raise TypeError(f"The tool {self.name} must return JSON data: {error}") from None
        if len(content) > MAX_RESULT_CHARACTERS:
            raise ValueError(f"The tool {self.name} returned more than {MAX_RESULT_CHARACTERS:,} characters")
        findings.from_own_tools.append(content)
        return orjson.Fragment(content)

    def validated(self, arguments: dict[str, Any], world: World) -> dict[str, Any]:
        try:
            return self._adapter.validate_python(arguments)
        except ValidationError as error:
            locale = world.locale
            problems = locale.join("items", [self._describe(problem, world) for problem in error.errors()[:4]])
            names = [each.name for each in self._parameters] or [locale.service.say("no_parameters")]
            raise MalformedCallError("bad_arguments", problems=problems, parameters=names) from None

    @cached_property
    def _adapter(self) -> TypeAdapter[dict[str, Any]]:
        fields: dict[str, Any] = {}
        for each in self._parameters:
            annotation = _with_description(self._types[each.name])
            fields[each.name] = annotation if each.default is each.empty else NotRequired[annotation]
        return TypeAdapter(with_config(self.limits)(TypedDict(self.name, fields)))  # type: ignore[operator]

    def _describe(self, problem: ErrorDetails, world: World) -> str:
        name, phrases = ".".join(map(str, problem["loc"]))[:40], world.locale.service
        # Told only that it is missing, a small model asks the passenger for it, over and over.
        if problem["type"] == "missing" and (advice := self._source_of(name, world)):
            return phrases.say("argument_missing_with_advice", name=name, advice=advice)
        phrase = f"argument_{problem['type']}"
        return phrases.say(phrase if phrase in phrases else "argument_wrong", name=name)

    def _source_of(self, name: str, world: World) -> str | None:
        if f"source_of_{name}" in world.locale.service:
            return world.locale.service.say(f"source_of_{name}", user_id=world.setting.user_id)
        description: str | None = self.parameters(world.locale)["properties"].get(name, {}).get("description")
        return description


def _with_description(annotation: Any) -> Any:
    """In ``Annotated[str, "what it is"]``, the text describes the parameter."""
    notes = get_args(annotation)[1:] if get_origin(annotation) is Annotated else ()
    texts = [note for note in notes if isinstance(note, str)]
    return Annotated[annotation, Field(description=texts[0])] if texts else annotation
