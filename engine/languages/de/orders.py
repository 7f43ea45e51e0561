"""German around the number in a line of an order. `en/orders.py` explains the entries."""

ONE = ("ein(?:e|en)?",)
TIMES = ("mal",)
AND = ("und", "sowie")
WITH = ("mit", "ohne")
WISHES = ("keine?n?|nicht|bitte|scharf|gut|vegetarisch|gro(?:ß|ss)|klein",)
MEASURES = (r"zoll|gramm|kilo|teilige?[sr]?|für \d|dutzend|paar",)
NUMBERED_NAMES = ("4 jahreszeiten",)
INGREDIENTS = ("käse|kaese|sorten|gänge|gaenge|korn|schätze|kostbarkeiten",)
DISHES = (
    r"pizzen|d(?:ö|oe)ner\w*|dürüm|lahmacun|gyros|\w*schnitzel|\w*salate?|\w*suppen?|currywurst",
    r"biere?|wasser|\w*schorlen?|spezi|ayran",
)
SERVINGS = (r"portionen|flaschen?|dosen?|(?:klein|gro(?:ß|ss)|mittler)e[nrs]?",)
