"""Fields that are made of other fields. Their Add and Remove buttons post the form, which is then drawn again."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple

from kit.fields.base import MOST_OPEN_DEPTH, Field, FieldSet
from kit.fields.rules import CountRules
from kit.values import MISSING, is_absent, is_number, pick

# A function is called only when its fields are shown, so a type may contain itself.
Fields = Sequence[Field] | Callable[[], Sequence[Field]]


def _resolved(items: Any) -> Any:
    return items() if callable(items) else items


class Section(Field):
    def value(self) -> Any:
        raise NotImplementedError

    def problem(self) -> str | None:
        """What is wrong with the whole, such as too few items."""

    def load(self) -> None:
        self.inner = FieldSet()
        self.must_be_given = self.needed and not self.nullable
        self.may_open = self.scope.depth < MOST_OPEN_DEPTH

    @property
    def redraw(self) -> dict[str, str]:
        """The attributes by which a control sends the form and swaps only this section."""
        request = {"hx-get": self.page.path} if self.scope.in_url else {"hx-post": self.page.address}
        place = {"hx-target": f"#{self.id}", "hx-select": f"#{self.id}", "hx-swap": "outerHTML"}
        return request | place | {"hx-include": "closest form", "hx-sync": "this:drop"}

    def read(self) -> Any:
        value = self.value()
        is_null = value is MISSING and self.nullable and (self.required or self.initial is not MISSING)
        return None if is_null else value

    def validate(self) -> bool:
        self.error = self.problem()
        return self.inner.validate() and not self.error

    def reject(self, path: list[str], message: str) -> bool:
        return self.inner.reject(path, message) or super().reject(path, message)


@dataclass
class Group(Section):
    """A nested object. An optional one is absent until the user adds it."""

    _: KW_ONLY
    fields: Fields = ()

    widget = "group"

    def load(self) -> None:
        super().load()
        self.is_fixed = self.must_be_given and self.may_open
        self.was_present = self.is_fixed or isinstance(self.initial, dict)
        is_present = self.texts[-1] == "on" if self.texts else self.was_present
        self.present = (is_present or self.is_asked("add")) and not self.is_asked("remove")
        if self.present:
            self.inner = FieldSet.below(self, self.key, _resolved(self.fields), self.initial, self.caption)

    def value(self) -> Any:
        return (self.inner.read() or {}) if self.present else MISSING

    @property
    def changed(self) -> bool:
        return self.present != self.was_present or self.inner.changed


class Entry(NamedTuple):
    # Its place in the loaded value, or a higher number if it was added. Removing another does not change it.
    number: int
    label: str
    name: str
    inner: FieldSet

    def read(self) -> Any:
        value = self.inner.read()
        return None if value is MISSING else value


@dataclass
class Repeated(Section):
    _: KW_ONLY
    # A field with no name, which is repeated for each value.
    item: Field | Callable[[], Field] = Field

    widget = "entries"
    has_names = False

    def loaded(self) -> list[tuple[str, Any]]:
        raise NotImplementedError

    def load(self) -> None:
        super().load()
        loaded = self.loaded()
        self.start = [(number, name) for number, (name, _) in enumerate(loaded)]
        numbers = [number for number, _ in self.start]
        if self.texts:
            numbers = list(dict.fromkeys(int(text) for text in self.texts if text.isdecimal() and len(text) < 9))
        numbers = [number for number in numbers if not self.is_asked("remove", str(number))]
        if self.is_asked("add"):
            numbers.append(max([len(loaded) - 1, *numbers]) + 1)
        self.entries: list[Entry] = []
        for position, number in enumerate(numbers, 1):
            name, initial = loaded[number] if number < len(loaded) else ("", MISSING)
            key, label = f"{self.key}.{number}", f"{self.caption} {position}"
            name = self.page.value(key) if key in self.page.values else name
            inner = FieldSet.below(self, key, [_resolved(self.item)], initial, label)
            self.entries.append(Entry(number, label, name, inner))
        self.inner = FieldSet(field for entry in self.entries for field in entry.inner.fields)

    @property
    def is_given(self) -> bool:
        return bool(self.entries) or self.needed or not is_absent(self.initial)

    @property
    def changed(self) -> bool:
        return [(entry.number, entry.name) for entry in self.entries] != self.start or self.inner.changed

    def reject(self, path: list[str], message: str) -> bool:
        for position, entry in enumerate(self.entries):
            if path[:1] == [entry.name if self.has_names else str(position)] and entry.inner.reject(path[1:], message):
                return True
        return Field.reject(self, path, message)


@dataclass
class List(Repeated, CountRules):
    def loaded(self) -> list[tuple[str, Any]]:
        if isinstance(self.initial, list):
            return [("", item) for item in self.initial]
        return [("", MISSING)] if self.needed and self.may_open else []

    def value(self) -> Any:
        return [entry.read() for entry in self.entries] if self.is_given else MISSING

    def problem(self) -> str | None:
        return self.check_count(len(self.entries)) if self.entries or self.needed else None


@dataclass
class Map(Repeated):
    """An object whose keys the user chooses."""

    has_names = True

    def loaded(self) -> list[tuple[str, Any]]:
        return [(str(name), item) for name, item in self.initial.items()] if isinstance(self.initial, dict) else []

    def value(self) -> Any:
        return {entry.name: entry.read() for entry in self.entries} if self.is_given else MISSING

    def problem(self) -> str | None:
        names = [entry.name for entry in self.entries]
        if "" in names:
            return "Give every entry a name."
        return "Two entries have the same name." if len(set(names)) < len(names) else None


@dataclass(frozen=True)
class Variant:
    label: str
    _: KW_ONLY
    # The discriminator's value.
    tag: Any = None
    # How a loaded value is known to be this variant: "string", "number", "boolean", "array", or keys that it has.
    when: str | Sequence[str] = ()
    fields: Fields = ()

    def likeness(self, value: Any, discriminator: str) -> float:
        if self.tag is not None:
            return float("inf") if pick(value, [discriminator]) == self.tag else 0
        if not isinstance(self.when, str):
            return 1 + sum(key in value for key in self.when) if isinstance(value, dict) else 0
        kinds = {str: "string", bool: "boolean", list: "array"}
        return self.when == ("number" if is_number(value) else kinds.get(type(value)))


@dataclass
class Union(Section):
    """A value that takes one of several shapes."""

    _: KW_ONLY
    discriminator: str = ""
    variants: Sequence[Variant] | Callable[[], Sequence[Variant]] = ()

    widget = "union"

    @property
    def select_options(self) -> list[tuple[str, str]]:
        return [self.blank_option, *((at, variant.label) for at, variant in self.choices.items())]

    def load(self) -> None:
        super().load()
        self.choices: dict[str, Variant] = {str(at): variant for at, variant in enumerate(_resolved(self.variants))}
        scores = {at: variant.likeness(self.initial, self.discriminator) for at, variant in self.choices.items()}
        loaded = max(scores, key=scores.__getitem__) if any(scores.values()) else ""
        self.start = "0" if is_absent(self.initial) and self.must_be_given and self.may_open else loaded
        self.chosen = self.texts[-1] if self.texts else self.start
        if variant := self.choices.get(self.chosen):
            initial = self.initial if self.chosen == loaded else MISSING
            key = f"{self.key}.{self.chosen}"
            self.inner = FieldSet.below(self, key, _resolved(variant.fields), initial, self.caption)

    def value(self) -> Any:
        variant = self.choices.get(self.chosen)
        if not variant:
            # A loaded value that is like no variant stays as it is.
            return MISSING if self.chosen != self.start or self.initial is None else self.initial
        value = self.inner.read()
        if variant.tag is None:
            return value
        return (value if isinstance(value, dict) else {}) | {self.discriminator: variant.tag}

    @property
    def changed(self) -> bool:
        return self.chosen != self.start or self.inner.changed

    def problem(self) -> str | None:
        is_unchosen = self.chosen not in self.choices and self.value() is MISSING
        return "Choose a kind." if self.must_be_given and is_unchosen else None
