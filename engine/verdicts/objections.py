"""Where the business's own words speak against a yes that the agent reports.

A yes needs no proof, since there are too many ways to give one. Only a clause of which every word
is understood counts against it: `we're out` does, `we're out on Fridays` does not.
"""

import re
from collections.abc import Sequence, Set
from typing import Literal

from muster.discovery.text import words
from muster.engine.model.report import Turn
from muster.engine.speech.numerals import in_digits
from muster.engine.verdicts.clauses import any_of, clauses

Objection = Literal["denied", "guessed"]

_FILLERS = frozenset(
    words("""
    a aeh afraid ah also am an any anymore are at be currently da das davon den derzeit die do
    does dorthin ein eine einen es gerade got habe haben has have here hier hin hm i ich im in
    is ist it its just lager leid leider machen mehr mir momentan now of oh right schon sie sind
    so some sorry stock that thats the there them this tut unfortunately vorraetig we well were
    weve wir you zurzeit""")
)
_YES = frozenset(words("ja yes yeah yep klar sure natuerlich certainly gern gerne"))
_NO = frozenset(words("nein nee no nope"))
_NOT = frozenset(words("nicht nichts keine keinen not dont havent isnt none out aus ausverkauft"))
_GUESS = frozenset(
    words("""
    believe denke duerfte duerften glaub glaube guess maybe might muesste muessten perhaps probably
    should sollte sollten think vermutlich vielleicht wahrscheinlich""")
)
_HAVING = any_of(r"haben|habe|have|got|do|stock|lager|vorraetig|da")
_THINKS_AGAIN = any_of(
    r"doch|actually|after all|found|gefunden|ausnahme\w*|exception|moment|augenblick|sekunde",
    r"wait|warten?|hang on|hold on|let me|checked|nachgesehen|nachgeschaut|schaue?|gucke?",
)
_QUESTION = re.compile(r"(?:^|(?<=[.!?]))[^.!?]*\?")
_OWN_SHARE = 2 / 3
"""How much of what the agent asked has to come from a line for it to be that question."""
_ONLY_SO_MANY = any_of(r"(?:nur|only|just) (?:noch |have |got )*(?P<count>\d\d?|eine[ns]?|ein)")


def objection(line: str, turns: Sequence[Turn]) -> Objection | None:
    """To the call's first question. `line` is how it is asked, in any number of languages."""
    own = frozenset(words(line))
    found: Objection | None = None
    sure = False
    for turn, in_reply in _business_turns(own, turns):
        guessing = False
        # "No" begins many a sentence that denies nothing, so it counts only on its own.
        only_no = not sure and set(words(turn.text)) <= _NO | _FILLERS
        for clause in (clause for clause, asked in clauses(turn.text) if not asked):
            stance = _stance(clause, own)
            if stance == "denied" and in_reply and (only_no or not _NOT.isdisjoint(clause.split())):
                found = "denied"
            elif stance == "guessed" and in_reply and not sure:
                found, guessing = found or "guessed", True
            elif _THINKS_AGAIN.search(clause):
                found, guessing = None, False
            elif stance == "yes" and not guessing and (in_reply or _HAVING.search(clause)):
                found, sure = None, sure or clause not in _YES
    return found


def offers_fewer(name: str, wanted: int, turns: Sequence[Turn]) -> bool:
    """Whether the business's last word on an item was one such as `only one Margherita left`."""
    item = set(words(name))
    spoken = (in_digits(turn.text) for turn in turns if turn.speaker == "business")
    naming = [clause for text in spoken for clause, _ in clauses(text) if item & {*clause.split()}]
    only = _ONLY_SO_MANY.search(naming[-1]) if naming else None
    if only is None or item.isdisjoint(naming[-1][only.end() :].split()[:1]):
        return False
    return (int(only["count"]) if only["count"].isdigit() else 1) < wanted


def _business_turns(own: Set[str], turns: Sequence[Turn]) -> list[tuple[Turn, bool]]:
    """Each with whether it answers that question, or else a request that came without any."""
    spoken: list[tuple[Turn, bool]] = []
    asked = any_question = in_reply = False
    for turn in turns:
        if turn.speaker == "business":
            spoken.append((turn, in_reply))
        elif question := set(words(" ".join(_QUESTION.findall(turn.text)))):
            any_question = True
            telling = question - _FILLERS or question
            in_reply = not asked and len(telling & own) >= _OWN_SHARE * len(telling)
            if in_reply:
                asked, spoken = True, []
        elif not any_question:
            in_reply = True
    return spoken


def _stance(clause: str, own: Set[str]) -> Objection | Literal["yes"] | None:
    said = set(clause.split())
    rest = said - _FILLERS - (own - _NOT - _GUESS) - _YES - {"sold"}
    if rest and rest <= _NO | _NOT:
        return "denied" if len(rest - _NO) <= 1 and said.isdisjoint(_YES) else None
    if rest and rest <= _GUESS:
        return "guessed"
    affirms = said & _YES or _HAVING.search(clause) or (not rest and said & (own - _FILLERS))
    return "yes" if affirms and said.isdisjoint(_NO | _NOT | _GUESS) else None
