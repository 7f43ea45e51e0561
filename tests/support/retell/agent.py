"""What becomes of a scripted conversation under a request, as Retell's documents describe it."""

import re
from dataclasses import replace

from muster.engine.providers.contract import Json
from muster.engine.scripts import Turn
from tests.support.conversation import Conversation

HOLD = Turn("business", "Einen Moment bitte.")
"""After this, the business is silent for `HOLD_MS`."""
HOLD_MS = 120_000
GUESSED_YEAR = "2024"
_WITHOUT_REASONING = ("gpt-4.1", "gpt-4.1-mini")


def played(conversation: Conversation, body: Json) -> Conversation:
    turns = tuple(each for turn in _opened(conversation.turns, body) for each in _held(turn, body))
    result = conversation.result and _extracted(conversation.result, body)
    return replace(conversation, turns=turns, result=result)


def hangs_up(body: Json) -> bool:
    """The agent ends no call unless its prompt says when."""
    return "end_call" in _prompt(body)


def _opened(turns: tuple[Turn, ...], body: Json) -> tuple[Turn, ...]:
    """An agent that starts is interrupted by the greeting."""
    engine = body["agent_override"]["retell_llm"]
    if engine.get("start_speaker") == "user" or not turns:
        return turns
    return Turn("agent", " ".join(engine["begin_message"].split()[:3])), *turns


def _held(turn: Turn, body: Json) -> list[Turn]:
    if turn != HOLD:
        return [turn]
    engine, agent = (body["agent_override"][part] for part in ("retell_llm", "agent"))
    model = engine.get("model_config", {}).get("primary", {}).get("model")
    silent = "NO_RESPONSE_NEEDED" in _prompt(body) and model in _WITHOUT_REASONING
    reminds = agent.get("reminder_max_count", 1) and agent.get("reminder_trigger_ms", 1e4) < HOLD_MS
    reply = Turn("agent", "NO_RESPONSE_NEEDED" if silent else "Gern, ich warte.")
    return [turn, reply, *([Turn("agent", "Sind Sie noch da?")] if reminds else [])]


def _extracted(result: dict[str, str], body: Json) -> dict[str, str]:
    """The extractor sees the transcript and one description. It has to guess any other year."""
    fields = body["agent_override"]["agent"].get("post_call_analysis_data", [])
    dated = {each["name"] for each in fields if re.search(r"\d{4}-\d\d", each["description"])}
    return {
        name: value if name in dated else re.sub(r"^\d{4}(?=-\d\d-)", GUESSED_YEAR, value)
        for name, value in result.items()
    }


def _prompt(body: Json) -> str:
    return " ".join(body.get("retell_llm_dynamic_variables", {}).values())
