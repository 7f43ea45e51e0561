"""Carrying runs out and sending notices. Any worker can take any step."""

from muster.engine.worker.advance import advance, halt_unless_over
from muster.engine.worker.conclusion import conclude, judged
from muster.engine.worker.gates import dial_search, exclusion_now
from muster.engine.worker.loop import Worker
from muster.engine.worker.moves import halt_for_question
from muster.engine.worker.notices.channels import (
    CHANNEL_FAULTS,
    ChannelFault,
    channel_id,
    channel_label,
    note_faults,
    open_channel,
)
from muster.engine.worker.notices.sending import remember_address, send_test, site_address
from muster.engine.worker.turns import PATIENCE, agreement_elsewhere

__all__ = [
    "CHANNEL_FAULTS", "PATIENCE", "ChannelFault", "Worker", "advance", "agreement_elsewhere",
    "channel_id", "channel_label", "conclude", "dial_search", "exclusion_now", "halt_for_question",
    "halt_unless_over", "judged", "note_faults", "open_channel", "remember_address", "send_test",
    "site_address",
]  # fmt: skip
