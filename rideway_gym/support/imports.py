"""A user's code, which a flag or a file names as ``module:object``."""

import inspect
from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any


def imported(spec: str | Callable[..., Any], what: str) -> Any:
    """The object, which may also be given as itself."""
    if not isinstance(spec, str):
        return spec
    try:
        return resolve_name(spec)
    except (ImportError, AttributeError, ValueError) as error:
        advice = "; name the module without .py" if ".py:" in spec else ""
        raise ValueError(f"Cannot load the {what} {spec}: {error}{advice}") from None


def function_of(spec: Any, what: str, *parameters: str) -> Any:
    """A plain function that takes these parameters, so that a slip shows before any episode is played."""
    function = imported(spec, what)
    try:
        inspect.signature(function).bind(*parameters)
        fits = not inspect.iscoroutinefunction(function)
    except (TypeError, ValueError):
        fits = False
    if not fits:
        raise ValueError(f"A {what} is a plain function that takes ({', '.join(parameters)}), unlike {spec!r}")
    return function
