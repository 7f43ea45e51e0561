"""An agreed table or appointment as an iCalendar file (RFC 5545)."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime

from muster.engine.model.run import Call, Run
from muster.engine.model.verdict import Verdict
from muster.locales import Translator
from muster.web.views.business import Contact

_LINE_OCTETS = 75


def write_calendar(run: Run, t: Translator) -> str | None:
    """None unless something stands, and for a known time."""
    call = run.winner
    if not (call and call.stands and call.judgement and call.judgement.agreed_for):
        return None
    summary = f"{call.name}: {t(run.plan.assignment.title)}"
    confirmed = run.live and call.verdict is Verdict.FIT
    lines = (
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//Muster//Muster//EN",
        "BEGIN:VEVENT",
        f"UID:{run.id}@muster.invalid",
        f"DTSTAMP:{_moment(call.ended_at or call.started_at)}",
        f"DTSTART:{_moment(call.judgement.agreed_for)}",
        "DURATION:PT1H",
        f"STATUS:{'CONFIRMED' if confirmed else 'TENTATIVE'}",
        f"SUMMARY:{_text(summary if run.live else t('export.invented_event', summary=summary))}",
        f"LOCATION:{_text(Contact(call.candidate).address or call.name)}",
        f"DESCRIPTION:{_text(*_description(run, call, t))}",
        "END:VEVENT",
        "END:VCALENDAR",
    )
    return "".join(map(_folded, lines))


def _description(run: Run, call: Call, t: Translator) -> Iterator[str]:
    if not run.live:
        yield t("export.rehearsal")
    if run.plan.brief.name:
        yield f"{t('watch.under_name')}: {run.plan.brief.name}"
    yield f"{t('watch.phone')}: {Contact(call.candidate).number}"
    if call.judgement:
        yield from (f"{t(fact.label)}: {t(fact.value)}" for fact in call.judgement.facts)
        if call.judgement.concession:
            yield f"{t('watch.concession')}: {t(call.judgement.concession)}"


def _moment(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}"


def _text(*lines: str) -> str:
    # A line break in a business's name would otherwise start a property of its own.
    flat = (re.sub(r"[\s\x00-\x1f\x7f]+", " ", line) for line in lines)
    return r"\n".join(re.sub(r"[\\;,]", r"\\\g<0>", line) for line in flat)


def _folded(line: str) -> str:
    """The limit counts octets, and a fold must not split a character."""
    parts = [""]
    for character in line:
        if len((parts[-1] + character).encode()) > _LINE_OCTETS:
            parts.append(" ")
        parts[-1] += character
    return "\r\n".join(parts) + "\r\n"
