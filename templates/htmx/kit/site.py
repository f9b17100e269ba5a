"""The shape of config.py, and the settings that come from the environment."""

import os
import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Link:
    label: str
    page: str
    _: KW_ONLY
    icon: str | None = None
    description: str | None = None
    # The page that its page leads to, where it still counts as the current link.
    opens: str | None = None


@dataclass(frozen=True)
class Section:
    """Links in the sidebar. Without a label they stand at the top level."""

    label: str = ""
    _: KW_ONLY
    icon: str | None = None
    links: Sequence[Link]


@dataclass(frozen=True)
class ApiKey:
    label: str
    part: str
    name: str
    # Put before the key, with its space: "Token ".
    prefix: str = ""


@dataclass(frozen=True)
class SignIn:
    """A way to sign in: "keys", "basic", "headers", "password", "clientCredentials", "pkce" or "openId"."""

    kind: str
    label: str
    _: KW_ONLY
    description: str | None = None
    keys: Sequence[ApiKey] = ()
    # These may be relative to API_BASE_URL.
    authorization_url: str = ""
    token_url: str = ""
    discovery_url: str = ""
    scopes: Sequence[str] = ()
    client_id: str = ""


@dataclass(frozen=True, kw_only=True)
class Site:
    # Keeps this app's cookies apart from those of other apps on the same host.
    id: str
    name: str
    description: str | None = None
    api_version: str | None = None
    # The default of API_BASE_URL.
    api_base_url: str = ""
    # Where the app is served: "" or a path such as "/admin".
    base_path: str = ""
    # A file in static/.
    logo: str | None = None
    # "light" or "dark", until the user chooses. Without it, the system's.
    theme: str | None = None
    sign_in: Sequence[SignIn] = ()
    navigation: Sequence[Section] = ()

    @property
    def links(self) -> list[Link]:
        return [link for section in self.navigation for link in section.links]


def setting(name: str, default: str = "") -> str:
    """A variable from the environment, or else from .env."""
    file = ROOT / ".env"
    text = file.read_text(encoding="utf-8-sig") if file.is_file() else ""
    line = re.search(rf"^\s*(?:export )?{name}\s*=\s*[\"']?([^\"'\n]*)", text, re.MULTILINE)
    return (os.environ.get(name) or (line[1] if line else "")).strip() or default


def api_base_url(site: Site) -> str:
    url = setting("API_BASE_URL", site.api_base_url).rstrip("/")
    if url and not re.fullmatch(r"https?://[^/\s]+\S*", url, re.IGNORECASE):
        raise SystemExit(f'API_BASE_URL is "{url}". Set it to a full address, such as http://localhost:8080/api/v1.')
    return url
