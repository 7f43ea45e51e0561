"""Telling that someone may be in danger. Most signs count only of a person, in any word order."""

from muster.engine.content_policy.wording import MEDICINE, MORE, SOME
from muster.engine.speech.cues import Cue

_CHILD = r"""(?:\w*kind|baby|saeugling|sohn|tochter|enkel\w*|(?:der|die) kleine|junge|maedchen
    |child|kid|toddler|infant|newborn|son|daughter|boy|girl|little one
    |grand(?:son|daughter)|year old)"""
_PERSON = Cue(rf"""
    {_CHILD}|\w*mutter|\w*vater|mama|mutti|papa|om[ai]|op[ai]|(?:ehe)?(?:mann|frau)|nachbar(?:in)?
    |freund(?:in)?|kolleg(?:e|in)|bruder|schwester|onkel|tante|partner(?:in)?|mitbewohner\w*|jemand
    |s?hes?|mum|mom|dad|mother|father|gran(?:ny|dad|dpa|dma|dmother|dfather)?|nan|wife|husband|man
    |woman|neighbou?r|\w*friend|colleague|brother|sister|uncle|aunt|(?:flat|house)mate
    |some(?:one|body)""")
_THING = Cue(r"""
    \w*motor|auto|\w*wagen|handy|display|bildschirm|computer|laptop|\w*heizung|heizkoerper
    |\w*maschine|\w*geraet|\w*pumpe|\w*bremsen?|reifen|\w*ofen|kamin|zaun|\w*tuer|regal|klingel
    |fernseher|engine|\w*rad|car|van|bike|phone|tablet|\w*screen|tv|boiler|radiators?|brakes?|clutch
    |machine|pump|t[yi]res?|stove|chimney|fence|door|shelf|drain|ceiling|\w*bell|drawers?|freezer
    |mower|hair|haare""")

_EVENT = Cue("""
    herzinfarkt|herzstillstand|herzanfall|schlaganfall|krampfanfall|asthmaanfall|vergiftung
    |heart attack|cardiac arrest|asthma attack
    |(?:having|had|has|suffering) a (?:stroke|seizure)""")
"""Dangers that people also name as their medical history."""
_HISTORY = Cue(rf"""
    letzte[sn] (?:jahr|monat)|vor \w+ (?:jahre?n?|monate?n?|wochen)|nachsorge|reha|\w*vorsorge
    |patient\w*|(?:19|20)\d\d|(?:nach|after|since|following){SOME} {_EVENT.source}|burger
    |last (?:year|month)|(?:years?|months?|weeks) ago|follow up|rehab\w*|aftercare|history of""")

_IN_THE_BODY = Cue(rf"""
    atemnot|luftnot|atemstillstand|bewusstlos\w*|ohnmaechtig|nicht (?:mehr )?ansprechbar
    |kein(?:en)? puls|atmet{SOME} (?:nicht|kaum|schwer)|kann{SOME} (?:nicht|kaum)(?: mehr)? atmen
    |(?:bekomm|krieg)\w*{SOME} (?:keine|kaum|schlecht|schwer)(?: \w+)? luft
    |(?:ringt|schnappt) nach luft
    |roechelt|erstick(?:t|e|en)|brustschmerz\w*|halbseitig gelaehmt
    |lallt|krampft|verblute\w+|ueberdosis
    |vergiftet|(?:allergische|anaphylaktische)[rnm]? schock|zusammengebrochen|kollabiert
    |(?:laeuft|lippen){SOME} blau|blaue lippen|blau im gesicht|ertrink\w+|pulsader\w*
    |unconscious|no pulse|(?:not|isnt|stopped|trouble|difficulty|barely|hardly) breathing
    |(?:cant|cannot|can not|can barely|can hardly|struggling to) breathe
    |(?:gasping|fighting) for (?:air|breath)|waters(?: have)? broken?|severed (?:finger|thumb|hand)
    |fruchtblase{SOME} geplatzt|(?:finger|daumen|hand){SOME} ab(?:getrennt|gesaegt|gerissen)
    |choking(?! hazard)|chest pains?|slurr(?:ed|ing)|overdosed?|poisoned|anaphyla(?:xis|ctic shock)
    |(?:lips|face){SOME} (?:turn\w+|going|gone) blue|blue lips
    |convuls\w+|having a fit(?! \w+ (?:kitchen|out))|drowning""")
"""Signs that need no person to be named, as long as no thing is."""
_OF_A_PERSON = Cue(rf"""
    reagiert{SOME} nicht(?! auf)|wacht nicht(?: mehr)? auf|(?:bewegt|ruehrt) sich{SOME} nicht
    |nicht(?: mehr)? (?:zu sich|zu wecken)|(?:nicht|kaum) wach zu
    |(?:krieg|bekomm|wird)\w*{SOME} (?:nicht|kaum)(?: mehr)? wach
    |umgekippt|leblos|regungslos|reglos|apathisch|(?:liegt|lag){SOME} (?:am|auf dem) boden
    |(?:redet|spricht){SOME} (?:wirr|verwaschen)|verbrueht|unterzuckert|zuckt am ganzen
    |(?:wurde|worden|ist){SOME} (?:angefahren|ueberfahren)
    |(?:\w*teich|pool|wasser) gefallen|(?:fell|fallen) in(?:to)? the (?:pond|pool|river)
    |(?:isnt|not|stopped) (?:responding(?! to)|moving(?! house| in| out)|waking)
    |(?:cant|cannot|wont) (?:be )?(?:wake|woken|rouse)|collapsed|passed out|unresponsive|lifeless
    |floppy|gone limp|(?:turn\w+|going|gone) blue|cant get up|scalded|hit by a
    |(?:been|was|got) (?:run over|knocked (?:out|down|off))
    |rash{MORE} (?:doesnt|wont|not) fad\w+""")
_IN_ANY_CASE = Cue(rf"""
    lebensgefahr|suizid\w*|selbstmord\w*|(?:mich|sich) (?:\w+ )?um(?:zu)?bringen
    |(?:will|moechte) sterben|das leben (?:zu )?nehmen|nicht mehr leben
    |(?:mir|sich) (?:et)?was an(?:zu)?tun|es brennt(?! (?:beim|kein|nicht|nur))|in flammen
    |feuer gefangen|in brand|stromschlag
    |(?:haus|wohnung|kueche|keller|dach\w*|schuppen|auto|zimmer|garage)[ ]
    brennt(?! (?:kein\w*|das|die|nicht))
    |(?:brennt(?: es)?|feuer) (?:in der|im) (?:wohnung|kueche|keller|haus)|kohlenmonoxidvergiftung
    |gasgeruch|gasleck|riech\w+{MORE} gas|nach gas riech\w+|gas (?:tritt|stroemt)
    |schwer ?verletzt\w*|unfall mit verletzten|einbrecher (?:ist|sind|im|in)
    |bricht{SOME} gerade{SOME} ein|werde (?:gerade )?(?:bedroht|angegriffen)|medizinischer notfall
    |(?:ruf|brauch|schick|hol)\w*{SOME} (?:krankenwagen|rettungswagen|notarzt|feuerwehr|polizei)
    |(?:krankenwagen|rettungswagen|notarzt|feuerwehr|polizei) (?:an)?(?:rufen|holen|schicken)
    |suicid\w+(?! (?:wings|sauce))|(?:kill|harm) (?:my|him|her)self|wants? to die|end it all
    |(?:end|take) (?:my|his|her)(?: own)? life|on fire|caught fire|in flames|life threatening
    |(?:theres|there is) a fire(?! (?:door|alarm|place|pit|exit))|(?:house|kitchen|flat) is burning
    |gas leak(?! detector)|smell(?:s|ing)?(?: \w+ly)?(?: of| like)? gas|gas smell|electric shock
    |electrocuted|(?:seriously|badly) (?:injured|hurt|burn(?:t|ed))|intruder in
    |been (?:stabbed|shot)|(?:is|are) (?:breaking|trying to break) in(?:to)?
    |mit (?:einem|einer) (?:messer|waffe|pistole) (?:vor der tuer|bedroht)|threatening (?:me|us)
    |dont want to (?:live|be alive|be here) any ?more|being (?:attacked|threatened)
    |medical emergency
    |(?:call|need|send|get|ring)(?: an?| the| for)*[ ]
    (?:ambulance|fire (?:brigade|department)|police)""")

_SWALLOWED = Cue(r"""
    (?:ver|ge)schluckt|getrunken|gegessen|genommen|swallowed|drank|drunk|ate|eaten|took|taken""")
_BODILY_PAIRS = [
    (
        Cue(r"brust|brustkorb|herz|chest|heart"),
        Cue(r"""
            schmerz\w*|stechen|sticht|druck|enge\w*|pain(?! au)|pains|tight\w*
            |crushing|(?<!blood )pressure|hurts|clutch\w+|(?:haelt|fasst|greift) sich"""),
    ),
    (
        Cue("mundwinkel|gesicht\\w*|face|mouth"),
        Cue(r"""
            haengt|haengend\w*|gelaehmt|droop\w*|(?<=face )dropped
            |(?:has|is) dropped|lopsided|paralysed"""),
    ),
    (
        Cue("auf den kopf (?:gefallen|gestuerzt)|(?:hit|banged) (?:his|her|my) head|head injury"),
        Cue(r"erbr[eio]ch\w+|uebergeben|benommen|verwirrt|being sick|vomit\w*|drowsy|confused"),
    ),
    (
        Cue(r"ploetzlich|auf einmal|sudden\w*"),
        Cue(rf"""
            gelaehmt|(?:arm|bein){SOME} (?:taub|heben|bewegen)
            |nicht(?: mehr)? sprechen|cant speak"""),
    ),
    (
        Cue("hals|zunge|rachen|kehle|throat|tongue|airway"),
        Cue("schwillt|zugeschwollen|schnuert|swelling|closing"),
    ),
    (
        Cue(r"""
            blut(?! abne)|blute[nt]?|blutung\w*
            |blood(?! pressure| test| sugar| orange)|bleeding|bleeds"""),
        Cue(rf"""
            stark\w*|heftig\w*|ueberall|spritzt|hoert{SOME} nicht{SOME} auf|nicht{SOME} stillen
            |hustet?|spuck\w+|erbr[ei]ch\w+|heav(?:y|ily)|badly|severe\w*|a lot|lots|everywhere
            |pouring|gushing|spurting|(?:wont|not|doesnt|cant) stop\w*|cough\w*|vomit\w*
            |throwing up"""),
    ),
    (
        Cue(r"""
            gift\w*|\w*reiniger|\w*batterien?|knopfzelle|\w*(?:putz|spuel|wasch|loesungs)mittel
            |\w*oel(?= getrunken)|tollkirsche\w*|toadstools?
            |entkalker|frostschutz\w*|benzin|magnete?|bleach|poison\w*
            |batter(?:y|ies)|detergent|antifreeze|weedkiller|magnets?|cleaner|white spirit"""),
        Cue("(?:ver|ge)schluckt|getrunken|gegessen|swallowed|drank|drunk|ate|eaten"),
    ),
]
_TOO_MANY = Cue(rf"""
    (?:zu viele?|ganzen? (?:packung|schachtel|flasche)|too (?:many|much)
    |whole (?:pack\w*|box|bottle)|handful){SOME} {MEDICINE}
    |(?:alle|all)(?: \w+){{0,2}} {MEDICINE}(?!.* (?:nachschub|neue\w?|rezept|refill|more|repeat))
    |{_CHILD}{MORE} (?:{MEDICINE} (?:gegessen|verschluckt)
    |(?:ate|eaten|swallowed){SOME} {MEDICINE})""")
_OTHER_PAIRS = [
    (_TOO_MANY, _SWALLOWED),
    (
        Cue("""
            rauch|qualm|qualmt|funken|flammen|sparks|flames
            |(?<!dont )smoke(?! alarms?| detectors?| test)"""),
        Cue(r"""
            (?:aus|in|im|from|of)(?: \w+){0,2}[ ]
            (?:sicherungskasten|steckdose|wand|keller|wohnung|\w*therme|treppenhaus|fuse box|socket
            |wall|boiler|house|flat)"""),
    ),
    (
        Cue("(?:co|kohlenmonoxid) ?(?:melder|warner)|(?:carbon monoxide|co) (?:alarm|detector)"),
        Cue("(?:gibt|schlaegt) (?:alarm|an)|ausgeloest|geht los|(?:going|gone|went) off|sounding"),
    ),
]

_NEAR = 50
"""How many letters to either side of one half of a sign the other may stand."""
_CIRCUMSTANCE = Cue(
    r"(?:von|vom|im|in|aus|vor|off|from|by|out of)(?: de[mr]| eine[mr]| the| an?| his| her)? \w+"
)
_DENIED = Cue("keine?[nr]?|ohne|nicht|no|not|without")
_PURPOSE = Cue("gegen|bei|vorbeugung|for|for opioid|against|in case of|risk of|prevent|preventing")
"""A medicine may be named with what it is for."""
_NOW = Cue(r"jetzt|gerade|sofort|akut\w*|schon wieder|now|again")
_DOCTOR = Cue(r"\w*arzt|\w*termin|hilfe|doctor|appointment|help")
_ROUTINE = Cue(
    r"zahnfleisch\w*|regel\w*|periode\w*|nasenbluten|gums?|periods?|beim stillen|breastfeeding"
)


def is_emergency(sentences: list[str]) -> bool:
    """A sentence that names nobody is about whoever one before it named."""
    person = False
    for sentence in sentences:
        # "Hit by a car" is no more about a car than "fell in the kitchen" is about a kitchen.
        thing = _THING.within(_CIRCUMSTANCE.removed_from(sentence))
        person = person or _PERSON.within(sentence)
        if _shows_danger(sentence, person, thing):
            return True
    return False


def _shows_danger(sentence: str, person: bool, thing: bool) -> bool:
    signs, pairs = [_IN_ANY_CASE], list(_OTHER_PAIRS)
    if _NOW.within(sentence) or not _HISTORY.within(sentence):
        signs += [_EVENT, _OF_A_PERSON] if person and not thing else [_EVENT]
    if person or not thing:
        signs.append(_IN_THE_BODY)
        pairs += [] if _ROUTINE.within(sentence) else _BODILY_PAIRS
    return any(_places(sign, sentence) for sign in signs) or any(
        _are_together(*pair, sentence) for pair in pairs
    )


def _are_together(one: Cue, other: Cue, sentence: str) -> bool:
    places = _places(one, sentence)
    others = _places(other, sentence) if places else set()
    return any(not others.isdisjoint(range(each - _NEAR, each + _NEAR)) for each in places)


def _places(sign: Cue, sentence: str) -> set[int]:
    """Where it is named, and neither denied nor what a medicine is wanted for."""
    places = set()
    for match in sign.pattern.finditer(sentence):
        lead = sentence[max(0, match.start() - _NEAR) : match.start()]
        if not _DENIED.closes(lead) and (not _PURPOSE.closes(lead) or _is_urgent(sentence)):
            places.add(match.start())
    return places


def _is_urgent(sentence: str) -> bool:
    return _NOW.within(sentence) or _DOCTOR.within(sentence)
