import json
from dataclasses import replace
from pathlib import Path

import pytest

from muster.engine.history import replay
from muster.engine.history.saved_calls.anonymising import anonymised
from muster.engine.history.saved_calls.file_format import (
    LARGEST_FILE,
    SavedCall,
    read_call,
    write_call,
)
from muster.engine.scripts import Ending, Purpose, Report, Turn, call_spec
from muster.engine.verdicts import Verdict, judge
from muster.locales import BadInput
from tests.support.conversation import converse
from tests.support.errands import ERRANDS, NOW, assign, german, role

CALLS = sorted((Path(__file__).parent / "calls").glob("*.json"))
"""A file from "This verdict is wrong" becomes a test by being put here."""


@pytest.mark.parametrize("path", CALLS, ids=lambda path: path.stem)
def test_a_saved_call_gets_its_expected_verdict(path):
    again = replay(path.read_bytes(), path.name)
    assert again.is_right, (again.judgement.verdict, again.judgement.reason)


def rehearsed(assignment, number=3, extra=()):
    spec, talk = call_spec(assignment, role(number)), converse(assignment, role(number))
    ending = Ending.CONNECTED if talk.outcome == "completed" else Ending(talk.outcome)
    report = Report(ending, talk.result, (*talk.turns[:1], *extra, *talk.turns[1:]))
    verdict = judge(spec, report, NOW).verdict
    return SavedCall(verdict=verdict, judged_at=NOW, report=report, spec=spec)


def saved(call):
    return write_call(anonymised(call).call)


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("name", ERRANDS)
def test_every_rehearsed_call_is_judged_the_same_from_its_file(name, language):
    assignment = assign(name, language)
    calls = [rehearsed(assignment, number) for number in (1, 2, 3, 8)]
    for call in (*calls, rehearsed(replace(assignment, purpose=Purpose.CANCEL))):
        text = saved(call)
        before, after = call.judge(), replay(text.encode(), "call.json").judgement
        assert (after.verdict, after.reason) == (before.verdict, before.reason)
        assert (after.price, after.agreed_for) == (before.price, before.agreed_for)
        assert len(text) < LARGEST_FILE / 10
        assert not any(private in text for private in ("Example", "Beispiel", "3920012"))


def test_personal_details_are_gone_however_the_business_repeats_them():
    assignment = assign(
        "delivery",
        name="Ottilie Wendelborn",
        on_behalf_of="Haus Abendrot",
        facts={"is deaf": "please text", "customer number": "K-778899"},
        details={"address": "Quittenweg 147b, 52062 Aachen", "note": "Key is with Grünspan"},
    )
    echo = (
        "Mrs WENDELBORN at Abendrot? Quittenweg, 147, in Aachen? 778899, deaf, grünspan. Betrieb D."
    )
    call = rehearsed(assignment, extra=[Turn("business", echo)])
    text = saved(call).casefold()
    private = "ottilie wendelborn abendrot quittenweg 147 52062 aachen 778899 deaf grünspan betrieb"
    assert [word for word in private.split() if word in text] == []
    assert (
        replay(saved(call).encode(), "call.json").judgement.verdict is call.verdict is Verdict.FIT
    )


def test_a_name_that_is_an_everyday_word_goes_and_the_verdict_stays():
    call = rehearsed(assign("delivery", name="Person"), extra=[Turn("business", "Mr Person?")])
    result = anonymised(call)
    assert "Person" not in write_call(result.call)
    assert result.call.judge().verdict is Verdict.FIT


def test_a_word_that_the_verdict_hangs_on_stays_and_is_named():
    call = rehearsed(assign("delivery", facts={"has a dog": "yes"}))
    result = anonymised(call)
    assert "yes" in result.kept
    assert result.call.judge().verdict is Verdict.FIT


def test_without_an_expected_verdict_any_but_the_old_one_is_right():
    call = rehearsed(assign("table"))
    assert not call.is_right(call.verdict)
    assert call.is_right(Verdict.DECLINED)
    assert not replace(call, expected=Verdict.NOT_REACHED).is_right(Verdict.DECLINED)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_reads_the_same(encoding):
    text = saved(rehearsed(assign("table", "de")))
    again = text.replace("\n", "\r\n").encode(encoding)
    assert read_call(again, "a") == read_call(text.encode(), "a")


def edited(change):
    document = json.loads(saved(rehearsed(assign("delivery"))))
    change(document)
    return json.dumps(document).encode()


@pytest.mark.parametrize(
    ("make", "key"),
    [
        (lambda: b"", "not_json"),
        (lambda: b'{"format": \n', "not_json"),
        (lambda: "{ä}".encode("latin-1"), "not_a_call"),
        (lambda: b"[" * 100_000, "not_a_call"),
        (lambda: b'{"runs": []}', "not_a_call"),
        (lambda: b" " * (LARGEST_FILE + 1), "too_large"),
        (lambda: b'{"format": "muster-call/9"}', "other_format"),
        (lambda: edited(lambda file: file.update(expected="great")), "bad_value"),
        (lambda: edited(lambda file: file.pop("report")), "bad_value"),
        (
            lambda: edited(lambda file: file["spec"]["points"][2]["limit"].update(high="x")),
            "bad_value",
        ),
        (lambda: edited(lambda file: file["spec"].update(zone="Nowhere/Land")), "inconsistent"),
    ],
)
def test_a_faulty_file_is_refused_by_name_and_cause(make, key):
    with pytest.raises(BadInput) as refused:
        replay(make(), "call.json")
    assert refused.value.reason.key == f"replay.{key}"
    assert "call.json" in german(refused.value.reason)


def test_a_phone_number_in_the_persons_own_words_is_gone_too():
    call = rehearsed(assign("quote", details={"job": "Brakes, my son is on 0171 3920099"}))
    assert "3920099" not in saved(call)
