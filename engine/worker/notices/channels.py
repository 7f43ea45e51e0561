"""A channel is one Apprise URL. Any part of it but its scheme may be a password or a token."""

import hashlib
import logging
import re
from typing import TYPE_CHECKING

from muster.locales import BadInput, message
from muster.locales.extras import require_extra

if TYPE_CHECKING:
    from apprise import Apprise


def channel_label(url: str) -> str:
    scheme = re.match(r"[A-Za-z][A-Za-z0-9]{1,20}://", url)
    return f"{scheme[0].lower() if scheme else ''}…"


def channel_id(url: str) -> str:
    """Short, so that it tells a few channels apart and is no use for guessing a password."""
    return hashlib.sha256(url.encode(errors="replace")).hexdigest()[:6]


def open_channel(url: str) -> "Apprise":
    """Sends nothing. Raises `BadInput` if Apprise is missing or cannot use the URL."""
    require_extra("notify", "apprise")
    from apprise import Apprise, AppriseAsset

    # Its log quotes URLs that it could not parse, and whatever a service answered.
    logging.getLogger("apprise").propagate = False
    asset = AppriseAsset(app_id="Muster", app_desc="Muster", image_url_mask="", image_url_logo="")
    channel = Apprise(asset=asset)
    if not channel.add(url):
        raise BadInput(message("notice.bad_channel", channel=channel_label(url)))
    return channel
