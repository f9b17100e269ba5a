"""The checks that the API's schema asks for. Each gives what is wrong, or None."""

import re
import warnings
from dataclasses import dataclass

FORMATS = {
    "email": (r"[^\s@]+@[^\s@]+", "Enter an email address, such as name@example.com."),
    "uri": (r"[a-z][a-z\d+.-]*:\S+", "Enter a full address, such as https://example.com."),
    "uuid": (r"[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}", "Enter a UUID: 32 digits and letters in five groups."),
    "ipv4": (r"(\d{1,3}\.){3}\d{1,3}", "Enter an address such as 192.0.2.1."),
}

warnings.filterwarnings("ignore", "Possible (nested )?set", FutureWarning)


def fits_pattern(text: str, pattern: str) -> bool:
    """Patterns are written for many engines. One that Python cannot read is left to the API."""
    try:
        return re.search(re.sub(r"\(\?<(?=\w)", "(?P<", pattern), text) is not None
    except (re.error, OverflowError):
        return True


@dataclass(kw_only=True)
class TextRules:
    min_length: int = 0
    max_length: int | None = None
    pattern: str | None = None
    format: str = ""

    def check_text(self, text: str) -> str | None:
        if len(text) < self.min_length:
            return f"Use at least {self.min_length} characters."
        if self.max_length is not None and len(text) > self.max_length:
            return f"Use at most {self.max_length} characters."
        if self.format in FORMATS and not re.fullmatch(FORMATS[self.format][0], text, re.IGNORECASE):
            return FORMATS[self.format][1]
        if self.pattern and not fits_pattern(text, self.pattern):
            return f"This must match the pattern {self.pattern}"
        return None


@dataclass(kw_only=True)
class NumberRules:
    integer: bool = False
    min: float | None = None
    max: float | None = None
    above: float | None = None
    below: float | None = None
    step: float | None = None

    def check_number(self, value: float | str) -> str | None:
        if isinstance(value, str):
            return "Enter a number."
        if self.integer and not isinstance(value, int):
            return "Enter a whole number."
        if self.min is not None and value < self.min:
            return f"Enter {self.min} or more."
        if self.max is not None and value > self.max:
            return f"Enter {self.max} or less."
        if self.above is not None and value <= self.above:
            return f"Enter more than {self.above}."
        if self.below is not None and value >= self.below:
            return f"Enter less than {self.below}."
        if self.step and abs(value) < 1e15 and abs(value / self.step - round(value / self.step)) > 1e-6:
            return f"Enter a multiple of {self.step}."
        return None


@dataclass(kw_only=True)
class CountRules:
    min_items: int = 0
    max_items: int | None = None

    def check_count(self, count: int) -> str | None:
        if count < self.min_items:
            return f"Give at least {self.min_items}."
        return f"Give at most {self.max_items}." if self.max_items is not None and count > self.max_items else None
