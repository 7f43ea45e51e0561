"""What lets the person take a call further: questions, slots and how to reach the business.

No verdict hangs on any of it.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from muster.discovery import one_line, words
from muster.engine.languages import redact, rules_for
from muster.engine.listening import Move, Said, does_without
from muster.engine.scripts import redact_turns
from muster.engine.verdicts.business_contacts import business_contacts
from muster.engine.verdicts.ended_call import EndedCall
from muster.engine.verdicts.slots import slots_on_offer
from muster.engine.verdicts.verdict import Judgement
from muster.locales import LANGUAGES

MOST_QUESTIONS = 4
_LONGEST_QUESTION = 200


def with_ways_back(found: Judgement, call: EndedCall) -> Judgement:
    spec, report = call.spec, call.report
    # An errand's own question may have one of these names.
    claims = {each.name: call.claims.get(each.name, "") for each in spec.fields if each.optional}
    contact, transcript = claims.get("business_contact", ""), report.transcript
    found = replace(
        found, contacts=business_contacts(spec, contact, transcript, entered=call.by_hand)
    )
    if call.nobody:
        return found
    if "slots" in claims:
        slots = slots_on_offer(call.dialogue, call.answers, claims["slots"], entered=call.by_hand)
        found = replace(found, slots=slots)
    return replace(
        found,
        open_questions=_open_questions(call, claims.get("open_questions", "")),
        will_ring_back=claims.get("will_ring_back") == "yes",
    )


def _open_questions(call: EndedCall, claim: str) -> tuple[str, ...]:
    spec = call.spec
    # All at once, so that no number is cut in two.
    pieces = re.split(r"[|\n]", redact(claim, spec.references))
    claimed = [each for each in pieces if call.by_hand or _is_a_question(call, each)]
    questions = call.report.open_questions or [*filter(str.strip, claimed)] or _heard(call)
    lines = (one_line(redact(each, spec.references), _LONGEST_QUESTION) for each in questions)
    return tuple(dict.fromkeys(filter(None, lines)))[:MOST_QUESTIONS]


def _is_a_question(call: EndedCall, text: str) -> bool:
    """Unlike "none", "keine" or "n/a"."""
    said = " ".join(words(text))
    cues = [rules_for(language).cues for language in LANGUAGES]
    says_none = any(each.negation.opens(said) or each.no.opens(said) for each in cues)
    return "?" in text or (bool(call.dialogue.read(text).stems) and not says_none)


def _heard(call: EndedCall) -> Iterator[str]:
    """The questions to which the agent said that it does not know."""
    turns = call.dialogue.turns
    for asking, reply in pairwise(turns):
        later = (each for each in call.dialogue.business if each.index > reply.index)
        dropped = any(each.answers(Move.ASIDE) and does_without(each) for each in later)
        if (
            asking.by_business
            and reply.speaker == "agent"
            and _does_not_know(reply)
            and not dropped
        ):
            redacted = redact_turns(call.report.transcript, call.spec.references)
            text = " ".join(each.text for each in redacted[asking.index : reply.index])
            sentences = re.split(r"(?<=[^\d\W][.!])\s|(?<=\?)\s", text)
            yield " ".join(each for each in sentences if each.endswith("?")) or text


def _does_not_know(said: Said) -> bool:
    cues = said.speech.cues
    guesses = (each[0] for each in cues.guess.matches(said.speech.text))
    return any(cues.negation.within(each) or cues.no.within(each) for each in guesses)
