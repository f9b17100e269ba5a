"""What an API's refusal says, as a whole and about single fields."""

import re
from collections.abc import Iterator
from typing import Any

from kit.values import is_scalar, pick

STATUS_MESSAGES = {
    400: "The API refused the request.",
    401: "The API does not know who you are.",
    403: "You are not allowed to do this.",
    404: "The API has nothing at this address.",
    409: "This conflicts with something that already exists.",
    422: "The API refused some of the values.",
    429: "Too many requests. Wait a moment and try again.",
}
MESSAGE_KEYS = "message msg detail error_description errorDescription errorMessage defaultMessage reason error title"
PLACE_KEYS = "field loc location path pointer propertyPath instancePath property param name"
ABOUT_THE_ERROR = {*MESSAGE_KEYS.split(), *PLACE_KEYS.split(), "type", "status", "code", "url"}

# The keys that lead to a field, which may begin with those of an envelope, and what is wrong with it.
FieldError = tuple[list[str], str]


class ApiError(Exception):
    """An answer that is not a success. The status is 0 when there was no answer."""

    def __init__(self, status: int, body: Any = None) -> None:
        self.status = status
        self.body = body
        self.message = _message_in(body) or STATUS_MESSAGES.get(status, f"The API answered with status {status}.")
        super().__init__(self.message)

    @property
    def page_status(self) -> int:
        """The status of the page that reports it."""
        return self.status if 400 <= self.status < 500 else 502

    @property
    def field_errors(self) -> list[FieldError]:
        return list(_collect(self.body, [])) if 400 <= self.status < 500 else []


def _message_in(body: Any) -> str:
    if isinstance(body, str):
        # An HTML page is a gateway's or a framework's, and says nothing that can be shown.
        return "" if body.lstrip().startswith("<") else body.strip()[:500]
    if isinstance(body, list):
        return " ".join(filter(None, map(_message_in, body)))
    if not isinstance(body, dict):
        return ""
    own = [body.get(key) for key in MESSAGE_KEYS.split()]
    own = [value for value in own if not isinstance(value, list) or all(map(is_scalar, value))]
    return next(filter(None, map(_message_in, [*own, body.get("non_field_errors"), body.get("errors")])), "")


def _to_path(place: Any) -> list[str]:
    if isinstance(place, list):
        return [str(key) for key in place]
    return re.findall(r"[^./\[\]#$]+", place) if isinstance(place, str) else []


def _collect(value: Any, path: list[str]) -> Iterator[FieldError]:
    """Knows `{"errors": {"name": ["…"]}}`, the same with no envelope, and lists of `{"field", "message"}`."""
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _collect(item, path if is_scalar(item) else [*path, str(index)])
    elif isinstance(value, dict):
        message = next((value[key] for key in MESSAGE_KEYS.split() if isinstance(value.get(key), str)), None)
        if message and path:
            places = [pick(value, "source.pointer"), *map(value.get, PLACE_KEYS.split())]
            yield next(filter(None, map(_to_path, places)), path), message
            return
        if message:
            lead = re.match(r"\[?([\w.]+)]?:", message)
            if named := _to_path(value.get("field") or value.get("param") or (lead and lead[1])):
                yield named, message
        for key, item in value.items():
            if not (message and is_scalar(item) and key in ABOUT_THE_ERROR):
                yield from _collect(item, [*path, *_to_path(key)])
