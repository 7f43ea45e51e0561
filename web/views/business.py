"""How to get in touch with a business."""

from dataclasses import dataclass
from urllib.parse import quote

from muster.discovery import Candidate, address_of, format_phone, shown_name


@dataclass(frozen=True)
class Contact:
    candidate: Candidate

    @property
    def name(self) -> str:
        return shown_name(self.candidate)

    @property
    def record_url(self) -> str:
        # Slashes are escaped too, or a browser would resolve a `..` in an id from a list.
        return f"/businesses/{quote(self.candidate.business.id, safe='')}"

    @property
    def number(self) -> str:
        return format_phone(self.candidate.phone or "")

    @property
    def address(self) -> str:
        return address_of(self.candidate.business)

    @property
    def directions_url(self) -> str | None:
        """It names the destination only. Where the person lives is not passed on."""
        business = self.candidate.business
        if business.fictional or business.lat is None or business.lon is None:
            return None
        return f"https://www.openstreetmap.org/directions?route=%3B{business.lat}%2C{business.lon}"
