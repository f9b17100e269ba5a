"""Declares pages, and builds links to them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import quote

from fastapi import Response

from kit.values import is_scalar, to_text

Handler = TypeVar("Handler", bound=Callable[..., Response])

PARAMETER = re.compile(r"\{(\w+)}")


@dataclass(frozen=True)
class Route:
    path: str
    id: str
    title: str
    parent: str | None
    handler: Callable[..., Response]

    def fill(self, params: Mapping[str, Any]) -> str | None:
        """The path with its values escaped. There is none if a value is missing."""
        if not all(is_scalar(params.get(name)) and params[name] != "" for name in PARAMETER.findall(self.path)):
            return None
        return PARAMETER.sub(lambda match: quote(to_text(params[match[1]]), safe=""), self.path)

    @property
    def precedence(self) -> list[bool]:
        """Sorts /pets/new before /pets/{id}."""
        return [segment.startswith("{") for segment in self.path.split("/")]


class Router:
    def __init__(self) -> None:
        self.routes: list[Route] = []

    def page(self, path: str, id: str, title: str, *, parent: str | None = None) -> Callable[[Handler], Handler]:
        """Serves GET and POST at `path`, with templates/pages/{id}.html.

        The handler gets the `Page`, and the path's parameters by name. A POST reaches it only with a valid CSRF token.
        `parent` is the id of the page above, for breadcrumbs and Cancel.
        """

        def register(handler: Handler) -> Handler:
            self.routes.append(Route(path, id, title, parent, handler))
            return handler

        return register
