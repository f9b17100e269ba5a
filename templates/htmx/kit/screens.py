"""The pages that every app has."""

from urllib.parse import quote

from fastapi import Response

from kit.errors import ApiError
from kit.page import Page
from kit.routing import Route, Router

router = Router()


@router.page("/", "home", "Overview")
def home(page: Page) -> Response:
    page.heading = page.site.name
    return page.render("screens/home.html")


@router.page("/api/theme", "app.theme", "Theme")
def choose_theme(page: Page) -> Response:
    response = page.redirect(page.local(page.value("next")))
    if page.posted:
        page.set_cookie(response, "theme", page.value("theme"))
    return response


@router.page("/api/download", "app.download", "Download")
def download(page: Page) -> Response:
    """A file that an action has just been answered with."""
    content = page.session.get(f"download {page.value('id')}")
    if content is None:
        raise ApiError(404, "The file is no longer kept. Run the action again.")
    disposition = f"attachment; filename*=UTF-8''{quote(page.value('name'), safe='')}"
    return Response(content, media_type="application/octet-stream", headers={"Content-Disposition": disposition})


def _whole_page(page: Page, status: int, **context: object) -> Response:
    """Takes the place of the page, even where htmx asked for a part of it."""
    response = page.render("screens/problem.html", error=None, **context)
    response.status_code = status
    response.headers.update({"HX-Retarget": "#content", "HX-Reselect": "#content", "HX-Reswap": "outerHTML"})
    return response


def problem(page: Page, error: ApiError) -> Response:
    return _whole_page(page, error.page_status, problem="api", cause=error)


def expired(page: Page) -> Response:
    return _whole_page(page, 403, problem="expired")


def crashed(page: Page) -> Response:
    page.heading = "Something went wrong"
    return _whole_page(page, 500, problem="crashed")


NOT_FOUND = Route("", "not-found", "Page not found", None, lambda page: _whole_page(page, 404, problem="not-found"))
