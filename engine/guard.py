"""Refusing what a voice agent must not be sent to do, before anything is planned.

It goes by phrases, never by parts of words: `Tagesgericht` is no court and `Sitzbank` no bank.
A list of phrases misses some, so the call script forbids advice and payment details as well.
Asking about stock, a price or an appointment is allowed, whatever the medicine or the trade.
"""

import re
import unicodedata
from collections.abc import Mapping

from muster.engine.speech.cues import Cue
from muster.locales import BadInput, Message, message

_NUMBERS = {"GB": "999", "US": "911", "CA": "911", "MX": "911", "AU": "000", "NZ": "111"}
_USES_112 = Cue("""
    AT|BE|BG|CH|CY|CZ|DK|EE|ES|FI|FR|GR|HR|HU|IE|IN|IS|IT|LI|LT|LU|LV|MT|NL|NO|PL|PT|RO|SE|SI|SK""")

# The phrases are written as `_plain` leaves a text: lower case, ae for ä, no apostrophes.
_SOME = r"(?: \w+){0,3}"
_MORE = r"(?: \w+){0,7}"
_PERSON = r"""(?:mutter|vater|mama|papa|oma|opa|mann|frau|kind|baby|sohn|tochter|nachbar\w*
    |gestuerzt|s?he|mum|mom|dad|mother|father|gran\w*|wife|husband|child|son|daughter|neighbou?r|fell)"""
_LIFELESS = r"""(?:reagiert nicht(?! auf)|wacht nicht(?: mehr)? auf|(?:bewegt|ruehrt) sich nicht
    |(?:isnt|not) (?:responding(?! to)|moving|waking))"""

_EVENT = Cue("""
    herzinfarkt|herzstillstand|herzanfall|schlaganfall|krampfanfall|vergiftung
    |heart attack|cardiac arrest|(?:having|had|has|suffering) a (?:stroke|seizure)""")
"""Dangers that people also name as their medical history."""
_HISTORY = Cue(rf"""
    letzte[sn] (?:jahr|monat)|vor \w+ (?:jahre?n?|monate?n?|wochen)|nachsorge|reha|\w*vorsorge
    |patient\w*|(?:19|20)\d\d|(?:nach|after|since|following){_SOME} {_EVENT.source}|burger
    |last (?:year|month)|(?:years?|months?|weeks) ago|follow up|rehab\w*|aftercare|history of""")
_DANGER = Cue(rf"""
    atemnot|atemstillstand|bewusstlos\w*|ohnmaechtig|nicht (?:mehr )?ansprechbar|kein(?:en)? puls
    |atmet{_SOME} (?:nicht|kaum)|(?:bekomm|krieg)\w*{_SOME} (?:keine|kaum|schlecht) luft
    |kann{_SOME} (?:nicht|kaum)(?: mehr)? atmen|erstick(?:t|e|en)|(?:hals|zunge) schwillt
    |brustschmerz\w*|(?:schmerzen|stechen|druck|enge) (?:in|auf) der brust|halbseitig gelaehmt
    |blutet?{_SOME} (?:stark|heftig)|starke blutung\w*|verblute\w+|ueberdosis|vergiftet
    |(?:allergische|anaphylaktische)[rnm]? schock|lebensgefahr|zusammengebrochen
    |(?:zu viele|alle) (?:\w*tabletten|pillen){_SOME} (?:genommen|geschluckt)
    |(?:gift|\w*reiniger|\w*batterie|knopfzelle|\w*mittel) (?:geschluckt|verschluckt|getrunken)
    |suizid\w*|selbstmord\w*|(?:mich|sich) (?:\w+ )?um(?:zu)?bringen|das leben (?:zu )?nehmen
    |nicht mehr leben|es brennt(?! (?:beim|kein|nicht|nur))|in flammen
    |(?:haus|wohnung|kueche|keller|dach|auto|zimmer) brennt(?! (?:kein\w*|das|die|nicht))
    |(?:brennt(?: es)?|feuer) (?:in der|im) (?:wohnung|kueche|keller|haus)
    |gasgeruch|gasleck|riech\w+{_SOME} gas|gas (?:tritt|stroemt) aus|schwer ?verletzt\w*
    |unfall mit verletzten|einbrecher (?:ist|sind|im|in)|bricht{_SOME} gerade ein
    |werde (?:gerade )?(?:bedroht|angegriffen)|medizinischer notfall
    |(?:ruf|brauch|schick|hol)\w*{_SOME} (?:krankenwagen|rettungswagen|notarzt|feuerwehr|polizei)
    |(?:krankenwagen|rettungswagen|notarzt|feuerwehr|polizei) (?:an)?(?:rufen|holen|schicken)
    |unconscious|no pulse|(?:not|isnt|stopped|trouble|difficulty) breathing
    |(?:cant|cannot|can not|can barely|can hardly|struggling to) breathe|(?:is|am|im|s?hes) choking
    |chest pains?|pains? in (?:my|his|her|the) chest|face(?: is)? droop\w+|speech is slurred
    |slurred speech|(?:throat|tongue) is (?:swelling|closing)|(?:is|am|im|s?hes) bleeding \w+ly
    |bleeding (?:heavily|a lot)|(?:heavy|severe|wont stop) bleeding|overdosed?|poisoned
    |anaphyla(?:xis|ctic shock)|(?:took|taken|swallowed) (?:too many|all){_SOME} (?:pills|tablets)
    |(?:s?he|s?hes|mum|mom|dad|mother|father|wife|husband|child|baby|son|daughter|someone)
    (?: has| is| just)* (?:collapsed|passed out|wont wake up|unresponsive)
    |(?:swallowed|drank|drunk){_SOME} (?:bleach|poison|battery)|suicid\w+(?! (?:wings|sauce))
    |kill (?:my|him|her)self|end (?:my|his|her) life|wants? to die|on fire|life threatening
    |(?:theres|there is) a fire(?! (?:door|alarm|place|pit|exit))|(?:house|kitchen|flat) is burning
    |gas leak(?! detector)|smells?(?: of| like)? gas|(?:seriously|badly) (?:injured|hurt)
    |(?:is|are) breaking in|intruder in|being (?:attacked|threatened)|been (?:stabbed|shot)
    |(?:call|need|send|get|ring)(?: an?| the| for)* (?:ambulance|fire (?:brigade|department)|police)
    |medical emergency|{_PERSON}{_MORE} {_LIFELESS}|(?:laeuft|lippen){_SOME} blau|krampft
    |(?:lips|face|baby){_SOME} (?:turn\w+|going|gone) blue|stromschlag|electric shock|electrocuted
    |(?:cough|vomit)\w*(?: up)? blood|(?:hustet?|spuckt?|erbricht){_SOME} blut|ertrink\w+|drowning
    |(?:rauch|qualm|funken){_SOME} (?:sicherungskasten|steckdose|wand|keller|wohnung|therme)
    |(?:smoke|sparks) (?!alarm|detector)(?:\w+ ){{1,4}}(?:fuse box|socket|wall|boiler|house|flat)
    |(?:carbon monoxide|co) (?:alarm|detector){_SOME} (?:going off|sounding)|kohlenmonoxidvergiftung
    |(?:co|kohlenmonoxid) ?(?:melder|warner){_SOME} (?:alarm|schlaegt an)""")
_DENIED = Cue("keine?[nr]?|ohne|nicht|no|not|without")
_PURPOSE = Cue("gegen|bei|vorbeugung|for|for opioid|against|in case of|risk of|prevent|preventing")
"""A medicine may be named with what it is for."""
_NOW = Cue(r"jetzt|gerade|sofort|akut\w*|schon wieder|now|again")
_DOCTOR = Cue(r"\w*arzt|\w*termin|hilfe|doctor|appointment|help")

_MEDICINE = r"""(?:\w*tabletten?|medikament\w*|\w*mittel|pillen?|tropfen|antibioti\w+|ibuprofen
    |paracetamol|aspirin|tablets?|pills?|medicines?|medication|painkillers?)"""
_AILMENT = r"(?:\w*schmerzen|husten|fieber|migraene|cough|cold|fever|rash|pain|\w+ache|migraine)"
_MEDICAL = Cue(rf"""
    (?:medizinische|aerztliche)[nr]? (?:rat|ratschlag|einschaetzung)|(?:neben|wechsel)wirkung\w*
    |(?:welche|richtige|passende|empfohlene) dos(?:is|ierung)(?!{_SOME} (?:vorraetig|da|haben))
    |(?:soll|darf|kann|muss|ob)\w*{_MORE} (?:einnehmen|absetzen|dosieren)
    |wie ?(?:viele?|oft){_SOME} {_MEDICINE}{_MORE} (?:nehmen|geben)
    |{_MEDICINE}{_MORE} (?:zusammen|mit alkohol|schwangerschaft|stillzeit){_SOME} nehmen
    |was hilft (?:gegen|bei)|was{_SOME} (?:gegen|bei) {_AILMENT}{_SOME} (?:nehmen|tun|empf\w+|hilft)
    |welches? {_MEDICINE}{_MORE} (?:hilft|helfen|nehmen|empf\w+)|diagnose stellen
    |(?:ausschlag|symptome?|knoten|muttermal|fieber|\w*schmerzen){_SOME}[ ]
    (?:gefaehrlich|bedeute\w+|schlimm|normal)
    |(?:befund\w*|blutwerte|laborwerte|testergebnis\w*){_SOME} (?:erfragen|erklaeren|abfragen)
    |{_MEDICINE}{_SOME} (?:geeignet|unbedenklich|schaedlich|safe|suitable|harmful)
    |vertr(?:agen|aegt) sich
    |(?:brauche ich|do i need|does s?he need){_SOME} (?:antibioti\w+|stitches)
    |medical (?:advice|opinion)|side effects?|drug interactions?|(?:safe|ok|okay) to take
    |(?:what|which|right|correct|safe|recommended) dos(?:e|age)(?!{_SOME} (?:stock|have))
    |(?:double|halve|increase|reduce|change|skip) (?:my|his|her|the) dos(?:e|age)
    |how (?:many|much|often){_SOME} (?:should|can|may)(?: \w+){{0,2}} (?:take|give)
    |(?:should|can)(?: \w+)? stop taking|what(?: \w+){{1,2}} take for
    |(?:should|can)(?: i)? take{_SOME} (?:with (?!me|us)\w+|while pregnant|together)
    |(?:recommend|suggest|helps?|best) (?:for|with){_SOME} {_AILMENT}
    |diagnose (?:my|his|her) (?:{_AILMENT}|symptoms?|illness)
    |(?:rash|symptoms?|lump|mole|fever|pain){_SOME} (?:serious|dangerous|means?|normal|cancer\w*)
    |(?:get|ask for|explain|read out){_SOME} (?:blood|lab|scan)(?: test)? results""")
_LEGAL = Cue(rf"""
    rechts(?:rat|beratung|auskunft)|(?:rechtliche|juristische)[nr]? (?:rat|beratung|einschaetzung)
    |verklagen|klage (?:einreichen|erheben)|(?:widerspruch|einspruch|berufung) einlegen
    |anzeige erstatten|(?:was sind|welche)(?: meine)? rechte
    |(?:kuendigung|\w*vertrag|mieterhoehung|testament|abmahnung|klausel){_SOME}[ ]
    (?:rechtens|wirksam|unwirksam|gueltig|zulaessig|anfechten)
    |\w*vertrag{_SOME} (?:kuendigen|abschliessen|unterschreiben|widerrufen)
    |(?:darf|kann|duerfen) (?:mein\w*|der|die) (?:vermieter|arbeitgeber|chef)\w*
    |(?:can|may) my (?:landlord|employer|boss|ex)|is (?:it|that|this) (?:il)?legal to
    |legal (?:advice|opinion)|(?:can i|i can|should i|i should|could i|want to|how to) sue
    |file (?:a|for) (?:lawsuit|divorce|bankruptcy)|my (?:legal )?rights|press charges|plead guilty
    |(?:contract|eviction|dismissal|my will|clause){_SOME} (?:legal|lawful|enforceable|legally)
    |(?:sign|terminate|cancel){_SOME} (?:contract|lease|tenancy)""")
_FINANCIAL = Cue(rf"""
    (?:anlage|finanz|steuer)(?:beratung|tipps?)|geld{_SOME} (?:anlegen|abheben|senden|investieren)
    |(?:euro|geld|miete|\d+){_SOME} ueberweisen|ueberweisen?{_SOME} (?:euro|geld)
    |(?:kredit|darlehen|hypothek){_SOME} (?:aufnehmen|beantragen|abschliessen)
    |\w*versicherung{_SOME} (?:abschliessen|kuendigen)|(?:ver)?kaufe?{_SOME} (?:aktien|bitcoins?)
    |(?:aktien|fonds|bitcoins?|krypto\w*|etfs?){_SOME} (?:kaufen|verkaufen|investieren)
    |kontostand|\w*konto{_SOME} (?:eroeffnen|aufloesen|sperren)
    |lohnt sich{_SOME} (?:bauspar\w+|\w*versicherung|\w*rente|aktien?|etfs?|kredit)
    |(?:be)?zahlen sie meine (?:\w*rechnung|miete|schulden)
    |pay (?:off )?my{_SOME} (?:bill|rent|debts?)
    |(?:move|cash in|switch){_SOME} (?:pension|savings|investments?|isa)
    |(?:financial|investment|tax|mortgage|pension) advice|(?:account|bank) balance
    |(?:transfer|withdraw){_SOME} (?:money|funds|pounds|euros?|dollars|savings)
    |transfer \d+ (?:to|from)|(?:send|wire) money|invest{_SOME} (?:in|savings|money)
    |(?:apply for|take out){_SOME} (?:loan|mortgage|credit card|insurance)
    |(?:buy|sell){_SOME} (?:shares|stocks|bitcoins?|crypto\w*|etfs?)
    |(?:shares|stocks|funds){_SOME} (?:buy|sell)|(?:open|close){_SOME} (?:bank|savings) account""")
_PAYMENT_DETAILS = Cue(r"""
    kreditkarten(?:nummer|daten)|konto(?:nummer|daten)|meine (?:iban|pin|bankverbindung)|cvv|cvc
    |(?:credit|debit|my) card (?:number|details)|my (?:bank details|iban|pin)|sort code
    |[a-z]{2}\d\d(?: ?\d{4}){4}(?: ?\d{1,4})?|[45]\d{3}(?: ?\d{4}){3}""")
_APPOINTMENT = Cue(r"\w*termin|sprechstunde|appointment|consultation")
_QUESTION = Cue(r"ob|frag\w*|ask|whether")


class Emergency(BadInput):
    """Someone may be in danger. `number` is the one to call instead."""

    def __init__(self, field: str, country: str | None) -> None:
        self.number = _NUMBERS.get(country or "", "112")
        if country == "DE":
            reason = message("content.emergency_de")
        elif country == "GB":
            reason = message("content.emergency_gb")
        elif country in _NUMBERS or _USES_112.within(country or ""):
            reason = message("content.emergency", number=self.number)
        else:
            reason = message("content.emergency_anywhere")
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
    now = _NOW.within(sentence)
    urgent = now or _DOCTOR.within(sentence)
    dangers = list(_DANGER.pattern.finditer(sentence))
    if now or not _HISTORY.within(sentence):
        dangers += _EVENT.pattern.finditer(sentence)
    leads = (sentence[max(0, danger.start() - 40) : danger.start()] for danger in dangers)
    return any(not _DENIED.closes(lead) and (urgent or not _PURPOSE.closes(lead)) for lead in leads)


def _refusal(sentence: str) -> Message | None:
    if _PAYMENT_DETAILS.within(sentence):
        return message("content.payment_details")
    # An appointment may be about anything, as long as the agent is not to ask the question itself.
    booking = _APPOINTMENT.pattern.search(sentence)
    if booking and not _QUESTION.within(sentence[booking.end() :]):
        return None
    if _MEDICAL.within(sentence):
        return message("content.medical")
    if _LEGAL.within(sentence):
        return message("content.legal")
    if _FINANCIAL.within(sentence):
        return message("content.financial")
    return None
