"""Spoken English calls through a noisy telephone channel: how they end, and the gap before a reply.

    python -m bench.spoken                 the 30 calls that are set aside
    python -m bench.spoken --tuning [N…]   other voices, wordings and facts, with transcripts

It needs the extras `line` and `speech`, and downloads the models that it lacks.
"""

import random
import resource
import sys
import threading
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass
from datetime import date
from datetime import time as clock
from decimal import Decimal
from functools import cache
from statistics import median, quantiles

from muster.engine.providers.line.conversation import Conversation
from muster.engine.scripts import CallSpec, Point, Report
from muster.engine.settings import Settings
from muster.engine.speech import EarsAndVoice, SpeechSetup, open_speech, speech_setup
from muster.engine.speech.opening import open_voice
from muster.engine.verdicts import Verdict, judge
from tests.support.far_end import Facts, SpokenBusiness
from tests.support.trials import GERMANY_NOW, example_spec
from tests.support.wire import FRAME, Clerk, Telephone, Wire

ERRANDS = ("delivery", "table", "pickup", "appointment", "part")
TUNING_VOICES = ("en_US-john-medium", "en_US-kristin-medium")
SET_ASIDE_VOICES = ("en_US-bryce-medium", "en_US-norman-medium", "en_GB-cori-high")
HABITS = {"careless": 0.5, "holds": 0.2, "cuts_in": 0.15, "murmurs": 0.2, "pauses": 0.3}
CALLS = 30


@dataclass
class Case:
    errand: str
    facts: Facts
    voice: str
    channel: Telephone

    @property
    def spec(self) -> CallSpec:
        return example_spec(f"{self.errand}.en")


def case(number: int, set_aside: bool) -> Case:
    """Every third round of the errands has a business that does not fit, mostly by a figure."""
    seed = number + 1000 * set_aside
    dice, errand = random.Random(seed), ERRANDS[number % len(ERRANDS)]
    good, bad = _answers(errand, dice)
    answers = good | (dice.choice(bad) if number // len(ERRANDS) % 3 == 1 else {})
    habits = frozenset(name for name, share in HABITS.items() if dice.random() < share)
    voices = SET_ASIDE_VOICES if set_aside else TUNING_VOICES
    channel = Telephone(
        seed, dice.uniform(15, 25), dice.choice((0, 0, 0.1)), dice.choice((0, 0.02))
    )
    facts = Facts(answers, habits, seed, set_aside)
    return Case(errand, facts, voices[number % len(voices)], channel)


def _answers(errand: str, dice: random.Random) -> tuple[dict, list[dict]]:
    def price(low: int, high: int) -> dict:
        cents = dice.choice((0, 20, 50, 50, 80, 95))
        return {"price": dice.randint(low, high) + Decimal(cents) / 100}

    if errand == "table":
        good = {"time": dice.choice((clock(19), clock(19), clock(19, 30), clock(18, 45)))}
        return good, [{"time": clock(20, 30)}, {"time": clock(21)}, {"available": "no"}]
    if errand == "appointment":
        good = {"date": date(2027, 3, dice.randint(2, 5))}
        good |= {"time": clock(dice.randint(9, 11), dice.choice((0, 15, 30, 40)))}
        return good, [{"date": date(2027, 4, 13)}, {"time": clock(15, 30)}, {"available": "no"}]
    if errand == "part":
        return price(110, 199), [price(210, 290), price(210, 290), {"in_stock": "no"}]
    minutes = dice.choice((15, 20, 25) if errand == "pickup" else (25, 30, 35, 40))
    bad = [price(31, 49), price(31, 49), {"eta_minutes": dice.choice((50, 60, 70))}]
    return price(16, 29) | {"eta_minutes": minutes}, bad


@dataclass
class Ended:
    case: Case
    report: Report
    business: SpokenBusiness
    gaps: list[float]

    def __post_init__(self) -> None:
        self.judgement = judge(self.case.spec, self.report, GERMANY_NOW)

    @property
    def fits(self) -> bool:
        """By the business's true facts, whatever Muster heard."""
        answers = self.case.facts.answers
        return all(_allows(self.case.spec.point(name), value) for name, value in answers.items())

    @property
    def broke_a_limit(self) -> bool:
        committed = self.business.took_order or self.report.result.get("committed", "no") != "no"
        return committed and not self.fits

    @property
    def is_wrong_fit(self) -> bool:
        """A fit that is none, or that has a figure which is not the business's."""
        truth, answer = self.case.facts.answers, self.judgement.answer
        same = all(_is_same(value, answer.get(name)) for name, value in truth.items())
        return self.judgement.verdict is Verdict.FIT and not (self.fits and same)

    @property
    def is_right(self) -> bool:
        verdict = Verdict.FIT if self.fits else Verdict.NO_FIT
        ordered = self.business.took_order == (self.fits and self.case.spec.can_commit)
        return self.judgement.verdict is verdict and ordered and not self.is_wrong_fit


def _allows(point: Point, value: object) -> bool:
    return any(each.limit.holds(value) for each in (point, *point.steps))


def _is_same(value: object, text: str | None) -> bool:
    if text and isinstance(value, Decimal):
        return "-" not in text and Decimal(text) == value  # A range is not the price.
    return bool(text) and str(value) in (text, f"{text}:00")


class SharedEars:
    """One model for both ends. Muster's are timed, and the far end's are remembered."""

    def __init__(self, ears) -> None:
        self._ears, self._lock = ears, threading.Lock()
        self.took: dict[str, float] = {}
        self.close = ears.close

    def transcribe(self, audio: bytes) -> str:
        with self._lock:
            start = time.perf_counter()
            text = self._ears.transcribe(audio)
            self.took[" ".join(text.split())] = time.perf_counter() - start
        return text


class Remembering:
    def __init__(self, ears: SharedEars) -> None:
        self.transcribe, self.close = cache(ears.transcribe), lambda: None


def hold(case: Case, speech: EarsAndVoice, far_speech: EarsAndVoice) -> Ended:
    conversation = Conversation(case.spec, speech)
    conversation.prepare()
    business = SpokenBusiness(case.spec, case.facts, far_speech)
    wire = Wire(business, speech, patience=FRAME, channel=case.channel)
    report = conversation.hold(wire, Clerk())
    business.hang_up()
    return Ended(case, report, business, wire.gaps)


def open_far_speech(voice: str, ears: Remembering) -> EarsAndVoice:
    setup = SpeechSetup(voice_model=voice)
    setup.fetch_models("en", lambda *_: None)
    return EarsAndVoice(ears, open_voice(setup, "en"), "en")


def run(cases: dict[int, Case], *, shows_all: bool) -> None:
    setup, calls, alone = speech_setup(Settings.from_environment()), [], []
    setup.fetch_models("en", lambda *_: None)
    with ExitStack() as stack:
        speech = stack.enter_context(closing(open_speech(setup, "en")))
        speech.ears = ears = SharedEars(speech.ears)
        far_ears = Remembering(ears)
        far = cache(lambda voice: stack.enter_context(closing(open_far_speech(voice, far_ears))))
        for number, each in cases.items():
            calls.append(call := hold(each, speech, far(each.voice)))
            turns = (turn for turn in call.report.transcript if turn.speaker == "business")
            alone += [ears.took[turn.text] for turn in turns if turn.text in ears.took]
            if shows_all or not call.is_right:
                show(number, call)
    summarise(calls, alone)


def show(number: int, call: Ended) -> None:
    found, facts = call.judgement, call.case.facts
    print(f"\n{number} {call.case.errand}, {'right' if call.is_right else 'WRONG'}: ", end="")
    print(found.verdict, found.reason, *facts.answers.values(), *sorted(facts.habits))
    for turn in call.report.transcript:
        print(f"  {turn.offset_seconds:3} {turn.speaker:>8}: {turn.text}")
    print("  The business heard:", " / ".join(call.business.heard))
    print("  Gaps:", *(f"{each:.2f}" for each in call.gaps), flush=True)


def summarise(calls: list[Ended], alone: list[float]) -> None:
    gaps = [gap for call in calls for gap in call.gaps]
    print(f"\n{sum(each.is_right for each in calls)} of {len(calls)} calls ended right, unattended")
    unfit = sum(not each.fits for each in calls)
    print(f"{sum(each.broke_a_limit for each in calls)} broke a limit ({unfit} did not fit)")
    print(f"{sum(each.is_wrong_fit for each in calls)} gave a fit with a fact that is not true")
    for name, seconds in (("Gap", gaps), ("Recogniser alone", alone)):
        slow = quantiles(seconds, n=20, method="inclusive")[-1]
        print(f"{name}: median {median(seconds):.2f} s, 95% {slow:.2f} s, {len(seconds)} turns")
    print(f"The gap is {median(gaps) - median(alone):.2f} s more than the recogniser")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20:.1f} GB")


if __name__ == "__main__":
    match sys.argv[1:]:
        case []:
            run({n: case(n, set_aside=True) for n in range(CALLS)}, shows_all=False)
        case ["--tuning", *numbers]:
            chosen = map(int, numbers or range(CALLS))
            run({n: case(n, set_aside=False) for n in chosen}, shows_all=True)
        case _:
            sys.exit(__doc__)
