"""Hours read as a person would write them, and a form gives back what it was given."""

import json
import re

import pytest

from muster.discovery import hours_in_words, hours_to_edit
from muster.discovery.hours.rules import parse
from muster.locales import Translator

READERS = (Translator("de"), Translator("en"), Translator("en", "US"))


@pytest.mark.parametrize(
    ("stored", "german", "english"),
    [
        (
            "Mo-Fr 08:00-12:00,14:00-18:00; PH off",
            "Montag bis Freitag 08:00–12:00 Uhr und 14:00–18:00 Uhr; feiertags geschlossen",
            "Monday to Friday 08:00–12:00 and 14:00–18:00; public holidays closed",
        ),
        ("07:50-08:00", "07:50–08:00 Uhr", "07:50–08:00"),
        ("Sa 18:00+", "Samstag ab 18:00 Uhr", "Saturday from 18:00"),
        (
            "Dec 24-Jan 02 off",
            "24. Dezember bis 2. Januar geschlossen",
            "24 December to 2 January closed",
        ),
        ("ask Kim", "ask Kim", "ask Kim"),
    ],
)
def test_hours_in_words(stored, german, english):
    assert [hours_in_words(stored, t) for t in READERS[:2]] == [german, english]


def test_real_hours_are_worded_and_never_change_in_a_form(shared):
    lines = (shared / "data/tags/hours-reference.jsonl").read_text("utf-8").splitlines()
    values = [value for line in lines[::10] if parse(value := json.loads(line)["value"])]
    assert len(values) > 50
    for value in values:
        for t in READERS:
            assert not re.search(r"\b(Mo|Tu|We|Th|Fr|Sa|Su|PH|off)\b", hours_in_words(value, t))
            assert parse(hours_to_edit(value, t)) == parse(value)
