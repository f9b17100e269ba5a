"""What each kind of page does with a request. A handler in routes/ ends by calling one of these."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple
from urllib.parse import urlencode

from fastapi import Response

from kit.client import Call
from kit.collection import Collection, rows_in
from kit.errors import ApiError
from kit.fields import Field
from kit.form import Form
from kit.listing import Listing
from kit.page import Page
from kit.serialize import File
from kit.sessions import MINUTE, new_token
from kit.values import MISSING, Path, Title, parse_json, pick, text_of, title_of


@dataclass(frozen=True)
class Record:
    """How to load one record."""

    call: Call
    _: KW_ONLY
    # Where the response holds it.
    at: Path = ""
    # If that is a list: the paths and values by which its item is found.
    where: Sequence[tuple[Path, str]] | None = None

    def load(self, page: Page) -> Any:
        data = page.send(self.call).data
        # A success with no content is a record with nothing to show.
        if data is None or isinstance(data, File):
            return {}
        record = pick(data, self.at) if self.where is None else next(filter(self._fits, rows_in(data, self.at)), None)
        if record is None:
            raise ApiError(404, "There is no such record. It may have been deleted.")
        return record

    def _fits(self, row: Any) -> bool:
        return all(text_of(pick(row, path)) == value for path, value in self.where or ())


class Result(NamedTuple):
    """What an action answered. A file is kept for a while at `download_url`."""

    value: Any
    download_url: str | None = None


def show_list(
    page: Page,
    collection: Collection,
    filters: Sequence[Field] = (),
    more_filters: Sequence[Field] = (),
    **context: Any,
) -> Response:
    """`more_filters` start folded away."""
    listing = Listing(page, collection, [*filters, *more_filters], len(filters))
    if listing.form.picker:
        return listing.form.render()
    error = None
    try:
        if not listing.is_waiting:
            listing.load()
    except ApiError as caught:
        error = caught
    response = page.render(error=error, listing=listing, **context)
    if page.is_htmx and not listing.is_brief:
        # One search is one step back, however many letters it took.
        is_typing = page.request.headers.get("hx-trigger") == "search"
        was_searching = "q=" in page.request.headers.get("hx-current-url", "")
        is_same_step = (is_typing and was_searching) or listing.form.button not in ("", "apply")
        response.headers["HX-Replace-Url" if is_same_step else "HX-Push-Url"] = listing.address
    return response


def show_record(page: Page, source: Record, *, title: Title | None = None, **context: Any) -> Response:
    """`title` is where the record holds its name."""
    try:
        record = source.load(page)
    except ApiError as error:
        return page.render(error=error, record=None, **context)
    if title is not None:
        page.name_after(title_of(record, title))
    return page.render(record=record, **context)


def delete(page: Page, call: Call, *, next: str | None = None) -> Response:
    """Asks first, and then deletes. `next` is the page to go to; by default, the one that asked."""
    error = None
    if page.value("_do") == "confirm":
        try:
            if not call.is_complete:
                raise ApiError(400, "This record lacks a key that deleting it needs.")
            page.send(call)
            return page.redirect((page.url(next) or page.home_url) if next else page.address, "Deleted")
        except ApiError as caught:
            error = caught
    keys = [(name, value) for name, value in page.values.multi_items() if not name.startswith("_")]
    return page.render("fragments/delete.html" if page.is_htmx else "screens/delete.html", error=error, keys=keys)


def save(
    page: Page,
    fields: Sequence[Field],
    call: Call,
    *,
    wrapper: Path = "",
    record: Record | None = None,
    changes_only: bool = False,
    replace: Call | None = None,
    opens: tuple[str, Mapping[str, Path]] | None = None,
) -> Response:
    """Creates a record, or edits `record`.

    `wrapper` holds the keys under which the body's fields are sent. `replace` is a second way to save, which sends
    every field. `opens` is the page to go to afterwards, with the places in the response that give its parameters.
    """
    initial = MISSING
    if record and not page.value("_choices"):
        initial = parse_json(page.value("_loaded"), MISSING) if page.posted else MISSING
        initial = record.load(page) if initial is MISSING else initial
    form = Form(page, fields, initial)
    if form.submitted and form.validate():
        if replace and form.button == "replace":
            call, changes_only = replace, False
        try:
            data = page.send(call.including(form.request(wrapper, changes_only))).data
            saved = opens and page.url(opens[0], **{name: pick(data, path) for name, path in opens[1].items()})
            return page.redirect(saved or page.parent_url, "Saved")
        except ApiError as error:
            form.fail(error)
    return form.render()


def _result_of(page: Page, data: Any, path: Path) -> Result:
    if not isinstance(data, File):
        return Result(data if pick(data, path) is None else pick(data, path))
    token = new_token()
    page.session.put(f"download {token}", data.content, 15 * MINUTE)
    return Result(len(data.content), f"{page.url('app.download')}?{urlencode({'id': token, 'name': data.name})}")


def run(
    page: Page,
    fields: Sequence[Field],
    call: Call,
    *,
    wrapper: Path = "",
    result: Path = "",
    at_once: bool = False,
    ask_first: bool = False,
) -> Response:
    """Calls an operation and shows the part of its answer at `result`. `at_once` runs it as the page opens."""
    form = Form(page, fields)
    is_due = (form.submitted or (at_once and not page.posted and not form.picker)) and form.validate()
    asking = is_due and ask_first and form.button != "confirm"
    outcome = None
    if is_due and not asking:
        try:
            outcome = _result_of(page, page.send(call.including(form.request(wrapper))).data, result)
        except ApiError as error:
            form.fail(error)
    return form.render(asking=asking, result=outcome)


def find(page: Page, fields: Sequence[Field], *, opens: str) -> Response:
    """Asks for the parameters of the page `opens`, and goes there. It remembers the last answers."""
    key = f"answers {page.path}"
    form = Form(page, fields, page.session.get(key) or MISSING)
    if form.submitted and form.validate():
        answers = {name: text_of(value) for name, value in form.request().get("path", {}).items()}
        page.session.put(key, answers)
        return page.redirect(page.url(opens, **answers) or page.path)
    return form.render()
