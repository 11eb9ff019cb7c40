"""Reading a CSV file as a spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

MAX_BYTES = 50_000_000
MAX_TITLE_ROWS = 10


class Row(NamedTuple):
    source: str  # the file and the line, for messages
    cells: dict[str, str]

    def number(self, column: str) -> float:
        """A count or a floor. None reaches a thousand, so a comma is a decimal mark."""
        text = self.cells[column]
        is_number = re.fullmatch(r"\+?\d{1,3}([.,]\d*)?([eE][+-]?\d{1,3})?", text)
        if not is_number or (value := float(text.replace(",", "."))) >= 1000:
            raise ValueError(f"{self.source}: {column} is {text!r}; write a number from 0 to 999")
        return value


def read_rows(path: Path, columns: Mapping[str, Sequence[str]], optional: Sequence[str] = ()) -> Iterator[Row]:
    """The rows under the header. ``columns`` gives each required column's other accepted names."""
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"{path}: larger than {MAX_BYTES:,} bytes")
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError(f"{path}: not UTF-8 text; save it as CSV UTF-8") from None
    for delimiter in ",;\t|":
        lines = _filled_lines(path, text, delimiter)
        for _, titles in islice(lines, MAX_TITLE_ROWS):
            if places := _places_of_columns(path, titles, columns, optional):
                yield from (_row(source, cells, places, len(titles)) for source, cells in lines if cells != titles)
                return
    raise ValueError(f"{path}: no header row has the columns {', '.join(columns)}")


def _filled_lines(path: Path, text: str, delimiter: str) -> Iterator[tuple[str, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        yield from ((f"{path}: line {reader.line_num}", cells) for cells in reader if "".join(cells).strip())
    except csv.Error as error:
        raise ValueError(f"{path}: line {reader.line_num}: {error}") from None


def _places_of_columns(
    path: Path, titles: list[str], columns: Mapping[str, Sequence[str]], optional: Sequence[str]
) -> dict[str, int]:
    """Where each wanted column stands, or nothing if this row is not the header."""
    names = {other: name for name, others in columns.items() for other in others}
    header = [names.get(name := re.sub(r"[\s-]+", "_", title.strip().lower()), name) for title in titles]
    if not set(columns).issubset(header):
        return {}
    places = {name: header.index(name) for name in (*columns, *optional) if name in header}
    if twice := [name for name in places if header.count(name) > 1]:
        raise ValueError(f"{path}: two columns are {twice[0]}; keep one")
    return places


def _row(source: str, cells: list[str], places: dict[str, int], width: int) -> Row:
    if "".join(cells[width:]).strip():
        raise ValueError(f"{source}: more cells than the header has; put quotes round any with a comma")
    return Row(source, {name: "".join(cells[at : at + 1]).strip() for name, at in places.items()})
