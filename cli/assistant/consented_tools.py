"""The tools that act only with the person's consent.

The SDK fills a `Resolve` parameter from the person's own answer. The model cannot set it.
"""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from mcp.server.mcpserver import Context, Elicit, ElicitationResult, Resolve

from muster.cli.assistant.consent import (
    Consent,
    about_decision,
    about_plan,
    ask,
    is_given,
    needs_consent,
)
from muster.cli.assistant.tools import Json, Tools, explaining
from muster.engine.runs import Run
from muster.locales import BadInput, message

Asked = Elicit[Consent] | Consent


def start_tool(tools: Tools) -> Callable[..., Json]:
    muster = tools.muster

    def asking(token: str, unattended: bool, context: Context[Any, Any]) -> Asked:
        plan = muster.planner.confirmable(token)
        if not (plan and plan.candidates and needs_consent(plan)) or muster.planner.run_started_by(
            token
        ):
            return Consent()
        review = muster.reviews.of(plan)
        if review.asks_first and not unattended:
            return Consent()  # Only on Muster's own page can they tap.
        return ask(context, about_plan(review, tools.t))

    def start_run(
        token: str,
        consent: Annotated[ElicitationResult[Consent], Resolve(asking)],
        unattended: bool = False,
    ) -> Json:
        """Start a plan, without waiting for its end. For real calls and follow-ups Muster asks the
        person first; without a yes, it returns a link for them. A used token returns its run.
        On Muster's own line the person approves each order on that page, in mid-call. Set
        `unattended` only if they have told you that they do not want to be asked."""
        started = muster.planner.run_started_by(token)
        if not (started or is_given(consent)) and needs_consent(muster.planner.saved(token)):
            return tools.over_to_the_person(f"/plans/{token}")
        return tools.shown(muster.start(token, language=tools.t.language, unattended=unattended))

    return start_run


def decide_tool(tools: Tools) -> Callable[..., Json]:
    muster, read = tools.muster, _reader(tools)

    def asking(
        run: Annotated[Run, Resolve(read)], choice: str, context: Context[Any, Any]
    ) -> Asked:
        if choice not in run.choices:
            return Consent()
        return ask(context, about_decision(run, choice, tools.t))

    def decide_halt(
        run_id: str,
        choice: Literal["keep", "carry_on", "look_again"],
        run: Annotated[Run, Resolve(read)],
        consent: Annotated[ElicitationResult[Consent], Resolve(asking)],
    ) -> Json:
        """Put one of a halted run's choices to the person, and apply it if they agree."""
        if run.halt is None or choice not in run.choices:
            raise BadInput(message("run.no_such_choice"))
        if not is_given(consent):
            return tools.over_to_the_person(f"/runs/{run_id}")
        return tools.shown(muster.decide(run_id, choice, halt_id=run.halt.id))

    return decide_halt


def stop_tool(tools: Tools) -> Callable[..., Json]:
    muster, read = tools.muster, _reader(tools)

    def asking(run: Annotated[Run, Resolve(read)], context: Context[Any, Any]) -> Asked:
        return ask(context, about_decision(run, "stop", tools.t)) if run.halt else Consent()

    def stop_run(
        run_id: str,
        run: Annotated[Run, Resolve(read)],
        consent: Annotated[ElicitationResult[Consent], Resolve(asking)],
    ) -> Json:
        """Ring nobody further. It cancels no order. A halted run rings nobody anyway, and ending
        it is the person's decision."""
        if run.halt and not is_given(consent):
            return tools.over_to_the_person(f"/runs/{run_id}")
        return tools.shown(muster.stop(run_id))

    return stop_run


def _reader(tools: Tools) -> Callable[[str], Run]:
    """The run is read once, so that the halt that is put to the person is the one decided."""

    def read(run_id: str) -> Run:
        return tools.muster.run(run_id)

    return explaining(tools.t, read)
