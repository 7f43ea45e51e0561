"""Calls held aloud, in tones, against a business that follows a script."""

import re
from dataclasses import replace
from decimal import Decimal

import pytest

from muster.engine.caller import Act, Person, PersonAct
from muster.engine.providers.line.conversation import Conversation
from muster.engine.scripts import Ending
from muster.engine.speech import seconds_of, silence
from muster.engine.verdicts import Verdict, judge
from muster.locales import Failure
from tests.support.far_end import Facts, SpokenBusiness
from tests.support.tones import Tones, any_sound, tone_speech
from tests.support.trials import GERMANY_NOW, example_spec
from tests.support.wire import Clerk, Telephone, Wire

TO_THE_PRICE = ["Hello?", "Sure.", "Yes.", "Yes.", "Okay."]
TO_THE_READ_BACK = [*TO_THE_PRICE, "That comes to 24.50.", "35 minutes."]
ORDER = [*TO_THE_READ_BACK, "Yes, that's right.", "Thank you."]


class Call:
    """Each reply comes after a turn of Muster, and `|` in it is a pause of 0.9 seconds.

    `cues` are for the moment at which Muster has said a word: a reply, or something to do.
    """

    def __init__(self, replies, cues=(), *, brief="delivery.en", desk=None, **line):
        self.spec, self.desk = example_spec(brief), desk or Clerk()
        self.speech = tone_speech(language=self.spec.language)
        self.tones, self._theirs = self.speech.ears, Tones(self.speech.ears.words)
        self._replies, self._cues = list(replies), dict(cues)
        self.audio, self.quiet, self._owes = b"", 0.0, False
        self._conversation = Conversation(self.spec, self.speech, any_sound)
        self._conversation.prepare()
        self.wire = Wire(self, self.speech, **line)

    def hold(self):
        self.report = self._conversation.hold(self.wire, self.desk)
        self.speech.close()
        self.verdict = judge(self.spec, self.report, GERMANY_NOW).verdict
        self.said, self.heard = (
            [turn.text for turn in self.report.transcript if turn.speaker == speaker]
            for speaker in ("agent", "business")
        )
        self.on_the_line = self._theirs.transcribe(self.audio)
        return self

    def pick_up(self, far):
        self._far = far
        self.say(self._replies.pop(0))

    def hear(self, frame, far):
        ends_a_word = not self.quiet and not any(frame[-80:])
        self.audio += frame
        self.quiet = 0 if any(frame[-80:]) else self.quiet + seconds_of(frame)
        self._owes = (self._owes or any(frame)) and not (far.unplayed() and self.quiet > 0.3)
        if ends_a_word and (cue := self._cues.pop(self._theirs.transcribe(self.audio[-5000:]), 0)):
            cue(self) if callable(cue) else self.say(cue)
        elif self._owes and self.quiet > 0.7 and self._replies:
            self._owes = False
            self.say(self._replies.pop(0))

    def say(self, text):
        self._far.send(silence(0.9).join(map(self._theirs.speak, text.split("|"))))


def hang_up(call):
    call.wire.hung_up = True


def leave(call):
    call.desk.who = Person(acts=(PersonAct(Act.HANG_UP, 0),))


def test_an_order_is_placed_aloud_with_its_figures_in_words():
    call = Call(ORDER).hold()
    assert call.verdict is Verdict.FIT
    assert "twenty-four euros fifty in total, thirty-five minutes." in call.on_the_line
    assert not re.search(r"\d", call.on_the_line)
    assert call.desk.published[-1].report == call.report


def test_a_german_call_is_held_in_german():
    replies = ["Hallo?", "Gern.", "Ja.", "Ja.", "Gut.", "Das macht 24,50 Euro.", "35 Minuten."]
    call = Call([*replies, "Ja, genau.", "Danke."], brief="delivery.de").hold()
    assert call.verdict is Verdict.FIT
    assert "vierundzwanzig Euro fünfzig" in call.on_the_line


@pytest.mark.parametrize(("price", "verdict"), [("24.50", Verdict.FIT), ("31.20", Verdict.NO_FIT)])
def test_the_far_end_takes_an_order_only_if_it_hears_one(price, verdict):
    spec, speech = example_spec("delivery.en"), tone_speech()
    facts = Facts({"price": Decimal(price), "eta_minutes": 35})
    business = SpokenBusiness(spec, facts, tone_speech(speech.ears.words))
    report = Conversation(spec, speech, any_sound).hold(Wire(business, speech), Clerk())
    business.hang_up()
    assert judge(spec, report, GERMANY_NOW).verdict is verdict
    assert business.took_order == (verdict is Verdict.FIT)
    assert business.heard_disclosure
    assert business.heard_goodbye


def test_it_waits_for_a_long_greeting_to_end():
    greeting = "Good evening and a very warm welcome to the best pizza in all of the town, hello?"
    call = Call([greeting, *ORDER[1:]]).hold()
    assert not any(call.audio[: len(call.tones.speak(greeting))])
    assert call.heard[0] == greeting


def test_it_opens_if_nobody_greets_and_gives_up_on_a_silent_line():
    call = Call([""]).hold()
    assert call.report.transcript[1].text == call.spec.lines.opening
    assert not any(call.audio[: len(silence(3.9))])
    assert call.wire.now < 60


def test_only_what_depends_on_the_answers_is_made_in_mid_call():
    call = Call(ORDER)
    prepared = len(call.tones.spoken)
    assert " ".join(call.hold().tones.spoken[prepared:]) == (
        "two Pizza Margherita, twenty-four euros fifty in total, thirty-five minutes."
    )


def test_a_turn_is_recognised_during_the_pause_that_ends_it():
    call = Call(ORDER)
    at, hear = [], call.speech.hear
    call.speech.hear = lambda audio: at.append(call.wire.now) or hear(audio)
    call.hold()
    first_sound = seconds_of(call.audio) - seconds_of(call.audio.lstrip(b"\0"))
    assert at[0] < first_sound - 0.3


@pytest.mark.parametrize("price", ["It's twenty|four fifty.", "It comes to|24.50.", "24 euros|50."])
def test_a_pause_inside_a_price_ends_no_turn(price):
    call = Call([*TO_THE_PRICE, price, *ORDER[6:]]).hold()
    assert price.replace("|", " ") in call.heard
    assert not any("…" in each for each in call.said)
    assert any("€24.50 in total" in each for each in call.said)


def test_an_interrupted_disclosure_stops_and_is_said_again():
    call = Call(ORDER, {"Hello,": "Sorry, what was that?"}).hold()
    assert call.said[:2] == ["Hello, I'm…", call.spec.lines.opening]
    assert call.on_the_line.count("assistant") == 1


def test_a_yes_in_the_middle_of_the_read_back_confirms_nothing():
    call = Call([*TO_THE_READ_BACK, "No.", "No."], {"recap:": "Yes yes, sure, right."}).hold()
    assert "Yes yes" not in " ".join(call.heard)
    assert "ordering" not in call.on_the_line
    assert not any(each.commits for each in call.desk.published)


def test_nor_does_one_that_is_recognised_only_after_the_read_back():
    def murmur(call):
        call.tones.answering.clear()
        call.wire.patience = 0
        call.say("Yes.")

    def catch_up():
        if call.quiet > 0.5:
            call.tones.answering.set()
            call.wire.patience = 10
        return False

    call = Call(TO_THE_READ_BACK, {"fifty": murmur})
    call.wire.has_ended = catch_up
    assert "ordering" not in call.hold().on_the_line
    assert call.tones.utterances > len(TO_THE_READ_BACK) + 1


def test_an_interrupted_read_back_does_not_count():
    cue = {"recap:": "Yes, that's right, 35 minutes."}
    call = Call([*TO_THE_READ_BACK, "No.", "No."], cue).hold()
    cut, again = (each for each in call.said if "To recap" in each)
    assert cut.endswith("…")
    assert again.endswith("Can you confirm that?")
    assert "ordering" not in call.on_the_line


@pytest.mark.parametrize("word", ["Hello,", "I'm", "assistant", "delivery;", "Do", "deliver"])
def test_nothing_stands_if_they_hang_up_in_the_first_lines(word):
    call = Call(ORDER, {word: hang_up}).hold()
    assert call.said[-1].endswith("…")
    assert call.verdict is Verdict.UNVERIFIED


def test_half_a_question_has_no_answer():
    cue = {"have": "Yes, we have lots of them."}
    call = Call(["Hello?", "Sure.", "No.", "No."], cue, brief="part.en").hold()
    assert call.said[1].endswith("…")
    assert call.said[2].endswith(call.spec.points[0].line)
    assert call.verdict is Verdict.NO_FIT


def test_a_murmur_does_not_stop_it_and_a_short_no_does():
    assert Call(ORDER, {"recap:": "Okay."}).hold().on_the_line.count("recap") == 1
    call = Call([*TO_THE_READ_BACK, "No."], {"recap:": "No."}).hold()
    assert next(each for each in call.said if "To recap" in each).endswith("…")


@pytest.mark.parametrize("word", ["Then", "ordering", "Alex"])
@pytest.mark.parametrize(
    "cue", [hang_up, leave, "No, stop, we cannot deliver today.", "What's the name?"]
)
def test_an_interrupted_commit_line_may_stand(word, cue):
    """Nor is it a deal if they go on to say that they did not get the details."""
    call = Call([*ORDER[:-1], "No.", "No.", "No."], {word: cue}).hold()
    assert "Callback" not in call.on_the_line + " ".join(call.said)
    assert call.verdict is Verdict.MAY_STAND


@pytest.mark.parametrize("reply", ["Yes.", "Yes.||Correct."])
def test_the_commit_line_waits_for_the_ledger_and_is_dropped_without_it(reply):
    desk = Clerk()
    desk.may_commit = lambda: False
    call = Call([*TO_THE_READ_BACK, reply], desk=desk).hold()
    assert any(each.commits for each in desk.published)
    assert "ordering" not in call.on_the_line
    assert "technical problem" in call.said[-1]


def test_the_read_back_waits_for_the_ledger_too():
    desk = Clerk()
    desk.may_read_back = lambda: False
    call = Call(ORDER, desk=desk).hold()
    assert any(each.reads_back for each in desk.published)
    assert "recap" not in call.on_the_line
    assert "technical problem" in call.said[-1]


def test_what_is_said_while_the_ledger_writes_can_still_stop_the_order():
    call = Call([*TO_THE_READ_BACK, "Yes.||Oh no, it's 44 euros."])
    call.desk.may_commit = lambda: "44" in str(call.desk.published[-1].turns)
    assert "ordering" not in call.hold().on_the_line
    assert any(each.commits for each in call.desk.published)


def test_the_commit_line_waits_for_the_tap():
    def tap(call):
        question = call.desk.published[-1].question
        call.desk.who = replace(call.desk.who, acts=(PersonAct(Act.AGREE, 0, question.id),))
        before_the_tap.append(call.tones.transcribe(call.audio))

    before_the_tap, desk = [], Clerk(Person(watching=True, waived_tap=False))
    call = Call([*ORDER[:-1], "", "", "Thank you."], {"checking.": tap}, desk=desk).hold()
    assert "ordering" not in before_the_tap[0]
    assert "ordering" in call.on_the_line


def test_the_person_can_hang_up_in_mid_line():
    call = Call(ORDER, {"recap:": leave}).hold()
    assert "confirm" not in call.on_the_line
    assert call.said[-1] == call.spec.lines.not_agreed


def test_words_just_before_they_hang_up_are_heard():
    call = Call([*TO_THE_PRICE[:2], "Never call us again."])
    call.wire.has_ended = lambda: not (call._replies or call.wire.far.unplayed())
    assert call.hold().report.result["do_not_call"] == "yes"


def test_a_menu_gets_its_key():
    call = Call(["For opening hours, press 1. For a delivery, press 2."])
    call.wire.has_ended = lambda: call.wire.now > 10
    assert call.hold().wire.keys == ["2"]


@pytest.mark.parametrize("echo", [0.05, 0.25])
def test_its_own_echo_is_not_the_business(echo):
    call = Call(ORDER, channel=Telephone(noise_db=60, echo=echo)).hold()
    assert call.heard == ORDER
    assert call.verdict is Verdict.FIT


def test_a_recording_that_never_draws_breath_is_heard_in_parts():
    call = Call(["Please hold the line, " * 20 + "for a delivery, press 2."])
    call.wire.has_ended = lambda: call.wire.now > 30
    assert len(call.hold().heard) == 2
    assert call.wire.keys == ["2"]


def test_endless_noise_ends_the_call():
    call = Call(ORDER[:1])
    call.wire.far.send((silence(2.5) + b"\x00\x20\x00\xe0" * 1600) * 100)
    assert call.hold().wire.now < 120


@pytest.mark.parametrize(
    "fault",
    [
        lambda call: setattr(call.tones, "is_deaf", True),
        lambda call: setattr(call.tones, "is_mute", True),
        lambda call: (call.tones.answering.clear(), setattr(call.wire, "patience", 0)),
    ],
    ids=["ears fail", "voice fails", "both hang"],
)
def test_if_speech_fails_it_apologises_and_hangs_up(fault):
    call = Call(ORDER, {"fees?": fault}).hold()
    assert call.on_the_line.endswith(f"have to hang up. {call.spec.lines.not_agreed}")
    assert call.report.ending is Ending.FAILED
    assert "ordering" not in call.on_the_line
    assert call.verdict not in (Verdict.FIT, Verdict.MAY_STAND)


@pytest.mark.parametrize("fault", ["is_deaf", "is_mute"])
def test_broken_speech_shows_before_dialling(fault):
    speech = tone_speech()
    setattr(speech.ears, fault, True)
    with pytest.raises(Failure):
        Conversation(example_spec("table.en"), speech, any_sound).prepare()
