"""How far a call has got, and its live captions, from CALL-E's events."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from muster.engine.providers.calle.reading import SPEAKERS
from muster.engine.providers.untrusted import Clean, is_identifier
from muster.engine.scripts import Caption, Phase, Progress, Speaker

_SPEECH: dict[str, Speaker] = {"call.speech": "agent", "call.asr": "business"}
_PHASES = {
    "call.ringing": Phase.RINGING,
    **dict.fromkeys(("call.connected", "call.interrupted", "call.dtmf", *_SPEECH), Phase.TALKING),
    **dict.fromkeys(
        ("call.ended", "call.result_ready", "call.completed", "call.failed", "call.canceled"),
        Phase.WRAPPING_UP,
    ),
}


def is_event(event: object) -> bool:
    return (
        isinstance(event, dict)
        and is_identifier(event.get("id"))
        and isinstance(event.get("type"), str)
    )


def with_event(progress: Progress, event: Mapping[str, Any], clean: Clean) -> Progress:
    kind, details = event["type"], event.get("details")
    phase = max(progress.phase, _PHASES.get(kind, Phase.DIALLING), key=list(Phase).index)
    captions = progress.captions
    if kind in _SPEECH and isinstance(details, dict) and isinstance(details.get("text"), str):
        speaker = SPEAKERS.get(str(details.get("speaker")), _SPEECH[kind])
        turn = details.get("turn")
        caption = Caption(
            speaker,
            turn if type(turn) is int else _running_turn(captions, speaker),
            clean(details["text"]),
            _timestamp(details.get("occurred_at")),
        )
        captions = _with_caption(captions, caption)
    connected = progress.shows_connection or _PHASES.get(kind) is Phase.TALKING
    return replace(progress, phase=phase, captions=captions, connected=connected)


def _timestamp(text: object) -> float | None:
    try:
        return datetime.fromisoformat(str(text)).timestamp()
    except (ValueError, OverflowError):
        return None


def _running_turn(captions: tuple[Caption, ...], speaker: Speaker) -> int:
    """Speech without a turn number belongs to the last turn until the speaker changes."""
    return captions[-1].turn + (captions[-1].speaker != speaker) if captions else 0


def _with_caption(captions: tuple[Caption, ...], new: Caption) -> tuple[Caption, ...]:
    latest = {(caption.speaker, caption.turn): caption for caption in captions}
    old = latest.get((new.speaker, new.turn))
    if old and old.heard_at and new.heard_at and new.heard_at < old.heard_at:
        return captions
    latest[new.speaker, new.turn] = new
    return tuple(sorted(latest.values(), key=lambda caption: caption.turn))
