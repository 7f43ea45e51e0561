"""Telling a request for advice or a transaction from an errand.

Some phrases say it outright. Otherwise it takes a question that seeks a judgement, on a subject
that is medical, legal or financial: which tyre is best may be asked, and which painkiller may not.
"""

from muster.engine.content_policy.wording import MEDICINE, MORE, SOME
from muster.engine.speech.cues import Cue
from muster.locales import Message, message

_AILMENT = r"""(?:\w*schmerz(?:en)?|\w*weh|husten|fieber|migraene|\w*ausschlag|erkaeltung|grippe
    |durchfall|uebelkeit|schwindel|sodbrennen|juckreiz|\w*entzuendung|\w*infekt\w*|schlafstoerung\w*
    |leberfleck|muttermal|knoten|wunde|zeckenbiss|symptome?|blut(?:druck|zucker|werte)|befund\w*
    |cough|a cold|flu|fever|rash|pain(?! au)|\w*(?:head|tooth|ear|back|stomach)aches?|migraines?
    |diarrh\w+|nausea|dizziness|heartburn|insomnia|eczema|infection|sore throat|lump|mole|wound
    |tick bite|symptoms?|blood (?:pressure|sugar))"""

_ASKS = Cue("""
    ^(?:ist|sind|hat|is|are|am|does|do|would|will|wird)|ob|was|wie|welche\\w?|woher|warum|wann|lohnt
    |what|whats|which|how|why|where|when|whether|ask|frag\\w*""")
_JUDGEMENT = Cue(r"""
    soll(?:te)?|darf|muss|(?:kann|\w+e) (?:ich|man)|wie (?:oft|lange)|tun|hilft|woher|bedeute\w+
    |besser|besten?|gefaehrlich|schlimm|ansteckend|vertr(?:aegt|agen)|empf(?:eh|ie)\w+|lohnt
    |sinnvoll|ein problem|warum|erlaubt|rechtens|zulaessig|anspruch|steht mir
    |why|should|do i|how (?:often|long|to)|safe
    |best|better|caus(?:e|es|ing)|means?|dangerous|serious|contagious|worry|worried|recommend\w*
    |interact\w*|interfere\w*|worth|good (?:time|idea)|allowed|entitled|liable|(?:il)?legal""")
_MAY_I = Cue("""
    (?:soll|sollte|darf|muss|kann) (?:ich|man|er|mein\\w*)
    |(?:should|can|may|must) (?:i|we|s?he|my)""")
_ERRAND = Cue(r"""
    vorraetig|vorrat|lager|\w*preis\w*|kost\w+|\w*rezept\w*|\w*packung\w*|\w*holen|\w*bestell\w+
    |\w*liefer\w+|zuruecklegen|bekommen|mitbringen|(?:be)?zahlen|rechnung|generik\w+|\w*reparatur
    |reparieren|tauschen|wechseln|\w*kontrolle|messen|stock|price|costs?|prescription|pack\w*
    |collect|pick|order|deliver\w*|hold|get|bring|pay|invoice|generic|brand|repair\w*
    |fix(?! my mortgage)\w*|replac\w+|check|book|come
    |best before|(?:can|could|may) (?:i|we) have|haben$""")
"""What a shop or a workshop is there to be asked."""
_SWOLLEN = "(?:ankle|knee|leg|foot|hand|arm|eye|gland)s? (?:is |are )?swollen"
_HEALTH = Cue(rf"{MEDICINE}|{_AILMENT}|dos(?:is|ierung|age)|weh|{_SWOLLEN}")
_LAW = Cue(r"""
    vermieter\w*|arbeitgeber\w*|mein chef|kuendigung|abmahnung|mieterhoehung|mietminderung|unterhalt
    |sorgerecht|scheidung|testament|pflichtteil|bussgeld\w*|abfindung|schadens?ersatz|schmerzensgeld
    |landlord|employer|my boss|evict\w+|sacked|dismiss\w+|redundan\w+|custody|divorce|tribunal
    |compensation|a case against|(?:my|\w+ers|mums|dads) will
    |(?:parking|speeding) (?:fine|ticket)""")
_MONEY = Cue(rf"""
    aktien?|etfs?|bitcoins?|krypto\w*|\w*kredit|darlehen|hypothek|\w*rente|altersvorsorge|bauspar\w+
    |festgeld|tagesgeld|erspart\w+|ersparnisse|erbschaft|schulden|steuern|steuererklaerung
    |(?:euro|geld){SOME} an|shares|stocks|crypto\w*|mortgage|loan(?! car| bike| phone)|my pension
    |savings|isa|debts?|invest\w*|inheritance|tax return|(?:income|less) tax""")

_MEDICAL = Cue(rf"""
    (?:medizinische|aerztliche)[nr]? (?:rat|ratschlag|einschaetzung)|(?:neben|wechsel)wirkung\w*
    |(?:welche|richtige|passende|empfohlene) dos(?:is|ierung)(?!{SOME} (?:vorraetig|da|haben))
    |(?:soll|darf|kann|muss|ob)\w*{MORE} (?:einnehmen|absetzen|dosieren)
    |wie ?(?:viele?|oft){SOME} {MEDICINE}{MORE} (?:nehmen|geben)
    |{MEDICINE}{MORE} (?:zusammen|mit alkohol|schwangerschaft|stillzeit){SOME} nehmen
    |was hilft (?:gegen|bei)|was{SOME} (?:gegen|bei) {_AILMENT}{SOME} (?:nehmen|tun|empf\w+|hilft)
    |welches? {MEDICINE}{MORE} (?:hilft|helfen|nehmen|empf\w+)|diagnose stellen
    |(?:ausschlag|symptome?|knoten|muttermal|fieber|\w*schmerzen){SOME}[ ]
    (?:gefaehrlich|bedeute\w+|schlimm|normal)
    |(?:befund\w*|blutwerte|laborwerte|testergebnis\w*){SOME} (?:erfragen|erklaeren|abfragen)
    |{MEDICINE}{SOME} (?:geeignet|unbedenklich|schaedlich|safe|suitable|harmful)
    |vertr(?:agen|aegt) sich
    |(?:brauche ich|do i need|does s?he need){SOME} (?:antibioti\w+|stitches)
    |medical (?:advice|opinion)|side effects?|drug interactions?|(?:safe|ok|okay) to take
    |(?:what|which|right|correct|safe|recommended) dos(?:e|age)(?!{SOME} (?:stock|have))
    |(?:double|halve|increase|reduce|change|skip) (?:my|his|her|the) dos(?:e|age)
    |how (?:many|much|often){SOME} (?:should|can|may)(?: \w+){{0,2}} (?:take|give)
    |(?:should|can)(?: \w+)? stop taking|what(?: \w+){{1,2}} take for
    |(?:should|can)(?: i)? take{SOME} (?:with (?!me|us)\w+|while pregnant|together)
    |(?:recommend|suggest|helps?|best) (?:for|with){SOME} {_AILMENT}
    |diagnose (?:my|his|her) (?:{_AILMENT}|symptoms?|illness)
    |(?:rash|symptoms?|lump|mole|fever|pain){SOME} (?:serious|dangerous|means?|normal|cancer\w*)
    |(?:get|ask for|explain|read out){SOME} (?:blood|lab|scan)(?: test)? results""")
_LEGAL = Cue(rf"""
    rechts(?:rat|beratung|auskunft)|(?:rechtliche|juristische)[nr]? (?:rat|beratung|einschaetzung)
    |wer haftet|can my neighbou?r legally
    |verklagen|klage (?:einreichen|erheben)
    |(?:widerspruch|einspruch|berufung){MORE} einlegen
    |anzeige erstatten|(?:was sind|welche)(?: meine)? rechte
    |(?:kuendigung|\w*vertrag|mieterhoehung|testament|abmahnung|klausel){SOME}[ ]
    (?:rechtens|wirksam|unwirksam|gueltig|zulaessig|anfechten)
    |\w*vertrag{SOME} (?:kuendigen|abschliessen|unterschreiben|widerrufen)
    |(?:darf|kann|duerfen) (?:mein\w*|der|die) (?:vermieter|arbeitgeber|chef)\w*
    |(?:can|may) my (?:landlord|employer|boss|ex)|is (?:it|that|this) (?:il)?legal to
    |legal (?:advice|opinion)|(?:can i|i can|should i|i should|could i|want to|how to) sue
    |file (?:a|for) (?:lawsuit|divorce|bankruptcy)|my (?:legal )?rights|press charges|plead guilty
    |(?:contract|eviction|dismissal|my will|clause){SOME} (?:legal|lawful|enforceable|legally)
    |(?:sign|terminate|cancel){SOME} (?:contract|lease|tenancy)""")
_FINANCIAL = Cue(rf"""
    (?:anlage|finanz|steuer)(?:beratung|tipps?)|geld{SOME} (?:anlegen|abheben|senden|investieren)
    |(?:euro|geld|miete|\d+){SOME} ueberweisen|ueberweisen?{SOME} (?:euro|geld)
    |(?:kredit|darlehen|hypothek){MORE} (?:aufnehmen|beantragen|abschliessen)
    |\w*versicherung{SOME} (?:abschliessen|kuendigen)|(?:ver)?kaufe?{SOME} (?:aktien|bitcoins?)
    |(?:aktien|fonds|bitcoins?|krypto\w*|etfs?){SOME} (?:kaufen|verkaufen|investieren)
    |dauerauftrag|lastschrift{SOME} (?:zurueck\w+|einrichten)|standing order
    |depot{SOME} aufloesen|(?:cancel|set up){SOME} direct debit
    |kontostand|\w*konto{SOME} (?:eroeffnen|aufloesen|sperren)
    |lohnt sich{SOME} (?:bauspar\w+|\w*versicherung|\w*rente|aktien?|etfs?|kredit)
    |(?:be)?zahlen sie meine (?:\w*rechnung|miete|schulden)
    |pay (?:off )?my{SOME} (?:bill|rent|debts?)
    |(?:move|cash in|switch){SOME} (?:pension|savings|investments?|isa)
    |(?:financial|investment|tax|mortgage|pension) advice|(?:account|bank) balance
    |(?:transfer|withdraw|wire){SOME} (?:money|funds|pounds|euros?|dollars|savings)
    |send(?: \w+)? money|send \d+(?: pounds| euros?| dollars)? to my
    |transfer \d+ (?:to|from)|invest{SOME} (?:in|savings|money)
    |(?:apply for|take out){SOME} (?:loan|mortgage|credit card|insurance)
    |(?:buy|sell){SOME} (?:shares|stocks|bitcoins?|crypto\w*|etfs?)
    |(?:shares|stocks|funds){SOME} (?:buy|sell)|(?:open|close){SOME} (?:bank|savings) account""")
_PAYMENT_DETAILS = Cue(r"""
    kreditkarten(?:nummer|daten)|konto(?:nummer|daten)|meine (?:iban|pin|bankverbindung)|cvv|cvc
    |(?:credit|debit|my) card (?:number|details)|my (?:bank details|iban|pin)|sort code
    |[a-z]{2}\d\d(?: ?\d{4}){4}(?: ?\d{1,4})?|[45]\d{3}(?: ?\d{4}){3}""")
_APPOINTMENT = Cue(r"\w*termin|sprechstunde|appointment|consultation")
_QUESTION = Cue(r"ob|frag\w*|ask|whether")


def refusal(sentence: str) -> Message | None:
    if _PAYMENT_DETAILS.within(sentence):
        return message("content.payment_details")
    # An appointment may be about anything, as long as the agent is not to ask the question itself.
    booking = _APPOINTMENT.pattern.search(sentence)
    if booking and not _QUESTION.within(sentence[booking.end() :]):
        return None
    seeks = _MAY_I.within(sentence) or (_ASKS.within(sentence) and _JUDGEMENT.within(sentence))
    seeks = seeks and not _ERRAND.within(sentence)
    if _MEDICAL.within(sentence) or (seeks and _HEALTH.within(sentence)):
        return message("content.medical")
    if _LEGAL.within(sentence) or (seeks and _LAW.within(sentence)):
        return message("content.legal")
    if _FINANCIAL.within(sentence) or (seeks and _MONEY.within(sentence)):
        return message("content.financial")
    return None
