"""The shape that each language fills in."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module

from text_to_num import alpha2digit

from muster.locales import Language

Rewrites = Sequence[tuple[str, str | Callable[[re.Match[str]], str]]]

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_PUNCTUATION = str.maketrans(
    {"’": None, "‘": None, "'": None, '"': None, "@": " ", "–": "-", "—": " - ", "−": "-"}
)
_SIGNS: Rewrites = (
    (r"(?<=\d)[.,]-+(?!\d)", ",00"),
    (r"€|\beur\b", " EUR "),
    (r"£|\bgbp\b", " GBP "),
    (r"\$|\busd\b", " USD "),
    (r"\bchf\b", " CHF "),
    (r"(?<=\d)(?=[a-z])(?!(?:st|nd|rd|th|er|ern|s)\b)", " "),
    (r" +", " "),
)


def _pattern(source: str) -> str:
    """Rules are written with umlauts and over several lines. They match text that has neither."""
    return re.sub(r"\s*\n\s*", "", source).translate(_UMLAUTS)


class Cue:
    """Alternatives that match as whole words. Compiled on first use, to keep start-up short."""

    def __init__(self, alternatives: str) -> None:
        self._source = rf"(?<!\w)(?:{_pattern(alternatives)})(?!\w)"

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self._source)

    def within(self, text: str) -> bool:
        return self.pattern.search(text) is not None

    def opens(self, text: str) -> bool:
        return self.pattern.match(text.lstrip()) is not None

    def closes(self, text: str) -> bool:
        return any(match.end() == len(text.rstrip()) for match in self.matches(text))

    def matches(self, text: str) -> Iterator[re.Match[str]]:
        return self.pattern.finditer(text)


@dataclass(frozen=True)
class Notation:
    """Rewrites speech so that its figures read the same in every language.

    Speech comes out in lower case, without apostrophes, and with `ae` for `ä`. The marks are in
    capitals, so that they cannot be mistaken for anything that was said:

    | Marks | Example |
    |---|---|
    | `EUR` `GBP` `USD` `CHF` `CENT` | `28 EUR 50`, `GBP 18` |
    | `MIN` `HOUR` `DAY` `WEEK` `MONTH` `YEAR` | `1.5 HOUR`, `IN 3 DAY` |
    | `@`, `AM` `PM`, and `AT` where a time may follow | `@7:30 PM`, `AT 7` |
    | `WD0` to `WD6`, `M1` to `M12`, `TH`, `ON` | `WD3 4TH M3`, `ON 12TH` |
    | `D0` `D1` `D2` (today and after), `W0` `W1` (this week and next) | `W1 WD1` |
    | `NEXT`, and `LATER` for a week after that | `NEXT WD4` |
    | `PIECE` `DOSE` `PEOPLE` `PACK` `OF`, and `UNIT` for any other | `2 PACK OF 10`, `400 UNIT` |
    | `TO` between the ends of a range | `20 TO 25 MIN` |
    """

    language: Language
    spelling: Rewrites
    """Applied to the words, umlauts and all, before numbers become digits. An `X` in front keeps a
    word from becoming one."""
    marks: Rewrites

    def spell(self, text: str) -> str:
        text = unicodedata.normalize("NFKC", text.replace("½", ".5")).casefold()
        text = " ".join(text.translate(_PUNCTUATION).split())
        for pattern, replacement in self.spelling:
            text = re.sub(pattern, replacement, text)
        return text

    def write(self, text: str) -> str:
        # A full stop is set apart, so that a number before it does not read as an ordinal.
        text = alpha2digit(re.sub(r"\.+(?= |$)", " .", self.spell(text)), self.language, 0)
        text = re.sub("X(?=[a-z])", "", text).translate(_UMLAUTS)
        for compiled, replacement in self._marks:
            text = compiled.sub(replacement, text)
        return " ".join(text.split())

    @cached_property
    def _marks(self) -> list[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]]:
        return [(re.compile(_pattern(old)), new) for old, new in (*_SIGNS, *self.marks)]


def numbered(mark: str, names: str, start: int = 0) -> Rewrites:
    """One rewrite for each of a series of names, such as the days of the week."""
    return [(rf"\b(?:{name})\b", f"{mark}{n}") for n, name in enumerate(names.split(), start)]


def pause_in_a_price(closing_words: str) -> Rewrites:
    """A recogniser writes the pause in "twenty-eight, fifty" as a comma or a full stop."""

    def joined(match: re.Match[str]) -> str:
        first, second = int(match[1]), int(match[3])
        is_a_time = first <= 12 and second in (15, 30, 45)
        is_a_guess = not (match[2] or is_a_time) and 0 <= second - first <= 10  # "Twenty, thirty"
        return match[0] if is_a_guess else f"{match[1]}{match[2] or ''} {match[3]}"

    def as_a_wait(match: re.Match[str]) -> str:
        """In "Twenty-one. Thirty-five, forty minutes" there are no cents."""
        is_a_range = 0 < int(match[3]) - int(match[2]) <= 10
        return f"{match[1]} . {match[2]} TO {match[3]}" if is_a_range else match[0]

    wait = r"(\d|EUR|GBP|USD|CHF) \. (\d\d), (\d\d)(?= MIN)"
    whole = r"(?<![\w.,:@])(?<!\d, )(?<!\d )(?<![au]nd )(?<!plus )(\d{1,4})( (?:EUR|GBP|USD|CHF))?"
    end = rf"(?= ?(?:[.,!]?$|[.,!] (?!\d+\b(?! [A-Z])))| (?:{closing_words})\b)"
    return [(wait, as_a_wait), (rf"{whole}(?:,| \.) (\d\d){end}", joined)]


def clock(hour: int, minutes: int) -> str:
    """So many minutes after a full hour, or before it."""
    hours, minute = divmod(hour * 60 + minutes, 60)
    return f"@{hours or 12}:{minute:02}"


@dataclass(frozen=True)
class Topics:
    """What a business wants of whoever rings it. Only Muster's own caller has to know."""

    # In a question
    again: Cue
    """It did not hear. This counts in a statement too."""
    presence: Cue
    caller: Cue
    """Who or what is ringing."""
    name: Cue
    spelling: Cue
    phone: Cue
    address: Cue
    birth: Cue
    insurer: Cue
    insurance: Cue
    reference: Cue
    budget: Cue
    payment: Cue
    handover: Cue
    """Delivered or collected."""
    more: Cue
    offer: Cue
    invitation: Cue
    """Asks only that the caller go on."""
    what: Cue
    which: Cue
    """Captures the thing that is asked after, as the size is in "what size?"."""

    # In a statement
    needing: Cue
    """Asks for something without a question."""
    without: Cue
    title: Cue
    """Comes before a surname."""
    never_mind: Cue
    contrast: Cue
    leading_on: Cue
    """No sentence ends on it."""
    charge: Cue
    minimum: Cue
    time_limit: Cue
    """What is booked has to be given up again."""
    part_of_an_hour: Cue
    """Such as "half past", which the notation leaves alone where no hour follows."""
    cash_only: Cue
    trade_in: Cue
    """The price holds only if something is handed in."""
    goodbye: Cue
    call_later: Cue
    rings_back: Cue
    not_with_you: Cue
    transfer: Cue

    # In a recording
    voicemail: Cue
    queue: Cue
    screener: Cue
    """A machine that has to be told what the call is about."""
    key: Cue
    """Captures the digit to press."""
    staff: Cue
    """The way through a menu to a person."""
    announcement: Cue
    """What a menu only reads out."""


@dataclass(frozen=True)
class Cues:
    """The closed classes of words that show how a clause is meant. All match the notation."""

    topics: Topics
    common: frozenset[str]
    """Words that say nothing about the subject."""
    clause_start: Cue
    """Where a clause begins, since a recogniser writes few commas."""
    asking: Cue
    """Opens a question, even without a question mark."""

    # Yes and no
    yes: Cue
    no: Cue
    negation: Cue
    harmless: Cue
    """Negative words that deny nothing."""
    no_problem: Cue
    """Negative words that mean yes."""
    unavailable: Cue
    """Says without a negation that something is not to be had."""
    on_order: Cue
    """It is not there, and could be got."""
    guess: Cue
    only: Cue
    wait: Cue

    # Which figure holds
    correction: Cue
    conclusion: Cue
    """Before the figure that a calculation or an explanation leads to."""
    total: Cue
    former: Cue
    """Directly before a figure that no longer holds."""
    aside: Cue
    """The clause is about something else: another shop, another time, opening hours."""
    condition: Cue
    either: Cue
    """Before the last of several times to choose from."""
    until: Cue
    """Directly before a time or a day that is only a bound."""
    hedge: Cue
    at_least: Cue
    """Directly before a figure that is only the lower end."""
    fee: Cue
    included: Cue
    extra: Cue
    each: Cue

    # What the agent asks for
    how_much: Cue
    how_long: Cue
    how_many: Cue
    what_day: Cue
    what_time: Cue

    # The deal
    wanting: Cue
    reading_back: Cue
    committing: Cue
    agreed: Cue
    nothing_ordered: Cue
    withdrawing: Cue
    giving_up: Cue
    deferring: Cue
    """Leaves the decision for later."""
    deal: Cue
    """Any word for an order or a booking."""
    booked: Cue
    cancelled: Cue
    not_cancelled: Cue
    moving: Cue
    """In a request: it is to move a booking."""
    no_record: Cue
    """With a negation: there is nothing to cancel."""
    too_late: Cue
    new_condition: Cue

    # The call itself
    farewell: Cue
    small_talk: Cue
    recording: Cue
    invented: Cue
    """Opens a line that recognisers make up in silence, having learnt from subtitled films."""
    by_phone: Cue
    """Marks phone hours, as against opening hours."""
    exception: Cue
    ai: Cue
    recorded: Cue
    never_again: Cue


@dataclass(frozen=True)
class Rules:
    notation: Notation
    cues: Cues


@cache
def rules_for(language: Language) -> Rules:
    folder = f"{__package__}.{language}"
    return Rules(import_module(f"{folder}.figures").NOTATION, import_module(f"{folder}.cues").CUES)
