"""Helpers for JSON data whose shape is not certain."""

import json
import re
from collections.abc import Callable, Sequence
from typing import Any, cast

# Keys that lead to a value: "owner.name", or a list where a key holds a dot. "*" stands for every item.
Path = str | Sequence[str]
# Where a record holds its name, or a function that makes one.
Title = Path | Callable[[Any], Any]

# No value at all, as opposed to JSON's null.
MISSING: Any = type("Missing", (), {"__bool__": lambda _: False, "__repr__": lambda _: "MISSING"})()

TITLE_KEYS = ("display", "display_name", "displayName", "title", "name", "label", "username", "login", "id")


def keys_of(path: Path) -> list[str]:
    return (path.split(".") if path else []) if isinstance(path, str) else list(path)


def is_scalar(value: Any) -> bool:
    return isinstance(value, str | int | float)


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def is_absent(value: Any) -> bool:
    return value is None or value is MISSING


def is_blank(value: Any) -> bool:
    return is_absent(value) or value in ("", [], {})


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if is_absent(value) else [value]


def pick(value: Any, path: Path, default: Any = None) -> Any:
    keys = keys_of(path)
    for index, key in enumerate(keys):
        if isinstance(value, list) and key == "*":
            return [pick(item, keys[index + 1 :]) for item in value]
        if isinstance(value, list) and key.isdecimal() and int(key) < len(value):
            value = value[int(key)]
        elif isinstance(value, dict) and key in value:
            value = value[key]
        else:
            return default
    return value


def nest(path: Path, value: Any) -> Any:
    """The opposite of `pick`."""
    for key in reversed(keys_of(path)):
        value = value if value is MISSING else {key: value}
    return value


def merge(base: Any, over: Any) -> Any:
    """`over` laid on `base`, object by object."""
    if not (isinstance(base, dict) and isinstance(over, dict)):
        return base if over is MISSING else over
    return base | {key: merge(base.get(key, MISSING), item) for key, item in over.items() if item is not MISSING}


def to_text(value: Any) -> str:
    """A value as it is written in a URL or an input."""
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def to_number(value: Any) -> Any:
    """The number that a text spells, with all its digits; any other text stays as it is."""
    text = to_text(value).strip()
    if re.fullmatch(r"[-+]?[0-9]{1,400}", text):
        return int(text)
    if not re.fullmatch(r"[-+]?([0-9]{1,200}\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]{1,2})?", text):
        return value
    return int(float(text)) if float(text).is_integer() and abs(float(text)) < 1e15 else float(text)


def parse_json(text: str, default: Any = None) -> Any:
    try:
        return json.loads(text, parse_constant=str)
    except (ValueError, RecursionError):
        return default


def text_of(value: Any) -> str:
    """A value in a few words: a record gives its name, and a list those of its items."""
    if isinstance(value, list):
        return ", ".join(filter(None, map(text_of, value)))
    if isinstance(value, dict):
        candidates = [*map(value.get, TITLE_KEYS), *value.values()]
        value = next((item for item in candidates if is_scalar(item) and item != ""), None)
    return to_text(value) if is_scalar(value) else ""


def full_name(first: Path, last: Path) -> Title:
    return lambda record: f"{text_of(pick(record, first))} {text_of(pick(record, last))}".strip()


def title_of(record: Any, title: Title) -> Any:
    return cast(Callable[[Any], Any], title)(record) if callable(title) else pick(record, title)


def prefixed(prefix: str, value: str | None) -> str | None:
    """`value` with text in front, as in `id=eq.7`. A missing value stays missing."""
    return prefix + value if value else None


def scalar_of(value: Any) -> Any:
    """The key of something that an API takes as a plain value but returns as an object."""
    candidates = map(value.get, ("value", "id", "name")) if isinstance(value, dict) else [value]
    return next(filter(is_scalar, candidates), None)


def humanize(name: str) -> str:
    """`created_at` and `createdAt` both become "Created at"."""
    words = re.sub(r"[_\s-]+", " ", re.sub(r"([a-z])([A-Z])", r"\1 \2", name)).strip().lower()
    words = re.sub(r"\b(id|url|uri|api|ip|html|http|ssh|uuid)\b", lambda word: word[0].upper(), words)
    return words[:1].upper() + words[1:] or name
