"""Taking a turn apart into sentences, and finding what each figure in them stands for."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from textwrap import wrap

from muster.engine.model.report import Turn
from muster.engine.speech import cues
from muster.engine.speech.hearing.clauses import Clause, clauses_of
from muster.engine.speech.numerals import WORD, in_digits
from muster.engine.speech.shapes import amounts, clock, days
from muster.engine.speech.shapes.mention import Kind, Mention, Role, find
from muster.locales import Language

_LONGEST_SENTENCE = 600
"""Longer ones are cut, which keeps the work in proportion to the length of a turn."""
_SENTENCE_END = re.compile(r"(?<=[.!?;])(?<!\d\.\d\.)(?<!\d\.\d\d\.(?= um ))\s")
_IN_UNIT = {"months": amounts.MONTHS, "hours": clock.DAYS}
_RANGE = re.compile(r" ?(?:-|bis(?: zu)?|to|till|until) ?")
_CHOICE = re.compile(r",? (?:oder|or)(?: um| at| am| on)? |,? (?:vielleicht|maybe)(?: auch)? ")


@dataclass(frozen=True, slots=True)
class Topic:
    """What the agent asked for, which gives a bare number in the reply its meaning."""

    question: str = ""
    kinds: tuple[Kind, ...] = ()
    role: Role | None = None
    nouns: frozenset[str] = frozenset()
    delivering: bool = False
    """The agent has spoken of delivery, so figures for collection are beside the point."""
    known: frozenset[str] = frozenset()
    """The nouns of this question and of all before it."""

    def asks_for(self, kind: Kind) -> bool:
        if kind is Kind.DATE:
            return cues.ASKS_DATE.within(self.question)
        return kind in self.kinds or (kind is Kind.MINUTES and self.unit == "hours")

    @property
    def unit(self) -> str | None:
        """`hours` or `months`, if it asked how many of those."""
        if re.search(r"(?:wie ?viele|how many) (?:stunden|hours)", self.question):
            return "hours"
        return "months" if re.search(r"(?:wie ?viele|how many) mon", self.question) else None


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    clauses: list[Clause]

    @property
    def is_question(self) -> bool:
        return self.text.endswith("?")


def text_of(said: Iterable[Sentence]) -> str:
    return " ".join(sentence.text for sentence in said)


def figures_in(said: Iterable[Sentence]) -> list[Mention]:
    return [each for sentence in said for clause in sentence.clauses for each in clause.figures]


def sentences(turn: Turn, topic: Topic, language: Language, today: date) -> Iterator[Sentence]:
    whole = in_digits(turn.text)
    ordering = turn.speaker == "agent" and cues.ORDERING.within(whole)
    shapes = [
        *days.dates(today),
        *([_IN_UNIT[topic.unit]] if topic.unit else []),
        *amounts.DISTRACTORS,
        *clock.TIMES,
        *amounts.PRICES,
        *clock.DURATIONS,
        *amounts.NUMBERS,
        amounts.articles(None if ordering else topic.nouns),
    ]
    latest = None
    for text in _split(whole):
        clauses = clauses_of(text, _join_ranges(text, find(text, shapes)))
        for clause in clauses:
            for figure in clause.mentions:
                figure.turn = turn
                if figure.kind is Kind.BARE:
                    _settle(figure, _kind_of_bare(figure, topic, latest), text)
                _qualify(figure, clause, language)
                _place(figure, clause, text, topic)
                latest = figure if figure.kind is not Kind.OTHER else latest
        yield Sentence(text, clauses)


def _split(text: str) -> Iterator[str]:
    for sentence in _SENTENCE_END.split(text):
        yield from wrap(sentence, _LONGEST_SENTENCE, break_on_hyphens=False)


def _join_ranges(text: str, found: list[Mention]) -> list[Mention]:
    """Make one mention of `280 bis 320 Euro`, and let `7 or 8 pm` share its unit."""
    joined = found[:1]
    for high in found[1:]:
        low = joined[-1]
        gap = text[low.end : high.start]
        between = gap in (" und ", " and ") and text.endswith(
            ("zwischen ", "between "), 0, low.start
        )
        spans = between or _RANGE.fullmatch(gap) or _is_loose_range(text, low, high)
        if spans or _CHOICE.fullmatch(gap):
            _share_kind(low, high, text)
            offers = not spans and high.kind in (Kind.TIME, Kind.DATE, Kind.BARE)
            if low.kind is high.kind and not offers:
                joined[-1] = _range(low, high)
                continue
        joined.append(high)
    return joined


def _is_loose_range(text: str, low: Mention, high: Mention) -> bool:
    """`30, 40 Minuten`."""
    if text[low.end : high.start] != ", " or low.kind is not Kind.BARE or not low.text.isdigit():
        return False
    top = re.match(r"\d+\b(?![.,]\d)", high.text)
    rises = top is not None and int(low.text) < int(top[0]) <= 2 * int(low.text)
    priced = cues.SAYS_PRICE.within(text[: low.start])
    return rises and (high.kind is Kind.PRICE or (high.kind is Kind.MINUTES and not priced))


def _share_kind(low: Mention, high: Mention, text: str) -> None:
    for bare, known in ((low, high), (high, low)):
        if bare.kind is Kind.BARE and known.kind not in (Kind.BARE, Kind.DATE):
            _settle(bare, known.kind, text + " evening" * known.text.endswith("pm"))


def _range(low: Mention, high: Mention) -> Mention:
    """A wait is as long as its upper end. Other ranges bear out both ends, but not firmly."""
    return replace(
        high,
        readings=high.readings if high.kind is Kind.MINUTES else low.readings | high.readings,
        currency=high.currency or low.currency,
        start=low.start,
        firm=False,
    )


def _kind_of_bare(figure: Mention, topic: Topic, latest: Mention | None) -> Kind:
    """What the words next to a number without a unit make of it."""
    before, after = figure.before, figure.after
    whole = figure.text.isdigit()
    if whole and topic.kinds == (Kind.QUANTITY,) and re.search(r"\b(?:die|der|den) $", before):
        return Kind.OTHER  # "Die 47" is a dish.
    if whole and (cues.names_something(after) or cues.COUNTED.opens(after)):
        return Kind.QUANTITY
    priced = cues.SAYS_PRICE_AT.closes(before) or (topic.kinds == (Kind.PRICE,) and not whole)
    if cues.SAYS_TIME.closes(before) and not priced and (whole or _could_be_time(figure)):
        return Kind.TIME
    if whole and cues.PARTY.closes(before):
        return Kind.QUANTITY
    if cues.SAYS_MINUTES.within(before):
        return Kind.MINUTES
    if cues.SAYS_PRICE.within(before) or cues.TOTAL.opens(after):
        return Kind.PRICE
    noun = re.search(rf"(\b(?:die|der|das|the) )?({WORD}) $", before)
    named = noun and cues.names_something(noun[2]) and not cues.CORRECTION.closes(before)
    if whole and noun and named and not cues.DELIVERING.within(noun[2]):
        # "Ibuprofen 400" is a name, but "die Pasta 11" goes on with a list of prices.
        return Kind.PRICE if noun[1] and latest and latest.kind is Kind.PRICE else Kind.OTHER
    if whole and cues.HAVING.closes(before) and topic.kinds not in ((Kind.TIME,), (Kind.PRICE,)):
        return Kind.QUANTITY
    return _kind_from_context(figure, topic, latest)


def _kind_from_context(figure: Mention, topic: Topic, latest: Mention | None) -> Kind:
    """The kind of the figure before it, as in `28 Euro, nein, 29`, or else what was asked for."""
    whole = figure.text.isdigit()
    possible = [Kind.PRICE, Kind.MINUTES, Kind.QUANTITY] if whole else [Kind.PRICE]
    if "," not in figure.text and _could_be_time(figure):
        possible.append(Kind.TIME)
    asked = [kind for kind in topic.kinds if kind in possible]
    if latest and latest.kind in possible and (latest.kind in asked or whole or not asked):
        answers_next = len(asked) > 1 and figure.before.lstrip().startswith(("und", "and"))
        if not answers_next:
            return latest.kind
        asked = [kind for kind in asked if kind is not latest.kind]
    if len(asked) == 1 or (asked and not whole):
        return asked[0]
    revised = cues.IS.closes(figure.before) and cues.content_words(figure.before)
    # Where no time is in question, `4.50` is money.
    cents = not whole and not {Kind.TIME, Kind.DATE} & set(topic.kinds)
    return Kind.PRICE if revised or cents or possible == [Kind.PRICE] else Kind.BARE


def _could_be_time(figure: Mention) -> bool:
    return _settle(replace(figure), Kind.TIME, "") is Kind.TIME


def _settle(figure: Mention, kind: Kind, sentence: str) -> Kind:
    figure.kind = kind
    if kind is Kind.TIME:
        values = [each for each in figure.readings if isinstance(each, Decimal)]
        moments = [clock.time_of_day(int(each), int(each % 1 * 100), sentence) for each in values]
        figure.readings = frozenset(each for moment in moments for each in moment.readings)
        figure.kind = kind if figure.readings else Kind.OTHER
    return figure.kind


def _qualify(figure: Mention, clause: Clause, language: Language) -> None:
    """Note what the figure's own clause says about it."""
    # What follows belongs to the next figure, if there is one: "28 Euro in etwa 40 Minuten".
    after = figure.after if figure is clause.mentions[-1] else ""
    # "So 30 Euro" is a guess in German, and a conclusion in English.
    german = language == "de" and figure.currency not in ("GBP", "USD")
    if (
        cues.HEDGE.within(figure.before.replace("how about", "").replace("what about", ""))
        or cues.HEDGE.within(after)
        or cues.BOUND.closes(figure.before)
        or (german and re.search(r"\bso $", figure.before))
    ):
        figure.firm = False
    if figure.kind is Kind.PRICE:
        figure.negated = cues.NEGATION.within(
            cues.HARMLESS.removed_from(f"{figure.before}#{after}")
        )
    else:
        figure.negated = cues.NOT.within(cues.HARMLESS.removed_from(clause.text))
    if figure.kind is not Kind.DATE and cues.FORMER.closes(figure.before):
        figure.negated = True


def _place(figure: Mention, clause: Clause, sentence: str, topic: Topic) -> None:
    """Note what a figure is about, and whether that is what the agent wanted to know."""
    if figure.kind is Kind.QUANTITY and topic.unit == "hours" and figure.text.isdigit():
        figure.kind, figure.readings = Kind.MINUTES, frozenset({figure.top * 60})
    tariff = topic.kinds == (Kind.PRICE,) and not figure.firm
    elsewhere = cues.ELSEWHERE.within(clause.text) and not cues.OURS.within(clause.text)
    contents = figure.kind is Kind.QUANTITY and cues.CONTENTS.within(figure.after)
    if contents or (elsewhere and figure.kind in (Kind.PRICE, Kind.QUANTITY)):
        figure.kind = Kind.OTHER
    elif figure.kind is Kind.QUANTITY:
        counted = topic.unit if topic.unit == "months" else None
        figure.subject = frozenset({counted}) if counted else cues.content_words(figure.after)
    elif figure.kind is Kind.TIME and (tariff or cues.OPENING_HOURS.within(clause.text)):
        figure.kind = Kind.OTHER
    elif _on_condition(figure, sentence, topic) or _is_aside(figure, clause, topic):
        figure.role = Role.ASIDE


def _is_aside(figure: Mention, clause: Clause, topic: Topic) -> bool:
    if figure.kind is Kind.PRICE:
        return False
    if cues.GIVE_ME.within(clause.text) and Kind.MINUTES not in topic.kinds:
        return True
    put_by = figure.kind is Kind.MINUTES and figure.top >= 60
    held = cues.HOLDING.within(clause.text) and not put_by
    return held or cues.ASIDE.within(clause.text) or cues.USUALLY.within(figure.before)


def _on_condition(figure: Mention, sentence: str, topic: Topic) -> bool:
    """Whether it holds only `if` something, or only for collection."""
    # A condition reaches as far as the next figure on either side.
    lead = re.split(r"\d", sentence[: figure.start])[-1].partition(",")
    before = lead[2] if re.search(r"\d", sentence[: figure.start]) else "".join(lead)
    rest = sentence[figure.end :]
    after = figure.after if re.search(r"\d", rest) else rest
    near = f"{before} {figure.before} # {after}"
    return cues.CONDITION.within(near) or (topic.delivering and cues.COLLECTING.within(near))
