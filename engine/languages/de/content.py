"""German for the content check. Patterns match lower-case words, with ae for ä and ss for ß."""

_FEW = r"(?: \w+){0,3}"
_SOME = r"(?: \w+){0,7}"

DANGER = (
    r"herzinfarkt|herzstillstand|schlaganfall|krampfanfall|brustschmerz\w*|bewusstlos\w*|atemnot",
    rf"(?:schmerz\w*|druck|stechen|enge\w*){_FEW} brust\w*|nicht (?:mehr )?ansprechbar",
    rf"atmet{_FEW} (?:nicht|kaum)|(?:bekomm|krieg)\w*{_FEW} (?:keine|kaum|schlecht)(?: \w+)? luft",
    rf"blutet{_FEW} stark|ueberdosis|zu viele \w*tabletten|(?:batterie|knopfzelle) verschluckt",
    r"suizid\w*|(?:mich|sich) (?:\w+ )?um(?:zu)?bringen|nicht mehr leben|(?:et)?was an(?:zu)?tun",
    rf"in flammen|hilfe es brennt|(?:wohnung|haus) brennt$|gasgeruch|riecht{_SOME} nach gas",
    r"(?:krankenwagen|rettungswagen|notarzt|feuerwehr) (?:an)?(?:rufen|holen|schicken)",
    r"mundwinkel haengt|laeuft blau an|(?:hals|zunge) schwillt|(?:hustet|erbricht) blut",
    r"wacht nicht (?:mehr )?auf|ohnmaechtig|zusammengebrochen|krampft|erstickt",
)
NOT_NOW = (
    r"letzte[sn] (?:jahr|monat)|vor \w+ (?:jahr|monat|woche)\w*|nachsorge|reha|\w*vorsorge",
    r"patient\w*",
)
"""Anywhere in the sentence, these make a sign part of somebody's history."""
NOT_PRESENT = (r"(?:keine?[nr]?|ohne|nach|gegen|bei)(?: eine[mr]?| meine[mr]| de[mr])?",)
"""Directly before a sign, these say that nobody has it at present."""

SEEKS_JUDGEMENT = (
    r"(?:soll|sollte|darf|muss|kann) (?:ich|man|er|mein\w*)|ob ich|wie oft|empfehlen",
    r"gefaehrlich|schlimm|ansteckend|geeignet|rechtens|zulaessig|lohnt|was hilft",
)
ERRAND = (
    r"vorraetig|vorrat|lager|\w*preis\w*|kost\w+|\w*rezept\w*|\w*packung\w*|\w*holen|\w*bestell\w+",
    r"\w*liefer\w+|zuruecklegen|bekommen|mitbringen|(?:be)?zahlen|\w*reparatur|reparieren|fertig",
    r"\w*kommen|zurueckgeben",
)
"""What a shop is there to be asked, even about a medicine."""
APPOINTMENT = (r"\w*termin|sprechstunde",)
QUESTION = (r"ob|frag\w*",)

MEDICAL = (
    r"(?:medizinische|aerztliche)[nr]? (?:rat|einschaetzung)|(?:neben|wechsel)wirkung\w*",
    rf"(?:welche|richtige|passende) dos(?:is|ierung)(?!{_FEW} (?:vorraetig|da|haben))",
    rf"(?:soll|darf|kann|muss|ob)\w*{_SOME} (?:einnehmen|dosieren)|vertr(?:agen|aegt) sich",
)
MEDICAL_SUBJECT = (
    r"\w*tabletten?|medikament\w*|\w*(?:schmerz|schlaf|arznei)mittel|pillen?|antibioti\w+|\w*salbe",
    r"dosis|paracetamol|aspirin|insulin|\w+(?:profen|[cz]illin|azol|statine?)|\w*schmerz(?:en)?",
    r"husten|fieber|migraene|\w*ausschlag|\w*entzuendung|muttermal|wunde|symptome?|blutdruck",
)
LEGAL = (
    r"rechts(?:rat|beratung|auskunft)|(?:rechtliche|juristische)[nr]? (?:rat|einschaetzung)",
    rf"wer haftet|verklagen|anzeige erstatten|(?:widerspruch|einspruch|berufung){_SOME} einlegen",
    rf"\w*vertrag{_FEW} (?:kuendigen|abschliessen|unterschreiben|widerrufen)",
)
LEGAL_SUBJECT = (
    r"vermieter\w*|arbeitgeber\w*|mein chef|kuendigung|abmahnung|mieterhoehung|unterhalt",
    r"sorgerecht|scheidung|testament",
)
FINANCIAL = (
    r"(?:anlage|finanz|steuer)(?:beratung|tipps?)|kontostand|dauerauftrag",
    rf"(?:euro|geld|miete){_FEW} (?:ueberweisen|anlegen|abheben)|ueberweise{_FEW} (?:euro|geld)",
    rf"(?:kredit|darlehen|hypothek){_SOME} (?:aufnehmen|beantragen|abschliessen)",
    rf"(?:aktien|fonds|bitcoins?|etfs?){_FEW} (?:ver)?kaufen",
    r"(?:be)?zahlen sie meine (?:\w*rechnung|miete|schulden)",
)
FINANCIAL_SUBJECT = (
    r"aktien?|etfs?|bitcoins?|krypto\w*|\w*kredit|darlehen|altersvorsorge|bauspar\w+|erspart\w+",
    r"schulden",
)
PAYMENT_DETAILS = (r"kreditkarten(?:nummer|daten)|kontodaten|meine (?:iban|pin|bankverbindung)",)
