"""What Retell can do, and the part of a request that depends on the call alone."""

import json
import re
from datetime import timedelta

from muster.discovery import parse_phone
from muster.engine.providers.contract import (
    Abilities,
    AccountField,
    Hosting,
    Json,
    Link,
    Provider,
    ProviderInfo,
    Steerable,
)
from muster.engine.scripts import LONGEST_HOLD_MINUTES, CallSpec, result_schema, write_instructions
from muster.engine.settings import Settings
from muster.locales import BadInput, Translator, message

TASK_VARIABLE = "task"
HANG_UP_TOOL, KEYPAD_TOOL = "end_call", "press_digit"
SILENCE = "NO_RESPONSE_NEEDED"
"""Retell's model has to reply to every turn. This reply is not spoken."""
RETENTION_DAYS = 3
"""Retell keeps a call for ever unless told. This lets a laptop sleep through a weekend."""

_LONGEST_HOLD_MS = LONGEST_HOLD_MINUTES * 60_000

ENGINE_SETTINGS: Json = {
    # Retell's default model can change, and `SILENCE` is said to fail on those that reason.
    "model_config": {"type": "cascading", "primary": {"model": "gpt-4.1"}},
    # An opening that starts at once runs into their greeting, or onto a voicemail.
    "start_speaker": "user",
    "begin_after_user_silence_ms": 5_000,
}
CALL_SETTINGS: Json = {
    # The only modes that keep a transcript keep the audio too, and the opening line says so.
    "data_storage_setting": "everything",
    "data_storage_retention_days": RETENTION_DAYS,
    "opt_in_signed_url": True,
    "contact_memory_config": {"enable_read": False, "enable_update": False},
    "ring_duration_ms": 45_000,
    # The agent has no clock. The reminder is its cue that a silent hold has lasted too long.
    "reminder_trigger_ms": _LONGEST_HOLD_MS,
    "reminder_max_count": 1,
    "end_call_after_silence_ms": _LONGEST_HOLD_MS + 30_000,
    "max_call_duration_ms": 1_200_000,
}
"""Sent with every call, so that nothing set in Retell's dashboard changes them.

Retell's own detection of voicemail and menus stays off: it would hang up before the agent has
heard the phone hours, or pressed a key.
"""


def _instructions(spec: CallSpec) -> str:
    say = Translator(spec.language)
    parts = (
        write_instructions(spec, records_audio=True),
        "",
        say("provider.retell.heading"),
        f"- {say('provider.retell.opening')}",
        f"- {say('provider.retell.hold', silence=SILENCE, tool=KEYPAD_TOOL)}",
        f"- {say('provider.retell.hang_up', tool=HANG_UP_TOOL)}",
    )
    return _literal("\n".join(parts))


def _request(spec: CallSpec, phone: str) -> Json:
    """The client adds the key, the stored agent and the number to call from."""
    schema = result_schema(spec.fields)
    return {
        "to_number": phone,
        "retell_llm_dynamic_variables": {TASK_VARIABLE: _instructions(spec)},
        "agent_override": {
            "retell_llm": {
                **ENGINE_SETTINGS,
                "begin_message": _literal(spec.lines.opening_recorded),
            },
            "agent": {
                **CALL_SETTINGS,
                "language": spec.locale,
                "timezone": spec.zone,
                "post_call_analysis_data": [_field(*each) for each in schema["properties"].items()],
            },
        },
    }


def hint_for(words: str) -> str:
    """What the agent is told when the person types something during the call."""
    quoted = json.dumps(words, ensure_ascii=False)
    return _literal(
        "The person for whom you are calling is reading along, and has typed the following. "
        f"Say it now, word for word. Your limits still hold. {quoted}"
    )


def _field(name: str, schema: Json) -> Json:
    field = {"name": name, "description": _literal(schema["description"])}
    choices = schema.get("enum")
    return field | ({"type": "enum", "choices": choices} if choices else {"type": "string"})


def _literal(text: str) -> str:
    """Retell fills in whatever stands in double braces, also in the name of a business."""
    return re.sub(r"[{}]", "", text)


def _connect(link: Link) -> Provider:
    from muster.engine.providers.retell.client import Retell

    return Retell(link.account, link.home, link.clock, link.transport, link.timeout)


def _typed_number(text: str) -> str:
    try:
        return parse_phone(text, None)
    except BadInput:
        raise BadInput(message("setup.enter_number")) from None


def _given_number(text: str) -> str:
    number = re.sub(r"[\s()./-]", "", text.replace("(0)", ""))
    return number if re.fullmatch(r"\+[1-9][0-9]{6,14}", number) else ""


_FROM_NUMBER = AccountField(
    "from_number",
    "RETELL_FROM_NUMBER",
    label=message("setup.from_number"),
    hint=message("setup.from_number_hint", provider="Retell"),
    missing=message("gate.number_missing", provider="Retell", variable="RETELL_FROM_NUMBER"),
    parse=_typed_number,
    tidy=_given_number,
    input_type="tel",
)


RETELL = ProviderInfo(
    "retell",
    "Retell",
    # Which countries it reaches depends on the person's own number and line.
    Abilities(
        languages=frozenset({"de", "en"}),
        replay_window=timedelta(hours=1),
        can_search=True,
        can_hang_up=True,
        steerable=Steerable.BY_HINTS,
        records_audio=True,
        retention_days=RETENTION_DAYS,
    ),
    _request,
    Hosting(
        _connect,
        "RETELL_API_KEY",
        (_FROM_NUMBER,),
        url=Settings.retell_base_url,
        url_variable="RETELL_BASE_URL",
        extra="retell",
        module="retell",
    ),
    _instructions,
)
