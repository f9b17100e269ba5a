"""What all fields have in common."""

import copy
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any
from urllib.parse import quote

from kit.page import Page
from kit.values import MISSING, Path, is_absent, is_scalar, pick

# A type that requires itself would otherwise open without end.
MOST_OPEN_DEPTH = 6


def escape_key(name: str) -> str:
    """A field's name as a part of an input's name, where dots separate the parts."""
    return quote(name, safe="").replace(".", "%2E")


@dataclass(frozen=True)
class Scope:
    """Where a field stands: in the form, or in an object, a row or a variant."""

    page: Page
    initial: Any = MISSING
    # What a field with no label of its own is called.
    label: str = "Value"
    depth: int = 0
    # The values travel in the URL, as a list's filters do.
    in_url: bool = False


@dataclass
class Field:
    # The key in the request. Without one, the field is the whole of what holds it: a body, an item or a variant.
    name: str | None = None
    label: str = ""
    _: KW_ONLY
    # The part of the request: "body", "path", "query" or "header".
    part: str = "body"
    required: bool = False
    # Emptied, it sends null.
    nullable: bool = False
    hint: str | None = None
    # Where the loaded record holds the present value, when that is not under `name`; None when it has none.
    source: Path | None = MISSING

    # The macro that draws it.
    widget = ""

    def bind(self, scope: Scope, key: str) -> "Field":
        """A copy that holds what was loaded and what was typed, for the input named `key`."""
        bound = copy.copy(self)
        bound._attach(scope, key)
        return bound

    def _attach(self, scope: Scope, key: str) -> None:
        self.scope, self.page, self.key = scope, scope.page, key
        self.id = re.sub(r"[^A-Za-z0-9]", lambda match: f"_{ord(match[0]):x}", f"in{key}")
        self.caption = self.label or scope.label
        self.needed = self.required or self.name is None
        self.error: str | None = None
        own_place = None if self.part != "body" else [] if self.name is None else [self.name]
        source = own_place if self.source is MISSING else self.source
        self.initial = MISSING if source is None else pick(scope.initial, source, MISSING)
        self.load()

    @property
    def typed(self) -> list[Any]:
        """What the browser sent for this input. Empty if it was not on the page."""
        return self.page.values.getlist(self.key)

    @property
    def texts(self) -> list[str]:
        return [value for value in self.typed if isinstance(value, str)]

    def is_asked(self, verb: str, detail: str = "") -> bool:
        """Whether one of its own buttons was pressed."""
        return self.page.value("_do") == f"{verb} {self.key} {detail}".strip()

    @property
    def attributes(self) -> dict[str, Any]:
        """For its control's tag. Those that are None are left out."""
        return {
            "id": self.id,
            "name": self.key,
            "aria-required": "true" if self.needed and not self.nullable else None,
            "aria-invalid": "true" if self.error else None,
            "aria-describedby": f"{self.id}-note" if self.error or self.hint else None,
        }

    @property
    def blank_option(self) -> tuple[str, str]:
        return "", "Choose…" if self.needed and not self.nullable else "Not set"

    def load(self) -> None:
        """Works out the field's state."""

    def read(self) -> Any:
        """The value to send, or MISSING for none."""
        return self.initial

    @property
    def changed(self) -> bool:
        return False

    def validate(self) -> bool:
        return True

    def reject(self, path: list[str], message: str) -> bool:
        """Shows an error from the API, given its path from this field down."""
        if self.widget:
            self.error = f"{self.error} {message}" if self.error and self.error != message else message
        return bool(self.widget)


class Keep(Field):
    """Sends a value back as it was loaded, so that replacing the record does not wipe it."""


@dataclass
class KeepOthers(Field):
    """The same for all that was loaded and has no field, such as keys that the API's document leaves out."""

    _: KW_ONLY
    but: Sequence[str] = ()

    def read(self) -> Any:
        loaded = self.initial if isinstance(self.initial, dict) else {}
        return {key: value for key, value in loaded.items() if key not in self.but}


@dataclass
class Input(Field):
    """A field with one control. Its draft is what the control holds."""

    _: KW_ONLY
    default: Any = None
    # Sent before what is typed, as in `id=eq.7`.
    prefix: str = ""

    # What empties a value that was there, and whether that will do for a required field.
    empty = MISSING
    may_be_empty = False

    def to_draft(self) -> Any:
        raise NotImplementedError

    def from_browser(self) -> Any:
        return self.texts[-1] if self.texts else self.start

    def parse(self) -> Any:
        """The draft's value, or MISSING when it is empty."""
        raise NotImplementedError

    def check(self) -> str | None:
        """What is wrong with a draft that is not empty."""

    def load(self) -> None:
        self.start = self.to_draft()
        self.draft = self.from_browser()

    @property
    def changed(self) -> bool:
        return self.draft != self.start

    @property
    def _is_as_loaded(self) -> bool:
        return not self.changed and not is_absent(self.initial)

    def read(self) -> Any:
        # An untouched value goes back exactly as it came, with its time zone and all its digits.
        if self._is_as_loaded and is_scalar(self.initial):
            return self.initial
        if is_absent(self.initial) and not self.needed:
            # An untouched default is the server's to apply.
            return self.parse() if self.changed else None if self.initial is None and self.nullable else MISSING
        value = self.parse()
        return value if value is not MISSING else None if self.nullable and not self._is_as_loaded else self.empty

    def validate(self) -> bool:
        if self.parse() is not MISSING:
            self.error = self.check() if self.changed or (self.needed and not self._is_as_loaded) else None
        elif self.needed and not (self.nullable or self.may_be_empty or self._is_as_loaded):
            self.error = "This is required."
        return not self.error


def _simplify(name: str) -> str:
    """Servers name a field as `first_name`, `firstName` or `FirstName`, whatever it is on the wire."""
    return re.sub(r"[\W_]", "", name).lower()


class FieldSet:
    """The fields that make one value: an object of those with names, or else the value of the one without."""

    def __init__(self, fields: Iterable[Field] = ()) -> None:
        self.fields = list(fields)

    @classmethod
    def below(cls, parent: Field, key: str, fields: Iterable[Field], initial: Any, label: str) -> "FieldSet":
        scope = replace(parent.scope, initial=initial, label=label, depth=parent.scope.depth + 1)
        return cls(field.bind(scope, f"{key}.{escape_key(field.name or '')}") for field in fields)

    def only(self, wanted: Callable[[Field], bool]) -> "FieldSet":
        return FieldSet(filter(wanted, self.fields))

    def read(self, cleared: Any = MISSING) -> Any:
        whole = next((field.read() for field in self.fields if field.name is None), MISSING)
        named = [field for field in self.fields if field.name is not None]
        if not named:
            return whole
        values = dict(whole) if isinstance(whole, dict) else {}
        for field in named:
            value = field.read()
            values[field.name] = cleared if value is MISSING and field.changed else value
        return {name: value for name, value in values.items() if value is not MISSING}

    @property
    def changed(self) -> bool:
        return any(field.changed for field in self.fields)

    def validate(self) -> bool:
        outcomes = [field.validate() for field in self.fields]
        return all(outcomes)

    def reject(self, path: list[str], message: str) -> bool:
        # The path may begin with keys of the error's envelope or of the body's wrapper.
        for index, key in enumerate(path):
            is_envelope = key in ("body", "query", "path", "errors") and index < len(path) - 1
            for field in self.fields:
                if field.name is not None and _simplify(field.name) == _simplify(key) and not is_envelope:
                    return field.reject(path[index + 1 :], message)
        return any(field.name is None and field.reject(path, message) for field in self.fields)
