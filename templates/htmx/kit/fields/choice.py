"""Fields that offer choices, and lists of short values."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from kit.fields.base import Input
from kit.fields.rules import CountRules, NumberRules, TextRules
from kit.values import MISSING, as_list, is_scalar, scalar_of, to_number, to_text

# A value, and its label.
Option = tuple[Any, str]


def _scalars(value: Any) -> list[Any]:
    return [item for item in map(scalar_of, as_list(value)) if is_scalar(item)]


def _same(a: Any, b: Any) -> bool:
    return a == b and isinstance(a, bool) == isinstance(b, bool)


@dataclass
class Choice(Input):
    _: KW_ONLY
    options: Sequence[Option] = ()

    def load(self) -> None:
        options = [(self.prefix + to_text(value) if self.prefix else value, label) for value, label in self.options]
        # A loaded value that the document does not list is still a choice, or saving would lose it.
        for value in _scalars(self.initial):
            if value != "" and not any(_same(value, listed) for listed, _ in options):
                options.append((value, to_text(value)))
        # By what the browser sends for each. Two may read alike, such as 1 and "1"; then their places tell them apart.
        self.choices: dict[str, Option] = {}
        for index, option in enumerate(options):
            text = to_text(option[0])
            self.choices[text if text and text.isprintable() and text not in self.choices else f"#{index}"] = option
        super().load()

    def text_for(self, value: Any) -> str:
        return next((text for text, (listed, _) in self.choices.items() if _same(value, listed)), "")


@dataclass
class Select(Choice):
    widget = "select"

    @property
    def select_options(self) -> list[tuple[str, str]]:
        return [self.blank_option, *((text, label) for text, (_, label) in self.choices.items())]

    def to_draft(self) -> str:
        if self.initial is not MISSING:
            return self.text_for(scalar_of(self.initial))
        if self.default is None:
            return next(iter(self.choices)) if self.needed and len(self.choices) == 1 else ""
        return self.text_for(self.prefix + to_text(self.default) if self.prefix else self.default)

    def parse(self) -> Any:
        return self.choices[self.draft][0] if self.draft in self.choices else self.draft or MISSING

    def check(self) -> str | None:
        return None if self.draft in self.choices else "Choose from the list."


@dataclass
class Boolean(Select):
    """A checkbox cannot say "not set", so it serves only where the value is known or must be given."""

    _: KW_ONLY
    options: Sequence[Option] = ((True, "Yes"), (False, "No"))
    # Always offers Yes, No and Not set.
    choice: bool = False

    def to_draft(self) -> str:
        value = self.default if self.initial is MISSING or self.initial is None else self.initial
        if self.choice or self.prefix or not (self.needed or isinstance(value, bool)):
            return super().to_draft()
        self.widget = "checkbox"
        return to_text(bool(value))


@dataclass
class Several(Input, CountRules):
    def load(self) -> None:
        super().load()
        self.empty = []
        self.may_be_empty = not self.min_items and self.part == "body"

    def from_browser(self) -> list[str]:
        return [text for text in self.texts if text] if self.texts else self.start


@dataclass
class MultiSelect(Choice, Several):
    widget = "checkboxes"

    def to_draft(self) -> list[str]:
        return [text for text in map(self.text_for, _scalars(self.initial)) if text]

    def from_browser(self) -> list[str]:
        # The browser sends them in the page's order, which is no change.
        ticked = super().from_browser()
        return self.start if set(ticked) == set(self.start) else ticked

    def parse(self) -> Any:
        return [self.choices[text][0] if text in self.choices else text for text in self.draft] or MISSING

    def check(self) -> str | None:
        return self.check_count(len(self.draft)) if set(self.draft) <= set(self.choices) else "Choose from the list."


@dataclass
class Tags(Several, TextRules):
    """A list of short texts or numbers."""

    _: KW_ONLY
    numeric: bool = False

    widget = "tags"

    def to_draft(self) -> list[str]:
        return [to_text(value).replace("\r\n", "\n") for value in _scalars(self.initial) if value != ""]

    def parse(self) -> Any:
        return [to_number(text) if self.numeric else text for text in self.draft] or MISSING

    def check(self) -> str | None:
        problems = (
            NumberRules().check_number(item) if self.numeric else self.check_text(item) for item in self.parse()
        )
        return self.check_count(len(self.draft)) or next(filter(None, problems), None)
