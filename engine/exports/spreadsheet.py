"""Runs as a spreadsheet: one row for each business, whether or not it was rung."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator

from muster.discovery import Candidate
from muster.engine.exports.documents import Documents
from muster.engine.model.run import Call, Run
from muster.engine.model.verdict import Judgement, verdict_label
from muster.engine.worker.moves import local
from muster.locales import Translator

COLUMNS = (
    "run", "mode", "time", "errand", "request", "business", "phone", "verdict", "reason",
    "price", "currency", "answers", "quotes", "concession", "remarks", "transcript",
)  # fmt: skip

# A spreadsheet that expects the other separator starts a new cell in the middle of ours, so a
# formula is defused there too. The dash of a German price, `30,- €`, starts none.
_FORMULA = re.compile(r'(?:^|(?<=[,;\n]))(?=[ "]*[-=+@＝＋－＠])(?!(?<=\d,)-(?: ?€| Euro\b|\.?$))')


def write_csv(
    runs: Iterable[Run], translate: Translator, show_numbers: bool = False
) -> Iterator[str]:
    """The header, then each row, with its line ending.

    German gets semicolons and decimal commas, without which its spreadsheets read 12.10 as a date.
    """
    documents = Documents(translate, show_numbers)
    delimiter = ";" if translate.language == "de" else ","
    yield _line([translate(f"export.column.{column}") for column in COLUMNS], delimiter)
    for run in runs:
        for row in _rows(run, documents):
            yield _line([row.get(column, "") for column in COLUMNS], delimiter)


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


def _rows(run: Run, documents: Documents) -> Iterator[dict[str, str]]:
    t, assignment = documents.translate, run.plan.assignment
    shared = {
        "run": run.id,
        "mode": t("export.live") if run.live else t("export.rehearsal"),
        "errand": t(assignment.errand.title),
        "request": t(assignment.title),
    }

    def about(candidate: Candidate) -> dict[str, str]:
        phone = documents.phone(candidate.phone) or ""
        return shared | {"business": candidate.business.name, "phone": phone}

    for call in run.ordered_calls:
        time = f"{local(run, call.started_at):%Y-%m-%d %H:%M}"
        yield about(call.candidate) | {"time": time} | _call(call, t)
    for candidate in run.not_called:
        yield about(candidate) | {"verdict": t("outcome.not_called")}


def _call(call: Call, t: Translator) -> dict[str, str]:
    if call.judgement is None:
        return {"verdict": t("outcome.under_way")}
    finding = call.conclusion or call.judgement
    remarks = [
        call.earlier and t(call.judgement.explanation),
        call.resolution and t(f"outcome.resolution.{call.resolution}"),
        finding.undisclosed and t("outcome.undisclosed"),
    ]
    turns = (f"{t(f'outcome.speaker.{turn.speaker}')}: {turn.text}" for turn in call.transcript)
    return _finding(finding, t) | {
        "remarks": "\n".join(dict.fromkeys(remark for remark in remarks if remark)),
        "transcript": "\n".join(turns),
    }


def _finding(finding: Judgement, t: Translator) -> dict[str, str]:
    cells = {
        "verdict": t(verdict_label(finding.verdict)),
        "reason": t(finding.explanation),
        "answers": "\n".join(f"{t(fact.label)}: {t(fact.value)}" for fact in finding.facts),
        "quotes": "\n".join(dict.fromkeys(fact.quote for fact in finding.facts if fact.quote)),
        "concession": t(finding.concession) if finding.concession else "",
    }
    if finding.price:
        amount = f"{finding.price.amount:f}"
        cells["price"] = amount.replace(".", ",") if t.language == "de" else amount
        cells["currency"] = finding.price.currency
    return cells
