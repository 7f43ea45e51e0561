"""English numbers, prices, spans, times and days, in the shared notation."""

import re

from muster.engine.languages.rules import Notation, clock, numbered, pause_in_a_price

_MAY = (
    r"may(?=\s(?:the\s)?\d)|(?<=[\dH]\s)may|(?<=of\s)may|(?<=\bin\s)may"
    r"|(?<!you\s)(?<!they\s)(?<!\b(?:we|it)\s)(?<!\bi\s)may(?=\s?[.,!?]|$)"
)
"""The month, and not the verb."""
_MONTHS = (
    rf"jan(?:uary)? feb(?:ruary)? march april {_MAY} "
    r"june july aug(?:ust)? sept(?:ember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?"
)
_WEEKDAYS = "mondays? tuesdays? wednesdays? thursdays? fridays? saturdays? sundays?"
_HOUR = r"(?:2[0-4]|1\d|0?\d)"
_NO_UNIT = r"(?![.,:]?\d| ?(?!AM|PM)(?:[A-Z]{3,}|TH))"
_FULL_HOUR = rf"(1[0-2]|\d|(?:1\d|2[0-3])(?=:00))(?::00| o ?clock)?\b{_NO_UNIT}"
_COUNTED = (
    r"hundred|thousand|\w+ty|\w+teen|ten|eleven|twelve|oh?|oclock|[ap]m|and a|to|or|euro|pound|quid"
    r"|dollar|franc|minute|hour|day|week|month|year|pack\w*|box|bottle|piece"
)
"""What follows "one" where it is a number, unlike in "the old one"."""
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_ONES = "one|two|three|four|five|six|seven|eight|nine"
_PARTS = {"quarter": 15, "half": 30}
_HALF_OF_DAY = {"morning": "AM", "afternoon": "PM", "evening": "PM", "night": "PM"}


def _before_or_after(match: re.Match[str]) -> str:
    minutes = _PARTS.get(match[1]) or int(match[1])
    return clock(int(match[3]), minutes if match[2] in ("past", "after") else -minutes)


NOTATION = Notation(
    "en",
    spelling=(
        (r"\b(approx|incl|excl|dr|mr|mrs|ms|st|min|mins)\.", r"\1"),
        (r"(?<![a-z])([ap])\. ?m\b\.?", r"\1m"),
        (r"\ba\. ?i\b\.?", "ai"),
        # A pause inside a number, as a recogniser writes it
        (rf"\b({_TENS})[,.] (?=(?:{_ONES})\b(?! (?:moment|sec|minute)))", r"\1 "),
        (rf"\b(hundred)[,.] (?=(?:and )?(?:{_TENS})\b(?![ -]?(?:{_ONES})? ?minute))", r"\1 "),
        (r"(?<![\d.,:])([2-9])0[,.] ([1-9])(?= (?:euro|pound|dollar))", r"\1\2"),
        (r"\ban? (?=hundred|thousand)", "one "),
        (r"\b(hundred) and (?=\w+ hundred)", r"\1 Xand "),
        (r"\b(that|this|the|which|last|other|no|each|genuine|big|good) one\b(?! hundred)",
         r"\1 Xone"),
        (rf"\b((?:the|an?|your|their|our) [a-z]+(?<!s)) one\b(?![ -](?:{_COUNTED})\b)", r"\1 Xone"),
        (r"\b(?:one|a) (?:moment|second|sec)\b", "a moment"),
        (r"\b(?<!ty[ -])(first|second)\b(?! of| at\b|\W*$|[,.])", r"X\1"),
        (r"\b(tens|ones|hundreds|thousands|o)\b", r"X\1"),
        (r"(?:(?<=ty)|(?<=\d)|-)ish\b", " ish"),
    ),
    marks=(
        (r"\b(\d\d?)(?:st|nd|rd|th)\b(?! (?:street|avenue|floor))", r"\1TH"),
        (r"(?<=\d) (?:oh|o) (\d)\b", r" 0\1"),
        (r"(?<=\d) and a half\b", ".5"),
        (r"\b(\d) X?hundreds\b", r"\g<1>00s"),
        (r"\bhalf a dozen\b", "6"),
        (r"\b(?:a |1 )?dozen\b", "12"),
        # Money
        (r"\beuros?\b", "EUR"),
        (r"\b(?:pounds?|quid)\b", "GBP"),
        (r"\b(?:dollars?|bucks)\b", "USD"),
        (r"\bfrancs?\b", "CHF"),
        (r"(?<=\d) (?:cents?|pence|p)\b", " CENT"),
        (r"\ba fiver\b", "5 GBP"),
        (r"\ba tenner\b", "10 GBP"),
        (r"(?<=[A-Z]{3}) and (?=\d\d? CENT)", " "),
        # Spans
        (r"\b(?:hours?|hrs?)\b|(?<=\d )h\b", "HOUR"),
        (r"(?<=\d)[ -](?:minutes?|mins?)\b", " MIN"),
        (r"\b(?:an? |1 )?HOUR and a half\b", "90 MIN"),
        (r"\b(?:an? |1 )?HOUR and a quarter\b", "75 MIN"),
        (r"\b3 quarters of an HOUR", "45 MIN"),
        (r"\b(?:a )?quarter of an HOUR", "15 MIN"),
        (r"\b(?:a )?half(?: an)?[ -]HOUR", "30 MIN"),
        (r"\b(?:within the|a good) HOUR", "1 HOUR"),
        (r"\bhalf a year\b", "6 MONTH"),
        (r"\b(?:a )?fortnight\b", "2 WEEK"),
        (r"\b(?:a )?couple of (?=HOUR|days|weeks|months)", "2 "),
        (r"(?<!\d )(?<!EUR |GBP |USD )\ban? (?=HOUR|(?:day|week|month|year)\b)", "1 "),
        (r"(?<![\dA-Z] )(?<!per )\bHOUR(?= (?:and )?\d\d\b)", "1 HOUR"),
        (r"(?<=HOUR) and (?=\d\d?\b)", " "),
        (r"(?<=\d)[ -](?:working )?days?\b", " DAY"),
        (r"(?<=\d)[ -]weeks?\b", " WEEK"),
        (r"(?<=\d)[ -]months?\b", " MONTH"),
        (r"(?<=\d)[ -]years?\b", " YEAR"),
        (r"\bin (?=\d+ (?:DAY|WEEK))", "IN "),
        # Counts
        (r"(?<=\d) (?:mg|g|\w*grams?|ml|\w*lit(?:re|er)s?|kilo\w*|km|miles?|cm"
         r"|centimet\w+|inch\w*|degrees|percent|%|amps?|seconds|stars)(?!\w)", " UNIT"),
        (r"\b(?:packs?|packets?|box(?:es)?|bottles?|strips?)\b", "PACK"),
        (r"(?<=PACK) of (?=\d)", " OF "),
        (r"(?<=\d) (?:people|persons?|guests?)\b", " PEOPLE"),
        (r"\b((?:table for|party of) \d\d?)\b(?![.:]\d| (?:[ap]m|o ?clock|in the|\d|[A-Z]))",
         r"\1 PEOPLE"),
        (r"(?<=\d) (?:pieces?|units|x|portions)\b", " PIECE"),
        (r"(?<=\d) (?:tablets|capsules|pills)\b", " DOSE"),
        (r"\ba (\d+)[ -]PACK", r"PACK OF \1"),
        (r"\b(just|only) the one\b", r"\1 1"),
        (r"\b(?:a|a single|the one|1 (?:little|small)) (?=PACK)", "1 "),
        # Days
        (r"\bgood (?:morning|afternoon|evening)\b", "hello"),
        (r"\b(?:the )?day after tomorrow\b", "D2"),
        (r"\bthis (morning|afternoon|evening)\b", r"D0 \1"),
        (r"\btonight\b", "D0 evening"),
        *numbered("D", "today tomorrow"),
        *numbered("WD", _WEEKDAYS),
        *numbered("M", _MONTHS, 1),
        (r"(?<=M\d )(first|second)\b", lambda m: "1" if m[1] == "first" else "2"),
        (r"\b(?:of )?next weeks?\b", "W1"),
        (r"\b(?:of )?this weeks?\b", "W0"),
        (r"\b1 WEEK (?:on|from) (?=WD)", "LATER "),
        (r"\bnext (?=WD)", "NEXT "),
        (r"\b(\d\d?)(?:TH)? (?:of )?(?=M\d)", r"\1TH "),
        (r"(?<!TH )\b(M\d+) (?:the )?(\d\d?)(?:TH)?\b(?![:.]\d| [ap]m)", r"\2TH \1"),
        (r"\b(?:on |for )?the (?=\d+TH)", "ON "),
        (r"\b(?:on |this |coming )+(?=WD|NEXT|\d+TH)", ""),
        # Times
        (r"\b(?:12 )?(?:noon|midday)\b", "12 pm"),
        (rf"(?<!from )\b(?:a )?(quarter|half|5|10|20|25)(?: MIN)? (past|after|to) {_FULL_HOUR}",
         _before_or_after),
        (rf"\b(\d\d?) (?:MIN|(?=past)) ?(past|after|to) {_FULL_HOUR}", _before_or_after),
        (rf"\bhalf {_FULL_HOUR}", r"@\1:30"),
        (rf"(?<![\d.,:])({_HOUR}) ?o ?clock\b", r"@\1:00"),
        (r"(?<=\d) ([ap])m\b", lambda m: f" {m[1].upper()}M"),
        (r"\b(morning|afternoon|evening)s\b", r"\1"),
        (r"\b(?:in the |at )?(morning|afternoon|evening|night)\b", lambda m: _HALF_OF_DAY[m[1]]),
        (r"\b(by \d\d?) (W?D\d) ([AP]M)", r"\1 \3 \2"),
        (r"(?<=:\d\d) (W?D\d) ([AP]M)", r" \2 \1"),
        (rf"\bat (?={_HOUR}\b(?! (?!AM|PM)[A-Z]{{3}}| \w+ (?:street|avenue|road|lane)))", "AT "),
        (r"\bbetween ((?:[A-Z]+ )?@?[\d.,:]+(?: [A-Z]+)?) and (?=(?:[A-Z]+ )?@?\d)", r"\1 TO "),
        (r"(?<=[\dA-Z]) ?(?:-|to|till|until|through) ?(?=(?:EUR |GBP |USD )?@?\d|WD)", " TO "),
        *pause_in_a_price("altogether|in total|all in|please|then"),
    ),
)  # fmt: skip
