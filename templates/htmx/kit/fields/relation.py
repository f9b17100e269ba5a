"""Picks records from another list, and names the records that keys point to."""

import json
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from functools import reduce
from typing import Any, NamedTuple

from kit.collection import Collection, matches
from kit.errors import ApiError
from kit.fields.base import Input, escape_key
from kit.page import Page
from kit.values import MISSING, Path, as_list, merge, nest, parse_json, pick, scalar_of, text_of, to_number, to_text

MOST_CHOICES = 50


class Pick(NamedTuple):
    key: Any
    label: str

    @property
    def json(self) -> str:
        return json.dumps(self)


class Offer(NamedTuple):
    picks: list[Pick]
    note: str = ""


def _picks_in(page: Page, name: str) -> list[Pick]:
    found = (parse_json(text) for text in page.values.getlist(name) if isinstance(text, str))
    return [Pick(item[0], text_of(item[1])) for item in found if isinstance(item, list) and len(item) == 2]


def entered(page: Page, name: str) -> str:
    """What a finder's field holds so far, for a picker whose list depends on it."""
    key = f"path.{escape_key(name)}"
    chosen = [pick for pick in _picks_in(page, f"{key}.chosen") if pick.label == page.value(key)]
    return text_of(next((pick.key for pick in _picks_in(page, f"{key}.found") + chosen), page.value(key)))


class Choices:
    """The records of a list. `by` is where each holds its key; without it, the whole record is the value."""

    def __init__(self, page: Page, collection: Collection, by: Path | None = None) -> None:
        self.page, self.collection, self.by = page, collection, by
        self._offers: dict[str, Offer] = {}

    def _load(self, search: str) -> Offer:
        if not self.collection.call.is_complete:
            return Offer([], "Fill in the fields before this one first.")
        try:
            batch = self.collection.load(self.page.send, search=search)
        except ApiError as error:
            return Offer([], error.message)
        rows = batch.rows if self.collection.search else [row for row in batch.rows if matches(row, search)]
        keyed = [(row if self.by is None else pick(row, self.by), row) for row in rows]
        picks = [Pick(key, self.collection.title_of(row) or text_of(key)) for key, row in keyed]
        picks = [each for each in picks if each.key is not None]
        has_more = batch.has_more or len(picks) > MOST_CHOICES
        return Offer(picks, "There are more. Type to find them." if has_more else "" if picks else "Nothing found.")

    def find(self, search: str = "") -> Offer:
        if search not in self._offers:
            self._offers[search] = self._load(search)
        return self._offers[search]

    def name(self, key: Any) -> Any:
        """The name of the record that a key points to, if it is on the list's first page; otherwise the key."""
        if isinstance(key, list):
            return [self.name(item) for item in key]
        picks = self.find().picks if text_of(key) else []
        return next((each.label for each in picks if text_of(each.key) == text_of(key)), key)


@dataclass
class Relation(Input):
    """The input holds a name or a key as typed, and `KEY.chosen` what was picked."""

    _: KW_ONLY
    choices: Choices
    # Where the whole record is the value: the only parts of it to send.
    parts: Sequence[Path] = ()
    numeric: bool = False
    multiple: bool = False

    widget = "relation"

    def to_draft(self) -> list[Any]:
        self.empty = [] if self.multiple else MISSING
        self.may_be_empty = self.multiple and self.part == "body"
        self._unknown = ""
        loaded = self.default if self.initial is MISSING and self.needed else self.initial
        items = [item for item in as_list(loaded) if item not in (None, "")]
        keys = [self._key(item) for item in items]
        self._labels = {
            to_text(key): text_of(item) for key, item in zip(keys, items, strict=True) if isinstance(item, dict)
        }
        return keys

    def _key(self, item: Any) -> Any:
        if self.choices.by is None:
            return item
        held = pick(item, self.choices.by, item) if isinstance(item, dict) else item
        return text_of(scalar_of(held)).removeprefix(self.prefix)

    def _resolve(self, text: str) -> list[Pick]:
        """Takes what was typed: as a name from the list if it is one, and else as the key itself."""
        if not (self.numeric and text.isdecimal()):
            for each in self.choices.find(text).picks:
                if each.label.casefold() == text.casefold():
                    return [each]
        if self.choices.by is None:
            self._unknown = text
            return []
        return [Pick(text, "")]

    def from_browser(self) -> list[Any]:
        picks = _picks_in(self.page, f"{self.key}.chosen")
        found = _picks_in(self.page, f"{self.key}.found")
        self.search = text = self.page.value(self.key)
        if not (self.texts or picks or found):
            return self.start
        if not self.multiple and picks and picks[0].label == text and not found:
            self.search = ""
        else:
            is_searching = self.page.value("_choices") or self.is_asked("find")
            picks = (picks if self.multiple else []) + (
                found or (self._resolve(text) if text and not is_searching else [])
            )
        self._labels |= {to_text(self._key(key)): label for key, label in picks if label}
        return list({to_text(key): key for key in (self._key(each.key) for each in picks)}.values())

    @property
    def picks(self) -> list[Pick]:
        def label_of(key: Any) -> str:
            name = self._labels.get(to_text(key)) or text_of(key if self.choices.by is None else self.choices.name(key))
            # An input would drop a line break, and the name would then seem to have been changed.
            return " ".join(name.split())

        return [Pick(key, label_of(key)) for key in self.draft]

    @property
    def text(self) -> str:
        if self._unknown or self.is_asked("find"):
            return self.search
        return self.picks[0].label if self.draft and not self.multiple else ""

    @property
    def offer(self) -> Offer:
        picks, note = self.choices.find(self.search)
        free = [each for each in picks if not (self.multiple and self._key(each.key) in self.draft)]
        return Offer([Pick(key, " ".join(label.split())) for key, label in free[:MOST_CHOICES]], note)

    @property
    def found_options(self) -> list[tuple[str, str]]:
        """The offer as a select, for a browser that runs no scripts."""
        picks, note = self.offer
        return [("", "Choose…" if picks else note), *((each.json, each.label) for each in picks)]

    def _value(self, key: Any) -> Any:
        if self.choices.by is not None:
            return to_number(key) if self.numeric and not self.prefix else self.prefix + key
        return reduce(merge, [nest(path, pick(key, path, MISSING)) for path in self.parts], {}) if self.parts else key

    def parse(self) -> Any:
        values = [self._value(key) for key in self.draft]
        return MISSING if not values else values if self.multiple else values[0]

    def check(self) -> str | None:
        is_wrong = self.numeric and any(isinstance(to_number(key), str) for key in self.draft)
        return "Choose from the list, or enter a number." if is_wrong else None

    def validate(self) -> bool:
        if self._unknown:
            self.error = "Choose from the list."
            return False
        return super().validate()
