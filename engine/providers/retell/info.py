"""What Retell can do, and the part of a request that depends on the call alone."""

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
)
from muster.engine.scripts import CallSpec, result_schema, write_instructions
from muster.engine.settings import Settings
from muster.locales import BadInput, message

TASK_VARIABLE = "task"
RETENTION_DAYS = 3
"""Retell keeps a call for ever unless told. This lets a laptop sleep through a weekend."""

CALL_SETTINGS: Json = {
    # The only modes that keep a transcript keep the audio too, and the opening line says so.
    "data_storage_setting": "everything",
    "data_storage_retention_days": RETENTION_DAYS,
    "opt_in_signed_url": True,
    "contact_memory_config": {"enable_read": False, "enable_update": False},
    "begin_message_delay_ms": 2_000,  # Time for them to say who they are.
    "ring_duration_ms": 45_000,
    "end_call_after_silence_ms": 300_000,  # Somebody may have gone to look at a shelf.
    "max_call_duration_ms": 1_200_000,
}
"""Sent with every call, so that nothing set in Retell's dashboard changes them.

Retell's own detection of voicemail and menus stays off: it would hang up before the agent has
heard the phone hours, or pressed a key.
"""


def _request(spec: CallSpec, phone: str) -> Json:
    """The client adds the key, the stored agent and the number to call from."""
    schema = result_schema(spec.fields)
    task = write_instructions(spec, records_audio=True)
    return {
        "to_number": phone,
        "retell_llm_dynamic_variables": {TASK_VARIABLE: _literal(task)},
        "agent_override": {
            "retell_llm": {
                "start_speaker": "agent",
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
        records_audio=True,
        retention_days=RETENTION_DAYS,
    ),
    _request,
    Hosting(
        _connect,
        Settings.retell_base_url,
        "RETELL_BASE_URL",
        "RETELL_API_KEY",
        (_FROM_NUMBER,),
        extra="retell",
    ),
)
