"""Signing in and out, by the methods in config.py."""

import re
from typing import Any

from fastapi import Response

from kit import oauth
from kit.client import Credential
from kit.errors import ApiError
from kit.fields import Field, Map, Text
from kit.form import Form
from kit.page import Page
from kit.routing import Router
from kit.site import SignIn

router = Router()

HEADER_TEXT = "^[ -~]*$"


def _secret(name: str | None = None, label: str = "", **rules: Any) -> Text:
    return Text(name, label, type="password", secret=True, **rules)


def _fields_of(method: SignIn) -> list[Field]:
    if method.kind == "keys":
        patterns = {"header": HEADER_TEXT, "cookie": HEADER_TEXT}
        return [_secret(key.name, key.label, required=True, pattern=patterns.get(key.part)) for key in method.keys]
    if method.kind == "headers":
        hint = "Such as Authorization, with the value Bearer and your token."
        return [Map("headers", "Headers", required=True, hint=hint, item=_secret(pattern=HEADER_TEXT))]
    fields: list[Field] = []
    if method.kind in ("basic", "password"):
        fields.append(Text("username", "Username", required=True, autocomplete="username"))
        fields.append(_secret("password", "Password", autocomplete="current-password"))
    if method.kind != "basic":
        fields.append(Text("client_id", "Client ID", required=method.kind != "password"))
        if method.kind in ("password", "clientCredentials"):
            fields.append(_secret("client_secret", "Client secret", required=method.kind != "password"))
        fields.append(Text("scope", "Scopes", hint="Separated by spaces."))
    return fields


def _credentials(page: Page, method: SignIn, entered: dict[str, Any]) -> list[Credential]:
    if method.kind == "basic":
        return [oauth.basic(entered["username"], entered.get("password", ""))]
    if method.kind == "keys":
        typed = [(key, entered[key.name].strip()) for key in method.keys]
        return [
            Credential(key.part, key.name, text if text.lower().startswith(key.prefix.lower()) else key.prefix + text)
            for key, text in typed
        ]
    if method.kind == "headers":
        for name in entered["headers"]:
            if not re.fullmatch(r"[\w!#$%&'*+.^`|~-]+", name, re.ASCII):
                raise ApiError(400, f"“{name}” cannot be a header's name. Use letters, digits and hyphens.")
        return [Credential("header", name, value) for name, value in entered["headers"].items()]
    grant_type = "password" if method.kind == "password" else "client_credentials"
    return [oauth.request_token(page, method.token_url, {"grant_type": grant_type, **entered})]


def _enter(page: Page, credentials: list[Credential], return_to: str) -> Response:
    page.session.restart()
    page.session.put("credentials", credentials)
    return page.redirect(return_to)


@router.page("/sign-in", "sign-in", "Sign in")
def sign_in(page: Page) -> Response:
    query = page.request.query_params
    ways = [(str(index), method.label) for index, method in enumerate(page.site.sign_in)]
    way = query["way"] if query.get("way") in dict(ways) else "0"
    method = page.site.sign_in[int(way)]
    return_to = page.local(query.get("next", ""))
    if re.match("sign-in|oauth-callback|api/", return_to.removeprefix(page.home_url)):
        return_to = page.home_url
    initial = {"headers": {"Authorization": None}, "client_id": method.client_id, "scope": " ".join(method.scopes)}
    form = Form(page, _fields_of(method), {name: value for name, value in initial.items() if value})
    if form.submitted and form.validate():
        entered = form.request()["body"]
        try:
            if method.kind not in ("pkce", "openId"):
                return _enter(page, _credentials(page, method, entered), return_to)
            client_id, scope = entered["client_id"], entered.get("scope", "")
            return page.redirect(oauth.start_authorization(page, method, client_id, scope, return_to))
        except ApiError as error:
            form.fail(error)
    return form.render("screens/sign-in.html", ways=ways, way=way, method=method, return_to=return_to)


@router.page("/oauth-callback", "app.oauth-callback", "Sign-in failed")
def oauth_callback(page: Page) -> Response:
    try:
        credential, return_to = oauth.finish_authorization(page)
    except ApiError as error:
        return page.render("screens/problem.html", error=error, problem="sign-in")
    return _enter(page, [credential], return_to)


@router.page("/sign-in/out", "app.sign-out", "Sign out")
def sign_out(page: Page) -> Response:
    if page.posted:
        page.session.restart()
    return page.redirect(page.local(page.value("next")))
