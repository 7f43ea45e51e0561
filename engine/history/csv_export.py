"""Stories as a spreadsheet: one row for each business, whether or not it was rung."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, datetime

from muster.discovery import credits_for, mask_phone, own_columns, shown_name
from muster.engine.history.usage import usage_of
from muster.engine.history.ways_back import ways_back
from muster.engine.runs import Attempt, Outcome, Story, in_words
from muster.locales import Translator

COLUMNS = (
    "run", "mode", "time", "errand", "request", "business", "phone", "verdict", "reason",
    "price", "currency", "answers", "quotes", "concession", "remarks", "transcript",
    "calls", "phone_source", "credit", "agreed_for", "seconds", "cost",
)  # fmt: skip

# A spreadsheet that expects the other separator starts a new cell in the middle of ours, so a
# formula is defused there too. The dash of a German price, `30,- €`, starts none.
_FORMULA = re.compile(r'(?:^|(?<=[,;\n]))(?=[ "]*[-=+@＝＋－＠])(?!(?<=\d,)-(?: ?€| Euro\b|\.?$))')


def spreadsheet(
    read: Callable[[], Iterable[Story]], t: Translator, *, show_numbers: bool = False
) -> Iterator[str]:
    """CSV, line by line. The stories are read twice, so that they are never all in memory."""
    return write_csv(read(), t, show_numbers, list_columns_of(read()))


def write_csv(
    stories: Iterable[Story],
    t: Translator,
    show_numbers: bool = False,
    list_columns: Sequence[str] = (),
) -> Iterator[str]:
    """The header, then each row, with its line ending. `list_columns` follow Muster's own.

    German gets semicolons and decimal commas, without which its spreadsheets read 12.10 as a date.
    """
    delimiter = ";" if t.language == "de" else ","
    yield _line([*(t(f"export.column.{column}") for column in COLUMNS), *list_columns], delimiter)
    for story in stories:
        shared = _story(story, t)
        for outcome in (*story.ordered, *story.not_called):
            row = (
                shared
                | _business(outcome, show_numbers)
                | _outcome(story, outcome, t, show_numbers)
            )
            own = own_columns(outcome.candidate.business)
            cells = [row.get(column, "") for column in COLUMNS]
            yield _line([*cells, *(own.get(column, "") for column in list_columns)], delimiter)


def list_columns_of(stories: Iterable[Story]) -> list[str]:
    """The headings that the person's own lists brought along."""
    businesses = (each.business for story in stories for each in story.first.plan.candidates)
    return list(dict.fromkeys(heading for each in businesses for heading in own_columns(each)))


def _line(cells: list[str], delimiter: str) -> str:
    line = io.StringIO()
    csv.writer(line, delimiter=delimiter).writerow(map(_as_text, cells))
    return line.getvalue()


def _as_text(cell: str) -> str:
    """Nothing in it can act on a terminal, or be worked out by a spreadsheet."""
    if not cell.isprintable():
        cell = "".join(_harmless(character) for character in cell)
    return _FORMULA.sub("'", cell.strip())


def _harmless(character: str) -> str:
    keep = character in "\n\u200c\u200d" or unicodedata.category(character)[0] not in "CZ"
    return character if keep else " "


def _story(story: Story, t: Translator) -> dict[str, str]:
    return {
        "run": story.id,
        "mode": t(f"export.{story.first.plan.mode}"),
        "errand": t(story.assignment.errand.title),
        "request": t(story.assignment.title),
    }


def _business(outcome: Outcome, show_numbers: bool) -> dict[str, str]:
    candidate = outcome.candidate
    phone = candidate.phone or ""
    return {
        "business": shown_name(candidate) if show_numbers else outcome.name,
        "phone": phone if show_numbers or not phone else mask_phone(phone),
        "phone_source": candidate.phone_origin or "",
        "credit": "\n".join(map(str, credits_for([candidate.business]))),
    }


def _outcome(story: Story, outcome: Outcome, t: Translator, show_numbers: bool) -> dict[str, str]:
    cells = {"verdict": t(outcome.label)}
    if outcome.deciding is None:
        return cells
    remarks = [*_remarks(story, outcome, t), *map(t, ways_back(outcome, show_numbers))]
    return (
        cells
        | _answers(outcome, t)
        | _usage(outcome, t)
        | {
            "time": _time(outcome.deciding),
            "reason": t(outcome.explanation) if outcome.explanation else "",
            "remarks": "\n".join(dict.fromkeys(remarks)),
            "transcript": "\n\n".join(_transcripts(outcome, t)),
            "calls": "\n".join(_summary(each, t) for each in outcome.attempts),
        }
    )


def _answers(outcome: Outcome, t: Translator) -> dict[str, str]:
    if (judgement := outcome.judgement) is None:
        return {}
    cells = {
        "agreed_for": _written(outcome.agreed_for),
        "answers": "\n".join(t(in_words(fact)) for fact in judgement.facts),
        "quotes": "\n".join(dict.fromkeys(fact.quote for fact in judgement.facts if fact.quote)),
        "concession": t(judgement.concession) if judgement.concession else "",
    }
    if price := outcome.price:
        amount = f"{price.amount:f}"
        cells["price"] = amount.replace(".", ",") if t.language == "de" else amount
        cells["currency"] = price.currency
    return cells


def _usage(outcome: Outcome, t: Translator) -> dict[str, str]:
    usage = usage_of([outcome])
    return {
        "seconds": f"{usage.talk.total_seconds():.0f}" if usage.talk else "",
        "cost": t.value(usage.cost) if usage.cost else "",
    }


def _remarks(story: Story, outcome: Outcome, t: Translator) -> Iterator[str]:
    if (deciding := outcome.deciding) and deciding.call.earlier and deciding.call.judgement:
        repeated = t("watch.agreed_earlier", name=outcome.name)
        yield repeated if outcome.agreed_earlier else t(deciding.call.judgement.explanation)
    if outcome.stands and outcome.cancellation:
        yield t("outcome.not_cancelled")
    if (run := outcome.next_run) and run.plan.not_before and not run.calls:
        purpose = t(run.plan.assignment.call_label)
        yield f"{purpose}: {t('outcome.scheduled', at=story.local(run.plan.not_before))}"
    if any(each.judgement and each.judgement.undisclosed for each in outcome.attempts):
        yield t("outcome.undisclosed")
    if any(each.judgement and each.judgement.recording_unannounced for each in outcome.attempts):
        yield t("outcome.recording_unannounced")


def _transcripts(outcome: Outcome, t: Translator) -> Iterator[str]:
    for attempt in outcome.attempts:
        if turns := attempt.call.transcript:
            heading = [_summary(attempt, t)] if len(outcome.attempts) > 1 else []
            lines = (f"{t(f'outcome.speaker.{turn.speaker}')}: {turn.text}" for turn in turns)
            yield "\n".join((*heading, *lines))


def _summary(attempt: Attempt, t: Translator) -> str:
    return f"{_time(attempt)} {t(attempt.run.plan.assignment.call_label)}"


def _time(attempt: Attempt) -> str:
    return _written(attempt.run.local(attempt.call.started_at))


def _written(when: date | None) -> str:
    return f"{when:%Y-%m-%d %H:%M}" if isinstance(when, datetime) else str(when or "")
