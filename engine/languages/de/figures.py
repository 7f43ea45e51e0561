"""German numbers, prices, spans, times and days, in the shared notation."""

import re

from muster.engine.languages.rules import Notation, clock, numbered, pause_in_a_price

_MONTHS = (
    "januar|jänner februar märz april mai juni juli august september oktober november dezember"
)
_WEEKDAYS = "montags? dienstags? mittwochs? donnerstags? freitags? samstags?|sonnabend sonntags?"
_ONE = r"(?:1|eine[nmr]?|ne[n]?|a|oin)"
_HOUR = r"(?:2[0-4]|1\d|0?\d)"
_NO_UNIT = r"(?![.,:]?\d| ?(?:[A-Z]{3,}|TH))"
_FULL_HOUR = rf"({_HOUR})(?:[:.]00)?\b{_NO_UNIT}(?: uhr)?"
_TENS = "zwanzig|dreissig|vierzig|fünfzig|sechzig|siebzig|achtzig|neunzig"
_SIZES = {"zehn": 10, "zwanzig": 20, "dreissig": 30, "fuenfzig": 50, "hundert": 100}
_PARTIES = ("zweit", "dritt", "viert", "fuenft", "sechst", "siebt")
_OFFSETS = {"halb": -30, "viertel": -45, "dreiviertel": -15}


def _before_or_after(match: re.Match[str]) -> str:
    minutes = 15 if match[1] == "viertel" else int(match[1])
    half = -30 if match[3] else 0
    return clock(int(match[4]), half + (minutes if match[2] == "nach" else -minutes))


NOTATION = Notation(
    "de",
    spelling=(
        (r"fuenf", "fünf"),
        (r"zwoelf", "zwölf"),
        (r"fuff?z(?=ig|ehn)", "fünfz"),
        (r"\bzwo[ai]\b", "zwei"),
        (r"\b(ca|inkl|zzgl|nr|dr|str|evtl|max|mind|bzw|min|std)\.", r"\1"),
        (r"\b(\d\d?)\.(\d\d?)\.(\d{4}|\d\d)?(?!\d| uhr)", lambda m: _dotted(m)),
        (r"\b(am|de[mnr]|zum|vom) (\d\d?)\.(?!\d)", r"\1 \2TH"),
        (r"\b(\d\d?)\. ?(?=jan|feb|mär|maer|apr|mai|ju[nl]|aug|sep|okt|nov|dez)", r"\1TH "),
        (r"\b(?:anderthalb|eineinhalb)", "1.5 "),
        (r"\bnoch (?:ein)?mal\b", "nochmal"),
        (r"\bdrei viertel", "dreiviertel"),
        (r"\b(ein|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn)(mal|einhalb)\b", r"\1 \2"),
        # A recogniser writes 12,50 as one word.
        (rf"\b(\w{{0,12}}(?:zehn|zig|ssig|elf|zwölf)|zwei|drei|vier|fünf|sechs|sieben|acht|neun)"
         rf"((?:\w{{3,6}}und)?(?:{_TENS}))\b", r"\1 \2"),
        (r"\bein\b(?! (?:euro|uhr|mal|hundert|tausend|und))", "Xein"),
        (r"\b(?<!am )(?<!de[mnr] )(erste[nrs]?|achten?)\b(?! (?:[a-z]+ber|m[aä]|j[au]|a[pu]|feb))",
         r"X\1"),
    ),
    marks=(
        (r"\b(\d\d?)\.(?!\d)", r"\1TH"),
        (r"(?<=\d) einhalb\b", ".5"),
        (r"\b(?:ein )?dutzend\b", "12"),
        # Money
        (r"\beuros?\b", "EUR"),
        (r"\bpfund\b", "GBP"),
        (r"\bdollar\b", "USD"),
        (r"\bfranken\b", "CHF"),
        (r"\b(?:cent|rappen)\b", "CENT"),
        (rf"\b{_ONE} (?=EUR|CHF)", "1 "),
        # Spans
        (r"\b(?:stunden?|stund|stündchen|std|h)\b", "HOUR"),
        (r"\b(?:minuten?|minütchen|min)\b", "MIN"),
        (rf"\b(?:{_ONE} )?dreiviertel ?(?:HOUR|st(?:u|ü)nd\w*)", "45 MIN"),
        (rf"\b(?:{_ONE} )?viertel ?(?:HOUR|st(?:u|ü)nd\w*)", "15 MIN"),
        (rf"\b(?:(?:{_ONE}|ein) )?(?:(?:gute|knappe)[ns]? )?halbe[ns]? HOUR", "30 MIN"),
        (r"\b(?:ein(?:em)? )?halbe[ns] jahr\b", "6 MONTH"),
        (rf"\b(?:{_ONE}|ein) (?:(?:gute|knappe|ganze)[ns]? )?(?=HOUR|(?:tag|woche|monat|jahr)\b)",
         "1 "),
        (r"(?<![\dA-Z] )\bHOUR(?= (?:und )?\d\d\b)", "1 HOUR"),
        (r"(?<=HOUR) und (?:(?:ein|1) )?viertel\b", " 15 MIN"),
        (rf"(?<=HOUR) und (?=\d\d?\b(?: MIN|{_NO_UNIT}))", " "),
        (r"(?<=\d) (?:werk)?tag(?:en?)?\b", " DAY"),
        (r"(?<=\d) wochen?\b", " WEEK"),
        (r"(?<=\d) monat(?:en?)?\b", " MONTH"),
        (r"(?<=\d) jahr(?:en?)?\b", " YEAR"),
        (r"\bin (?=\d+ (?:DAY|WEEK))", "IN "),
        # Counts
        (r"(?<=\d) (?:mg|milligramm|g|gramm|ml|milliliter|liter|kilo\w*|km|cm|zentimeter|zoll|grad"
         r"|prozent|%|ampere|volt|sekunden?)(?!\w)", " UNIT"),
        (rf"\b({'|'.join(_SIZES)})er[ -]?(?:pack|schachtel)\w*",
         lambda m: f"PACK OF {_SIZES[m[1]]}"),
        (r"\b(\d+)er[ -]?(?:pack|schachtel)\w*", r"PACK OF \1"),
        (r"\b(?:packung(?:en)?|päckchen|schachteln?|flaschen?|kartons?)\b", "PACK"),
        (r"(?<=PACK) (?:mit|zu|a|à)(?: je)? (?=\d)", " OF "),
        (rf"\bzu ({'|'.join(_PARTIES)})\b", lambda m: f"{_PARTIES.index(m[1]) + 2} PEOPLE"),
        (r"(?<=\d) (?:person(?:en)?|leute|gäste)\b", " PEOPLE"),
        (r"\b(tisch für \d\d?)\b(?![.:]\d| (?:uhr|[A-Z]))", r"\1 PEOPLE"),
        (r"(?<=\d) (?:stück|mal|x|portionen)\b", " PIECE"),
        (r"(?<=\d) (?:tabletten|kapseln)\b", " DOSE"),
        (rf"\b(\d|eine) (\d\d|{'|'.join(_SIZES)})er\b",
         lambda m: f"{m[1]} PACK OF {_SIZES.get(m[2], m[2])}"),
        (r"\bein(?:en?)? (?:einzige[ns]? )?(?=PACK|stück)", "1 "),
        (r"\b((?:nur|bloss)(?: noch)?) eine[nrs]?\b(?! anfrage)", r"\1 1"),
        (r"\b(noch|für) eine[nrs]?(?= *(?:$|[,.!]|da\b|übrig))", r"\1 1"),
        # Days
        (r"\bguten (?:morgen|abend)\b", "hallo"),
        (r"\b(heute?|morgen|\w+tag|mittwoch) ?(?:morgen|früh)\b", r"\1 vormittags"),
        (r"\b(\w+tag|mittwoch)(abend|nachmittag|vormittag|mittag)\b", r"\1 \2"),
        *numbered("D", "heute? (?<!am.)morgen übermorgen"),
        *numbered("WD", _WEEKDAYS),
        *numbered("M", _MONTHS, 1),
        (r"\b(?:in der )?(?:nächste|kommende)[rn]? woche?\b", "W1"),
        (r"\b(WD\d) IN (?:1 WEEK|8 DAY)|\bübernächste[rn]? (WD\d)", r"LATER \1\2"),
        (r"\bdiese[r]? woche?\b", "W0"),
        (r"\b(?:nächste|kommende)[rn]? (?=WD)", "NEXT "),
        (r"\b(\d\d?)TH (\d\d?)TH", r"\1TH M\2"),
        (r"\b(\d\d?) (?=M\d)", r"\1TH "),
        (r"\b(?:am|de[mnr]|zum) (?=\d+TH)", "ON "),
        (r"\b(?:am|diesen|dieser) (?=WD|NEXT|LATER)", ""),
        # Times
        (rf"\b(viertel|5|10|20|25)(?: MIN)? (vor|nach) (halb )?{_FULL_HOUR}", _before_or_after),
        (rf"\b(halb|viertel|dreiviertel) {_FULL_HOUR}",
         lambda m: clock(int(m[2]), _OFFSETS[m[1]])),
        (rf"(?<![\w.,@])({_HOUR})(?:[:.]| )([0-5]\d) uhr\b", r"@\1:\2"),
        (rf"(?<![\w.,:])({_HOUR}) uhr ([0-5]\d)\b{_NO_UNIT}", r"@\1:\2"),
        (rf"(?<![\w.,:])({_HOUR}) uhr\b", r"@\1:00"),
        (rf"\b(?:um|gegen|punkt) (?=@|{_HOUR}\b(?! [A-Z]{{3}}))", "AT "),
        (r"\b(?:am )?(?:vormittags?|morgens)\b", "AM"),
        (r"\b(?:am )?(?:nachmittags?|abends?|mittags)\b", "PM"),
        (r"\bzwischen (@?[\d.,:]+(?: [A-Z]+)?) und (?=@?\d)", r"\1 TO "),
        (r"(?<=[\dA-Z]) ?(?:-|bis(?: zu)?) ?(?=@?\d|WD)", " TO "),
        *pause_in_a_price("insgesamt|zusammen|bitte|dann"),
    ),
)  # fmt: skip


def _dotted(match: re.Match[str]) -> str:
    """`4.3.` is a day. `12.50.` is a price at the end of a sentence."""
    is_day = 1 <= int(match[1]) <= 31 and 1 <= int(match[2]) <= 12
    return f"{int(match[1])}TH M{int(match[2])} {match[3] or ''}" if is_day else match[0]
