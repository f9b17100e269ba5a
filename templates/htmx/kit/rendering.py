"""The Jinja environment."""

from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Undefined

from kit import display, rows, values
from kit.site import ROOT


class DataEnvironment(Environment):
    """Reads an API's data safely: `order.items` is the field, never dict's method, and what is absent is none.

    A misspelt variable or macro is still an error.
    """

    def getattr(self, obj: Any, attribute: str) -> Any:
        return obj.get(attribute) if isinstance(obj, dict) else _or_none(obj, super().getattr(obj, attribute))

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, dict):
            return obj.get(argument, obj.get(str(argument)))
        return _or_none(obj, super().getitem(obj, argument))


def _or_none(holder: Any, found: Any) -> Any:
    is_data = holder is None or isinstance(holder, list) or values.is_scalar(holder)
    return None if is_data and isinstance(found, Undefined) else found


environment = DataEnvironment(
    loader=FileSystemLoader(ROOT / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def share(**helpers: Any) -> None:
    """Lets every template see these."""
    environment.globals.update(helpers)


share(display=display, rows=rows)
share(humanize=values.humanize, is_blank=values.is_blank, pick=values.pick, text_of=values.text_of)
