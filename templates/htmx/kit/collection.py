"""A list in the API, and how it is paged, searched and sorted."""

import re
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any
from urllib.parse import parse_qs, urlsplit

from kit.client import Answer, Call
from kit.values import Path, Title, is_blank, is_number, pick, text_of, title_of, to_number, to_text

# A query parameter's name, or a part of the request and a name in it.
Slot = str | tuple[str, str]
Reader = Callable[[Answer], Any]


def place(slot: Slot | None, value: Any) -> dict[str, Any]:
    if slot is None or is_blank(value):
        return {}
    part, name = ("query", slot) if isinstance(slot, str) else slot
    return {part: {name: value}}


def in_body(path: Path) -> Reader:
    return lambda answer: pick(answer.data, path)


def in_header(name: str) -> Reader:
    return lambda answer: answer.headers.get(name)


def in_last_item(items: Path, path: Path) -> Reader:
    return lambda answer: pick((find_rows(pick(answer.data, items)) or [None])[-1], path)


def in_url(url: Reader, name: str) -> Reader:
    return lambda answer: parse_qs(urlsplit(text_of(url(answer))).query).get(name, [None])[0]


def next_link(answer: Answer) -> str | None:
    link = re.search(r'<([^>]*)>[^,]*rel="?next\b', answer.headers.get("link", ""))
    return link[1] if link else None


def range_total(answer: Answer) -> str:
    """The 120 of `Content-Range: 0-24/120`."""
    return answer.headers.get("content-range", "").partition("/")[2]


def find_rows(data: Any, depth: int = 2) -> list[Any] | None:
    """The first list in a response whose shape the API does not describe."""
    if not isinstance(data, dict) or depth == 0:
        return data if isinstance(data, list) else None
    found = (find_rows(value, inner) for inner in (0, depth - 1) for value in data.values())
    return next((rows for rows in found if rows is not None), None)


def rows_in(data: Any, path: Path) -> list[Any]:
    """The list at `path`; or, of an object keyed by name, its values."""
    held = pick(data, path)
    rows = find_rows(held)
    if rows is None and isinstance(held, dict) and all(isinstance(value, dict) for value in held.values()):
        return list(held.values())
    return (find_rows(data) or []) if rows is None else rows


@dataclass(frozen=True)
class Paging:
    """Give one of `page`, `offset` and `cursor`."""

    _: KW_ONLY
    page_size: int
    size: Slot | None = None
    page: Slot | None = None
    first_page: int = 1
    offset: Slot | None = None
    cursor: Slot | None = None
    next: Reader | None = None
    has_more: Reader | None = None


@dataclass(frozen=True)
class Sort:
    label: str
    value: Any
    _: KW_ONLY
    direction: Any = None
    column: str | None = None
    descending: bool = False

    @property
    def key(self) -> str:
        return ":".join(to_text(part) for part in (self.value, self.direction) if part is not None)


@dataclass(frozen=True)
class Batch:
    """One page of a list."""

    rows: list[Any]
    offset: int = 0
    total: int | None = None
    has_more: bool = False
    next_cursor: str | None = None
    page_size: int = 0


@dataclass(frozen=True)
class Collection:
    call: Call
    _: KW_ONLY
    rows: Path = ""
    # Where each item holds its record, when it is wrapped.
    record: Path = ""
    title: Title = ""
    total: Reader | None = None
    # Without it the whole list comes at once, and is paged, searched and sorted here.
    paging: Paging | None = None
    search: Slot | None = None
    sort_by: Slot | None = None
    sort_direction: Slot | None = None
    sorts: Sequence[Sort] = ()

    def within(self, **parts: Any) -> "Collection":
        """The same list with more of its request filled in, such as the record that it belongs to."""
        return replace(self, call=self.call.including(parts))

    def title_of(self, row: Any) -> str:
        return text_of(title_of(row, self.title))

    def load(
        self,
        send: Callable[[Call], Answer],
        *,
        number: int = 1,
        cursor: str = "",
        page_size: int = 0,
        search: str = "",
        sort: Sort | None = None,
    ) -> Batch:
        """Loads the page `number`. `page_size` is what an earlier page showed the server's size to be."""
        slots: list[tuple[Slot | None, Any]] = [(self.search, search)]
        if sort:
            slots += [(self.sort_by, sort.value), (self.sort_direction, sort.direction)]
        if paging := self.paging:
            page_size = page_size or paging.page_size
            slots += [(paging.size, paging.page_size), (paging.page, number - 1 + paging.first_page)]
            slots += [(paging.offset, (number - 1) * page_size), (paging.cursor, cursor)]
        call = self.call
        for slot, value in slots:
            call = call.including(place(slot, value))
        return self._batch(send(call), number, page_size)

    def _batch(self, answer: Answer, number: int, page_size: int) -> Batch:
        rows = [row for item in rows_in(answer.data, self.rows) if (row := pick(item, self.record)) is not None]
        if not self.paging:
            return Batch(rows, total=len(rows))
        count = to_number(self.total(answer)) if self.total else None
        total = int(count) if count is not None and is_number(count) and count >= len(rows) else None
        # A server may choose or cap the size of a page; then its first page shows what the size is.
        if number == 1 and rows and (not self.paging.size if total is None else len(rows) < total):
            page_size = len(rows)
        offset = (number - 1) * page_size
        cursor = text_of(self.paging.next(answer)) if self.paging.next else None
        if cursor is not None:
            has_more = cursor != "" and not (self.paging.has_more and self.paging.has_more(answer) is False)
        else:
            has_more = len(rows) >= page_size if total is None else offset + len(rows) < total
        return Batch(rows, offset, total, has_more and bool(rows), cursor, page_size)


def matches(row: Any, search: str) -> bool:
    text = text_of(list(row.values()) if isinstance(row, dict) else row).casefold()
    return all(word in text for word in search.casefold().split())
