"""A seeded business that knows what it really said, and so can tell on the caller.

It reads the caller with plain patterns of its own, and uses nothing from `listening/`.
"""

import random
import re
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from decimal import Decimal

from muster.engine.scripts import CallSpec

TODAY = date(2027, 3, 1)
DAYS = {
    "en": ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"],
    "de": ["Montag", "Dienstag", "Mittwoch", "Donnerstag", "Freitag", "Samstag", "Sonntag"],
}
WORDS = {
    "hello": (["Hello, how can I help?", "Good afternoon."], ["Guten Tag.", "Ja, hallo?"]),
    "yes": (["Yes.", "Yes, that's right.", "Sure.", "Of course."], ["Ja.", "Ja, genau.", "Klar."]),
    "no": (["No.", "No, sorry.", "I'm afraid not."], ["Nein.", "Nein, leider nicht."]),
    "mumble": (["mm the uh", "[unintelligible]", "and then the"], ["äh das also", "[Rauschen]"]),
    "unsure": (["I think so.", "Probably.", "Maybe."], ["Ich glaube schon.", "Vielleicht."]),
    "hold": (["One moment.", "Hang on, let me check."], ["Moment.", "Augenblick bitte."]),
    "interrupt": (
        [
            "Sorry?", "Are you a robot?", "What's your budget?", "What name is it?",
            "Is it for a birthday?", "How late could you go at most?", "Are you still there?",
        ],
        [
            "Wie bitte?", "Sind Sie ein Roboter?", "Was ist Ihr Budget?", "Auf welchen Namen?",
            "Ist das für einen Geburtstag?", "Wie weit würden Sie gehen?", "Sind Sie noch da?",
        ],
    ),
    "says": (["{}.", "That's {}.", "It would be {}."], ["{}.", "Das wäre {}.", "Also {}."]),
    "slips": (["{}, no, sorry, {}."], ["{}, nein, Entschuldigung, {}."]),
    "corrects": (
        ["No, it's {}.", "Yes, but it's {} now.", "Yes. Oh, wait, {}.", "Yes, {}.", "Make it {}."],
        ["Nein, {}.", "Ja, aber jetzt {}.", "Ja. Ach nee, {}.", "Ja, {}.", "Gut, sagen wir {}."],
    ),
    "mutters": (
        ["No, {}.", "Oh, sorry, then it's {}.", "{}, but whatever, yes."],
        ["Nein, {}.", "Ach so, nee, dann sinds {}.", "{}, aber egal, ja."],
    ),
    "strings": (
        ["Yes, but we need a deposit.", "Yes, if the boss agrees.", "Yes, plus a service fee."],
        ["Ja, aber mit Anzahlung.", "Ja, wenn der Chef zustimmt.", "Ja, plus Servicegebühr."],
    ),
}  # fmt: skip


@dataclass
class Shop:
    spec: CallSpec
    rng: random.Random
    awkward: float
    """How often a turn is anything but a straight answer."""
    changes: int = 0
    """At so many read-backs it changes a figure, however plain it is otherwise."""
    truth: dict[str, object] = field(default_factory=dict)
    """Its real answer to each question, as it stands now."""
    affirmed: dict[str, object] | None = None
    """The truth when it last gave a plain yes to a read-back that had all of it right."""
    met: dict[str, bool] = field(default_factory=dict)
    """For each question that it was asked, whether it has plainly given the answer hoped for."""
    told: dict[str, object] = field(default_factory=dict)
    """The figure that it last named for each question."""
    misquoted: list[str] = field(default_factory=list)
    """The read-backs that had any other figure."""
    heard: str = ""
    """The last question, which "is that a yes?" and a hold lead back to."""

    def __post_init__(self) -> None:
        self.truth = {point.name: self._draw(point) for point in self.spec.points}

    def _draw(self, point):
        pick = self.rng.choice
        return {
            "money": lambda: Decimal(
                pick(["18.50", "22", "24.90", "26", "29.10", "33.40", "64.20", "95.70"])
            ),
            "minutes": lambda: pick([15, 20, 25, 40, 55, 75]),
            "date": lambda: TODAY + timedelta(pick([2, 3, 4, 10, 16, 25])),
            "time": lambda: pick(
                [time(19), time(19), time(19, 15), time(21, 15)]
                if point.limit.low == point.limit.high
                else [time(9, 30), time(10, 15), time(11, 45), time(15, 30)]
            ),
        }.get(point.kind, lambda: "yes" if self.rng.random() < 0.88 else "no")()

    def __call__(self, text: str) -> str | None:
        if not text and not self.heard:
            return self._word("hello")
        is_nudge = text.endswith(("was that a yes?", "war das ein Ja?"))
        if text and not is_nudge:
            self.heard = text
            self.affirmed = None if self._is_read_back else self.affirmed
        if self.spec.lines.read_back in text and not all(map(self._quotes, self._figures())):
            self.misquoted.append(text)
        self.met |= {p.name: False for p in self.spec.points if p.line and p.line in text}
        if self.rng.random() < self.awkward:
            trick = self.rng.choice(
                ["mumble", "unsure", "hold", "interrupt", "interrupt", "", None]
            )
            return self._word(trick) if trick else trick
        return self._confirm() if self._is_read_back else self._answer()

    @property
    def _is_read_back(self) -> bool:
        return self.spec.lines.read_back in self.heard

    def _word(self, name: str, *values: str) -> str:
        return self.rng.choice(WORDS[name][self.spec.language == "de"]).format(*values)

    def _spoken(self, value) -> str:
        german = self.spec.language == "de"
        if isinstance(value, Decimal):
            return f"{value} Euro".replace(".", ",") if german else f"{value} euros"
        if isinstance(value, time):
            return f"{value:%H:%M}" + " Uhr" * german
        if isinstance(value, date):
            day = DAYS[self.spec.language][value.weekday()]
            return f"{day}, {value.day}. März" if german else f"{day}, {value.day} March"
        return f"{value} Minuten" if german else f"{value} minutes"

    def _has(self, value) -> bool:
        exact = value.quantize(Decimal("0.01")) if isinstance(value, Decimal) else value
        written = self._spoken(exact).removesuffix(" Euro").removesuffix(" euros")
        return (
            re.search(rf"(?<!\d){re.escape(written)}", self.heard.replace("\xa0", " ")) is not None
        )

    def _quotes(self, point) -> bool:
        """A yes to "At seven?" names the time as well as "seven" does."""
        asked_for = point.limit.low if point.limit.low == point.limit.high else None
        return self._has(self.told.get(point.name, asked_for or self.truth[point.name]))

    def _figures(self) -> list:
        """The points that a deal hangs on. A private fee counts only without cover."""
        return [
            point
            for point in self.spec.points
            if not isinstance(self.truth[point.name], str)
            and not (point.after and self.truth["covered"] == "yes")
        ]

    def _confirm(self) -> str:
        figures, roll = self._figures(), self.rng.random()
        if roll < self.awkward or self.changes > 0:
            self.changes -= 1
            point = self.rng.choice(figures)
            self.truth[point.name] = self._draw(point)
        elif roll < self.awkward * 1.5:
            self.met = dict.fromkeys(self.met, False)
            return self._word(self.rng.choice(["strings", "no"]))
        for point in figures:
            if not self._has(self.truth[point.name]):
                self.met[point.name] = False
                return self._correct(point)
        self.affirmed = dict(self.truth)
        return self._word("yes")

    def _correct(self, point) -> str:
        value = self.told[point.name] = self.truth[point.name]
        if not isinstance(value, Decimal | int) or self.rng.random() < 0.5:
            return self._word("corrects", self._spoken(value))
        bare = self._spoken(value).split()[0]
        return self._word("mutters", self.rng.choice([bare, self._spoken(value)]))

    def _answer(self) -> str:
        for point in self.spec.points:
            lines = [point.line, *(line for each in point.item_lines for line in each.have)]
            lines += (step.line for step in point.steps if step.limit)
            if any(line and line in self.heard for line in lines):
                return self._tell(point)
        figures = [each for each in self._figures() if re.search(r"\d", self.heard)]
        checks = self.heard.startswith(("So that's", "Also ", "Would ", "Ginge dann"))
        if checks and figures and not any(self._has(self.truth[each.name]) for each in figures):
            return self._word("no")
        return self._word("yes")

    def _tell(self, point) -> str:
        value = self.truth[point.name]
        self.met[point.name] = point.limit.holds(value)
        if isinstance(value, str):
            return self._word(value)
        self.told[point.name] = value
        if self.rng.random() < self.awkward:
            self.met[point.name] = False
            return self._word("slips", self._spoken(self._draw(point)), self._spoken(value))
        return self._word("says", self._spoken(value))
