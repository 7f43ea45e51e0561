"""geopy's Nominatim client. Importing geopy takes a while, so import this only to ask."""

import json
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from geopy.adapters import BaseSyncAdapter
from geopy.geocoders import Nominatim

from muster.discovery.sources import MAX_CHOICES
from muster.discovery.sources.http import ServiceError, Trouble, download, user_agent


def geocode(url: str, text: str, language: str, timeout_s: float) -> list[dict[str, Any]]:
    """The server's own results, the likeliest first. Raises `ServiceError`."""
    server = urlsplit(url)
    folder = server.path.rstrip("/").removesuffix("/search.php").removesuffix("/search")
    client = Nominatim(
        scheme=server.scheme,
        domain=server.netloc + folder,
        user_agent=user_agent(),
        timeout=timeout_s,
        adapter_factory=partial(_Adapter, server.query),
    )
    if server.path.rstrip("/").endswith(".php"):
        client.api += ".php"
    try:
        found = client.geocode(
            text, exactly_one=False, limit=MAX_CHOICES, addressdetails=True, language=language
        )
    except (ValueError, TypeError, AttributeError) as error:
        raise ServiceError(Trouble.UNREADABLE) from error
    return [location.raw for location in found or ()]


class _Adapter(BaseSyncAdapter):  # type: ignore[misc]
    """geopy's own adapters retry, follow a redirect to any host, and have no overall deadline."""

    def __init__(self, own_query: str, **unused: object) -> None:
        self._own_query = own_query
        """What the server's URL asks already, such as a provider's key."""

    def get_text(self, url: str, *, timeout: float, headers: object) -> str:
        if self._own_query:
            url = url.replace("?", f"?{self._own_query}&", 1)
        return download(url, timeout).decode("utf-8", "replace")

    def get_json(self, url: str, *, timeout: float, headers: object) -> list[object]:
        results = json.loads(self.get_text(url, timeout=timeout, headers=headers))
        # Only an empty list says that there is no such place. geopy takes `{}` for that too.
        if not isinstance(results, list):
            raise ServiceError(Trouble.UNREADABLE)
        return results
