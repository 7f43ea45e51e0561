"""German and English as they are typed and spoken: numbers, dates, yes and no, and redaction.

Each language has a folder. Its `figures.py` rewrites numbers, prices, times and days into the
notation that `rules.Notation` describes, and its `cues.py` fills in `rules.Cues`.
`listening` and `verdicts` hold no word of any language. When a call is misjudged, look for the
structure that it shares with others before you add a word to a cue.
"""

from muster.engine.languages.any_language import entries, find_content, pattern, sentences
from muster.engine.languages.dates import read_date, read_moment, read_time
from muster.engine.languages.numerals import is_number, number_word
from muster.engine.languages.redaction import (
    contact_details,
    redact,
    redact_talk,
    reference_numbers,
    written_contacts,
)
from muster.engine.languages.rules import Cue, Cues, rules_for
from muster.engine.languages.spoken import as_spoken, breaks_off
from muster.engine.languages.typed_times import possible_moments, possible_times

__all__ = [
    "Cue", "Cues", "as_spoken", "breaks_off", "contact_details", "entries", "find_content",
    "is_number", "number_word", "pattern", "possible_moments", "possible_times", "read_date",
    "read_moment", "read_time", "redact", "redact_talk", "reference_numbers", "rules_for",
    "sentences", "written_contacts",
]  # fmt: skip
