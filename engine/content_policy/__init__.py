"""A modest check of what a person types, before anything is planned.

It refuses plain requests for advice or a transaction, and payment details. It only warns of an
emergency, since words can neither prove one nor rule one out. The instructions forbid advice and
payment details as well, for whatever gets past it.
"""

from muster.engine.content_policy.emergencies import (
    EmergencyWarning,
    emergency_line,
    emergency_number,
    emergency_warning,
    is_about_health,
)
from muster.engine.content_policy.refusals import check_content

__all__ = [
    "EmergencyWarning",
    "check_content",
    "emergency_line",
    "emergency_number",
    "emergency_warning",
    "is_about_health",
]
