"""What a story has agreed for a certain day or time, as an iCalendar file."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from muster.discovery import address_of, format_phone, one_line, shown_name
from muster.engine.runs import Attempt, Outcome, Status, Story, in_words
from muster.locales import Translator

_LONGEST_LINE = 1000


def write_calendar(story: Story, t: Translator) -> str | None:
    """None unless something stands, or may, and for a known day."""
    from icalendar import Calendar, Event

    calendar = Calendar(version="2.0", prodid="-//Muster//Muster//EN")
    for outcome in story.what_stands:
        if properties := _event(story, outcome, t):
            event = Event()
            for name, value in properties.items():
                event.add(name, value)
            calendar.add_component(event)
    return str(calendar.to_ical().decode()) if calendar.subcomponents else None


def _event(story: Story, outcome: Outcome, t: Translator) -> dict[str, object] | None:
    agreement, when, live = outcome.deciding, outcome.agreed_for, story.first.live
    if agreement is None or when is None:
        return None
    name = shown_name(outcome.candidate)
    summary = f"{name}: {t(story.assignment.title)}"
    certain = live and outcome.status in (Status.AGREED, Status.BOOKED)
    # Several can stand after one run. The first keeps the id that its file has always had.
    agreeing = [call for call in agreement.run.calls if Attempt(agreement.run, call).agreed]
    nth = agreeing.index(agreement.call)
    return {
        "uid": f"{agreement.run.id}{f'-{nth}' if nth else ''}@muster.invalid",
        "dtstamp": agreement.call.ended_at or agreement.call.started_at,
        "dtstart": when.astimezone(UTC) if isinstance(when, datetime) else when,
        "duration": timedelta(hours=1) if isinstance(when, datetime) else timedelta(days=1),
        "status": "CONFIRMED" if certain else "TENTATIVE",
        "summary": _flat(summary if live else t("export.invented_event", summary=summary)),
        "location": _flat(address_of(outcome.candidate.business) or name),
        "description": "\n".join(map(_flat, _description(story, outcome, t))),
    }


def _description(story: Story, outcome: Outcome, t: Translator) -> Iterator[str]:
    if not story.first.live:
        yield t("export.rehearsal")
    if outcome.status is Status.MAY_STAND:
        yield t("outcome.may_stand", name=shown_name(outcome.candidate))
    if outcome.deciding and (name := outcome.deciding.run.plan.brief.name):
        yield f"{t('watch.under_name')}: {name}"
    yield f"{t('watch.phone')}: {format_phone(outcome.candidate.phone or '')}"
    if judgement := outcome.judgement:
        yield from (t(in_words(fact)) for fact in judgement.facts)
        if judgement.concession:
            yield f"{t('watch.concession')}: {t(judgement.concession)}"


def _flat(text: str) -> str:
    return one_line(text, _LONGEST_LINE)
