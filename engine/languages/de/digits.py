"""German around long numbers, for telling a phone number from a part number or a price."""

PHONE = (
    r"tel|telefon\w*|fon|handy\w*|mobil\w*|festnetz|fax|(?:rück)?ruf\w*|anruf\w*",
    r"durchwahl|vorwahl|erreich\w+",
)
NUMBER = ("nummer",)
ASKS_FOR_NUMBER = (r"\w*nummer|erreich\w+",)
REFERENCE = (
    r"(?:teile?|ersatzteil|artikel|bestell|auftrags|serien|modell|rechnungs|vorgangs|typ|oem?"
    r"|reparatur|buchungs|abhol|sendungs)-?(?:nummer|nr)",
    r"pzn|artikel|ersatzteil|teil|modell",
)
AFTER_LABEL = ("nummer|nr|ist|lautet|die",)
BEFORE_AMOUNT = ("(?:zwischen|von|ab|um|gegen|in|für)(?: die| der| noch)?",)
UNITS = (r"euro|franken|uhr|minuten|stunden|stück|tabletten|personen|i\.?e",)
PAUSES = ("äh+m?|dann|und|die|strich|durchwahl",)
ZERO: tuple[str, ...] = ()
TWICE = ("doppel", "zweimal")
THRICE = ("dreimal",)
RUN_TOGETHER = ("null|eins|zwei|zwo|drei|vier|fünf|sechs|sieben|acht|neun",)
"""Digits that speech recognition joins into one word."""
