"""Puts the FastAPI application together."""

import importlib
import inspect
import logging
import pkgutil
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import ImmutableMultiDict
from starlette.types import ASGIApp, Receive, Scope, Send

from kit import screens, sign_in
from kit.errors import ApiError
from kit.page import Page
from kit.routing import Route
from kit.serialize import File
from kit.sessions import Store
from kit.site import ROOT, Site, api_base_url, setting

HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src * data:; base-uri 'none'; frame-ancestors 'self'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
FORM_LIMITS = {"max_fields": 20_000}
# Newer versions of Starlette stop at 1 MB for a field, and an edit form carries its whole record in one.
if "max_part_size" in inspect.signature(Request.form).parameters:
    FORM_LIMITS["max_part_size"] = 32 * 1024 * 1024

log = logging.getLogger("uvicorn.error")


class MatchEscapedPaths:
    """Routes by the path as it was sent, so that a key may hold a slash. `Page` unescapes each parameter."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("raw_path"):
            scope["path"] = scope["raw_path"].decode("latin-1").partition("?")[0]
        await self.app(scope, receive, send)


async def _values_of(request: Request) -> ImmutableMultiDict[str, Any]:
    if request.method != "POST":
        return ImmutableMultiDict(request.query_params.multi_items())
    entries: list[tuple[str, Any]] = []
    async with request.form(**FORM_LIMITS) as form:
        for name, value in form.multi_items():
            if isinstance(value, str):
                entries.append((name, value.replace("\r\n", "\n")))
            elif value.filename:
                media_type = value.content_type or "application/octet-stream"
                entries.append((name, File(value.filename, media_type, await value.read())))
    return ImmutableMultiDict(entries)


def _answer(request: Request, route: Route, values: ImmutableMultiDict[str, Any]) -> Response:
    page = Page(request, route, values)
    try:
        response = screens.expired(page) if page.posted and page.is_forged else route.handler(page, **page.params)
    except ApiError as error:
        response = screens.problem(page, error)
    except Exception:
        log.exception("The page %s failed.", route.id)
        response = screens.crashed(page)
    for name, token in (("session", page.session.token), ("csrf", page.csrf_token)):
        if page.cookie(name) != token:
            page.set_cookie(response, name, token)
    response.headers.update(HEADERS)
    return response


def _endpoint(route: Route) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        return await run_in_threadpool(_answer, request, route, await _values_of(request))

    return endpoint


def _routes_in(package: ModuleType) -> Iterator[Route]:
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        if router := getattr(importlib.import_module(module.name), "router", None):
            yield from router.routes


def create_app(site: Site, pages: ModuleType) -> FastAPI:
    """Serves the `router` of every module in the package `pages`."""
    routes = [*screens.router.routes, *sign_in.router.routes, *_routes_in(pages)]
    app = FastAPI(openapi_url=None)
    app.state.site = site
    app.state.routes = {route.id: route for route in routes}
    app.state.api_base_url = api_base_url(site)
    app.state.sessions = Store(Path(setting("SESSION_FILE", str(ROOT / ".sessions.sqlite3"))))
    app.add_middleware(MatchEscapedPaths)
    app.mount(f"{site.base_path}/assets", GZipMiddleware(StaticFiles(directory=ROOT / "static")))
    for route in sorted(routes, key=lambda route: route.precedence):
        app.add_route(site.base_path + route.path, _endpoint(route), ["GET", "POST"], route.id)
    if site.base_path:
        app.add_route("/", lambda _: RedirectResponse(site.base_path + "/"))

    @app.exception_handler(404)
    async def not_found(request: Request, _: Exception) -> Response:
        request.scope["path_params"] = {}
        return await run_in_threadpool(_answer, request, screens.NOT_FOUND, ImmutableMultiDict())

    return app
