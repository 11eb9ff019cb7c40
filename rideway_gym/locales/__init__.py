"""Every word, pattern and prompt, in a folder for each language. The rest of the package deals in ids."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from rideway_gym.locales.base import Locale
from rideway_gym.locales.zh import LOCALE as CHINESE
from rideway_gym.support.forms import suggestion

__all__ = ["CHINESE", "DEFAULT_LOCALE", "Locale", "locale_named", "trait_ids"]

DEFAULT_LOCALE: Locale = CHINESE  # the paper's language


@cache
def _codes() -> list[str]:
    return [module.name for module in iter_modules(__path__) if module.ispkg]


def locale_named(code: str | None) -> Locale:
    if code is None:
        return DEFAULT_LOCALE
    if code not in _codes():
        raise ValueError(f"There is no language {code!r}; {suggestion(str(code), _codes())}")
    locale: Locale = import_module(f"{__name__}.{code}").LOCALE
    return locale


@cache
def trait_ids() -> dict[str, str]:
    """The id of each car class and driver's tag, by its name in any language."""
    groups = [locale_named(code).vocabulary[group] for code in _codes() for group in ("classes", "tags")]
    return {name: key for group in groups for key, name in group.items()}
