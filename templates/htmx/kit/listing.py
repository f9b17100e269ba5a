"""A list page's state. Its page, search, sort and filters are all in the URL."""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from kit.collection import Batch, Collection, Sort, matches
from kit.display import show
from kit.fields.base import Field, escape_key
from kit.fields.relation import Relation
from kit.form import Form
from kit.page import Page
from kit.sessions import MINUTE
from kit.values import as_list, is_blank, is_number, pick, text_of

LOCAL_PAGE_SIZE = 25
POSITION = ("page", "cursor", "step")
OWN_PARAMS = ("q", "sort", *POSITION)


def _param_of(field: Field) -> str:
    name = escape_key(field.name or "")
    return f"filter.{name}" if name in OWN_PARAMS or name[:1] in ("", "_") else name


def _natural(value: Any) -> tuple[float, list[str]]:
    """Sorts numbers by size, and "Box 2" before "Box 10"."""
    parts = re.split(r"([0-9]+)", text_of(value).casefold())
    return value if is_number(value) else float("-inf"), [
        part.zfill(30) if part.isdecimal() else part for part in parts
    ]


def _whole(text: str, least: int) -> int:
    return max(least, int(text)) if text.isdecimal() and len(text) < 10 else least


class Listing:
    def __init__(self, page: Page, collection: Collection, filters: Sequence[Field], unfolded: int) -> None:
        self.page, self.collection = page, collection
        self.params = [(name, value) for name, value in page.values.multi_items() if value and name[:1] != "_"]
        self.search, self.sort = page.value("q"), page.value("sort")
        self.number = _whole(page.value("page"), 1)
        self.can_search = bool(collection.search) or not collection.paging
        self.form = Form(page, filters, in_url=_param_of)
        self.filter_params = [(name, value) for name, value in self.params if name not in OWN_PARAMS]
        self.is_waiting = not self.form.validate()
        if not self.filter_params and self.form.button != "apply":
            # Nothing has been entered yet, so nothing is wrong yet.
            self.form = Form(page, filters, in_url=_param_of)
        self.filters, self.more_filters = self.form.all.fields[:unfolded], self.form.all.fields[unfolded:]
        self.shows_filters = self.is_waiting or self.form.button not in ("", "apply", "close")
        # Only its first rows are wanted, for the page of the record that it belongs to.
        self.is_brief = page.is_htmx and page.value("_view") == "brief"
        self.batch = Batch([])

    def load(self) -> None:
        collection = self.collection.within(**self.form.request())
        sort = next((sort for sort in collection.sorts if sort.key == self.sort), None)
        step = _whole(self.page.value("step"), 0)
        cursor = self.page.value("cursor")
        self.batch = collection.load(
            self.page.send, number=self.number, cursor=cursor, page_size=step, search=self.search, sort=sort
        )
        if not collection.paging:
            self.batch = self._page_here(self.batch.rows, "" if sort else self.sort)
        if self.batch.next_cursor and self.batch.has_more and not self.is_brief:
            # A cursor only leads forwards, so the way back is remembered.
            self.page.session.put(f"before {self.next_url}", self.address, 24 * 60 * MINUTE)

    def _page_here(self, rows: list[Any], sort: str) -> Batch:
        if self.search and not self.collection.search:
            rows = [row for row in rows if matches(row, self.search)]
        if sort:
            name = sort.removeprefix("-")
            rows = sorted(rows, key=lambda row: _natural(pick(row, [name])), reverse=name != sort)
        offset = (self.number - 1) * LOCAL_PAGE_SIZE
        return Batch(rows[offset : offset + LOCAL_PAGE_SIZE], offset, len(rows), offset + LOCAL_PAGE_SIZE < len(rows))

    def _url(self, params: list[tuple[str, Any]]) -> str:
        return f"{self.page.path}?{urlencode(params)}" if params else self.page.path

    def url(self, **changes: Any) -> str:
        """This list from its first page, with some parameters changed."""
        params = {"q": self.search, "sort": self.sort} | changes
        own = [(name, value) for name, value in params.items() if value]
        position = [param for param in own if param[0] in POSITION]
        return self._url([param for param in own if param not in position] + self.filter_params + position)

    @property
    def address(self) -> str:
        return self.url(**{name: self.page.value(name) for name in POSITION})

    @property
    def unfiltered_url(self) -> str:
        return self._url([param for param in self.params if param[0] in ("q", "sort")])

    def _url_of_page(self, number: int, cursor: str | None = None) -> str:
        paging = self.collection.paging
        step = self.batch.page_size if paging and self.batch.page_size != paging.page_size else None
        return self.url(page=number, cursor=cursor, step=step) if number > 1 else self.url()

    @property
    def next_url(self) -> str | None:
        return self._url_of_page(self.number + 1, self.batch.next_cursor) if self.batch.has_more else None

    @property
    def previous_url(self) -> str | None:
        if self.number == 1:
            return None
        if self.page.value("cursor"):
            return self.page.session.get(f"before {self.address}") or self.url()
        return self._url_of_page(self.number - 1)

    @property
    def sort_options(self) -> list[tuple[str, str]]:
        return [("", "Default order"), *((sort.key, sort.label) for sort in self.collection.sorts)]

    def sorting(self, column: str | None) -> tuple[str, str] | None:
        """How a column is sorted now, and the address that sorts it the next way. None if it cannot be."""
        sorts = [sort for sort in self.collection.sorts if column and sort.column == column]
        if column and not self.collection.sorts and not self.collection.paging:
            sorts = [Sort("", column), Sort("", f"-{column}", descending=True)]
        if not sorts:
            return None
        keys = [sort.key for sort in sorts]
        if self.sort not in keys:
            return "none", self.url(sort=keys[0])
        index = keys.index(self.sort)
        return "descending" if sorts[index].descending else "ascending", self.url(sort=[*keys, ""][index + 1])

    @property
    def chips(self) -> list[tuple[str, str]]:
        """Each filter that is set, in words, with the address that removes it."""
        chips = []
        for field in self.form.all.only(lambda field: field.changed and not is_blank(field.read())).fields:
            options = getattr(field, "options", ())
            values = [each.label for each in field.picks] if isinstance(field, Relation) else as_list(field.read())
            text = ", ".join(show(value, "text", options).text for value in values)
            others = [param for param in self.params if not f"{param[0]}.".startswith(f"{field.key}.")]
            chips.append((f"{field.caption}: {text}", self._url([each for each in others if each[0] not in POSITION])))
        return chips
