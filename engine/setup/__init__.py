"""Getting ready for real calls: keys, notice channels, the check-up and signing in."""

from muster.engine.setup.agent_setup import LONGEST_KEY, NeedsConsent, Setup, describe_number
from muster.engine.setup.checkup import Check, Checkup
from muster.engine.setup.logins import SECRETS, SESSION_LIFE, SESSIONS, Logins
from muster.engine.setup.notice_channels import Notices

__all__ = [
    "LONGEST_KEY", "SECRETS", "SESSIONS", "SESSION_LIFE", "Check", "Checkup", "Logins",
    "NeedsConsent", "Notices", "Setup", "describe_number",
]  # fmt: skip
