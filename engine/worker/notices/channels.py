"""A channel is one Apprise URL. Any part of it but its scheme may be a password or a token."""

import hashlib
import logging
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from muster.engine.ledger import NoteKind, Transaction
from muster.locales import BadInput, Message, message
from muster.locales.extras import require_extra

if TYPE_CHECKING:
    from apprise import Apprise


@dataclass(frozen=True)
class ChannelFault:
    at: datetime
    why: Message


CHANNEL_FAULTS = NoteKind("channel_fault", ChannelFault, timedelta(days=30))
"""By `channel_id`, until something gets through."""


def note_faults(tx: Transaction, faults: Mapping[str, Message | None], now: datetime) -> None:
    """`faults` has each URL that was tried."""
    for url, why in faults.items():
        tx.notes.put(CHANNEL_FAULTS, channel_id(url), ChannelFault(now, why) if why else None)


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
