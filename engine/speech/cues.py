"""The words that say what a figure is, and whether it holds. All apply to text in digits."""

import re
from functools import cached_property, lru_cache

from muster.engine.speech.numerals import WORD


class Cue:
    """Alternatives that match as whole words. Compiled on first use, to keep start-up short."""

    def __init__(self, alternatives: str) -> None:
        self.source = r"(?<!\w)(?:" + re.sub(r"\s*\n\s*", "", alternatives) + r")(?!\w)"

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self.source)

    @cached_property
    def _at_end(self) -> re.Pattern[str]:
        return re.compile(self.source + r"(?: (?:an?|the|die|der|eine[rn]?|noch|von|of))*\W*$")

    def within(self, text: str) -> bool:
        return self.pattern.search(text) is not None

    def opens(self, text: str) -> bool:
        return self.pattern.match(text.lstrip(" ,.:-")) is not None

    def closes(self, text: str) -> bool:
        return self._at_end.search(text) is not None

    def removed_from(self, text: str) -> str:
        return self.pattern.sub("", text)


# Whether a figure holds

YES = Cue("""
    ja|jawohl|jo|joa|jep|jup|genau|richtig|stimmt|korrekt|passt|exakt|klar|gerne?|natürlich|sicher
    |in ordnung|einverstanden|bestätigt?|notiert|eingetragen|reserviert|gebucht|abgemacht
    |(?:das )?geht(?: klar)?|machen wir|so ist es|selbstverständlich|perfekt|yes|yeah|yep|yup|aye
    |correct|right|exactly|sure|certainly|absolutely|indeed|of course|confirmed|that's (?:it|fine)
    |that works|spot on|perfect|we (?:do|can)|booked|agreed""")
"""Any yes, including those that are only a way to begin a sentence."""
HARMLESS = Cue(r"""
    (?:gar |überhaupt )?kein (?:problem|thema|ding)|no (?:problem|worries|bother)
    |(?:not|\w+n't be) a problem|not (?:too )?long|nicht lange|nicht wahr|isn't it
    |(?:nicht|no|not) (?:mehr|more|länger|longer|später|later) (?:als|than)
    |(?:nicht|not) (?:vor|before|until|unter|under)|no (?:extra|additional|delivery) \w+
    |keine (?:\w*gebühr\w*|\w*kosten)|nicht (?:inbegriffen|enthalten|dabei)|not includ\w+
    |if i'm not mistaken|wenn ich mich nicht irre|vor .{1,30} (?:wird das|geht) nichts""")
"""Negative words that deny no figure."""
NEGATION = Cue(r"nicht|nichts|nix|kein\w{0,2}|nie|not|\w+n't|cannot|never|nothing|none|no longer")
NOT = Cue(rf"""
    {NEGATION.source}|warteliste|wait(?:ing)? ?list|ausgebucht|belegt|besetzt|voll
    |(?:schon|bereits) (?:reserviert|gebucht)|already (?:booked|reserved)|vergeben|ausverkauft
    |unmöglich|geschlossen|ruhetag|urlaub|schlecht|weg|abgesagt
    |(?:haben|ist|sind)(?: \w+){{0,2}} zu$
    |no(?= (?:\w+ )?(?:tables?|slots?|appointments?|space|room|availability
    |chance|good|way|longer|more))|fully booked|booked (?:up|out|solid)
    |full(?! (?:service|pack|box|\w+ up))|taken|gone|closed|shut|sold out|out of stock|unavailable
    |impossible|cancell?ed|is out|schwierig|eng|komplett reserviert|alles reserviert|dicht|leer
    |alle$|(?<!gut )aus$|bezweifle|kaum|doubt|tricky|difficult|rammed|packed|busiest|no can do
    |struggle|unlikely|sold|be lucky""")
"""A negation, or another way of saying that something is not to be had."""
NO = Cue("""
    nein|nee+|nö|no|nope|nah|leider|unfortunately|i'm afraid|falsch|wrong|incorrect|tut mir leid
    |bedaure""")
SPOKEN_FOR = Cue(
    "für (?:eine?n? )?(?:andere\\w? )?kund\\w+|abgelaufen|out of date|expired|spoken for"
)
"""Stock that is there and cannot be had."""
REGRET = Cue("leider|tut mir leid|sorry|i'm afraid|unfortunately")
POINTS_BACK = Cue(r"""
    ^(?:(?:ach|ah|oh|nein|nee|no|aber|but|sorry) )*
    (?:da|den|that|those|they|it|(?:das|der|die) (?:ist|sind|geht|wird|hab\w*|hat))
    |(?:find|see) (?:it|them|any)|(?:finde?|sehe?) (?:ich )?(?:sie|es|die|keine)""")
"""Marks a remark about what was just said."""
TABLE_BACK = Cue(r"""
    (?:tisch|table) .{0,20}(?:wieder|zurück|back)|(?:done|finished|out) by
    |(?:fertig|raus) sein""")
"""When guests have to leave, which takes nothing from a yes to their coming."""
RESERVATION = Cue("""
    aber|allerdings|jedoch|nur|erst|ausser|but|however|although|though|only|except|vielleicht
    |eventuell|maybe|perhaps|possibly|might|glaube?|think|sorry""")
"""What takes the force out of a yes."""
STALLING = Cue(r"""
    moment\w*|augenblick|sekunde|(?:schaue?|gucke?|sehe?|frage?|prüfe?|rechne)(?! sie)|nachsehen
    |nach(?:schauen|fragen|rechnen|gucken)|schauen|hallo|wie bitte|ja,? bitte(?=\?)
    |guten (?:tag|abend|morgen)|wiederholen|hold on|hang on|let me
    |i'll (?:check|see|ask|look|have a look)|checking|2th|sec|hello|pardon|say that again|go on
    |speaking|bear with""")
CORRECTION = Cue("""
    nein|nee+|quatsch|entschuldigung|entschuldigen sie|verzeihung|pardon|sorry|halt|stopp|doch
    |ich meine?|meinte|korrigiere|korrektur|besser gesagt|beziehungsweise|bzw|sondern|eher|lieber
    |sagen wir|moment|warten sie|äh+m?|ach|no|actually|i meant?|make (?:that|it)|rather|correction
    |wait|hang on|hold on|oops|apologies|more like|instead|let's say|oh|er+m?|uh|um(?=,)|call it
    |warte|verrutscht""")
RETRACTION = Cue(r"""
    stimmt (?:so |doch |gar |ja )*nicht|falsch\w{0,2}|verrechnet|vertan|verlesen|verguckt|vertippt
    |versprochen|geirrt|irrtum|mein fehler|vergessen sie|alte[rn]? preis\w?|doch nicht|verwechselt
    |wrong|(?:that's|that is|that was) not (?:right|correct)|(?:isn't|wasn't|can't be) right
    |scratch that|my (?:mistake|bad)|a mistake|ignore that|forget (?:that|what)|misread|misspoke
    |miscounted|old price|tell a lie""")
FORMER = Cue("""
    (?:an)?statt|anstelle|früher|vorher waren|war(?:en)?(?: es| mal)?|kostete|bisher|letztes jahr
    |instead of|rather than|used to (?:be|cost)|was|were|down from|last year|had|hatten?""")
"""Directly before a figure that no longer holds."""
USUALLY = Cue("normalerweise|normal|sonst|regulär|eigentlich|normally|usually|ordinarily|regular")
HEDGE = Cue(r"""
    ca|circa|zirka|etwa|ungefähr|rund|um die|so um|so bei|gegen|grob|knappe?n?|gute[n]?(?= ?$)|fast
    |schätz\w+|geschätzt|vielleicht|wahrscheinlich|vermutlich|voraussichtlich|wohl|eventuell|evtl
    |glaube?|denke?|dürfte\w?|müsste\w?|könnte|oder so|pi mal daumen|über den daumen|in dem dreh
    |je nach\w*|unverbindlich|ohne gewähr|richtwert|mindestens|wenigstens|höchstens|maximal|bis zu
    |aufwärts|oder mehr|an die|(?:mehr|weniger) als|plus minus|in der regel|meistens|about|around
    |approx\w*|roughly|rough|nearly|almost|maybe|perhaps|probably|likely|ballpark|estimated?|guess
    |think|reckon|i'd say|or so|ish|give or take|or thereabouts|something like|somewhere|should be
    |could be|might|region of|depend\w+|at least|at most|(?<!gone )up to|upwards?|or more|minimum
    |maximum|(?:more|less) than|more or less|start(?:s|ing)?(?: at| from)?|typically|close to
    |best part of|a good|north of|shy of|just (?:over|under)|hopefully|im schnitt|durchschnitt\w*
    |on average|los(?=\W*$)(?<!viel los)|aus dem (?:bauch|kopf)|off the top of my head|offhand
    |(?:best|worst) case|at (?:best|worst)|(?:besten|günstigsten|schlimmsten) ?falls?
    |bestimmt|locker|irgendwas|sowas""")
BOUND = Cue("""
    ab|from|unter|über|under|over|below|above|bis|gut|within|innerhalb|nach|after|vor|before""")
"""Directly before a figure that is only a limit."""
DOUBT = Cue(r"""
    schätzung|geschätzt|richtwert|unverbindlich|ohne gewähr|kein festpreis|nicht garantieren
    |(?:kann|könnte)(?: \w+){0,3} (?:mehr|teurer)|kommt (?:\w+ )?(?:drauf|darauf) an|je nach\w*
    |nicht (?:genau sagen|versprechen|sicher)|nageln sie mich|an estimate|a guess
    |(?:could|might|may|can) (?:\w+ )?(?:be more|go up|cost more|change|vary)|depend(?:s|ing)
    |not (?:a )?(?:fixed|firm|sure)|can't (?:promise|guarantee)|don't (?:quote|hold) me""")
"""A remark that makes an estimate of a price already given."""
EXACT = Cue("genau|exakt|glatt|festpreis|fest|exactly|precisely|fixed|firm|flat")
FIXED = Cue("""
    festpreis|fester preis|verbindlicher preis|(?:fixed|firm|exact) (?:price|quote)|festen preis
    |verbindlichen preis|genauen preis""")
CHECKING = Cue(r"""
    richtig|korrekt|stimmt|bestätig\w+|in ordnung|passt|verbindlich|einverstanden|oder(?=\?)
    |ja(?=\?)|bleibt es dabei|right|correct|confirm\w*|ok(?:ay)?|agreed|go ahead|yes(?=\?)
    |place (?:the|that|this)""")
"""In a question that asks for figures to be confirmed."""
CONDITION = Cue("""
    wenn(?! (?:sie (?:wollen|möchten|mögen)|ihnen das|das passt))|falls|sofern|vorausgesetzt|solange
    |andernfalls|ansonsten|if(?! (?:you like|you want|that's|that suits|that works|that\\W*$))
    |assuming|unless|provided|as long as|otherwise""")
ELSEWHERE = Cue(r"""
    kolleg\w+|nebenan|woanders|anderswo|konkurrenz|\w*händler|online|andere|internet|webs\w+
    |homepage|letzte[nsm]? (?:woche|monat|jahr|mal)|früher|damals|bisher|gekostet|dealer\w*
    |elsewhere|next door|down the road|other (?:places?|shops?|garages?|people)|they charge|amazon
    |listenpreis|uvp|list price|rrp|last (?:week|month|year|time)|used to|filiale|gro(?:ss)?handel
    |zentrallager|branch|supplier|wholesaler|depot|warehouse|on order|bestellt|im zulauf|unterwegs
    |erwarten|expecting|due in""")
"""Another business's figure, or another day's."""
COLLECTING = Cue(r"\w*abhol\w+|holen|collect\w*|pick(?: it)? ?up")
DELIVERING = Cue(r"\w*liefer\w+|deliver\w*")
OURS = Cue("bei uns|wir nehmen|we do it|we charge|with us")
NO_PROBLEM = Cue(r"""
    kein (?:problem|thema|ding)|no (?:problem|worries|bother)|(?:not|\w+n't be) a problem""")
REQUEST = Cue(r"könn\w+ sie|could you|can you")
CONFIRMING = Cue(r"""
    genau|richtig|stimmt|korrekt|passt|geht|klar|gerne?|natürlich|in ordnung
    |(?:haben wir|we have)(?=[,.!]|$| (?:noch|was|etwas|da|einen tisch|a table|space|room|that|it))
    |machen wir|frei|möglich|notiert|eingetragen|correct|that's right|exactly|certainly|of course
    |fine|works|possible|available|free|we (?:do|can)|ist gut|sieht gut aus|looks good|that's it
    |booked in|lovely|great|prima|super|confirmed|hätte\w? (?:ich|wir)|(?:kann|könnte) ich
    |können wir|lässt sich|(?:kriegen|bekommen|schaffen) wir|(?:hab|habe) ich(?= noch| was|[,.!])
    |selbstverständlich|jawohl|einverstanden|perfekt|sicher|sure|absolutely|you got it|i can|i could
    |sounds good|perfect|spot on|all set|will do|see you|bis (?:dann|gleich|später)""")
"""A yes that is meant."""
OPEN_QUESTION = Cue(r"""
    (?:(?:und|and|an|at|zu|um|für|for|bis|on) ){0,2}(?:was(?! (?:that
    |it|this|the))|wie|wann|wieviel|welche\w?|how(?! about)|what(?! about)|when|which)""")

# What a price is the price of

TOTAL = Cue(r"""
    insgesamt|zusammen|gesamt\w*|summe|end(?:preis|betrag|summe)|komplett\w*|alles in allem
    |für alles|unterm strich|festpreis|pauschal|total|altogether|all together|all[ -]in|in all
    |overall|for everything|for the lot|all told|fixed price|beide|both|for the pair|brutto""")
SUMMING = Cue(r"""
    macht|ergibt|sind wir bei|komm\w+ (?:\w+ ){0,2}auf|comes? to|makes|brings it to|works out
    |call it""")
FEE = Cue(r"""
    liefer(?:ung|kosten|gebühr\w*|pauschale)|\w*gebühr\w*|anfahrt\w*|\w*zuschlag|\w*aufschlag
    |aufpreis|pfand|versand\w*|trinkgeld|anzahlung|mehrwertsteuer|mwst|steuer|delivery|fees?
    |surcharge|(?:service|card|extra) charge|call[ -]?out|deposit|tip|shipping|postage|vat|tax""")
WITH = Cue("mit|samt|inklusive|inkl|einschliesslich|with|including|incl|includes?|inclusive of")
INCLUDED = Cue(r"""
    inklusive|inkl|einschliesslich|enthalten|enthält|inbegriffen|drin|dabei|davon|darin|eingerechnet
    |mit bei|beinhaltet|includ\w+|incl|inclusive|of which|of that|covers|in there|in that""")
ADDED = Cue(r"""
    plus|zuzüglich|zzgl|dazu|hinzu|extra|obendrauf|drauf|zusätzlich|ohne|exklusive|netto|\+
    |nicht (?:\w+ )?(?:inbegriffen|enthalten|dabei|drin)|on top|additional|another|excluding|without
    |ex|before|(?:not|\w+n't) includ\w+""")
FREE = Cue(r"kostenlos|kostenfrei|gratis|umsonst|frei|free|kein\w*|nichts|no|nothing")
NO_PRICE = Cue(r"""
    mindest(?:bestell\w+|wert|umsatz|betrag)|rabatt|nachlass|gutschein|wechselgeld|schein|budget
    |limit|obergrenze|sparen|günstiger|billiger|weniger(?! als)|minimum (?:order|spend)
    |orders? (?:over|above|of)|discount|voucher|off(?! the (?:shelf|top))|change (?:for|from)
    |^change|note|save|cheaper|rausgeben|herausgeben|strafe|ausfall\w+|storno\w*|cancellation
    |no-show|worth|wert""")
"""Money that is not what anything costs."""
REDUCED = Cue(r"abzüglich|nach abzug|after|\w*(?:rabatt|gutschein) (?:sind|wären|macht)")
RATE = Cue(r"""
    (?:pro|die|je|per|an|the) (?:angefangene )?(?:stunde|hour|\w*meter|(?:square )?metre|qm|mile)
    |stundensatz|stundenlohn|hourly|/ ?(?:h|std|hour)""")
PERIOD = Cue("(?:pro|je|am|im|per|a|each) (?:tag|nacht|woche|monat|day|night|week|month)")
EACH = Cue("pro|je|jeweils|das stück|each|per|apiece|a head|a pop")

# What kind of figure is meant

ASKS_PRICE = Cue(r"""
    kost\w+|\w*preis\w?|\w*betrag|\w*summe|teuer|macht (?:das|es)|wie ?viel (?:macht|ist|wäre|sind)
    |how much|price|costs?|total|charge|come to|quote|\w*gebühr|fee""")
ASKS_MINUTES = Cue(r"wie lange|dauer\w*|\w+zeit(?<!uhrzeit)|minuten|how long|minutes|how soon|wait")
ASKS_QUANTITY = Cue("""
    wie ?viele(?! minuten)|anzahl|menge|how many(?! minutes)|quantity|wie ?viel haben""")
ASKS_TIME = Cue("wann|uhrzeit|wie ?viel uhr|what time|when|which time")
ASKS_DATE = Cue("wann|welche[mn] tag|when|(?:which|what|earliest) (?:day|date)")
SAYS_PRICE = Cue(r"""
    macht|kost\w+|\w*preis|\w*betrag|\w*summe|insgesamt|costs?|price|total|comes? to|charge
    |altogether""")
IS = Cue("(?:sind|wären|ist|wäre) (?:es|das)|it's|that's|it is|it'd be|it'll be")
SAYS_MINUTES = Cue(r"dauer\w+|lieferzeit|wartezeit|takes?")
SAYS_TIME = Cue("um|gegen|at")
SAYS_PRICE_AT = Cue(r"(?:looking|start\w*|out|in) at|so um")
COUNTED = Cue("""
    da|vorrätig|auf lager|übrig|im regal|left|in stock|on the shelf|of (?:them|those|us|you)|davon
    |stück|personen|leute|people|tische?|tables?""")
WEEKDAY = Cue(r"\w+tag|mittwoch|sonnabend|(?!today)\w+day")
HAVING = Cue("haben|habe|hab|noch|nur|have|got|only")
PARTY = Cue(r"(?:tisch|table|platz|reservierung|booking)(?: \w+)? (?:für|for)|party of")
ORDERING = Cue(r"bestell\w+|hätte gerne?|möchte|also|bitte|order|like|so that's|please")
NEVER_COUNTED = Cue(r"""
    \w*(?:tisch|termin|frage|ung|preis|anruf|assistent|gebühr|stunde)|ki|automati\w+|paar|bisschen
    |table|appointment|question|order|booking|reservation|price|quote|call|total|delivery|ai
    |automated|few|couple|bit|little|lot|fixed|firm|look""")
ONLY = Cue("nur|bloss|lediglich|only|just|last")
CONTENTS = Cue(
    "drin|enthalten|(?:pro|je) (?:portion|packung)|(?:per|in an?|in each) (?:portion|pack|box)"
)
"""Beside the number of pieces in one portion or pack."""
OPENING_HOURS = Cue(r"""
    geöffnet|(?<!alles )offen|öffnen|schliess(?:en|t)|öffnungszeit\w*|feierabend|küche
    |(?:haben|machen) .{0,25}(?:auf|zu)$|(?:we|we're|are|only) open|open (?:until|till|from|at)
    |opens|close|closes|closing|shut|kitchen|last orders|mittagspause|lunch break
    |sprech(?:stunde|zeit)\w*|(?:opening|surgery) hours""")
ASIDE = Cue(rf"""
    {TABLE_BACK.source}|rufen?|ruft|anrufen|zurückrufen|melden|vorher|früher|her|im ofen|seit
    |call|ring|phone|beforehand|early|earlier|ago|in the oven|anmeldung|schon um|versuchen
    |probieren|warten sie|back by|(?:please|you|to|^) ?arrive|try|away|from you|entfernt
    |spätestens bis|(?:close|shut|schliessen) in|bescheid|ihnen(?: \w+)? sagen|let you know|tell you
    |get back to""")
"""Beside a time or a duration that is not the one asked for."""
GIVE_ME = Cue("give me|geben sie mir")
"""Asks for patience, unless the question was how long."""
HOLDING = Cue("halten|hold")
"""Beside the point too, unless it is how many hours something is put by."""

_GERMAN_FILLERS = """
    aber ach alles also am an anbieten auch auf aus bar bei bekomme bekommen betrag beträgt bin bis
    bitte bleibt brutto da dafür danke dann das dem den denn der die dies doch ein eine einen einer
    entweder er es etwa euch fest frei für ganz gar geht genau gern gerne gesagt ginge glatt gleich
    gut hab habe haben hat heute hier hm hätte hätten ich ihn ihnen ihr ihre im in ist ja jetzt kann
    kasse klar kommen kommt kosten kostet krieg kriege können könnte könnten leider leute liegen
    liegt machen macht mal man mehr mhm mir mit na nach natürlich ne nee nehmen nein nicht noch nun
    nur oder ok okay passt personen preis richtig sag sage sagen sagt schon sein sich sie sind so
    sondern stimmt stück termin tisch uhr um und uns viel von war waren was werden wie wieviel wir
    wird wär wäre wären würd würde würden zahlen zeigt zu zum zur zwischen äh ähm
"""
_ENGLISH_FILLERS = """
    a afraid ah all already alright am and appointment are at be been between but by can charge come
    comes correct cost costs could d did do does either er erm even exactly fine flat for free from
    go going gonna got have how huh i if instead is it just ll looking love m madam make makes mate
    me more much my no not now of offer oh ok okay on only or pay people please price re right s
    said say says sir slot still suit sure t table take tell thank thanks that the then there they
    this till to today uh us ve we well what which will with work works would yeah yes you your
"""
_FILLERS = frozenset((_GERMAN_FILLERS + _ENGLISH_FILLERS).split())


def names_something(text: str) -> bool:
    """Whether the text begins with a word such as `Pizzen`, rather than one such as `bitte`."""
    word = re.match(rf" ?({WORD})", text)
    if word is None or not content_words(word[1]):
        return False
    return not any(cue.opens(text) for cue in (HEDGE, WITH, ADDED, EACH, FEE, NOT))


@lru_cache(maxsize=1024)
def content_words(text: str) -> frozenset[str]:
    """The words that name something, such as a dish."""
    for cue in (HEDGE, CORRECTION, RETRACTION, TOTAL, SUMMING, BOUND, USUALLY):
        text = cue.removed_from(text)
    return frozenset(re.findall(WORD, text)) - _FILLERS
