"""Short, stable stand-ins for content."""

from hashlib import blake2b, sha256

import orjson


def digest(content: object) -> str:
    """Of JSON data, whatever the order of its keys."""
    return sha256(orjson.dumps(content, option=orjson.OPT_SORT_KEYS)).hexdigest()[:16]


def number_from(text: str) -> int:
    """A number below 2 ** 64 that looks random, and is the same in every process."""
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest())
