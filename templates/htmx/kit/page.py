"""One request for a page: who asks, what they sent, and the ways to answer."""

import re
import secrets
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, urlencode

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.datastructures import ImmutableMultiDict

from kit.client import Answer, Call, Credential
from kit.errors import ApiError
from kit.rendering import environment
from kit.routing import Route
from kit.sessions import LIFETIME, MINUTE, Session, new_token
from kit.site import Site
from kit.values import is_number, text_of


class Crumb(NamedTuple):
    id: str
    label: str
    url: str


class Page:
    def __init__(self, request: Request, route: Route, values: ImmutableMultiDict[str, Any]) -> None:
        self.request = request
        self.route = route
        # The posted form, or else the query.
        self.values = values
        self.site: Site = request.app.state.site
        self.routes: dict[str, Route] = request.app.state.routes
        self.api_base_url: str = request.app.state.api_base_url
        self.params = {name: unquote(value) for name, value in request.path_params.items()}
        self.posted = request.method == "POST"
        self.is_htmx = "hx-request" in request.headers
        self.session = Session(request.app.state.sessions, self.cookie("session"))
        self.csrf_token = self.cookie("csrf") or new_token()
        self.heading = route.title
        self.record_name = ""
        self._ids = count(1)

    def value(self, name: str) -> str:
        value = self.values.get(name)
        return value if isinstance(value, str) else ""

    def unique_id(self) -> str:
        return f"{self.route.id}-{next(self._ids)}"

    @property
    def cookie_prefix(self) -> str:
        return re.sub(r"[^A-Za-z0-9]+", "-", self.site.id) + "."

    def cookie(self, name: str) -> str:
        return unquote(self.request.cookies.get(self.cookie_prefix + name, ""))

    def set_cookie(self, response: Response, name: str, value: str, lifetime: int = LIFETIME) -> None:
        response.set_cookie(
            self.cookie_prefix + name,
            quote(value),
            max_age=lifetime,
            path=self.site.base_path or "/",
            secure=self.request.url.scheme == "https",
            httponly=name != "theme",
            samesite="lax",
        )

    @property
    def is_forged(self) -> bool:
        """A form must repeat the CSRF cookie. Other ports can set that cookie, so the browser's word counts too."""
        from_elsewhere = self.request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        return from_elsewhere or not secrets.compare_digest(self.value("_csrf").encode(), self.csrf_token.encode())

    @cached_property
    def credentials(self) -> list[Credential]:
        return [Credential(*held) for held in self.session.get("credentials") or []]

    def send(self, call: Call) -> Answer:
        """Calls the API as this user, and raises an `ApiError` unless that succeeds."""
        return call.send(self.api_base_url, self.credentials)

    def url(self, page_id: str, /, **params: Any) -> str | None:
        """The address of a page. Parameters that are not given come from this page's own."""
        path = self.routes[page_id].fill(self.params | params)
        return path and self.site.base_path + path

    def asset(self, name: str) -> str:
        return f"{self.site.base_path}/assets/{name}"

    @property
    def path(self) -> str:
        return self.request.scope["path"]

    @property
    def address(self) -> str:
        query = self.request.scope["query_string"].decode("latin-1")
        return f"{self.path}?{query}" if query else self.path

    @property
    def home_url(self) -> str:
        return self.site.base_path + "/"

    @property
    def sign_in_url(self) -> str:
        return f"{self.url('sign-in')}?{urlencode({'next': self.address})}"

    @property
    def parent_url(self) -> str:
        return (self.route.parent and self.url(self.route.parent)) or self.home_url

    def local(self, address: str) -> str:
        """`address` if it is in this app, and else the overview: a form must not lead to another site."""
        is_own = address.startswith(self.home_url) and re.fullmatch(r"/(?![/\\])[!-~]*", address)
        return address if is_own else self.home_url

    def name_after(self, name: Any) -> None:
        """Heads the page with its record's name, which the breadcrumbs of the pages below then show."""
        if text := f"{self.route.title} {name}" if is_number(name) else text_of(name):
            self.heading = self.record_name = text
            key = f"title {self.url(self.route.id)}"
            if self.session.get(key) != text:
                self.session.put(key, text)

    @cached_property
    def trail(self) -> list[Crumb]:
        """The pages from the top down to this one."""
        crumbs: list[Crumb] = []
        route = self.route
        while route and route.id != "home":
            url = self.url(route.id) if route.id in self.routes else self.path
            last = re.search(r"\{(\w+)}$", route.path)
            label = self.session.get(f"title {url}") if "{" in route.path else None
            label = label or (f"{route.title} {self.params.get(last[1], '')}" if last else route.title)
            crumbs.insert(0, Crumb(route.id, label, url or self.home_url))
            route = self.routes.get(route.parent or "")
        return crumbs

    @property
    def current_link(self) -> str:
        """The id of the sidebar's page that this one is, or is below."""
        found = [link.page for crumb in self.trail for link in self.site.links if crumb.id in (link.page, link.opens)]
        return found[-1] if found else self.route.id

    def render(self, template: str | None = None, /, *, error: ApiError | None = None, **context: Any) -> Response:
        """Answers with this page's template, or with another. `error` is shown by the template, and sets the status."""
        html = environment.get_template(template or f"pages/{self.route.id}.html").render(
            page=self, site=self.site, url=self.url, error=error, **context
        )
        response = HTMLResponse(html.encode(errors="replace"), error.page_status if error else 200)
        if self.cookie("notice") and not self.is_htmx:
            self.set_cookie(response, "notice", "", 0)
        return response

    def redirect(self, url: str, notice: str = "") -> Response:
        """Leaves for another page, which shows `notice` for a moment."""
        response = RedirectResponse(url, 303)
        if self.is_htmx:
            response = Response(headers={"HX-Redirect": response.headers["location"]})
        if notice:
            self.set_cookie(response, "notice", notice, MINUTE)
        return response
