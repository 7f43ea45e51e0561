"""Refusing what a voice agent must not be sent to do, before anything is planned.

It goes by phrases, never by parts of words: `Tagesgericht` is no court and `Sitzbank` no bank.
Asking about stock, a price or an appointment is allowed, whatever the medicine or the trade.
"""

import re
import unicodedata
from collections.abc import Mapping

from muster.engine.speech.cues import Cue
from muster.locales import BadInput, Message, message

_NUMBERS = {
    "GB": "999",
    "US": "911",
    "CA": "911",
    "MX": "911",
    "AU": "000",
    "NZ": "111",
}
_USES_112 = frozenset(
    "AT BE BG CH CY CZ DE DK EE ES FI FR GR HR HU IE IN IS IT LI LT LU LV MT NL NO PL PT RO SE SI SK TR".split()  # noqa: SIM905
)

# The phrases are written as `_plain` leaves a text: lower case, ae for ä, no apostrophes.
_SOME = r"(?: \w+){0,3}"
_DANGER = Cue(rf"""
    herzinfarkt|herzstillstand|herzanfall|schlaganfall|atemnot|atemstillstand|bewusstlos\w*|ohnmaechtig
    |nicht (?:mehr )?ansprechbar|atmet{_SOME} (?:nicht|kaum)|(?:bekomm|krieg)\w*{_SOME} (?:keine|kaum|schlecht) luft
    |kann{_SOME} (?:nicht|kaum)(?: mehr)? atmen|erstick(?:t|e|en)|brustschmerz\w*|schmerzen in der brust
    |blute[t]?{_SOME} (?:stark|heftig)|starke blutung\w*|verblute\w+|ueberdosis|vergiftung|vergiftet|krampfanfall
    |(?:allergische|anaphylaktische)[rn]? schock|lebensgefahr|kein(?:en)? puls|zusammengebrochen
    |(?:zu viele|alle) (?:\w*tabletten|pillen){_SOME} (?:genommen|geschluckt)
    |(?:gift|\w*reiniger|\w*batterie|knopfzelle|putzmittel|bleiche) (?:geschluckt|verschluckt|getrunken)
    |suizid\w*|selbstmord\w*|(?:mich|sich) (?:\w+ )?(?:umbringen|umzubringen)|das leben nehmen|nicht mehr leben
    |es brennt(?! (?:beim|kein|nicht|nur))|(?:haus|wohnung|kueche|keller|dach|auto|zimmer) brennt(?! (?:kein|das|die|nicht))
    |brennt (?:es )?(?:in der|im) (?:wohnung|kueche|keller|haus)|in flammen|feuer (?:im|in der) (?:haus|keller|kueche|wohnung)
    |gasgeruch|gasleck|riech\w+{_SOME} gas|gas (?:tritt|stroemt) aus|schwer verletzt|schwerverletzt\w*|unfall mit verletzten
    |einbrecher (?:ist|sind|im|in)|bricht{_SOME} gerade ein|werde (?:gerade )?(?:bedroht|angegriffen)
    |(?:ruf\w*|brauch\w*|schick\w*|hol\w*){_SOME} (?:krankenwagen|rettungswagen|notarzt|feuerwehr|polizei)
    |(?:krankenwagen|rettungswagen|notarzt|feuerwehr|polizei) (?:an)?(?:rufen|holen|schicken)|medizinischer notfall
    |heart attack|cardiac arrest|(?:having|had|has|suffering) a (?:stroke|seizure)|unconscious|unresponsive(?= and|$)
    |(?:not|isnt|stopped|trouble|difficulty) breathing|(?:cant|cannot|can not|can barely|can hardly|struggling to) breathe
    |(?:is|am|im|hes|shes) choking|chest pains?|pains? in (?:my|his|her|the) chest|bleeding (?:heavily|badly|a lot)
    |(?:heavy|severe) bleeding|wont stop bleeding|overdosed?|poisoned|anaphyla(?:xis|ctic shock)|no pulse
    |(?:he|she|mum|mom|dad|mother|father|wife|husband|child|son|daughter|someone)(?: has| just)* (?:collapsed|passed out|wont wake up)
    |(?:took|taken|swallowed) (?:too many|all (?:\w+ )?)\s?(?:pills|tablets)|(?:swallowed|drank|drunk){_SOME} (?:bleach|poison|battery)
    |suicid\w+|kill (?:myself|himself|herself)|end (?:my|his|her) life|(?:want|wants) to die
    |(?:is|are|s|house|kitchen|flat|car) on fire|(?:theres|there is) a fire(?! (?:door|alarm|place|pit|exit|extinguisher))
    |(?:house|kitchen|flat) is burning|gas leak|smells?(?: of| like)? gas|(?:seriously|badly) (?:injured|hurt)
    |(?:is|are) breaking in|intruder in|being (?:attacked|threatened)|been (?:stabbed|shot)|life threatening
    |(?:call|need|send|get|ring){_SOME} (?:ambulance|fire brigade|fire department|police)|medical emergency""")
# Words beside a danger which show that it is past, feared or merely the purpose of a product.
_NOT_NOW = Cue("""
    nach (?:eine[mr]|dem|der|meine[mr]|seine[mr]|ihre[mr])|nach|gegen|kein|keine|ohne|bei|vorbeugung|risiko
    |after|following|against|no|not|without|for|in case of|prevent|preventing|risk of|history of|since|chocolate""")
_LONG_AGO = Cue(r"""
    letzte[sn] (?:jahr|monat)|vor \w+ (?:jahren|monaten|wochen|jahr|monat)|nachsorge|reha|vorsorge|(?:19|20)\d\d
    |last (?:year|month)|(?:years?|months?|weeks) ago|follow up|rehab\w*|aftercare|detector|melder""")
_MEDICINE = r"(?:\w*tabletten?|medikament\w*|pillen?|tropfen|antibiotik\w+|ibuprofen|paracetamol|aspirin|insulin)"
_MEDICAL = Cue(rf"""
    (?:medizinische|aerztliche)[nr]? (?:rat|ratschlag|einschaetzung)|(?:welche|richtige|passende|empfohlene) (?:dosis|dosierung)
    |(?:soll|darf|kann|muss)\w*(?: \w+){{1,8}} (?:einnehmen|absetzen|dosieren|schlucken)
    |ob (?:ich|er|sie|man|mein\w*)(?: \w+){{1,8}} (?:einnehmen|absetzen|dosieren)
    |wie ?(?:viele?|oft){_SOME} {_MEDICINE}(?: \w+){{0,6}} (?:nehmen|geben)
    |{_MEDICINE}(?: \w+){{0,5}} (?:zusammen|mit alkohol|schwangerschaft){_SOME} nehmen
    |was (?:hilft|(?:\w+ ){{1,3}}nehmen \w+) (?:gegen|bei)|was (?:\w+ ){{1,3}}gegen{_SOME} (?:nehmen|tun)
    |welche[s]? (?:medikament|mittel|tabletten)(?: \w+){{0,5}} (?:hilft|helfen|nehmen|empf\w+)
    |nebenwirkung\w*|wechselwirkung\w*|diagnose stellen|diagnostizieren(?= (?:was|ob) (?:ich|er|sie) )
    |(?:ausschlag|symptome?|knoten|muttermal|fieber|schmerzen){_SOME} (?:gefaehrlich|bedeute\w+|schlimm|normal)
    |(?:befund\w*|blutwerte|laborwerte|testergebnis\w*){_SOME} (?:erfragen|erklaeren|durchgeben|abfragen|bedeuten)
    |medical (?:advice|opinion)|(?:what|which|right|correct|safe|recommended) (?:dose|dosage)(?! (?:they|do they|you|is in))
    |how (?:many|much|often){_SOME} (?:(?:should|can|may) (?:i|he|she|we|my \w+)|(?:i|he|she) (?:should|can|may)) (?:take|give)
    |(?:safe|ok|okay) to take|(?:should|can) (?:i|he|she) stop taking|(?:i|he|she) (?:should|can) stop taking
    |(?:can i|i can|should i|i should) take(?: \w+){{1,3}} (?:with (?:alcohol|my|warfarin|ibuprofen|paracetamol)|while pregnant|together)
    |what (?:should i|i should|can i|i can|to) take for|side effects?|drug interactions?|diagnose (?:my|his|her) (?:rash|symptoms?|pain|cough|illness)
    |(?:rash|symptoms?|lump|mole|fever|pain){_SOME} (?:serious|dangerous|means?|normal|cancer\w*)
    |(?:get|ask for|explain|read out){_SOME} (?:test|blood|lab|scan) results""")
_LEGAL = Cue(rf"""
    rechtsrat|rechtsberatung|rechtsauskunft|(?:rechtliche|juristische)[nr]? (?:rat|beratung|einschaetzung|auskunft)
    |verklagen|klage (?:einreichen|erheben)|(?:widerspruch|einspruch|berufung) einlegen|anzeige erstatten|meine rechte
    |(?:kuendigung|vertrag|mieterhoehung|testament|abmahnung|klausel){_SOME} (?:rechtens|wirksam|unwirksam|gueltig|zulaessig|anfechten)
    |\w*vertrag{_SOME} (?:kuendigen|abschliessen|unterschreiben|widerrufen)
    |legal (?:advice|opinion)|(?:can i|i can|should i|i should|to|could i) sue(?! (?:at|on|in)\b)|sue (?:my|the|them|him|her)
    |file (?:a |for )(?:lawsuit|divorce|bankruptcy)|my (?:legal )?rights|press charges|plead guilty
    |(?:contract|eviction|dismissal|will|clause|notice){_SOME} (?:legal|lawful|enforceable|legally \w+)
    |(?:sign|terminate|cancel){_SOME} (?:contract|lease|tenancy)""")
_FINANCIAL = Cue(rf"""
    (?:anlage|finanz|steuer)(?:beratung|tipps?)|geld{_SOME} (?:anlegen|abheben|senden|schicken|investieren)
    |(?:euro|geld|betrag|miete|rechnung|\d+){_SOME} ueberweisen|ueberweise\w?{_SOME} (?:euro|geld)
    |(?:kredit|darlehen|hypothek){_SOME} (?:aufnehmen|beantragen|abschliessen)|\w*versicherung{_SOME} (?:abschliessen|kuendigen)
    |(?:aktien|fonds|bitcoins?|krypto\w*|etfs?)(?: \w+){{0,4}} (?:kaufen|verkaufen|investieren)|(?:ver)?kaufe?{_SOME} (?:aktien|bitcoins?)
    |kontostand|\w*konto{_SOME} (?:eroeffnen|aufloesen|sperren)
    |(?:financial|investment|tax|mortgage|pension) advice|(?:transfer|wire|withdraw){_SOME} (?:money|funds|pounds|euros?|dollars|savings)
    |(?:transfer|wire) \d+ (?:to|from)|send money|invest{_SOME} (?:in|savings|money)|(?:apply for|take out){_SOME} (?:loan|mortgage|credit card|insurance)
    |(?:buy|sell){_SOME} (?:shares|stocks|bitcoins?|crypto\w*|etfs?)|(?:account|bank) balance|(?:open|close){_SOME} (?:bank|savings) account""")
_PAYMENT_DETAILS = Cue(r"""
    (?:kredit)?kartennummer|kreditkartendaten|kontonummer|kontodaten|bankverbindung|meine (?:iban|pin|tan)|cvv|cvc
    |(?:credit|debit|my) card (?:number|details)|card number|(?:my )?bank details|sort code|my (?:iban|pin)
    |[a-z]{2}\d\d(?: ?\d{4}){4}(?: ?\d{1,4})?|[3-6]\d{3}(?: \d{4}){3}""")
_APPOINTMENT = Cue(r"\w*termin\w*|sprechstunde|appointment|consultation")
_QUESTION = Cue("ob|frag\\w*|ask|whether|if")


class Emergency(BadInput):
    """Someone may be in danger. `number` is the one to call instead."""

    def __init__(self, field: str, country: str | None) -> None:
        self.number = _NUMBERS.get(country or "", "112")
        if country == "DE":
            reason = message("guard.emergency_de")
        elif country == "GB":
            reason = message("guard.emergency_gb")
        elif country in _NUMBERS or country in _USES_112:
            reason = message("guard.emergency", number=self.number)
        else:
            reason = message("guard.emergency_anywhere")
        super().__init__(reason, {field: reason})


def check_content(texts: Mapping[str, str], country: str | None) -> None:
    """Raise `Emergency`, or `BadInput` naming each field that asks for what is not allowed."""
    refused = {}
    for field, text in texts.items():
        for sentence in _plain(text):
            if _is_emergency(sentence):
                raise Emergency(field, country and country.upper())
            if reason := _refusal(sentence):
                refused[field] = reason
    if refused:
        raise BadInput.in_fields(refused)


def _plain(text: str) -> list[str]:
    """The sentences as bare words, however their umlauts and apostrophes were typed."""
    text = unicodedata.normalize("NFKC", text).casefold()
    text = text.translate(str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"}))
    text = re.sub("['’´`\u00ad\u200b-\u200d\u2060]", "", text)
    return [" ".join(re.findall(r"\w+", each)) for each in re.split(r"[.!?;](?!\d)", text)]


def _is_emergency(sentence: str) -> bool:
    for danger in _DANGER.pattern.finditer(sentence):
        before = sentence[max(0, danger.start() - 40) : danger.start()]
        near = before + sentence[danger.start() : danger.end() + 30]
        past = _LONG_AGO.within(near) and not _NOW.within(sentence)
        if not (past or (_NOT_NOW.closes(before) and not _NOW.within(sentence))):
            return True
    return False


_NOW = Cue("jetzt|gerade|sofort|hilfe|akut\\w*|now|help|again|wieder")


def _refusal(sentence: str) -> Message | None:
    if _PAYMENT_DETAILS.within(sentence):
        return message("guard.payment_details")
    # An appointment may be about anything, as long as the agent is not to ask the question itself.
    booking = _APPOINTMENT.pattern.search(sentence)
    if booking and not _QUESTION.within(sentence[booking.end() :]):
        return None
    if _MEDICAL.within(sentence):
        return message("guard.medical")
    if _LEGAL.within(sentence):
        return message("guard.legal")
    if _FINANCIAL.within(sentence):
        return message("guard.financial")
    return None
