"""Getting ready for real calls: keys, notice channels, the check-up and signing in."""

from muster.engine.setup.agent_setup import LONGEST_KEY, NeedsConsent, Setup, describe_number
from muster.engine.setup.backups import Backups
from muster.engine.setup.checkup import Check, Checkup
from muster.engine.setup.first_trial import FirstTrial
from muster.engine.setup.logins import ATTEMPTS, SECRETS, SESSION_LIFE, SESSIONS, Logins
from muster.engine.setup.notice_channels import Notices
from muster.engine.setup.voice_setup import VoiceSetup

__all__ = [
    "ATTEMPTS", "LONGEST_KEY", "SECRETS", "SESSIONS", "SESSION_LIFE", "Backups", "Check", "Checkup",
    "FirstTrial", "Logins", "NeedsConsent", "Notices", "Setup", "VoiceSetup", "describe_number",
]  # fmt: skip
