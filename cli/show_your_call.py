"""A call that the person makes, for reading in a terminal."""

from muster.cli.session import Session
from muster.discovery import format_phone
from muster.engine.by_hand import Blank, Prompt, YourCall
from muster.engine.runs import Story
from muster.locales import message


def show_your_call(session: Session, turn: YourCall) -> None:
    out, form = session.out, turn.form
    # Never masked: the person has to dial it.
    number = format_phone(turn.call.candidate.phone or "")
    out.heading(message("cli.ring", name=turn.call.name, number=number))
    if turn.barred:
        out.say(message("hand.barred", why=turn.barred), style="yellow")
    _show_prompt(session, form.checklist.opening)
    for line in form.lines:
        _show_prompt(session, line.prompt)
        if line.waives:
            out.say(_option("concession", line.prompt.concession), style="dim", indent=6)
        for blank in line.blanks:
            out.say(_option(blank.name, _values(blank)), style="dim", indent=6)
    for prompt in filter(None, (form.checklist.commit, form.checklist.give_up)):
        _show_prompt(session, prompt)
    for blank in form.if_they_come_up:
        out.say(blank.label, indent=2)
        out.say(_option(blank.name, _values(blank)), style="dim", indent=6)
    for label, value in form.checklist.facts:
        out.say(message("cli.if_asked", label=label, value=value), indent=2)
    agreed = " --set committed=yes|no" if form.spec.can_commit else ""
    # Named, so that running it again, or late, cannot answer for another business.
    command = f"muster answer {turn.run.id} --for {turn.call.candidate.business.id}"
    for what, flags in (
        (message("cli.next.check"), "--check --set …"),
        (message("cli.next.answer"), f"--set …{agreed}"),
        (message("cli.next.not_reached"), "--not-reached"),
        (message("cli.next.skip"), "--skip"),
    ):
        out.heading(what, style="")
        out.command(f"{command} {flags}", indent=4)


def show_how_to_correct(session: Session, story: Story) -> None:
    made = (each for outcome in story.outcomes for each in outcome.attempts if each.was_made)
    last = max(made, key=lambda each: each.call.id, default=None)
    if last and last.run.plan.by_hand:
        business = last.call.candidate.business
        session.out.heading(message("cli.next.correct", name=business.name), style="dim")
        session.out.command(
            f"muster answer {last.run.id} --correct {business.id} --set …", indent=4
        )


def _show_prompt(session: Session, prompt: Prompt) -> None:
    when = f"{session.t(prompt.when)} " if prompt.when else ""
    session.out.say((when, "dim"), message("cli.quote", text=prompt.say), indent=2)
    for limit in prompt.keep_in_mind:
        session.out.say(limit, style="yellow", indent=6)


def _option(name: str, value: str | None) -> str:
    return f"--set {name}={value}"


def _values(blank: Blank) -> str:
    return "|".join(value for value, _ in blank.options) or blank.kind.upper()
