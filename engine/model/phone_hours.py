"""When a business answers the phone, which may be a small part of its opening hours."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class PhoneHours:
    text: str
    """Written like opening hours: `Mo,We 07:50-08:00`."""
    entered: bool
    """The person typed them. Otherwise a voicemail announced them."""
    at: datetime
