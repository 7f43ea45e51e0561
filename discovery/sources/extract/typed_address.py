"""An address as a person types it: its words, its house number, and what is beside the point."""

import re
from collections.abc import Container

from muster.discovery.sources import without_unit
from muster.discovery.sources.extract.spelling import is_part_of_street_names
from muster.discovery.text import words

_MAX_WORDS = 24
_LONGEST_NAME = 8
_NUMBER_SIGN = re.compile(r"\b(?:nr|no|num|hausnummer|hausnr)\b\.? ?(?=\d)", re.IGNORECASE)
# What people add to an address without moving it.
_ASIDES = frozenset(
    words(
        "deutschland germany österreich austria schweiz switzerland united kingdom states america"
        " great britain england wales scotland canada county flat apartment unit suite floor ground"
        " first second third basement upstairs downstairs rear etage stock wohnung links rechts"
        " mitte hinterhaus vorderhaus seitenflügel erdgeschoss dachgeschoss hof usa nrw the top apt"
    )
)
# Words between two commas with one of these are a note for whoever comes to the door.
_NOTES = frozenset(
    words(
        "bei klingel klingeln bitte gegenüber neben hinter familie frau herr firma"
        " co attn ring bell buzzer please opposite behind near next care mr mrs ms"
        " tür eingang seiteneingang hintereingang tor door entrance gate reception porch"
    )
)
# With one of these in front, it is another street.
_QUALIFIERS = re.compile(
    r"(?:alt|neu|ober|unter|klein|gross|inner|aeusser|hinter|vorder)(?:e[rs]?)?"
    r"|old|new|upper|lower|little"
)
_WIDEST_RANGE = 20


class TypedAddress:
    """A run is a range of the words, never across a comma."""

    def __init__(self, text: str) -> None:
        self.words: list[str] = []
        self._before: list[str] = []
        """What stands before each word: a comma, a dash or a space."""
        text = re.sub(r"(?<=[^\W\d]{3})(?=\d)", " ", _NUMBER_SIGN.sub("", text))
        for part in re.split(
            r"[,;()]| [-–] (?!\d)|(?<!\d) [-–] ", re.sub(r"(?i)\bc/o\b", ",co", text)
        ):
            separator = ","
            for chain in re.sub(r" ?[-–/] ?", "-", part).split():
                for word in words(chain):
                    self.words.append(word)
                    self._before.append(separator)
                    separator = "-" if "-" in chain else " "
                separator = "," if separator == "," else " "
        del self.words[_MAX_WORDS:]
        count = len(self.words)
        self.runs = [
            range(start, start + length)
            for length in range(_LONGEST_NAME, 0, -1)
            for start in range(count - length + 1)
            if "," not in self._before[start + 1 : start + length]
        ]
        """The longest first."""

    @classmethod
    def readings(cls, text: str) -> list["TypedAddress"]:
        """Without its unit, and then as it stands, since a street may be called `Am Stock`."""
        return [cls(each) for each in dict.fromkeys((without_unit(text), text))]

    def text(self, run: range) -> str:
        return " ".join(self.words[run.start : run.stop])

    def code(self, run: range) -> str:
        return "".join(self.words[run.start : run.stop])

    def house_numbers(self, street: range, free: Container[int]) -> tuple[list[str], set[int]]:
        """What the number beside the street may mean, the likeliest first, and its words."""
        after = self._number_at(street.stop, free)
        starts = (street.start - 2, street.start - 1)
        before = next(
            (r for s in starts if (r := self._number_at(s, free)).stop == street.start), range(0)
        )
        # A comma between a number and the street speaks for the number on the other side.
        if after and not (before and self._before[after.start] == ","):
            return self._meanings(after, in_front=False), set(after)
        return self._meanings(before, in_front=True) if before else [], set(before)

    def _number_at(self, start: int, free: Container[int]) -> range:
        if start not in free or not re.fullmatch(r"\d{1,6}[a-z]?", self.words[start]):
            return range(0)
        if start + 1 in free and self._before[start + 1] != ",":
            following, joined = self.words[start + 1], self._before[start + 1] == "-"
            if re.fullmatch(r"\d+[a-z]?|[a-z]" if joined else "[a-z]", following):
                return range(start, start + 2)
        return range(start, start + 1)

    def _meanings(self, number: range, *, in_front: bool) -> list[str]:
        first, second = self.words[number[0]], self.words[number[-1]]
        meanings = [first]
        if len(number) == 2 and second.isalpha():
            meanings = [first + second, f"{first}-{second}", first]
        elif len(number) == 2:
            span = int(_digits(second)) - int(_digits(first))
            # `12-14 High Street` is a range, and `302-4851 Sample Street` a unit and its house.
            is_range = not in_front or span in range(2, _WIDEST_RANGE + 1, 2)
            meanings = [f"{first}-{second}", *([first] if is_range else []), second]
            meanings = meanings[:2] if span < 0 else meanings
        return [*meanings, *(_digits(each) for each in meanings if "-" not in each)]

    def is_cut_off(self, run: range, free: Container[int]) -> bool:
        """Whether a word beside the run belongs to the name, which then is another."""
        for index, joint in ((run.start - 1, run.start), (run.stop, run.stop)):
            if index in free and self._before[joint] != "," and self.words[index].isalpha():
                word, in_front = self.words[index], index < run.start
                if self._before[joint] == "-" or is_part_of_street_names(word):
                    return True
                if in_front and _QUALIFIERS.fullmatch(word):
                    return True
        return False

    def strange(self, free: Container[int]) -> list[str]:
        """The free words that are neither asides nor part of a note."""
        stretches: list[list[str]] = []
        for index, word in enumerate(self.words):
            if index in free:
                if index - 1 not in free or self._before[index] == ",":
                    stretches.append([])
                stretches[-1].append(word)
        plain = (stretch for stretch in stretches if _NOTES.isdisjoint(stretch))
        return [word for stretch in plain for word in stretch if word not in _ASIDES]


def _digits(number: str) -> str:
    return re.sub(r"\D", "", number)
