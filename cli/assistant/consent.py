"""Asking the person, past the model. Only they can allow a real call or answer a halt."""

from typing import Any

from mcp.server.mcpserver import AcceptedElicitation, Context, Elicit, ElicitationResult
from pydantic import BaseModel, Field

from muster.engine.planning import Review
from muster.engine.runs import Mode, Plan, Run
from muster.locales import Message, Translator, message

MOST_NAMES = 30


class Consent(BaseModel):
    # Unticked, so that a client which accepts a form without showing it has allowed nothing.
    allow: bool = Field(default=False, title="Allow / Erlauben")


def is_given(consent: ElicitationResult[Consent]) -> bool:
    """Some clients decline a form by themselves, so a decline is no error and gets the link too."""
    return isinstance(consent, AcceptedElicitation) and consent.data.allow


def needs_consent(plan: Plan) -> bool:
    return plan.live or plan.origin is not None


def ask(context: Context[Any, Any], question: str) -> Elicit[Consent] | Consent:
    """A client that cannot show a form is not asked, and has no consent to give."""
    wanted = context.client_capabilities.elicitation if context.client_capabilities else None
    shows_forms = wanted is not None and (wanted.form is not None or wanted.url is None)
    return Elicit(question, Consent) if shows_forms else Consent()


def about_plan(review: Review, t: Translator) -> str:
    """What the confirmation page says, in Muster's own words and not the model's."""
    plan, authority = review.plan, review.authority
    names = [f"{each.business.name} ({each.phone})" for each in plan.candidates[:MOST_NAMES]]
    danger = authority.warning or authority.emergency
    lines: list[Message | None] = [
        message(f"cli.mode.{plan.mode}"),
        message(
            "assistant.request", errand=plan.assignment.errand.title, what=plan.assignment.title
        ),
        message("assistant.who", count=len(plan.candidates), names=names),
        message("run.scheduled", at=plan.not_before) if plan.not_before else None,
        plan.persistence(),
        *authority.may_agree,
        *authority.discloses,
        review.estimate.in_words() if review.estimate and plan.mode is Mode.AGENT else None,
        review.where_audio_goes,
        message("line.waived") if review.asks_first else None,
        danger,
        *review.cautions,
        message("assistant.start"),
    ]
    return "\n".join(" ".join(t(line).split()) for line in lines if line)


def about_decision(run: Run, choice: str, t: Translator) -> str:
    """It names the halt, so that an answer given to one halt cannot count for a later one."""
    assert run.halt
    meaning = choice if run.in_doubt or choice == "stop" else "go_on"
    question = message(f"assistant.decide.{meaning}")
    return f"{t(run.halt.explanation)}\n{t(question)} ({run.halt.id})"
