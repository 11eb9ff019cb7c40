"""Keeping keys out of text. Every error, printed line and saved file passes through ``masked``."""

import os
import re
from collections import deque
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

MASK = "***"

# How the keys of well-known providers look, for one that nobody told us of.
_KEY_PREFIXES = ("sk-", "gsk_", "hf_", "xai-", "nvapi-", "AIza")
_LOOKS_LIKE_A_KEY = re.compile(
    rf"(?:(?<![A-Za-z0-9+/])|(?<=\\n))(?:{'|'.join(_KEY_PREFIXES)})[\w-]{{0,40}}[A-Za-z0-9]{{16}}[\w-]*", re.ASCII
)
_SECRET_NAME = re.compile(r"key$|secret|password|authorization|(^|access_|auth_|api_)token$|^(code|sig)$", re.I)

_secrets: deque[str] = deque(maxlen=1000)  # verifiers makes up a key for each episode


def keep_secret(secret: str | None) -> None:
    """Mask this from now on, unless it is so short that it is a placeholder, such as ``none``, and a common word."""
    secret = (secret or "").strip()
    if len(secret) >= (10 if secret.isalpha() or secret.isdigit() else 6) and secret not in _secrets:
        _secrets.append(secret)


def keep_secrets_of_url(url: str) -> None:
    parts = urlsplit(url)
    keep_secret(parts.password or parts.username)
    keep_secret(unquote(parts.password or ""))
    masked_fields(dict(parse_qsl(parts.query)))


def keep_secrets_of_environment() -> None:
    """A user's agent has clients of its own, whose errors may quote their keys."""
    for name, value in os.environ.items():
        if name.upper().endswith("API_KEY"):
            keep_secret(value)


def masked(text: str) -> str:
    for secret in sorted(_secrets, key=len, reverse=True):  # one may hold another
        text = text.replace(secret, MASK)
    return _LOOKS_LIKE_A_KEY.sub(MASK, text) if any(prefix in text for prefix in _KEY_PREFIXES) else text


def masked_fields(fields: Any) -> Any:
    """JSON data without the values whose names say that they are secret. Those are masked elsewhere too from now on."""
    if isinstance(fields, list):
        return list(map(masked_fields, fields))
    if not isinstance(fields, dict):
        return fields
    for name, value in fields.items():
        if _SECRET_NAME.search(name) and isinstance(value, str):
            keep_secret(value.removeprefix("Bearer "))
    return {name: MASK if _SECRET_NAME.search(name) else masked_fields(value) for name, value in fields.items()}
