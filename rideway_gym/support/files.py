"""Writing files: whole or not at all, with no key in them, and never over somebody else's."""

from collections.abc import Callable, Iterable
from pathlib import Path
from secrets import token_hex

from rideway_gym.masking import masked

HEAD_BYTES = 2000


def check_replaceable(path: Path, is_ours: Callable[[Path], bool], overwrite: bool) -> None:
    """Refuse a file that holds anything but an earlier output of the same kind."""
    if path.is_dir():
        raise ValueError(f"{path} is a folder; name a file")
    if path.exists() and path.stat().st_size and not overwrite and not is_ours(path):
        raise ValueError(
            f"{path} exists, and this command did not write it; choose another name, or replace it with --overwrite"
        )


def head_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(HEAD_BYTES)


def write_whole(path: Path, content: bytes | Iterable[bytes]) -> None:
    """An error, also one raised while the pieces are made, leaves an earlier file as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{token_hex(4)}.part")
    try:
        with draft.open("wb") as file:
            file.writelines(map(masked_bytes, [content] if isinstance(content, bytes) else content))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def append_to(path: Path, content: bytes) -> None:
    with path.open("ab") as file:
        file.write(masked_bytes(content))


def masked_bytes(content: bytes) -> bytes:
    return masked(content.decode()).encode()
