"""A page's fields, with what was loaded into them and what was typed."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from fastapi import Response

from kit.errors import ApiError
from kit.fields.base import Field, FieldSet, Scope, escape_key
from kit.fields.relation import Relation
from kit.fields.text import zone_of
from kit.page import Page
from kit.values import MISSING, Path, humanize, nest

MOST_DETAILS = 5


def _input_name(field: Field) -> str:
    return field.part if field.name is None else f"{field.part}.{escape_key(field.name)}"


class Form:
    def __init__(
        self,
        page: Page,
        fields: Sequence[Field],
        initial: Any = MISSING,
        in_url: Callable[[Field], str] | None = None,
    ) -> None:
        """`in_url` is for a form that is not posted. It gives each field's query parameter."""
        self.page = page
        self.initial = initial
        self.zone = getattr(zone_of(page), "key", "unknown")
        scope = Scope(page, initial, in_url=in_url is not None)
        self.all = FieldSet(field.bind(scope, (in_url or _input_name)(field)) for field in fields)
        # The button that was pressed. Those of single fields, such as Add, only draw the form again.
        self.button = page.value("_do")
        self.submitted = page.posted and self.button in ("", "replace", "confirm")
        self.is_invalid = False
        self.error: ApiError | None = None
        self.notice: list[str] = []
        # By name, for the template. A name that an earlier field has is led by its part: "query.name".
        self.fields: dict[str, Field] = {}
        for field in self.all.only(lambda field: bool(field.widget)).fields:
            name = "body" if field.name is None else field.name
            self.fields[f"{field.part}.{name}" if name in self.fields else name] = field

    @property
    def loaded(self) -> str:
        """The record as it was when the form was opened. Changes are measured from that, not from a later state."""
        return "" if self.initial is MISSING else json.dumps(self.initial, separators=(",", ":"))

    @property
    def picker(self) -> Field | None:
        """The relation whose choices htmx is asking for."""
        wanted = self.page.value("_choices")
        return next((field for field in self.all.fields if isinstance(field, Relation) and field.key == wanted), None)

    def validate(self) -> bool:
        self.is_invalid = not self.all.validate()
        return not self.is_invalid

    def request(self, wrapper: Path = "", changes_only: bool = False) -> dict[str, Any]:
        """The parts of a request that the fields make."""
        parts = {
            part: self.all.only(lambda field, part=part: field.part == part).read()
            for part in ("path", "query", "header", "body")
        }
        if changes_only and isinstance(parts["body"], dict):
            # Left out of a partial update, an emptied field would keep its value; null is how to clear it.
            due = self.all.only(lambda field: field.part == "body" and (field.required or field.changed))
            parts["body"] = due.read(cleared=None) or {}
        parts["body"] = nest(wrapper, parts["body"])
        return {part: value for part, value in parts.items() if value is not MISSING}

    def fail(self, error: ApiError) -> None:
        """Puts the API's objections on the fields that they concern, and the rest by the button."""
        objections = error.field_errors
        others = [(path, message) for path, message in objections if not self.all.reject(path, message)]
        details = [
            f"{humanize(next((key for key in reversed(path) if not key.isdecimal()), ''))}: {message}"
            for path, message in others
            if path and " " in message and message not in error.message
        ]
        self.error = error
        summary = "Correct the marked fields and try again." if len(others) < len(objections) else error.message
        summary = f"The API cannot be reached. {summary}" if error.status == 0 else summary
        self.notice = [summary, *list(dict.fromkeys(details))[:MOST_DETAILS]]

    def render(self, template: str | None = None, **context: Any) -> Response:
        if self.picker:
            return self.page.render("fragments/choices.html", field=self.picker)
        response = self.page.render(template, form=self, fields=self.fields, **context)
        response.status_code = self.error.page_status if self.error else 422 if self.is_invalid else 200
        return response
