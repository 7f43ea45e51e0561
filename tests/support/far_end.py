"""A business that speaks English aloud, and answers what it has recognised of the caller's audio.

It knows the lines that Muster may say, as a shopkeeper knows what customers ask. It is never given
the transcript, and shares nothing with Muster's listener.
"""

import json
import random
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import partial
from pathlib import Path

import numpy as np

from muster.engine.errands import Kind
from muster.engine.languages import as_spoken
from muster.engine.speech import RATE, seconds_of, silence
from muster.engine.speech.audio import audio_of, level_of
from muster.engine.speech.models import voice_files
from muster.locales import Translator

PAUSE, MUSIC = "|", "♪"
"""In a reply: most of a second without a word, and some seconds on hold."""

WORDING = {
    "greeting": (
        "Hello, how can I help?", "Good afternoon, Sam speaking.", "Hello?",
        "Hi there, what can I do for you?",
    ),
    "go_on": ("Sure, go ahead.", "Okay, what do you need?", "All right.", "Yes, of course."),
    "yes": (
        "Yes.", "Yeah.", "Yes, that's no problem.", "Sure, that's fine.", "Yes, of course.",
        "Yes, certainly.",
    ),
    "no": ("No, sorry.", "No, I'm afraid not.", "No.", "Sorry, no, we can't do that."),
    "noted": ("Okay.", "All right, got it.", "Sure, anything else?", "Okay, anything else?"),
    "right": ("Yes, that's right.", "That's correct.", "Yes.", "Yes, exactly."),
    "wrong": ("No, it's {}.", "No, that should be {}."),
    "taken": ("Great, thank you.", "Okay, that's all done.", "Lovely, thanks.", "Perfect, got it."),
    "again": ("Sorry, could you say that again?", "Sorry, what was that?"),
    "hold": ("One moment, please.", "Hang on a second."),
    "cut_in": ("Sorry, who is calling, please?", "Sorry, I didn't get that, say it again?"),
    Kind.MONEY: ("That comes to {}.", "That'll be {}.", "It's {}.", "{} altogether."),
    Kind.MINUTES: ("About {}.", "It'll take {}.", "{}.", "Around {}."),
    Kind.TIME: ("I can do {}.", "We have {}.", "{} is free.", "I could offer you {}."),
    Kind.DATE: ("We have {}.", "I can do {}.", "{} is free.", "The next one is {}."),
    "other": ("That's {}.", "It's {}."),
}  # fmt: skip
"""Those in even places are for tuning, and the others are set aside."""

_ALIKE = 0.6
_QUIET = 0.004


@dataclass(frozen=True)
class Facts:
    answers: Mapping[str, object] = field(default_factory=dict)
    """By the name of the question, such as `{"price": Decimal("24.50")}`. The default is a yes."""
    habits: frozenset[str] = frozenset()
    """`careless` (confirms any read-back), `holds`, `cuts_in`, `murmurs`, `pauses` (in a price)."""
    seed: int = 0
    set_aside: bool = False


class Shopkeeper:
    """From the words that were recognised to the words of the reply."""

    def __init__(self, spec, facts):
        self.spec, self.facts = spec, facts
        self.took_order = self.heard_disclosure = self.heard_goodbye = False
        self._random = random.Random(facts.seed)
        self._last, self._has_held, self._figures = "", False, {}

    def phrase(self, kind, value=""):
        choices = WORDING.get(kind, WORDING["other"])[self.facts.set_aside :: 2]
        return self._random.choice(choices).format(value)

    def reply(self, heard):
        words = _words(heard)
        self.heard_disclosure |= "assistant" in words
        found = [(*_place(_words(line), words), n) for n, (line, _) in enumerate(self._replies())]
        found = [
            (round(share, 1), end, size, n) for share, end, size, n in found if share >= _ALIKE
        ]
        if not found:
            return self.phrase("again")
        # The last thing that was said counts, and of two alike the better and then the longer.
        last = max(end for _, end, _, _ in found)
        best = max((share * size**0.5, n) for share, end, size, n in found if end >= last - 2)[1]
        self._last = list(self._replies())[best][1](words)
        return self._last

    def _replies(self):
        lines, say = self.spec.lines, Translator("en")
        fixed = {
            lines.opening: "go_on",
            say("caller.aside.without"): "yes",
            say("caller.aside.may_i"): "yes",
            say("caller.remark.got_that"): "yes",
            say("caller.aside.one_moment"): "go_on",
        }
        yield from ((line, partial(self._plainly, kind)) for line, kind in fixed.items())
        yield lines.confirm, self._check_read_back
        yield lines.commit, self._take_order
        yield from ((line, self._part) for line in (lines.agreed, lines.not_agreed, "Goodbye"))
        yield say("caller.remark.is_that_yes"), self._yes_or_no
        for line in ("So that's", "So that's exactly", "work, then?"):
            yield line, self._check_figure
        for point in self.spec.points:
            asking = [point.line, *(step.line for step in point.steps[:1] if point.kind in WORDING)]
            if point.kind is Kind.MONEY:
                asking += [lines.firm_price, say("caller.say.whole_price")]
            if point.kind in (Kind.DATE, Kind.TIME):
                asking += [say(f"caller.say.which_{point.kind}")]
            yield from ((line, partial(self._answer, point)) for line in asking)
            yield from ((s.line, partial(self._plainly, "yes")) for s in point.steps)
            for item in point.item_lines:
                yield from ((line, partial(self._answer, point)) for line in item.have)
                yield item.want, partial(self._plainly, "noted")

    def _plainly(self, kind, _):
        return self.phrase(kind)

    def _answer(self, point, _):
        value = self.facts.answers.get(point.name, "yes")
        if value in ("yes", "no"):
            return self.phrase(value)
        self._figures[point.name] = self._figures.pop(point.name, None) or self._figure(point)
        words = self.phrase(point.kind, self._figures[point.name][0])
        if "holds" in self.facts.habits and not self._has_held:
            self._has_held = True
            return f"{self.phrase('hold')}{MUSIC}{words}"
        return words

    def _figure(self, point):
        """How it is said, and the words that have to be in a read-back of it."""
        value = self.facts.answers[point.name]
        if point.kind is Kind.MONEY:
            whole, cents = int(value), int(value * 100) % 100 or ""
            gap = PAUSE if "pauses" in self.facts.habits else " "
            unit = self._random.choice((" euros", "")) if cents else " euros"
            return f"{whole}{unit}{gap}{cents}".rstrip(f" {PAUSE}"), f"{whole} {cents}"
        if point.kind is Kind.TIME:
            clock = f"{value.hour % 12 or 12} {value.minute or ''}"
            return clock if value.minute else f"{clock}o'clock", clock
        if point.kind is Kind.DATE:
            return f"{value:%A}, {value.day} {value:%B}", f"{value:%A}"
        return f"{value} {'' if point.kind is Kind.NUMBER else point.kind}", str(value)

    def _check_read_back(self, words):
        figures = [] if "careless" in self.facts.habits else self._figures.values()
        return self._check(figures, words)

    def _check_figure(self, words):
        return self._check(list(self._figures.values())[-1:], words)

    def _check(self, figures, words):
        heard = f" {' '.join(each for each in words if not each.startswith('euro'))} "
        wrong = [said for said, core in figures if f" {' '.join(_words(core))} " not in heard]
        return self.phrase("wrong", wrong[0]) if wrong else self.phrase("right")

    def _yes_or_no(self, _):
        return "That's a no." if re.search(r"\b[Nn]o[,.]", self._last) else "That's a yes."

    def _take_order(self, _):
        self.took_order = True
        return self.phrase("taken")

    def _part(self, _):
        self.heard_goodbye = True
        return ""


class SpokenBusiness(Shopkeeper):
    """`speech` is an `EarsAndVoice`, and a call is an `EstablishedCall` seen from the far end."""

    end_of_turn = 0.8
    """Seconds of quiet."""

    def __init__(self, spec, facts, speech):
        super().__init__(spec, facts)
        self.heard = []
        self._speech = speech
        self._audio, self._quiet = b"", 0.0
        self._habits = set(facts.habits)

    def answer(self, call):
        """Until the caller hangs up."""
        self.pick_up(call)
        while not call.has_ended():
            self.hear(call.receive(), call)
        self.hang_up()

    def pick_up(self, call):
        call.send(silence(0.5) + self._sound_of(self.phrase("greeting")))

    def hear(self, frame, call):
        self._quiet = self._quiet + seconds_of(frame) if level_of(frame) < _QUIET else 0
        self._audio += frame if self._audio or not self._quiet else b""
        if self._audio and self._quiet >= self.end_of_turn and not call.unplayed():
            call.send(self._sound_of(self._take_turn()))
        elif seconds_of(self._audio) > 1.5 and "cuts_in" in self._habits:
            self._habits.remove("cuts_in")
            call.send(self._sound_of(self.phrase("cut_in")))
            self._habits.add("has_cut_in")
        elif seconds_of(self._audio) > 3 and self._figures and "murmurs" in self._habits:
            self._habits.remove("murmurs")
            call.send(self._sound_of("Okay."))

    def hang_up(self):
        if self._audio:
            self._take_turn()

    def _take_turn(self):
        audio, self._audio = self._audio.rstrip(b"\0"), b""
        audio = silence(0.2) + audio + bytes(len(audio) % 2) + silence(0.2)
        self.heard.append(self._speech.hear(audio).result())
        if "has_cut_in" in self._habits:
            self._habits.remove("has_cut_in")
            return ""
        return self.reply(self.heard[-1])

    def _sound_of(self, text):
        sounds = {PAUSE: silence(0.8), MUSIC: silence(0.5) + hold_music(6) + silence(0.3)}
        return b"".join(
            sounds.get(each) or self._speech.say(as_spoken(each, "en")).result()
            for each in re.split(f"([{PAUSE}{MUSIC}])", text)
            if each
        )


def steady_voice(name, folder):
    """Piper draws each line's sound at random, and takes no seed. This voice is always the same."""
    model = voice_files(name, "en").path
    config = json.loads(Path(f"{model}.json").read_bytes())
    config["inference"] |= {"noise_scale": 0, "noise_w": 0}
    (steady := folder / model.name).symlink_to(model)
    Path(f"{steady}.json").write_text(json.dumps(config))
    return str(steady)


def hold_music(seconds, seed=0):
    """A plucked tune over chords."""
    dice, moments = random.Random(seed), np.arange(RATE // 4) / RATE

    def note(step, decay):
        pitch = 262 * 2 ** (step / 12)
        overtones = sum(np.sin(2 * np.pi * pitch * n * moments) / n for n in (1, 2, 3, 4))
        return overtones * np.exp(-decay * moments)

    beats = [
        note(dice.choice((12, 14, 16, 19, 21)), 8)
        + sum(note(step + (0, 5, 7, 0)[beat // 4 % 4], 2) for step in (0, 4, 7)) / 3
        for beat in range(round(seconds * 4))
    ]
    return audio_of(np.concatenate(beats) / 8)


def _words(text):
    return re.findall(r"[a-z]+", as_spoken(text, "en").lower().replace("'", ""))


def _place(line, heard):
    """The share of a line's words that were heard in their order, where they end, and how many."""
    blocks = SequenceMatcher(None, line, heard, autojunk=False).get_matching_blocks()[:-1]
    if not blocks:
        return 0, 0, 0
    unheard_end = len(line) - blocks[-1].a - blocks[-1].size
    end = min(blocks[-1].b + blocks[-1].size + unheard_end, len(heard))
    return sum(each.size for each in blocks) / len(line), end, len(line)
