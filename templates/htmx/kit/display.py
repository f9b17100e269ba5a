"""Puts values into words, for macros/values.html."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime, timezone
from typing import Any, NamedTuple

from markupsafe import Markup

from kit.values import humanize, is_blank, is_number, is_scalar, text_of, to_number

DAY = re.compile(r"\d{4}-\d\d-\d\d")
MOMENT = re.compile(r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d)?(?:[.,]\d+)? ?(?:Z|UTC|([-+]\d\d):?(\d\d)?)?", re.I)
WEB_URL = re.compile(r"https?://\S+", re.I)
TONES = {
    "success": "active|available|open|enabled|approved|complete|done|succe|ok$|healthy|online|published|paid|delivered"
    "|confirmed|verified|connected",
    "warning": "pending|queued|planned|staged|waiting|paused|warn|degraded|running|processing|in.?progress|scheduled"
    "|placed",
    "danger": "fail|error|rejected|blocked|suspended|expired|offline|unhealthy|critical|overdue|denied|revoked",
}


class Shown(NamedTuple):
    """A kind of markup, its text, and what else that kind needs: an address, a tone, or the labels of tags."""

    kind: str
    text: str = ""
    detail: str = ""
    labels: Sequence[str] = ()


def is_nested(value: Any) -> bool:
    return bool(value) and (isinstance(value, dict) or (isinstance(value, list) and not all(map(is_scalar, value))))


def guess_format(value: Any, name: str = "id") -> str:
    if is_number(value):
        return "text" if re.search(r"(id|year|number|port|code)$", name, re.I) else "number"
    if not isinstance(value, str):
        return "text"
    if DAY.fullmatch(value) or MOMENT.fullmatch(value):
        return "datetime"
    return "url" if WEB_URL.fullmatch(value) else "badge" if name.lower() in ("status", "state") else "text"


def number(value: Any) -> str:
    if not is_number(value):
        return text_of(value)
    return f"{value:,}" if isinstance(value, int) else f"{round(value, 10):,}".removesuffix(".0")


def money(value: Any) -> str:
    return f"{value:,.2f}" if is_number(value) and abs(value) < 1e15 and round(value, 2) == value else number(value)


def size(value: Any) -> str:
    amount = to_number(value)
    if not is_number(amount) or abs(amount) > 1e30:
        return text_of(value)
    power = min((len(str(int(abs(amount)))) - 1) // 3, 4)
    return f"{number(round(amount / 1000**power, 1))} {('bytes', 'kB', 'MB', 'GB', 'TB')[power]}"


def to_moment(value: Any) -> datetime | None:
    """Reads ISO 8601 or a count of seconds. A time with no zone is taken as UTC."""
    try:
        if is_number(value):
            return datetime.fromtimestamp(value if value < 1e11 else value / 1000, timezone.utc)
        text = text_of(value)
        match = MOMENT.fullmatch(f"{text}T00:00" if DAY.fullmatch(text) else text)
        if not match:
            return None
        day, clock, seconds, hours, minutes = match.groups()
        return datetime.fromisoformat(f"{day}T{clock}{seconds or ''}{hours or '+00'}:{minutes or '00'}")
    except (ValueError, OverflowError, OSError):
        return None


def _date(value: Any, with_time: bool) -> Shown:
    moment = to_moment(value)
    if not moment:
        return Shown("text", text_of(value))
    # Some servers send a zero in place of null.
    if not 1 < moment.year < 9999 or moment.timestamp() == 0:
        return Shown("none") if moment.year < 9999 else Shown("text", text_of(value))
    if not with_time or DAY.fullmatch(text_of(value)):
        return Shown("time", f"{moment:%b} {moment.day}, {moment.year}", moment.date().isoformat())
    utc = moment.astimezone(timezone.utc)
    return Shown("time", f"{utc:%b} {utc.day}, {utc.year}, {utc:%H:%M} UTC", utc.isoformat())


def _scalar(value: Any, format: str, label: str | None) -> Shown:
    text = label or text_of(value)
    if write := {"number": number, "money": money, "bytes": size}.get(format):
        return Shown("number", label or write(value))
    if format == "badge":
        tone = next((tone for tone, words in TONES.items() if re.match(words, text, re.I)), "neutral")
        return Shown("badge", label or (humanize(text) if re.fullmatch("[a-z_-]+|[A-Z_]{5,}", text) else text), tone)
    if format in ("date", "datetime"):
        return _date(value, format == "datetime")
    if format == "color" and re.fullmatch("#?([0-9a-fA-F]{3}){1,2}", text):
        return Shown("color", text, "#" + text.removeprefix("#"))
    if format in ("url", "image") and WEB_URL.fullmatch(text):
        return Shown("link" if format == "url" else "image", text.partition("://")[2], text)
    if format == "image" and text.startswith("data:image/"):
        return Shown("image", "Image", text)
    if format == "email" and re.fullmatch(r"[^\s?@]+@[^\s?]+", text):
        return Shown("link", text, f"mailto:{text}")
    return Shown("code" if format == "code" else "text", text)


def show(value: Any, format: str | None = None, options: Any = None) -> Shown:
    """A format is a hint: data that does not suit it is shown as text. `options` gives words for coded values."""
    pairs = options.items() if isinstance(options, Mapping) else options or ()
    words = {text_of(code): label for code, label in pairs}
    if isinstance(value, Markup):
        return Shown("markup", value)
    if isinstance(value, bool):
        return Shown("boolean", "Yes" if value else "No", "check" if value else "minus")
    if isinstance(value, list) and value:
        labels = [words.get(text) or _date(text, True).text for text in map(text_of, value) if text]
        return Shown("number", number(len(value))) if format == "count" or not labels else Shown("tags", labels=labels)
    if is_blank(value) or not text_of(value):
        return Shown("none")
    if isinstance(value, dict):
        return Shown("text", text_of(value))
    return _scalar(value, format or guess_format(value), words.get(text_of(value)))
