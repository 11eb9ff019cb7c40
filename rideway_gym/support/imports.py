"""A user's code, named as ``module:object`` in a flag or a file."""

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
