"""Who may address the app, and from where."""

import ipaddress
from dataclasses import dataclass

from starlette.datastructures import Headers

from muster.engine import Settings
from muster.engine.settings import is_loopback, web_address
from muster.locales import BadInput, message


@dataclass(frozen=True)
class Hosts:
    """The names under which the app answers.

    Any site can point a name of its own at 127.0.0.1 and so become the app's origin. It cannot
    change the Host header, which gives it away.
    """

    names: frozenset[str]
    beyond_loopback: bool

    @classmethod
    def of(cls, settings: Settings, listening_on: str) -> "Hosts":
        names = frozenset({listening_on.lower(), *settings.allowed_hosts})
        # A further name means a proxy in front, which is as exposed as listening there ourselves.
        exposed = sorted(name for name in names if not is_loopback(name))
        if exposed and not settings.password:
            raise BadInput(message("guard.needs_password", host=exposed[0]))
        return cls(names, bool(exposed))

    def allow(self, header: str) -> bool:
        address = None if set(header) & set("@/?#\\") else web_address(f"http://{header}")
        if address is None:
            return False
        name = address[1]
        return is_loopback(name) or name in self.names or (self.beyond_loopback and _is_ip(name))


def from_another_site(headers: Headers) -> bool:
    """Whether the browser says that another origin caused this request. Another port is one."""
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = headers.get("origin")
    return origin is not None and origin.partition("://")[2] != headers.get("host")


def _is_ip(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
