"""Telling one user's agent from another, so that a run is never continued by an agent that has changed."""

import inspect
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import partial
from pathlib import PurePath
from types import CodeType
from typing import Any

from rideway_gym.models.model import Model
from rideway_gym.support.digests import digest

MAX_DEPTH = 6

_CONSTANTS = (str, bytes, int, float, type(None), PurePath, Enum)


def name_of(factory: Any) -> str:
    while isinstance(factory, partial):
        factory = factory.func
    module = getattr(factory, "__module__", type(factory).__module__)
    return f"{module}:{getattr(factory, '__qualname__', type(factory).__qualname__)}"


def digest_of(factory: Any) -> str:
    """Of its source, and of the plain values bound to it. What it loads, such as weights, cannot be seen."""
    return digest(_described(factory, MAX_DEPTH))


def _described(value: Any, depth: int) -> Any:
    if isinstance(value, _CONSTANTS):
        return repr(value)
    if isinstance(value, Model):
        return value.settings()
    if not depth:
        return None
    if isinstance(value, dict):
        return sorted(
            ([repr(_described(key, 1)), _described(each, depth - 1)] for key, each in value.items()), key=repr
        )
    if isinstance(value, list | tuple | set | frozenset):
        items = [_described(each, depth - 1) for each in value]
        return items if isinstance(value, list | tuple) else sorted(items, key=repr)
    if isinstance(value, partial):
        return _described([value.func, value.args, value.keywords], depth)
    if is_dataclass(value) and not callable(value):
        return _described({each.name: getattr(value, each.name, None) for each in fields(value)}, depth)
    if callable(value):
        return [name_of(value), list(_source_of(value)), _described(_bound_to(value), depth - 1)]
    return type(value).__qualname__


def _source_of(factory: Any) -> Iterator[str]:
    """The text of the module that defines it. A notebook has none, but knows the text of each function."""
    methods = [method for _, method in inspect.getmembers_static(factory, inspect.isfunction)]
    for part in filter(None, (inspect.getmodule(factory), factory, *methods)):
        with suppress(OSError, TypeError):
            yield inspect.getsource(part)


def _bound_to(factory: Any) -> dict[str, Any]:
    """The constants that a function closes over or an object holds. Lists and dicts there are mostly logs."""
    if inspect.ismethod(factory):
        return _bound_to(factory.__self__) | _bound_to(factory.__func__)
    if inspect.isfunction(factory):
        used = {name: factory.__globals__[name] for name in _names_in(factory.__code__) if name in factory.__globals__}
        named = {
            **used,
            **inspect.getclosurevars(factory).nonlocals,
            **(factory.__kwdefaults__ or {}),
            "": factory.__defaults__,
        }
    else:
        named = dict(getattr(factory, "__dict__", {}))
    return {name: value for name, value in named.items() if isinstance(value, (*_CONSTANTS, tuple, Model, partial))}


def _names_in(code: CodeType) -> Iterator[str]:
    """Those that it uses, and that the functions inside it use."""
    yield from code.co_names
    yield from (name for inner in code.co_consts if isinstance(inner, CodeType) for name in _names_in(inner))
