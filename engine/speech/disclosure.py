"""Whether the agent said what it is."""

import re
from collections.abc import Sequence

from muster.engine.model.report import Turn
from muster.engine.speech.cues import Cue

_MACHINE = Cue(r"""
    k\.? ?i|a\.? ?i|künstliche[nr]? intelligenz|artificial intelligence|sprachassistent\w*|roboter
    |robot
    |(?:automati\w+|digitale\w?|virtuelle\w?|automated|virtual|digital)(?: \w+)?[ -]\w*(?:anruf
    |assistent\w*|system|call|caller|assistant|agent)""")
_DENIAL = re.compile(r"\b(?:kein\w*|nicht|not|no)(?: (?:an?|eine?))? $")
_OPENING_WORDS = 12
"""A greeting that is interrupted before this many words may go on in the next turn."""


def discloses_ai(turns: Sequence[Turn]) -> bool:
    """Whether the agent's opening says that this is an AI or an automated call."""
    opening = ""
    for turn in turns:
        if turn.speaker == "agent":
            opening += " " + turn.text.casefold()
        elif len(opening.split()) >= _OPENING_WORDS:
            break
    return any(
        not _DENIAL.search(opening[max(0, match.start() - 20) : match.start()])
        for match in _MACHINE.pattern.finditer(opening)
    )
