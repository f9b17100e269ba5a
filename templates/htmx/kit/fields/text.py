"""Fields that are typed into, and files."""

import json
import re
from dataclasses import KW_ONLY, dataclass
from datetime import date, datetime, time, timezone, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

from kit.display import to_moment
from kit.fields.base import Input
from kit.fields.rules import NumberRules, TextRules, fits_pattern
from kit.page import Page
from kit.serialize import File
from kit.values import MISSING, is_absent, parse_json, scalar_of, text_of, to_number


def zone_of(page: Page) -> tzinfo:
    """The zone that the form was drawn in, or else the browser's. Without JavaScript that is not known."""
    try:
        return ZoneInfo(page.value("_zone") or page.cookie("zone"))
    except (KeyError, ValueError, OSError):
        return timezone.utc


@dataclass
class Typed(Input):
    _: KW_ONLY
    example: Any = None

    @property
    def attributes(self) -> dict[str, Any]:
        return super().attributes | {"placeholder": None if self.example is None else f"e.g. {self.example}"}

    def to_draft(self) -> str:
        text = text_of(self.default if self.initial is MISSING else scalar_of(self.initial))
        # As a browser gives it back, so that it does not count as a change.
        return re.sub(r"\r\n?", "\n", text).replace("\0", "\ufffd").removeprefix(self.prefix)


@dataclass
class Text(Typed, TextRules):
    _: KW_ONLY
    # "text", "password", "email", "url", "tel" or "color".
    type: str = "text"
    multiline: bool = False
    autocomplete: str | None = None
    # What was typed is never written back into the page.
    secret: bool = False

    def load(self) -> None:
        super().load()
        # A one-line input would drop the line breaks of a value that has them.
        self.widget = "textarea" if self.multiline or "\n" in self.start else "text"
        self.empty = "" if self.part == "body" and not self.prefix else MISSING
        self.takes_hash = not self.pattern or fits_pattern("#000000", self.pattern)

    def parse(self) -> Any:
        return self.prefix + self.draft if self.draft else MISSING

    def check(self) -> str | None:
        return self.check_text(self.draft)


@dataclass
class Number(Typed, NumberRules):
    widget = "number"

    @property
    def type(self) -> str:
        """A number input would silently drop a value that is no number."""
        return "text" if self.draft and isinstance(to_number(self.draft), str) else "number"

    def parse(self) -> Any:
        return MISSING if not self.draft else self.prefix + self.draft if self.prefix else to_number(self.draft)

    def check(self) -> str | None:
        return self.check_number(to_number(self.draft))


@dataclass
class Date(Typed):
    """A "date", a "time", or a "datetime", which is entered in the user's zone and sent in UTC."""

    _: KW_ONLY
    type: str = "date"
    pattern: str | None = None

    widget = "date"

    def to_draft(self) -> str:
        text = super().to_draft()
        if self.type == "time":
            return text[:5] if re.match(r"\d\d:\d\d", text) else ""
        moment = to_moment(text)
        if not moment or not 1 < moment.year < 9999:
            return ""
        return text[:10] if self.type == "date" else moment.astimezone(zone_of(self.page)).isoformat()[:16]

    @property
    def is_in_utc(self) -> bool:
        return self.type == "datetime" and zone_of(self.page) is timezone.utc

    def _text(self) -> str | None:
        try:
            if self.type == "date":
                return date.fromisoformat(self.draft).isoformat()
            if self.type == "time":
                is_short = self.pattern and fits_pattern(self.draft, self.pattern)
                return time.fromisoformat(self.draft).isoformat("minutes" if is_short else "seconds")
            moment = datetime.fromisoformat(self.draft).replace(tzinfo=zone_of(self.page))
            return moment.astimezone(timezone.utc).isoformat().replace("+00:00", "Z")
        except (ValueError, OverflowError):
            return None

    def parse(self) -> Any:
        return self.prefix + (self._text() or self.draft) if self.draft else MISSING

    def check(self) -> str | None:
        return None if self._text() else "Finish this value, or clear it."


@dataclass
class Json(Input):
    """For a value of which the API's document says nothing. What does not look like JSON is sent as text."""

    _: KW_ONLY
    hint: str | None = "JSON, or plain text."

    widget = "json"

    def to_draft(self) -> str:
        return "" if is_absent(self.initial) else json.dumps(self.initial, indent=2, ensure_ascii=False)

    def parse(self) -> Any:
        return parse_json(self.draft, self.draft or MISSING)

    def check(self) -> str | None:
        is_broken = self.draft.lstrip()[:1] in ("[", "{") and self.parse() == self.draft
        return "This is not valid JSON. Look for a missing quote, comma or bracket." if is_broken else None


@dataclass
class Upload(Input):
    _: KW_ONLY
    multiple: bool = False

    widget = "file"

    def to_draft(self) -> list[File]:
        # A record holds a file's address at most, which is not something to send back.
        self.initial = MISSING
        return []

    def from_browser(self) -> list[File]:
        return [value for value in self.typed if isinstance(value, File)]

    def parse(self) -> Any:
        return MISSING if not self.draft else self.draft if self.multiple else self.draft[0]
