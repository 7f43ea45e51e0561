"""A deaf person's appointment, on calls that Muster's own caller holds."""

from muster.engine.scripts import EarlierTerms, Purpose
from tests.caller.support import CONTACT, spec_of_brief, talk

CHECK_UP = CONTACT | {
    "errand": "appointment",
    "say_unasked": "is deaf, please text",
    "details": {"provider": "dentist", "concern": "Check-up", "last_day": "2027-03-12"},
}


def test_slots_the_question_and_dictated_contacts_come_back():
    replies = (
        "Hi|OK|Yes. Which insurer is she with?|Thursday at 9 or Friday at 2:30."
        "|Or Monday at 10. Write to info at praxis dot de, or text "
        "zero one seven one three nine two zero zero seven seven."
    )
    found = talk(spec_of_brief(CHECK_UP | {"ask_first": True}), replies).judgement
    assert (found.verdict, found.open_questions) == ("fit", ("Which insurer is she with?",))
    assert [each.id[8:] for each in found.slots] == ["04T09:00", "05T14:30", "08T10:00"]
    assert [each.value for each in found.contacts] == ["info@praxis.de", "+491713920077"]


def test_the_answer_is_given_however_the_question_is_put_again():
    facts = {"Bei welcher Kasse ist sie versichert?": "AOK"}
    spec = spec_of_brief(CHECK_UP | {"language": "de", "facts": facts})
    call = talk(spec, "Praxis|Ja|Ja. Welche Krankenkasse?|Donnerstag um 14 Uhr|Ja|Gut")
    assert "darauf ist: AOK." in call.said[2]
    assert (call.judgement.verdict, call.judgement.open_questions) == ("fit", ())


def test_the_chosen_slot_is_taken_and_no_other():
    chosen = EarlierTerms({"available": "yes", "date": "2027-03-05", "time": "14:30"})
    spec = spec_of_brief(CHECK_UP | {"ask_first": True}, Purpose.BOOK, chosen)
    assert talk(spec, "Hi|OK|Yes|Yes|Yes|Yes|Booked.").judgement.agreed_for.hour == 14
    assert not talk(spec, "Hi|OK|Yes|No, only Thursday at 9.|Yes|Yes|Yes|Yes").commits


def test_a_further_slot_beyond_the_limits_spoils_no_offer():
    replies = "Hi|OK|Yes|Thursday at 9.|Only on 20 April at 10.|Bye"
    found = talk(spec_of_brief(CHECK_UP | {"ask_first": True}), replies).judgement
    assert (found.verdict, [each.id for each in found.slots]) == ("fit", ["2027-03-04T09:00"])
