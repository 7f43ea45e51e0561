"""Web addresses and hosts."""

import ipaddress
from urllib.parse import urlsplit


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def has_path(url: str) -> bool:
    """Every link and cookie of the app begins at the root, so it cannot live below a path."""
    parts = urlsplit(url)
    return bool(parts.path.strip("/") or parts.query or parts.fragment)


def web_address(text: str) -> tuple[str, str] | None:
    """The scheme and host of an HTTP or HTTPS address, or None if it is not one."""
    try:
        parts = urlsplit(text)
        usable = parts.scheme in ("http", "https") and parts.port != 0 and text.isprintable()
    except ValueError:
        return None
    return (parts.scheme, parts.hostname) if usable and parts.hostname else None
