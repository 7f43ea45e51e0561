"""The lines of a call that are no questions: how it opens, commits and ends."""

import re

from muster.engine.scripts.assignment import Assignment, Purpose
from muster.engine.scripts.call_spec import Lines
from muster.engine.scripts.wording import Voice

_FIRST_SENTENCE = re.compile(r"(.+?)\.(?: (?=[A-ZÄÖÜ])|$)(.*)")


def lines_of(assignment: Assignment, say: Voice, *, orders_items: bool, other_slots: bool) -> Lines:
    commit, cancels = assignment.commit_line, assignment.purpose is Purpose.CANCEL
    request = _request(assignment, say)
    agreed, not_agreed = _endings(assignment, say, orders_items)
    confirm = say("script.say.cancel_confirm" if cancels else "script.say.confirm")
    return Lines(
        opening=_opening(assignment, say, request, say("script.say.transcribed")),
        opening_recorded=_opening(assignment, say, request, say("script.say.recorded")),
        request=request,
        cancel=_cancel(say) if cancels else "",
        read_back=say("script.say.read_back") if commit else "",
        confirm=confirm if commit or cancels else "",
        commit=_commit(assignment, say),
        agreed=agreed if commit else "",
        not_agreed=not_agreed,
        sorry=say("script.say.sorry"),
        firm_price=say("script.say.firm_price"),
        item_price=say("script.say.item_price"),
        too_dear=say("script.say.too_dear"),
        no_use=say("script.say.no_use"),
        unasked=_unasked(say),
        find_out=say("script.say.find_out"),
        other_slots=say("script.say.other_slots") if other_slots else "",
    )


def _request(assignment: Assignment, say: Voice) -> str:
    errand, purpose = assignment.errand, assignment.purpose
    if purpose is Purpose.CANCEL:
        return say("script.say.cancel_request")
    if purpose is Purpose.BOOK and errand.follow_up:
        return say.line(errand.follow_up.request)
    return say.line(errand.request)


def _opening(assignment: Assignment, say: Voice, request: str, notice: str) -> str:
    """One sentence for who is calling, what for, and what is kept of the call.

    A request that begins with "I" shares that subject with the disclosure. Any other follows it.
    """
    organisation = say.brief.on_behalf_of
    who = say("script.say.ai_for", whom=organisation) if organisation else say("script.say.ai")
    trial = say("script.say.trial") if assignment.purpose is Purpose.TRIAL else ""
    only_asks = say("script.say.only_asking") if assignment.collects_offers else ""
    subject, _, predicate = request.partition(" ")
    sentence = _FIRST_SENTENCE.fullmatch(predicate) if subject == say("script.say.i") else None
    if sentence:
        first, rest = (
            say("script.say.opening", who=who, what=sentence[1], notice=notice),
            sentence[2],
        )
    else:
        first, rest = say("script.say.opening_alone", who=who, notice=notice), request
    return " ".join(filter(None, (first, trial, rest, only_asks)))


def _unasked(say: Voice) -> str:
    """Said after the opening, so that it is left on no answering machine."""
    fact = say.brief.say_unasked
    return say("script.say.unasked", fact=fact.rstrip(".! ")) if fact else ""


def _cancel(say: Voice) -> str:
    """Said after the opening, so that the name is left on no answering machine."""
    subject = say.line(say.errand.subject)
    if name := say.brief.name:
        return say("script.say.cancel", name=name, subject=subject)
    return say("script.say.cancel_unnamed", subject=subject)


def _commit(assignment: Assignment, say: Voice) -> str:
    if assignment.commit_line is None:
        return ""
    # A person who dials by hand need not have told Muster their name or their number.
    line = say.line(assignment.commit_line, name=say.brief.name or "…")
    number = say.brief.callback
    return f"{line} {say('script.say.callback', number=number)}" if number else line


def _endings(assignment: Assignment, say: Voice, orders_items: bool) -> tuple[str, str]:
    errand, purpose = assignment.errand, assignment.purpose
    if purpose is Purpose.CANCEL:
        return "", say("script.say.cancelled")
    agreed = say("script.say.agreed")
    if orders_items and (assignment.commit_line or assignment.collects_offers):
        not_agreed = say("script.say.not_ordered")
    else:
        not_agreed = say(
            "script.say.not_agreed" if assignment.commit_line else "script.say.only_asked"
        )
    if purpose is not Purpose.BOOK or errand.commits:
        agreed = say.line(errand.agreed) if errand.agreed else agreed
        not_agreed = say.line(errand.not_agreed) if errand.not_agreed else not_agreed
    return say("script.say.trial_over") if purpose is Purpose.TRIAL else agreed, not_agreed
