"""Writes parameters and bodies in the ways that OpenAPI defines."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, urlencode

from kit.values import as_list, to_text

DELIMITERS = {"spaceDelimited": "%20", "pipeDelimited": "|", "tabDelimited": "%09"}


@dataclass(frozen=True)
class Style:
    """How a parameter is written, where that is not the default."""

    style: str | None = None
    explode: bool | None = None
    allow_reserved: bool = False

    def encode(self, value: Any) -> str:
        return quote(to_text(value), safe="/:@,;=$" if self.allow_reserved else "")


@dataclass(frozen=True)
class File:
    name: str
    media_type: str
    content: bytes


def present(values: Any) -> list[tuple[str, Any]]:
    return [(key, item) for key, item in values.items() if item is not None] if isinstance(values, dict) else []


def _parts(value: Any, write: Callable[[Any], str], explode: bool | None = False) -> list[str]:
    if not isinstance(value, dict):
        return [write(item) for item in as_list(value)]
    pairs = [(write(key), write(item)) for key, item in present(value)]
    return ["=".join(pair) for pair in pairs] if explode else [part for pair in pairs for part in pair]


def path_text(name: str, value: Any, rule: Style) -> str:
    if rule.style == "json":
        return rule.encode(value)
    parts = _parts(value, rule.encode, rule.explode)
    if rule.style == "label":
        return "." + ("." if rule.explode else ",").join(parts)
    if rule.style != "matrix":
        return ",".join(parts)
    if not rule.explode:
        return f";{name}={','.join(parts)}"
    return "".join(f";{part}" if isinstance(value, dict) else f";{name}={part}" for part in parts)


def header_text(value: Any, rule: Style) -> str:
    return json.dumps(value) if rule.style == "json" else ",".join(_parts(value, to_text, rule.explode))


def query_pairs(name: str, value: Any, rule: Style) -> list[str]:
    style, key = rule.style or "form", quote(name, safe="")
    explode = style == "form" if rule.explode is None else rule.explode
    if style == "json":
        return [f"{key}={rule.encode(json.dumps(value))}"]
    if isinstance(value, dict) and style == "deepObject":
        return [pair for inner, item in present(value) for pair in query_pairs(f"{name}[{inner}]", item, rule)]
    if isinstance(value, dict) and explode:
        return [pair for inner, item in present(value) for pair in query_pairs(inner, item, Style())]
    parts = _parts(value, rule.encode)
    if explode or style == "deepObject":
        return [f"{key}={part}" for part in parts]
    return [f"{key}={DELIMITERS.get(style, ',').join(parts)}"] if parts else []


def _file_as_text(file: File) -> str:
    return file.content.decode(errors="replace")


def _bracketed(name: str, value: Any) -> list[tuple[str, Any]]:
    if not isinstance(value, dict | list):
        return [(name, value)]
    inner = present(value if isinstance(value, dict) else dict(enumerate(value)))
    return [entry for key, item in inner for entry in _bracketed(f"{name}[{key}]", item)]


def _repeated(name: str, value: Any) -> list[tuple[str, Any]]:
    return [(name, item) for item in as_list(value)]


def body_arguments(body: Any, encoding: str, brackets: bool) -> tuple[dict[str, Any], str | None]:
    """The arguments of `httpx.Request` that carry a body, and its media type unless httpx must choose that."""
    if isinstance(body, File):
        return {"content": body.content}, body.media_type
    if encoding == "json":
        return {"content": json.dumps(body, default=_file_as_text).encode()}, "application/json"
    if encoding not in ("form", "multipart"):
        return {"content": to_text(body).encode()}, "text/plain"
    entries = [entry for pair in present(body) for entry in (_bracketed if brackets else _repeated)(*pair)]
    if encoding == "form":
        texts = [(name, item.content if isinstance(item, File) else to_text(item)) for name, item in entries]
        return {"content": urlencode(texts).encode()}, "application/x-www-form-urlencoded"
    if not entries:
        return {"content": b"--empty--\r\n"}, "multipart/form-data; boundary=empty"
    parts = [
        (name, (item.name, item.content, item.media_type) if isinstance(item, File) else (None, to_text(item).encode()))
        for name, item in entries
    ]
    return {"files": parts}, None
