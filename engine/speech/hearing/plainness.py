"""Whether a figure was given as the answer, or only came up.

There is no end to the ways of naming a figure without offering it: `the part comes tomorrow`,
`eighty just to come out`. So words that are not understood count against a figure: always
when they follow it, and before it when another figure competes. `known` has the agent's own words.
"""

import re

from muster.engine.speech import cues
from muster.engine.speech.cues import Cue
from muster.engine.speech.hearing.clauses import Clause
from muster.engine.speech.hearing.familiar import FAMILIAR
from muster.engine.speech.shapes.mention import Kind, Mention

_PRESENTS = Cue(r"""
    also|dann|so|then|say|nearer|erst|frühestens|looking at|it's|that's|they're|there's|it is
    |(?:it|that)(?:'d|'ll| would| will) be|yours is|(?:sind|wären|ist|wäre) (?:es|das|wir)
    |(?:es|das) (?:sind|wären|wäre)|dauert|takes?|bei uns|(?:we|i)(?:'ve got| have)
    |(?:wir|ich) hab\w*|hab\w* (?:wir|ich)|there are|(?:liegen|sind) noch
    |(?:schaue?|gucke?|tippe?|rechne|look(?:ing)?|check(?:ing)?)(?! .* (?:um|at|am|on) $).*""")
"""What comes before this has no bearing on the figure after it."""
_COSTS = Cue(r"""
    kostet|kosten|macht|sind|ist|wären?|liegt|liegen|käme\w?|kommt|is|are|be|costs?|\w+'s|comes? to
    |ich|wir|sie|i|we|you""")
_OFFERS = Cue(r"""
    hätten?|ginge|geht|passt|frei|anbieten|könnten?|kann ich|ich kann|eintragen|lücke
    |wäre (?:noch|was|etwas)|is (?:fine|free|good)|works|available|earliest|soonest|gap
    |frühestens|(?:kriegen|schaffen) wir|availability|als erstes|als 1th|1th thing|vor .* nichts
    |could|(?:i|we) can|(?:how|what) about""")
_TO_THE_CALLER = Cue("sie|ihnen|ihre?|euch|you|your|yours|bitte|please")
_FOR_A_PURPOSE = Cue(r"""
    zum \w*(?:messen|schauen|sehen|gucken)|besichtig\w+|to (?:measure|quote|have a look)""")
"""A first visit, which is not when the job is done."""
_PAST = Cue("gestern|vorhin|neulich|verkauft|hatten?|waren|yesterday|were|sold")
_CONTRAST = Cue("""
    aber|allerdings|jedoch|noch|nur|dann|danach|wobei|but|though|although|then|only|just|until|once
    |after that|selbst|selber|yourself|as well
    |(?:das|der|die) (?:ist|wäre|gilt) (?:für|pro)|(?:that|it)(?:'s| is) (?:for|per)""")
"""What ties a remark to the price before it."""
_IS_THAT = re.compile(r" (?:sind|wären|macht|kostet) (?:das|es)(?: dann| bitte)*\W*")
_OWNER = re.compile(
    r"""\b(?:der|die|das|eine?n?|the|an?|my|our)(?:\ \w+){2} | \w+\ (?:hat|has)\b | \bit\ \w+s\b
    | \b(?:bis|seit|nach|until|till|since|after)\ (?:\w+\ )?$""",
    re.VERBOSE,
)
"""Before a figure, what may be its real subject, or make it the end of something."""
_PRICE_OWNER = re.compile(
    r"""\b(?:mit|als|with|as)\ (?:\w+\ ){1,2}$ | \w+\ (?:zahlen|pays?|nimmt|charges)\b
    | \[.* | ^.*\ (?:ab|from)\ $""",
    re.VERBOSE,
)
"""Before a price, who alone pays it, a gap in the transcript, or what makes it a threshold."""
_WITH_WHOM = re.compile(r" (?:bei (?:frau|herrn|doktor|dr)|with)(?: \w+){1,2}")
_COUNTED_THING = re.compile(r"^(?: (?!(?:in|im|at|am|on|by|bis|für|for|sind|are)\b)\w+){1,3}")


def strange_words(text: str, known: frozenset[str]) -> frozenset[str]:
    return cues.content_words(cues.YES.removed_from(text)) - FAMILIAR - known


def is_offered(figure: Mention) -> bool:
    """Whether a phrase singles it out from other days or times."""
    return _OFFERS.within(f"{figure.before}#{figure.after}")


def is_harmless(remark: str, known: frozenset[str]) -> bool:
    """Whether it is understood, or else tells the caller what to do next."""
    agreeable = _TO_THE_CALLER.within(remark) or _OFFERS.within(remark)
    return agreeable or not strange_words(remark, known)


def is_plain(figure: Mention, clause: Clause, known: frozenset[str], *, alone: bool) -> bool:
    """Whether its own clause is understood well enough to take it for an answer.

    `alone` says that its kind was to be expected, and that the reply has no other of that kind.
    """
    before, after = figure.before, figure.after
    if figure.kind is Kind.PRICE:
        # An estimate passes no budget, so it needs less to stand on.
        vague = len(figure.readings) > 1 or cues.HEDGE.within(clause.text)
        if vague or cues.TOTAL.within(f"{before}#{after}") or _IS_THAT.fullmatch(after):
            return True
        if cues.WITH.opens(after):
            after = cues.FEE.removed_from(after)
    elif figure.kind is Kind.QUANTITY:
        after = _COUNTED_THING.sub("", after)
    elif figure.kind is not Kind.MINUTES and _FOR_A_PURPOSE.within(clause.text):
        return False
    elif is_offered(figure) or _TO_THE_CALLER.within(f"{before}#{after}"):
        return True
    elif figure.kind is not Kind.MINUTES:
        after = _WITH_WHOM.sub("", after)
    if strange_words(after, known) or _PAST.within(clause.text):
        return False
    expected = (alone or figure.corrects) and not _belongs_elsewhere(figure, known)
    return expected or _is_presented(figure, known)


def _is_presented(figure: Mention, known: frozenset[str]) -> bool:
    phrases = [_PRESENTS, cues.CORRECTION]
    phrases += [_COSTS, cues.SUMMING] if figure.kind is Kind.PRICE else []
    leads = (cue.pattern.split(figure.before)[-1] for cue in phrases)
    return not strange_words(figure.before, known) or any(
        not strange_words(lead, known) for lead in leads
    )


def _belongs_elsewhere(figure: Mention, known: frozenset[str]) -> bool:
    """`The quiz starts at eight` is the quiz's time, and `members pay thirty` is their price."""
    owner = (_PRICE_OWNER if figure.kind is Kind.PRICE else _OWNER).search(figure.before)
    return owner is not None and bool(strange_words(owner[0], known))


def is_only_a_heading(figure: Mention, remark: str, known: frozenset[str]) -> bool:
    """In `Friday, I'm on another job` the day is what the remark is about."""
    bare = not (is_offered(figure) or cues.CONFIRMING.within(f"{figure.before}#{figure.after}"))
    return figure.is_moment and bare and not is_harmless(remark, known)


def leaves_open(remark: Clause, known: frozenset[str]) -> bool:
    """`Und dann sehen wir weiter` makes an estimate of a price, whatever exactly it means."""
    text = remark.text
    included = cues.INCLUDED.within(text) and not cues.ADDED.within(text)
    if included or cues.FREE.within(text) or cues.NO_PRICE.within(text):
        return False
    tied = any(cue.within(text) for cue in (_CONTRAST, cues.ADDED, cues.CONDITION, cues.FEE))
    rest = cues.ADDED.removed_from(text)
    for each in remark.mentions:
        rest = rest.replace(each.text, "")
    return (tied or remark.has_loose_number) and bool(strange_words(rest, known))
