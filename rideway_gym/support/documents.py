"""Reading YAML and JSON, for the package's own data and for users' task files."""

import json
from collections import Counter
from collections.abc import Collection
from pathlib import Path
from typing import Any, ClassVar

import yaml

from rideway_gym.errors import TaskError
from rideway_gym.support.punctuation import advice_on, as_meant, check_punctuation

MAX_BYTES = {"yaml": 1_000_000, "json": 20_000_000}  # JSON is read far faster, and the published files need it
MAX_DEPTH = 16


class _TextLoader(yaml.CSafeLoader):
    """Leaves every scalar but null as text, for the schema to convert: YAML would read 17:00 as 1020."""

    yaml_implicit_resolvers: ClassVar[Any] = {  # type: ignore[misc]
        first: [resolver for resolver in resolvers if resolver[0].endswith(":null")]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            [(key, _)] = Counter(key.value for key, _ in node.value).most_common(1)
            raise yaml.MarkedYAMLError(problem=f"{key!r} is given twice; keep one", problem_mark=node.start_mark)
        return mapping


class _UsersLoader(_TextLoader):
    def construct_scalar(self, node: yaml.ScalarNode | yaml.MappingNode) -> Any:
        text = super().construct_scalar(node)
        is_quoted = isinstance(node, yaml.ScalarNode) and node.style
        return text if is_quoted or text.isascii() else as_meant(text)


def read_data(path: Path) -> Any:
    """Read a YAML file that ships with the package."""
    return yaml.load(path.read_bytes(), _TextLoader)


def read_document(path: Path, fields: Collection[str] = (), typed_keys: Collection[str] = ()) -> Any:
    """Read a user's YAML or JSON file, refusing one that is too large or too deep to be a task.

    ``fields`` are the names that it may have, by which a Chinese colon that stands for YAML's is told from one in text.
    Under ``typed_keys`` no schema will convert the values, so there numbers and booleans are read as such.
    """
    is_json = path.suffix.lower() == ".json"
    max_bytes = MAX_BYTES["json" if is_json else "yaml"]
    try:
        if path.stat().st_size > max_bytes:
            raise ValueError(f"larger than {max_bytes:,} bytes; split it")
        content = path.read_bytes()
        if is_json:
            return json.loads(content, object_pairs_hook=_without_repeats)
        document = _read_yaml(content, fields)
        return _with_types(document, yaml.safe_load(content), typed_keys) if typed_keys else document
    except (yaml.reader.ReaderError, UnicodeDecodeError) as error:
        raise TaskError(f"{path}: not readable as text ({error.reason}); save it as UTF-8") from None
    except json.JSONDecodeError as error:
        advice = advice_on(error.doc[error.pos : error.pos + 1])
        raise TaskError(f"{path}: line {error.lineno}: {error.msg} at column {error.colno}{advice}") from None
    except yaml.MarkedYAMLError as error:
        raise TaskError(f"{path}: {_described(error, [])}") from None
    except RecursionError:
        raise TaskError(f"{path}: nested more than {MAX_DEPTH} levels deep") from None
    except OSError as error:
        raise TaskError(f"{path}: {error.strerror}") from None
    except ValueError as error:
        raise TaskError(f"{path}: {error}") from None


def _read_yaml(content: bytes, fields: Collection[str]) -> Any:
    text = yaml.reader.Reader(content).buffer.strip("\ufeff\0")
    check_punctuation(text, fields)
    try:
        _check_shape(content)
        return yaml.load(content, _UsersLoader)
    except yaml.MarkedYAMLError as error:
        raise ValueError(_described(error, text.split("\n"))) from None


def _described(error: yaml.MarkedYAMLError, lines: list[str]) -> str:
    line = error.problem_mark.line if error.problem_mark else 0
    began_earlier = any(part in (error.context or "") for part in ("flow", "simple key"))
    first = error.context_mark.line if error.context_mark and began_earlier else line
    advice = advice_on("".join(lines[first : line + 1]))
    line = first if "simple key" in (error.context or "") else line  # the parser notices only on the line after
    return f"line {line + 1}: {error.problem} {error.context or ''}".rstrip() + advice


def _with_types(text: Any, typed: Any, keys: Collection[str]) -> Any:
    if isinstance(text, dict):
        pairs = zip(text.items(), typed.values(), strict=True)
        return {key: other if key in keys else _with_types(value, other, keys) for (key, value), other in pairs}
    return [_with_types(*pair, keys) for pair in zip(text, typed, strict=True)] if isinstance(text, list) else text


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"{key!r} is given twice; keep one")
    return mapping


def _check_shape(content: bytes) -> None:
    # The C loader recurses without a limit, and aliases let a small file stand for a huge value.
    depth = 0
    for event in yaml.parse(content, _TextLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise ValueError(f"nested more than {MAX_DEPTH} levels deep")
        if isinstance(event, yaml.AliasEvent):
            raise ValueError(f"the YAML alias *{event.anchor} is not supported; write the value out")
