"""The person in mid-call."""

from muster.engine.caller import (
    SILENCE_SECONDS,
    Act,
    EndCall,
    Person,
    PersonAct,
    QuestionKind,
    Say,
    next_move,
)
from muster.engine.scripts import Turn
from muster.engine.verdicts import Verdict
from muster.locales import Translator
from tests.caller.support import spec_of, talk

WATCHING = Person(watching=True, waived_tap=False)
TO_THE_YES = "Hi|OK|Yes|Yes|OK|24.50|35 minutes|Yes"
t = Translator("en")


def replying(**by_kind):
    def decide(question, turns):
        act, *more = by_kind[question.kind]
        return PersonAct(act, turns, question.id, *more)

    return decide


def test_they_answer_a_question_choose_a_slot_and_approve():
    decide = replying(
        open=(Act.ANSWER, "Example Health."), slots=(Act.CHOOSE, "", 1), approval=(Act.AGREE,)
    )
    replies = "Hi|OK|Yes. Which insurer?|Thanks|Tuesday at 9 or Friday at 11|Yes|Yes|Yes|Booked"
    call = talk("appointment.en", replies, WATCHING, decide)
    asked, slots, approval = call.questions
    assert t(asked.text) == "They ask: “Which insurer?”"
    assert [t(each) for each in slots.options] == [
        "Tuesday, 2 March at 09:00",
        "Friday, 5 March at 11:00",
    ]
    assert "Friday, 5 March, 11:00" in t(approval.text)
    assert call.said[2:4] == ["One moment, please.", "Example Health."]
    assert len(call.commits) == 1
    found = call.judgement
    assert (found.verdict, found.reason) == (Verdict.MAY_STAND, "typed_words")
    assert (found.answer["date"], found.answer["time"]) == ("2027-03-05", "11:00")


def test_a_tap_alone_leaves_a_clean_fit():
    call = talk("delivery.en", f"{TO_THE_YES}|Thanks", WATCHING, replying(approval=(Act.AGREE,)))
    assert call.judgement.verdict is Verdict.FIT, call
    assert "€24.50 in total, 35 minutes" in t(call.questions[0].text)


def test_a_tap_is_for_one_read_back():
    decide = replying(approval=(Act.AGREE,))
    call = talk("delivery.en", f"{TO_THE_YES}|Sorry, it's 28 euros|Yes", WATCHING, decide)
    assert [each.kind for each in call.questions] == [QuestionKind.APPROVAL] * 2
    assert len(call.commits) == 1


def test_what_the_business_says_while_they_decide_still_counts():
    waiting = talk("delivery.en", TO_THE_YES).turns[:-1]
    turns = [*waiting, Turn("agent", "One moment, please."), Turn("business", "Oh, it's 39 euros.")]
    tap = PersonAct(Act.AGREE, len(turns), f"approval-{len(waiting) - 2}")
    spec, person = spec_of("delivery.en"), Person(True, False, (tap,))
    assert next_move(spec, turns[:-1], person).commits
    assert isinstance(next_move(spec, turns, person), EndCall)


def test_without_their_yes_nothing_is_agreed():
    for act in (Act.REFUSE, Act.NO_REPLY, Act.HANG_UP):
        call = talk("delivery.en", TO_THE_YES, WATCHING, replying(approval=(act,)))
        assert (call.commits, call.judgement.may_have_agreed) == ([], False), call


def test_the_business_never_hears_a_long_silence_and_is_not_kept_for_ever():
    call = talk("delivery.en", TO_THE_YES, WATCHING)
    silent = [n for n, turn in enumerate(call.report.transcript) if not turn.text]
    assert len(silent) * SILENCE_SECONDS >= 60
    assert all(call.report.transcript[n + 1].speaker == "agent" for n in silent)
    assert (call.commits, call.hung_up) == ([], False)


def test_slots_that_they_refuse_are_not_taken():
    replies = "Hi|OK|Yes|Tuesday at 9 or Friday at 11|No|No|No"
    call = talk("appointment.en", replies, WATCHING, replying(slots=(Act.REFUSE,)))
    assert not any("recap" in each or "work, then" in each for each in call.said), call


def test_typed_words_are_spoken_once_as_typed_and_call_for_a_new_read_back():
    spec, turns = spec_of("delivery.en"), talk("delivery.en", TO_THE_YES).turns[:-1]
    person = Person(acts=(PersonAct(Act.SAY, len(turns), text="Extra {cheese}!"),))
    assert next_move(spec, turns, person) == Say("Extra {cheese}!")
    turns += [Turn("agent", "Extra {cheese}!"), Turn("business", "Sure.")]
    assert spec.lines.read_back in next_move(spec, turns, person).text


def test_a_condition_goes_to_them_before_it_is_refused():
    replies = "Hi|OK|Yes|Yes, but we need the table back by nine.|Yes|Good.|Yes|Bye"
    decide = replying(open=(Act.ANSWER, "Nine is fine."), approval=(Act.AGREE,))
    call = talk("table.en", replies, WATCHING, decide)
    assert "back by nine" in t(call.questions[0].text)
    assert (len(call.commits), "conditions" in " ".join(call.said)) == (1, False), call
