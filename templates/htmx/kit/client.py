"""Calls the API. Only this server does, so the browser never holds a credential."""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any, NamedTuple
from urllib.parse import unquote

import httpx

from kit.errors import ApiError
from kit.serialize import File, Style, body_arguments, header_text, path_text, present, query_pairs
from kit.values import MISSING, as_list, is_blank, merge, parse_json

MOST_REDIRECTS = 5

# All users share this client, so it must keep no cookie that the API sets for one of them.
http = httpx.Client(transport=httpx.HTTPTransport(), cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])))
TIMEOUT = httpx.Timeout(60, connect=5)


class Credential(NamedTuple):
    """Something that goes with every request, in a "header", the "query" or a "cookie"."""

    part: str
    name: str
    value: str


class Answer(NamedTuple):
    data: Any
    headers: httpx.Headers


@dataclass(frozen=True)
class Endpoint:
    """One operation of the API. Calling it gives a `Call`, which `page.send` sends."""

    method: str
    path: str
    _: KW_ONLY
    encoding: str = "json"
    # In a form body, nested values are written as `a[b][0]=c` rather than as JSON.
    brackets: bool = False
    content_type: str | None = None
    accept: str = "application/json"
    styles: dict[str, Style] = field(default_factory=dict)

    def __call__(self, **parts: Any) -> "Call":
        """Takes `path`, `query` and `header`, each a dict by name, and `body`."""
        return Call(self, parts)


@dataclass(frozen=True)
class Call:
    endpoint: Endpoint
    parts: dict[str, Any]

    def including(self, parts: dict[str, Any]) -> "Call":
        return replace(self, parts=merge(self.parts, parts))

    @property
    def is_complete(self) -> bool:
        """Whether every value is there. A delete that lost its filter could remove far more than one record."""
        values = [value for part in self.parts.values() if isinstance(part, dict) for value in part.values()]
        return not any(is_blank(item) for value in values for item in as_list(value) or [None])

    def _style(self, name: str) -> Style:
        return self.endpoint.styles.get(name, Style())

    def _path(self) -> str:
        def fill(match: re.Match[str]) -> str:
            value = self.parts.get("path", {}).get(match[1])
            if is_blank(value):
                raise ApiError(400, f'The request needs a value for "{match[1]}".')
            return path_text(match[1], value, self._style(match[1]))

        path = re.sub(r"\{([^}]+)}", fill, self.endpoint.path)
        # These would be resolved, and so call another operation.
        if re.search(r"/\.\.?(/|$)", path):
            raise ApiError(400, 'A value in the path cannot be "." or "..".')
        return path

    def _request(self, base_url: str, credentials: Sequence[Credential]) -> httpx.Request:
        def held(part: str) -> list[tuple[str, Any]]:
            return [(credential.name, credential.value) for credential in credentials if credential.part == part]

        path = self._path()
        parameters = present(self.parts.get("query")) + held("query")
        query = "&".join(pair for name, value in parameters for pair in query_pairs(name, value, self._style(name)))
        headers = {"accept": self.endpoint.accept, "accept-encoding": "gzip", "user-agent": "httpx"}
        for name, value in held("header") + present(self.parts.get("header")):
            headers[name.lower()] = header_text(value, self._style(name))
        if cookies := held("cookie"):
            headers["cookie"] = "; ".join(f"{name}={value}" for name, value in cookies)
        content: dict[str, Any] = {}
        if (body := self.parts.get("body", MISSING)) is not MISSING:
            content, media_type = body_arguments(body, self.endpoint.encoding, self.endpoint.brackets)
            if media_type := self.endpoint.content_type or media_type:
                headers["content-type"] = media_type
        url = base_url + path + (query and ("&" if "?" in path else "?") + query)
        encoded = {name.encode(): value.strip().encode() for name, value in headers.items()}
        return httpx.Request(self.endpoint.method, url, headers=encoded, **content)

    def send(self, base_url: str, credentials: Sequence[Credential]) -> Answer:
        if not base_url:
            raise ApiError(0, "Its address is not known. Set API_BASE_URL, and start this app again.")
        try:
            answer = exchange(self._request(base_url, credentials))
        except httpx.InvalidURL as error:
            raise ApiError(400, f"These values do not make an address: {error}") from error
        is_web_page = isinstance(answer.data, str) and re.match(r"\s*<(!doctype|html)", answer.data, re.IGNORECASE)
        if is_web_page and self.endpoint.accept == "application/json":
            raise ApiError(502, "A web page came back instead of data. Check that API_BASE_URL has the base path.")
        return answer


def _read(response: httpx.Response) -> Any:
    """JSON as data, text as a string, and anything else as a file."""
    media_type = response.headers.get("content-type", "")
    name = re.search(r"filename\*?=(?:UTF-8'')?\"?([^\";]+)", response.headers.get("content-disposition", ""))
    if not response.content:
        return None
    if "json" not in media_type and (name or not re.search(r"^$|^text/|^\*|[/+](xml|yaml)\b", media_type)):
        return File(unquote(name[1]) if name else "download", media_type, response.content)
    text = response.text.removeprefix("\ufeff")
    return parse_json(text, text) if "json" in media_type or text.lstrip()[:1] in ("[", "{") else text


def _follow(request: httpx.Request) -> httpx.Response:
    """Follows redirects on the same server only, since the request carries credentials."""
    for _ in range(MOST_REDIRECTS):
        request.extensions = {"timeout": TIMEOUT.as_dict()}
        response = http.send(request)
        onward = response.next_request
        if not onward or (onward.url.scheme, onward.url.netloc) != (request.url.scheme, request.url.netloc):
            return response
        if response.status_code == 301 and onward.method != request.method:
            # Following it would turn a write into a read, which would look like success.
            return response
        if "cookie" in request.headers:
            onward.headers["cookie"] = request.headers["cookie"]
        request = onward
    raise ApiError(502, "The API keeps redirecting the request.")


def exchange(request: httpx.Request) -> Answer:
    """Sends a request, and raises an `ApiError` unless it succeeds."""
    server = request.url.netloc.decode()
    try:
        response = _follow(request)
    except httpx.LocalProtocolError as error:
        raise ApiError(400, "A header cannot hold one of these values.") from error
    except httpx.TimeoutException as error:
        raise ApiError(0, f"{server} did not answer in time. Try again in a moment.") from error
    except httpx.HTTPError as error:
        raise ApiError(0, f"{server} does not answer. Check that it is running, and check API_BASE_URL.") from error
    if response.next_request:
        onward = response.next_request.url
        # The same path elsewhere is the API's new address. Another path is a result, such as a download.
        if onward.path == request.url.path or (request.method != "GET" and response.status_code != 303):
            raise ApiError(502, f"The API has moved to {onward.copy_with(query=None)}. Check API_BASE_URL.")
        return Answer({"location": str(onward)}, response.headers)
    if response.is_error:
        raise ApiError(response.status_code, _read(response))
    return Answer(_read(response), response.headers)
