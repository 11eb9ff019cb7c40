"""Turning what pydantic finds wrong into a message with the file, the field and the likely fix."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rideway_gym.errors import TaskError
from rideway_gym.masking import masked
from rideway_gym.support.forms import Form, suggestion

AnyForm = TypeVar("AnyForm", bound=Form)

MAX_PROBLEMS = 8


def validated(form: type[AnyForm], document: Any, source: str) -> AnyForm:
    with named_problems(source, form):
        return form.model_validate(document)


@contextmanager
def named_problems(source: str, form: type[Form] = Form) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        # A list whose only item is wrong is also reported as too short, which would mislead.
        problems = [problem for problem in error.errors() if problem["type"] != "too_short" or not problem["input"]]
        raise TaskError(
            "\n".join(f"{source}: {_describe(problem, form)}" for problem in problems[:MAX_PROBLEMS])
        ) from None
    except ValueError as error:
        raise TaskError(f"{source}: {error}") from None


def _describe(problem: ErrorDetails, form: type[Form]) -> str:
    steps = [step for step in problem["loc"] if not str(step).startswith(("<", "[key]"))]
    field = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps).lstrip(".")
    match problem["type"]:
        case "extra_forbidden" if problem["input"] is None:
            text = "unknown field; inside {...}, put quotes round text that holds an ASCII comma"
        case "extra_forbidden":
            text = f"unknown field; {suggestion(str(steps[-1]), _fields_at(form, steps[:-1]))}"
        case "none_required":
            text = "this is supported only when empty; remove it"
        case "missing":
            text = "this field is required; add it"
        case "value_error":
            text = problem["msg"].removeprefix("Value error, ")
        case "model_type":
            text = f"expected fields such as {{name: value}}, not {_shown(problem)}"
        case _:
            text = f"{problem['msg']}, not {_shown(problem)}"
    return f"{field}: {text}" if field else text


def _fields_at(form: type[Form], steps: list[int | str]) -> dict[str, Any]:
    """The fields, with their types, of the part of a form that a path leads to."""
    fields = {field.alias or name: field.annotation for name, field in form.model_fields.items()}
    inner = next(_forms_in(fields.get(str(steps[0]))), form) if steps else form
    return _fields_at(inner, steps[1:]) if steps else fields


@cache
def field_names(form: type[Form]) -> frozenset[str]:
    """Of a form and of every form inside it."""
    fields = _fields_at(form, [])
    inner = [field_names(each) for annotation in fields.values() for each in _forms_in(annotation)]
    return frozenset(fields).union(*inner)


def _forms_in(annotation: Any) -> Iterator[type[Form]]:
    if get_args(annotation):
        yield from (form for argument in get_args(annotation) for form in _forms_in(argument))
    elif isinstance(annotation, type) and issubclass(annotation, Form):
        yield annotation


def _shown(problem: ErrorDetails) -> str:
    value = problem["input"]  # a collection may hold a key
    if isinstance(value, dict | list) or "api_key" in problem["loc"]:
        return f"a {type(value).__name__}"
    return masked(repr(value))[:60]  # masked first, or the cut could leave half a key
