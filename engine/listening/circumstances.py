"""What a call shows apart from its answers: who picked up, and when to ring again."""

import re
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta

from muster.engine.errands import Kind
from muster.engine.languages import possible_times, read_moment, read_time
from muster.engine.listening.dialogue import Dialogue, Said
from muster.engine.listening.speech import Stance, in_any_language
from muster.engine.scripts import CallSpec

_OPENING_WORDS = 12
"""A greeting that is interrupted before this many words may go on in the next turn."""
_LATEST_CALL_BACK = timedelta(days=14)
_WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
_CLOCK = r"@?\d\d?(?:[:. ]\d\d)?(?: [AP]M)?"
_HOURS_PART = re.compile(
    r"WD(?P<first>\d)(?: TO WD(?P<last>\d))?"
    rf"|(?<![\w:.])(?P<span>{_CLOCK} TO {_CLOCK})(?!\w| [A-Z]{{3}})"
)
_FIRST_HOUR = 6


def discloses_ai(dialogue: Dialogue) -> bool:
    """Whether the agent's opening says that this is an AI or an automated call."""
    spoken = 0
    for said in dialogue.turns:
        speech = said.speech
        if said.speaker == "agent":
            spoken += len(speech.text.split())
            if any(
                speech.cues.ai.within(each.text) and not each.negated for each in speech.clauses
            ):
                return True
        elif spoken >= _OPENING_WORDS:
            break
    return False


def mentions_recording(dialogue: Dialogue) -> bool:
    """Whether the agent got as far as saying that the call is recorded."""
    return any(said.speech.cues.recorded.within(said.speech.text) for said in dialogue.agent)


def asked_never_to_call(dialogue: Dialogue) -> bool:
    return any(
        said.speech.cues.never_again.within(sentence.text)
        for said in dialogue.business
        for sentence in said.speech.sentences
    )


def nobody_answered(dialogue: Dialogue) -> str | None:
    """`voicemail` or `on_hold`, where no person replied to anything that the agent asked."""
    replies = [said for said in dialogue.business if said.prompt]
    if dialogue.is_on_hold:
        replies = [said for said in replies if not said.speech.is_only(said.speech.cues.farewell)]
    recorded = [said for said in dialogue.business if said.is_recording]
    if not all(said.is_recording or _only_asks_to_wait(said) for said in replies):
        return None
    if not (replies or recorded or dialogue.is_on_hold):
        return None
    last = next(said.speech for said in reversed(dialogue.business) if said.is_empty)
    return "on_hold" if last.cues.wait.within(last.text) else "voicemail"


def _only_asks_to_wait(said: Said) -> bool:
    stances = {clause.stance for clause in said.speech.clauses}
    return said.is_empty and stances.isdisjoint((Stance.NO, Stance.GUESS))


def call_back_time(spec: CallSpec, claim: str, now: datetime) -> datetime | None:
    """`now` is on the business's clock. A day in the past or weeks away gives None."""
    moment = read_moment(claim, now.date())
    if (clock := read_time(claim)) is not None:
        # Not so "3:00", which at noon is hardly tomorrow night.
        is_tomorrow = clock <= now.time() and len(possible_times(claim)) == 1
        moment = datetime.combine(now.date() + timedelta(days=is_tomorrow), clock)
    elif claim.lower().startswith("in "):
        for figure in in_any_language(claim[:100], spec).figures:
            for minutes in figure.values(Kind.MINUTES) if figure.marked else ():
                wait = min(timedelta(minutes=minutes), _LATEST_CALL_BACK)
                moment = (now.astimezone(UTC) + wait).replace(second=0, microsecond=0)
    if moment is None and ":" in claim:
        with suppress(ValueError):
            moment = datetime.fromisoformat(claim)
    if moment is None or abs(moment.year - now.year) > 1:
        return None
    moment = moment.astimezone(now.tzinfo) if moment.tzinfo else moment.replace(tzinfo=now.tzinfo)
    return moment if now < moment < now + _LATEST_CALL_BACK else None


def announced_phone_hours(dialogue: Dialogue) -> str | None:
    """The hours that a recording announces, as `opening_hours`. None unless all of it is clear.

    Where it tells phone hours from opening hours, only the phone hours count.
    """
    sentences = [
        (sentence, said.speech.cues)
        for said in dialogue.business
        for sentence in said.speech.sentences
        if any(part["span"] for part in _HOURS_PART.finditer(sentence.text))
    ]
    by_phone = [pair for pair in sentences if pair[1].by_phone.within(pair[0].text)]
    week: dict[int, list[str]] = {}
    for sentence, cues in by_phone or sentences:
        if any(clause.negated for clause in sentence.clauses) or cues.exception.within(
            sentence.text
        ):
            return None
        if not _add_hours(week, sentence.text):
            return None
    days: dict[str, list[str]] = {}
    for day, spans in sorted(week.items()):
        days.setdefault(",".join(sorted(set(spans))), []).append(_WEEKDAYS[day])
    return "; ".join(f"{','.join(names)} {spans}" for spans, names in days.items()) or None


def _add_hours(week: dict[int, list[str]], text: str) -> bool:
    """Days are named first and their hours after them, or all hours first and the days last."""
    parts = list(_HOURS_PART.finditer(text))
    if parts[0]["span"]:
        named = [part for part in parts if not part["span"]]
        if parts[len(parts) - len(named) :] != named:
            return False
        parts = named + parts[: len(parts) - len(named)]
    days: list[int] = []
    timed = False
    for part in parts:
        if not part["span"]:
            first, last = int(part["first"]), int(part["last"] or part["first"])
            days, timed = [*([] if timed else days), *range(first, last + 1)], False
        elif days and (span := _span(part["span"])):
            timed = True
            for day in days:
                week.setdefault(day, []).append(span)
        else:
            return False
    return timed


def _span(text: str) -> str | None:
    ends: list[time] = []
    for said in text.split(" TO "):
        hour, minute, *_ = (*map(int, re.findall(r"\d+", said)), 0)
        before_start = bool(ends) and (hour, minute) <= (ends[0].hour, ends[0].minute)
        if hour < 12 and ("PM" in said or hour < _FIRST_HOUR or before_start) and "AM" not in said:
            hour += 12
        if hour > 23 or minute > 59:
            return None
        ends.append(time(hour, minute))
    return f"{ends[0]:%H:%M}-{ends[1]:%H:%M}" if ends[0] < ends[1] else None
