"""Gathers what a page's template says of each record, so that it can be laid out both as a table and as cards."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from kit.display import guess_format
from kit.values import as_list, humanize, is_scalar, pick

MOST_GUESSED = 6
MOST_IN_BRIEF = 4
SHORT_TEXT = 16


@dataclass
class Cell:
    label: str
    value: Any
    format: str = "text"
    options: Any = None
    link: str | None = None
    # The field that its heading sorts by.
    sort: str | None = None

    @property
    def is_numeric(self) -> bool:
        return self.format in ("number", "money", "bytes", "count")

    @property
    def is_short(self) -> bool:
        first = next(iter(as_list(self.value)), None)
        return is_scalar(first) and len(str(first)) <= SHORT_TEXT


@dataclass
class Row:
    cells: list[Cell] = field(default_factory=list)
    link: str | None = None
    edit: str | None = None
    # The keys that a delete needs, by name.
    delete: Mapping[str, Any] | None = None
    name: Any = None


_current: ContextVar[Row] = ContextVar("row")


def add_cell(*cell: Any) -> str:
    _current.get().cells.append(Cell(*cell))
    return ""


def describe(link: str | None, edit: str | None, delete: Mapping[str, Any] | None, name: Any) -> str:
    row = _current.get()
    row.link, row.edit, row.name = link, edit, name
    row.delete = delete if delete and all(is_scalar(key) and key != "" for key in delete.values()) else None
    return ""


def _plain_keys(records: Sequence[Any]) -> list[str]:
    """The columns of records that the API's document does not describe."""
    objects = [record for record in records[:20] if isinstance(record, dict)]
    keys = dict.fromkeys(key for record in objects for key, value in record.items() if is_scalar(value))
    return sorted(keys, key=lambda key: not re.fullmatch("(display_?)?(name|title|label|username)", key, re.I))


def _guess_cells(record: Any, keys: list[str]) -> Iterator[Cell]:
    for key in keys[:MOST_GUESSED]:
        value = pick(record, [key])
        yield Cell(humanize(key), value, guess_format(value, key), sort=key)


def collect(records: Sequence[Any], body: Callable[[Any], str] | None = None, brief: bool = False) -> list[Row]:
    """Runs a `{% call %}` block for each record. If it names no columns, they come from the data.

    `brief` keeps only the link and the first few columns.
    """
    keys = _plain_keys(records)
    rows = [Row() for _ in records]
    for row, record in zip(rows, records, strict=True):
        _current.set(row)
        if body:
            body(record)
        row.cells = row.cells or list(_guess_cells(record, keys)) or [Cell("Value", record)]
    return [Row(row.cells[:MOST_IN_BRIEF], row.link) for row in rows] if brief else rows


def is_flat(records: Sequence[Any]) -> bool:
    """Whether a table of these records would hide nothing."""
    shown = set(_plain_keys(records)[:MOST_GUESSED])
    return bool(shown) and all(isinstance(record, dict) and record.keys() <= shown for record in records)
