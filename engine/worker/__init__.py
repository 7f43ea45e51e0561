"""Carrying runs out and sending notices. Any worker can take any step."""

from muster.engine.worker.advance import advance, halt_unless_over
from muster.engine.worker.conclusion import conclude, is_worth_another_try, judged
from muster.engine.worker.gates import dial_search, exclusion_now
from muster.engine.worker.loop import Worker
from muster.engine.worker.lost_calls import give_up
from muster.engine.worker.missed_turns import MISSED, is_missed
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
from muster.engine.worker.turns import PATIENCE, agreement_elsewhere, orders_once, why_barred

__all__ = [
    "CHANNEL_FAULTS", "MISSED", "PATIENCE", "ChannelFault", "Worker", "advance",
    "agreement_elsewhere", "channel_id", "channel_label", "conclude", "dial_search",
    "exclusion_now", "give_up", "halt_for_question", "halt_unless_over", "is_missed",
    "is_worth_another_try", "judged", "note_faults", "open_channel", "orders_once",
    "remember_address", "send_test", "site_address", "why_barred",
]  # fmt: skip
