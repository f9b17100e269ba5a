"""OAuth 2 grants. The server makes them, so tokens never reach the browser."""

import base64
import hashlib
import secrets
from urllib.parse import urlencode, urljoin

import httpx

from kit.client import Credential, exchange
from kit.errors import ApiError
from kit.page import Page
from kit.sessions import MINUTE, new_token
from kit.site import SignIn
from kit.values import pick, text_of


def basic(user: str, password: str) -> Credential:
    return Credential("header", "Authorization", "Basic " + base64.b64encode(f"{user}:{password}".encode()).decode())


def _absolute(page: Page, url: str) -> str:
    address = urljoin(page.api_base_url + "/", url)
    if not url or not address.startswith(("http://", "https://")):
        raise ApiError(502, f'"{url}" is not the address of a sign-in server. Check API_BASE_URL and config.py.')
    return address


def request_token(page: Page, token_url: str, grant: dict[str, str]) -> Credential:
    fields = {name: value for name, value in grant.items() if value}
    headers = {"accept": "application/json"}
    if secret := fields.pop("client_secret", None):
        headers["authorization"] = basic(fields.get("client_id", ""), secret).value
    answer = exchange(httpx.Request("POST", _absolute(page, token_url), data=fields, headers=headers))
    if token := text_of(pick(answer.data, "access_token")):
        return Credential("header", "Authorization", f"Bearer {token}")
    raise ApiError(502, "The sign-in server gave no access token.")


def start_authorization(page: Page, method: SignIn, client_id: str, scope: str, return_to: str) -> str:
    """The address of the provider's sign-in page, with PKCE. The provider comes back to /oauth-callback."""
    authorization_url, token_url = method.authorization_url, method.token_url
    if method.discovery_url:
        found = exchange(httpx.Request("GET", _absolute(page, method.discovery_url))).data
        authorization_url, token_url = (text_of(pick(found, f"{name}_endpoint")) for name in ("authorization", "token"))
    verifier, state = new_token(), new_token()
    callback = f"{page.request.url.scheme}://{page.request.url.netloc}{page.url('app.oauth-callback')}"
    client = {"client_id": client_id, "redirect_uri": callback}
    grant = client | {"grant_type": "authorization_code", "code_verifier": verifier}
    page.session.put("authorization", [state, token_url, grant, return_to], 15 * MINUTE)
    challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).decode().rstrip("=")
    query = client | {"response_type": "code", "state": state, "code_challenge": challenge}
    query |= {"code_challenge_method": "S256"} | ({"scope": scope} if scope else {})
    address = _absolute(page, authorization_url)
    return address + ("&" if "?" in address else "?") + urlencode(query)


def finish_authorization(page: Page) -> tuple[Credential, str]:
    """The credential, and the page that asked for it."""
    started = page.session.get("authorization")
    if not started or not secrets.compare_digest(started[0].encode(), page.value("state").encode()):
        raise ApiError(400, "This sign-in was not started here, or is used up.")
    page.session.put("authorization", None, 0)
    _, token_url, grant, return_to = started
    if not page.value("code"):
        raise ApiError(400, page.value("error_description") or page.value("error") or "The provider gave no code.")
    return request_token(page, token_url, grant | {"code": page.value("code")}), return_to
