"""What a transcript shows about a commitment, whatever the agent reports.

These signs can only make a call doubtful or show that it ended early. They never make a fit.
"""

import re
from collections.abc import Sequence
from typing import Literal

from muster.discovery.text import words
from muster.engine.model.assignment import Assignment
from muster.engine.model.report import Turn
from muster.engine.speech.numerals import in_digits
from muster.engine.verdicts.clauses import any_of, clauses

_AGENT_PLACES = any_of(
    r"(?:bestelle|buche|reserviere) ich|ich (?:bestelle|buche|reserviere)",
    r"(?:bestellen|buchen|reservieren) wir|wir (?:bestellen|buchen|reservieren|nehmen)",
    r"(?:nehme ich|nehmen wir|ich nehme)(?! (?:\w+ ){0,3}(?:an|auf|mit|kenntnis)$)",
    r"(?:ich (?:bestaetige|gebe)|(?:bestaetige|gebe) ich) (?:\w+ ){0,2}"
    r"(?:bestellung|buchung|reservierung|termin)",
    r"(?:hiermit (?:\w+ ){0,3}|verbindlich )(?:bestell|buch|gebucht|reservier|bestaetig)\w*",
    r"fest vereinbart|bitte (?:liefern|schicken|reservieren|buchen)",
    r"(?:liefern|schicken|bringen) sie (?:\w+ ){0,3}bitte|legen sie (?:\w+ ){0,9}zurueck",
    r"ist (?:\w+ ){0,2}(?:bestellt|gebucht|aufgegeben)",
    r"bestellung (?:steht|gilt|ist (?:\w+ )?(?:bestaetigt|verbindlich))",
    r"(?:i am|im|we are) (?:\w+ )?(?:placing|ordering|booking|reserving)",
    r"(?:ill|i will|we will) (?:\w+ )?(?:place|order|book|reserve|go ahead)",
    r"(?:ill|i will|we will) take(?! (?:\w+ )?(?:note|as|down|back|into))",
    r"i (?:hereby )?(?:place|order|book|reserve|confirm (?:the|this|that|my) (?:order|booking))",
    r"(?:order|booking|reservation|appointment) (?:is |has been )?(?:now )?"
    r"(?:placed|confirmed|booked|binding)",
    r"please (?:go ahead|place|deliver|send|book|reserve|hold (?!on|the line)\w+)",
    r"go ahead (?:and|with)|firmly agreed",
)
_BUSINESS_ACCEPTS = any_of(
    r"(?:bestellung|reservierung|termin) (?:ist |wurde )?(?:\w+ )?"
    r"(?:aufgenommen|eingetragen|notiert|bestaetigt|raus|unterwegs)",
    r"ist (?:schon |bereits )?(?:bestellt|aufgenommen|im ofen|fuer sie reserviert)",
    r"(?:order|booking|reservation)s? (?:is |has been )?(?:\w+ )?"
    r"(?:placed|confirmed|taken|on (?:its|the) way)",
    r"(?:youre|you are) (?:all )?booked in|already in the oven",
)
_AGENT_WITHDRAWS = any_of(
    r"(?:bestelle|buche|reserviere|nehme)n? (?:\w+ )*"
    r"(?:nichts|woanders|nicht(?: bei ihnen| mehr)?$)",
    r"(?:bestelle|buche|reserviere) (?:ich )?(?:leider |dann |heute )*keine?n?",
    r"(?:nicht|nichts|keine?n?) (?:\w+ )?(?:bestell|buchen|buchung|gebucht|reservier|aufgeb)\w*",
    r"(?:nicht|nichts) (?:\w+ )?(?:vor|zu|auf|vorbereiten|zubereiten|aufgegeben|zusagen|annehmen)$",
    r"storn\w+|absagen|verzichten?|ablehnen|ziehe (?:\w+ )*zurueck|(?<!nicht )zu teuer",
    r"(?:not|cannot|cant|wont|dont) (?:be able to |be |going to )?"
    r"(?:order|book|reserv|plac|prepar|go ahead|proceed|accept|agree|take (?:it|that))\w*",
    r"no (?:order|booking|reservation)|nothing (?:is|has been) \w+ed|order(?:ing)? nothing",
    r"(?:liefern|schicken|bringen) sie (?:bitte )?nichts|nehmen? (?:\w+ ){0,3}abstand",
    r"bestelle (?:\w+ ){0,3}(?:andermal|anderswo|jemand anderem)",
    r"order (?:somewhere else|from someone else|another time)",
    r"cancel\w*|withdraw\w*|decline|elsewhere|(?<!not )too (?:expensive|dear)",
)
_NO_MORE = any_of(r"sonst nichts|nichts weiter|weiter nichts|(?:anything|nothing) else")
_NEGATION = any_of(r"nicht|nichts|keine?n?|not|no|nothing")
_ASKING = re.compile(r"(?:kann|darf|koenn\w+|wie|wo|ob|bevor|can|could|may|how|before|would)\b")
_ABOUT_PRICE = re.compile(r"kost|preis|wie ?viel|how much|total|cost|price")
_BINDING = any_of(r"verbindlich|hiermit|binding|hereby|dann|then")
_REQUEST = re.compile(
    r"\d|bestell|reserv|buch|termin|liefer|abhol|zurueck|moechte|haette|brauche"
    r"|\b(?:tisch|nehme|order|book|appointment|deliver|collect|pick|hold|table|like|want|need|take|get)"
)
_LONGEST_OPENING = 50
"""In words. An agent that has said more than this has said more than who it is."""
_NEVER_AGAIN = any_of(
    r"rufen sie (?:\w+ ){0,3}(?:nicht mehr|nie wieder|nie mehr|nicht wieder) (?:\w+ ){0,2}an",
    r"(?:nicht mehr|nie wieder) (?:\w+ )?(?:anrufen|angerufen)",
    r"(?:dont|do not|never) (?:ever )?(?:call|ring|phone) (?:\w+ ){0,2}(?:again|anymore|any more)",
    r"stop (?:calling|ringing|phoning)",
)


def last_word(
    assignment: Assignment, turns: Sequence[Turn]
) -> Literal["placed", "withdrawn"] | None:
    """Whether the last thing said about an order or booking made it or took it back."""
    own_line = _own_commit_words(assignment)
    state: Literal["placed", "withdrawn"] | None = None
    opening = _opening_request(turns)
    for turn in turns:
        said = list(clauses(turn.text))
        # "I am ordering two pizzas. What is the total?" states a request and places nothing yet.
        enquiring = any(
            asked and (_ABOUT_PRICE.search(clause) or (turn is opening and clause.count(" ") > 1))
            for clause, asked in said
        )
        for clause in (clause for clause, asked in said if not asked):
            if turn.speaker != "business" and _withdraws(clause):
                # A turn of unknown speaker may be the agent's, but is not trusted to withdraw.
                state = "withdrawn" if turn.speaker == "agent" else state
            elif turn.speaker != "business" and _places(clause, own_line):
                state = state if enquiring and not _BINDING.search(clause) else "placed"
            elif turn.speaker != "agent" and assignment.can_commit and _accepts(clause):
                state = "placed"
    return state


def ended_before_request(assignment: Assignment, turns: Sequence[Turn]) -> bool:
    """Whether the agent got no further than saying who it is. No transcript shows nothing."""
    said = [word for turn in turns if turn.speaker != "business" for word in words(turn.text)]
    details = assignment.brief.details.values()
    texts = [each if isinstance(each, str) else " ".join(map(str, each)) for each in details]
    telling = {word for text in texts for word in words(text) if len(word) > 3}
    # A name such as Buchholz asks for nothing.
    beside_name = set(said) - set(words(assignment.brief.name or ""))
    return (
        bool(turns)
        and len(said) <= _LONGEST_OPENING
        and telling.isdisjoint(beside_name)
        and not any(map(_REQUEST.search, beside_name))
    )


def asked_never_to_call(turns: Sequence[Turn]) -> bool:
    spoken = (turn.text for turn in turns if turn.speaker == "business")
    return any(_NEVER_AGAIN.search(clause) for text in spoken for clause, _ in clauses(text))


def _opening_request(turns: Sequence[Turn]) -> Turn | None:
    """The turn in which the agent first says what it wants, unless a figure came before it."""
    for turn in turns:
        if turn.speaker == "agent" and _REQUEST.search(" ".join(words(turn.text))):
            return turn
        if re.search(r"\d", in_digits(turn.text)):
            break
    return None


def _withdraws(clause: str) -> bool:
    return bool(_AGENT_WITHDRAWS.search(clause)) and not _NO_MORE.search(clause)


def _places(clause: str, own_line: list[str]) -> bool:
    if any(line in clause for line in own_line):
        return True
    return not _ASKING.match(clause) and bool(_AGENT_PLACES.search(clause))


def _accepts(clause: str) -> bool:
    return bool(_BUSINESS_ACCEPTS.search(clause)) and not _NEGATION.search(clause)


def _own_commit_words(assignment: Assignment) -> list[str]:
    """How the errand's own line begins, since a person's errand may commit in any words."""
    line = assignment.commit_line
    starts = [words(re.split(r"[{\[,.]", each)[0]) for each in (line.de, line.en)] if line else []
    return [" ".join(start) for start in starts if len(start) >= 3]
