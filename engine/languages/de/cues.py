"""How a German clause is meant."""

from muster.engine.languages.de.topics import TOPICS
from muster.engine.languages.rules import Cue, Cues

_NOT = r"nicht|nich|net|ned|nichts|nix|kein\w{0,2}|koa|nie|nimmer|niemand\w*"
_FEW = r"(?:\w+ ){0,3}"
_DEAL = r"\w*(?:bestell|buch|reservier|termin|auftrag|vereinbar)\w*"
_ENTERED = r"""
    gebucht|reserviert|bestellt|eingetragen|vorgemerkt|aufgenommen|eingeplant|gebongt|bestätigt
    |zurückgelegt|aufgeschrieben|vermerkt|eingebucht|hinterlegt|geklappt|geblockt|verschoben
    |umgebucht"""
_TOTAL = r"""
    insgesamt|zusammen|gesamt\w*|summe|komplett|endpreis|fest|fix|brutto|sind wir bei|beide
    |mit (?:allem|\w*steuer|lieferung|anfahrt|verpackung)"""
_COMMON = """
    ab aber ach aeh aehm ah alle allem allen alles also am an auch auf aus bei beim bin bis
    bisschen bitte da dabei dafuer daher dahin damit danke dann darauf das dass davon dazu dem
    den denn der derzeit des die dies diese diesem diesen dieser dieses dir doch dort dorthin du
    eben echt eigentlich ein eine einem einen einer einfach er es etwas fuer ganz gar gehen geht
    genau gerade gibt ginge grad gut hab habe haben haett haette haetten hallo halt hat hatte
    hier hin hm ich ihnen ihr ihre ihrem ihren ihrer im immer in ins is ist ja jetzt kann koennen
    koennte koennten leid leider machen macht mal man mehr mein meine mich mir mit moeglich
    momentan muessen muss na nach ne nee nein nen nicht noch nun nur ob oder oh okay schon se
    sehr sein sich sie sind so soll somit tut ueber uhr um und uns unser unsere viel viele vielen
    vom von vor vorerst waer waere waeren war was wenn werden wie wieder wir wird wirklich wo
    wohl wuerde zu zum zur zurzeit"""

CUES = Cues(
    topics=TOPICS,
    common=frozenset(_COMMON.split()),
    clause_start=Cue("""
        (?<!ich )(?<!wir )(?<!sie )aber|sondern|und|oder|also|dann|wenn|falls|plus|allerdings
        |nee|ach|(?<!aber )(?<!und )(?<!also )(?:ich (?:hab|habe|hätte?|kann|könnte)
        |wir (?:haben|hätten|können))
        |(?<!haben )(?<!habe )(?<!hab )(?<!wir )(?<!ich )(?<!geht )(?:nur|bloss)"""),
    asking=Cue(r"""
        (?:soll|darf) ich|(?:sollen|wollen) wir
        |(?:möchten|wollen|brauchen|haben|hätten|können|könnten|würden|waren|liefern) sie
        |wie (?!gesagt)\w+|wann|welche\w?|auf welchen|wo|wer
        |was (?:kann|darf|soll|kostet|brauchen)"""),
    yes=Cue("""
        ja|jawo[hl]l|jo|joa|jep|jup|jau|mhm|si|genau|richtig|stimmts?|korrekt|passt|exakt|klar
        |gerne?|natürlich|sicher|freilich|selbstverständlich|sowieso|logisch|okay|ok|in ordnung
        |perfekt|einverstanden|abgemacht|prima|super|wunderbar|bestens|^gut|sehr gut
        |(?:ist|klingt) gut|geht(?! (?:es|um))|ginge|(?:ge)?klappt|läuft|frei|möglich|machbar
        |certo|va bene|logo|sieht gut aus|^gibts$|^gibt es$|zahlt (?:die|sie)$|wird übernommen
        |lieg(?:t|en) (?:noch )?(?:da|hier)
        |notiert|vorrätig|verfügbar|auf lager|(?:ist|sind|is) (?:noch )?da
        |(?:machen|haben|hätten|können|nehmen|liefern|schaffen|kriegen|fahren|führen) wir
        |wir (?:machen|haben|hätten|liefern|nehmen)|hammer
        |(?:hab|habe|hätte?|kann|mach|mache|nehme?) ich|ich (?:hab|habe|hätte)"""),
    no=Cue("nein|nee+|nö|naa|falsch|bedaure|leider|tut (?:mir|uns) leid"),
    negation=Cue(_NOT),
    harmless=Cue(r"""
        (?:nicht|nich) (?:mehr|länger|später) als|länger (?:nicht|nich)
        |nicht (?:vor|unter|wahr|lange|vergessen)|sonst nichts|nichts (?:weiter|mehr dazu)
        |weiter nichts|keine?n? weitere\w?|macht nichts|kostet nichts|nicht zu spät
        |keine (?:ursache|sorge)|kein(?:e[n]?)? (?:\w*gebühr\w*|\w*kosten|pfand|aufpreis)
        |nichts zu danken
        |(?:nein|nee),? ich mein(?:t?e)?[,:]? (?:für |um )?(?:was|wann|wie\w*|welche\w?|wo|wer|ob
        |(?:sind|waren|haben) sie)"""),
    no_problem=Cue(r"""
        (?:gar |überhaupt )?kein (?:problem|thema|ding)|spricht (?:\w+ )?nichts dagegen
        |warum (?:auch )?nicht|nicht nein"""),
    unavailable=Cue(r"""
        ausgebucht|belegt|besetzt|voll|dicht|vergeben|ausverkauft|vergriffen|leer|unmöglich
        |geschlossen\w*|ruhetag|urlaub|aufnahmestopp|rückstand|engpass|lieferengpass
        |ausgegangen|(?:ist|sind|is|geht uns) (?:\w+ ){0,3}(?:aus|alle|weg|zu)(?: D0| leider)*$
        |fehlgeschlagen
        |gescheitert|(?:schon|bereits|alles|komplett) (?:\w+ )?reserviert|abgelaufen
        |für (?:\w+ )?kund\w+ (?:reserviert|zurückgelegt)|alles weg|schlecht|schwierig
        |ausserhalb|zu weit"""),
    on_order=Cue(r"""
        (?:nach)?bestellen|besorgen|bestellbar|(?:kommt|kommen) (?:\S+ ){0,4}(?:rein|wieder)"""),
    guess=Cue(r"""
        glaube?|denke?|vermute|vermutlich|wahrscheinlich|vielleicht|eventuell|müsste\w?
        |dürfte\w?|sollte\w?|schätze|weiss (?:ich )?(?:\w+ )?nicht?|keine ahnung|nicht sicher"""),
    only=Cue("nur|bloss|lediglich|letzte[nrs]?|rest|hälfte|grade? noch|gerade noch"),
    wait=Cue(r"""
        (?<!im )moment(?:chen)?|augenblick|sekunde|(?<!fürs )(?<!für das )warte[n]?
        |bleiben sie (?:\w+ )?dran
        |(?:schaue?|gucke?|sehe?|frage?|prüfe?)[ ](?:\w+ )?(?:mal|nach|kurz)
        |mal (?:schauen|sehen|gucken)|nachsehen|verbinde|gehalten
        |bleiben sie (?:\w+ ){0,3}(?:dran|am apparat|in der leitung)"""),
    correction=Cue("""
        nein|nee+|naa|quatsch|entschuldigung|verzeihung|pardon|sorry|halt|stopp|doch|ich meine?
        |meinte|korrigiere|korrektur|sondern|eher|lieber|besser|moment|warten?|ach|oh|vertan
        |verrechnet|vertippt|verguckt|verlesen|vergessen|falsch|stattdessen"""),
    conclusion=Cue(f"also|dann|aber|macht|jetzt|D0|sagen wir|bei uns|für sie|{_TOTAL}"),
    total=Cue(_TOTAL),
    former=Cue("(?:an)?statt|anstelle(?: von)?|war(?:en)?(?: es| mal)?|plus minus"),
    aside=Cue(r"""
        normal\w*|sonst|regulär|früher war|letzte[nsm]? (?:woche|monat|jahr|mal)|gekostet
        |woanders|kolleg\w+ (?:nimmt|nehmen|verlangt)|konkurrenz|vertragshändler|internet
        |online|filiale|grosshandel|zentrallager|liste(?:npreis)?|mindest(?:bestell\w+|wert|umsatz)
        |rabatt|gutschein|\w*geld|\w*schein|rausgeben|ausfall\w+|storno\w+|öffnen|geöffnet
        |schliessen|schliesst|küche|mach\w+ (?:\S+ ){0,4}(?:zu|auf)$|haben (?:\w+ )?bis \S+ auf$
        |(?:eher|früher|vorher) (?:kommen|da)|halten wir|(?:telefon|haus|abhol|bestell)?nummer
        |adresse|vor \d+ MIN|tisch .{0,25}(?:wieder|zurück)|brauchen wir|(?:vorher|eher) an
        |bitte (?:\S+ ){0,4}da sein
        |wechseln|kostenlos|zuzahlung|letztem jahr|gestern|schönen|helfen|wars"""),
    condition=Cue("""
        wenn(?! (?:sie (?:wollen|möchten|mögen)|ihnen das|das passt))|falls|sofern
        |vorausgesetzt"""),
    either=Cue("oder|und"),
    until=Cue("bis(?: zum| ON)?|spätestens(?: am| um)?|frühestens (?:am|um)|vor|seit"),
    hedge=Cue(r"""
        ca|circa|zirka|etwa|ungefähr|rund|rum|um die|so um|so bei|so(?= \d)|grob|knapp|fast
        |schätz\w+|geschätzt|vielleicht|wahrscheinlich|vermutlich|voraussichtlich|wohl|glaube?
        |denke?|dürfte\w?|müsste\w?|oder so|daumen|dreh|je nach\w*|unverbindlich|richtwert
        |höchstens|maximal|bis zu|aufwärts|aus dem (?:bauch|kopf)
        |kommt (?:\w+ )?(?:drauf|darauf) an|(?:kann|könnte) (?:\w+ ){0,3}(?:mehr|teurer)
        |die HOUR|stundensatz|(?:pro|je) (?!PACK|stück|tablette|kapsel|nacht|tag|achse)\w+|unter
        |los$"""),
    at_least=Cue("ab|mindestens|wenigstens|über|mehr als"),
    fee=Cue(r"""
        liefer(?:ung|kosten)|\w*gebühr\w*|\w*pauschale|anfahrt\w*|fahrer|\w*zuschlag|aufpreis
        |\w*pfand|versand|verpackung|\w*steuer|mwst"""),
    included=Cue("mit|samt|inklusive|inkl|einschliesslich|enthalten|inbegriffen|drin|dabei|davon"),
    extra=Cue(r"""
        plus|zuzüglich|zzgl|(?:kommt|kommen|käme\w?) (?:\S+ ){0,6}(?:dazu|hinzu|drauf)
        |dazu komm\w+|separat|extra|obendrauf|zusätzlich|netto
        |ohne (?:\w*steuer|mwst|lieferung|anfahrt)"""),
    each=Cue("pro|je|jeweils|das stück|die eine|eine[rs]"),
    how_much=Cue(r"kostet|kosten|\w*preis|wie teuer|\w*betrag|\w*summe|was macht"),
    how_long=Cue("wie lange?|wie schnell|wie viele (?:HOUR|MIN|monate|wochen)|wartezeit|wann"),
    how_many=Cue("wie ?viele?(?! (?:uhr|HOUR|MIN|tage|wochen|monate|kostet))|menge"),
    what_day=Cue("welche[mnr] tag|wann|datum"),
    what_time=Cue("uhrzeit|wie ?viel uhr|wann|welche[r]? zeit|mittag(?:essen)? oder"),
    wanting=Cue("möchte|hätte gerne?|würde gerne?|brauche|bräuchte|suche|frage|es geht um|rufe"),
    reading_back=Cue(r"""
        fasse (?:\w+ ){0,2}zusammen|zusammengefasst|ich wiederhole
        |zur (?:bestätigung|sicherheit)
        |(?:können|könnten) sie (?:\w+ ){0,4}(?:zusagen|bestätigen)|stimmt das
        |(?:richtig|korrekt)(?= ?\?)"""),
    committing=Cue(rf"""
        (?:bestelle|buche|reserviere)n? (?:ich|wir)|(?:ich|wir) (?:bestelle|buche|reserviere)n?
        |(?:nehme ich|nehmen wir|ich nehme|wir nehmen)(?! {_FEW}(?:an|auf|kenntnis|abstand)$)
        |(?:hiermit|verbindlich) {_FEW}{_DEAL}|bitte (?:liefern|schicken|reservieren|buchen)
        |(?:liefern|schicken|bringen|reservieren|buchen) sie {_FEW}bitte|auf den namen
        |(?:legen|tragen) sie (?:\w+ ){{0,9}}(?:zurück|ein)|bestellung ist {_FEW}aufgegeben"""),
    agreed=Cue(r"(?:fest|ist(?: \w+){0,2}) vereinbart|abgemacht"),
    nothing_ordered=Cue(r"""
        nichts (?:\w+ )?(?:bestellt|gebucht|reserviert|vereinbart)|nur eine anfrage
        |keine?n? \w*(?:bestellung|buchung|reservierung|termin) (?:\w+ )?(?:zustande|aufgegeben
        |vereinbart)"""),
    withdrawing=Cue(r"""
        (?:nichts|keine?n?|nicht) (?:\w+ ){0,2}(?:bestell|gebucht|buch|reservier)\w*
        |(?:bestelle|buche|reserviere|nehme)n? (?:\w+ ){0,5}(?:nichts|woanders|keine?n?|abstand
        |andermal|nicht(?: mehr)?$)|stornier\w+|(?:sage|sagen) (?:\w+ ){0,4}ab$|absagen
        |verzichte|(?:ziehe|nehme) (?:\w+ ){0,4}zurück
        |(?:bereiten|liefern) sie (?:bitte )?nichts"""),
    giving_up=Cue(r"""
        (?:passt|geht|klappt) (?:\w+ ){0,2}leider nicht|nichts? (?:zusagen|zustimmen|annehmen)
        |mehr,? als ich|(?:ist|dauert) (?:\w+ )?zu (?:teuer|spät|lange?)"""),
    deferring=Cue(r"melde\w?|\w*frage\w?|rücksprache|kläre\w?|überlege\w?|weiter|später"),
    deal=Cue(f"{_DEAL}|eintragen|tisch"),
    booked=Cue(rf"""
        {_ENTERED}
        |(?:trage?|schreibe?|plane?|merke?|setze?) (?:\w+ ){{0,8}}(?:ein|auf|vor|rein)$
        |(?:reserviere|buche|notiere) ich|ich (?:reserviere|buche|notiere)
        |{_DEAL} (?:\w+ )?steht|steht (?:im|in unserem|drin)|stehen (?:\w+ )?(?:im|drin)
        |(?:ist|sie) drin|unterwegs|im ofen|sie {_FEW}notiert|{_DEAL} {_FEW}notiert
        |erwarten sie|freuen uns auf"""),
    cancelled=Cue(r"""
        storn\w+|gestrichen|streiche?n?|gelöscht|lösche?n?|abgesagt|ausgetragen|rausgenommen
        |nehme? (?:\w+ ){0,4}raus|rückgängig|erledigt"""),
    not_cancelled=Cue(rf"""
        (?:{_NOT}|zu spät) {_FEW}(?:storn|absag|rückgängig|zurücknehm)\w*
        |(?:storn|absag)\w+ {_FEW}(?:{_NOT}|zu spät)"""),
    moving=Cue("verschieben|verlegen|umbuchen"),
    no_record=Cue(f"{_DEAL}|offen|vor|drin|finde|system|kalender|eingetragen|namen|steht"),
    too_late=Cue("""
        zu spät|trotzdem|bereits|schon(?! (?:gut|klar|okay|ok|recht|in ordnung))|wird bezahlt"""),
    new_condition=Cue(r"""
        anzahlung|vorkasse|vorab|im voraus|kaution|\w*pfand|kreditkarte\w*
        |mindest(?:bestell\w+|wert|umsatz|verzehr)"""),
    farewell=Cue(r"""
        wiederhören|wiederhörn|wiedersehen|tschüss?|tschö|ciao|ade|servus|schönen (?:tag|PM)
        |bis (?:dann|gleich|später|bald|D\d|WD\d)|danke?|dankeschön
        |lege (?:\w+ ){0,3}auf"""),
    small_talk=Cue(r"""
        hallo|guten tag|hören sie mich|noch (?:da|dran)|jemand da|ich warte|verstehe|verstanden
        |lassen sie sich zeit|unterbrochen
        |nochmal sagen
        |wiederholen|entschuldig\w+|wie bitte|kein problem|gebe ich (?:so )?weiter"""),
    recording=Cue(r"""
        anrufbeantworter|mailbox|signalton|piepton|nach dem ton|hinterlassen sie|drücken sie
        |wählen sie (?:bitte )?die \d|nachricht (?:hinterlassen|nach)
        |(?:wir|ich|teilnehmer) (?:\w+ ){0,3}nicht (?:\w+ )?erreichbar
        |ausserhalb (?:der|unserer) \w+zeiten|mitarbeiter (?:\w+ ){0,3}(?:\w*gespräch|für sie)
        |freie (?:mitarbeiter|leitung)\w*|gespräch wird gehalten|bitte warten sie|warteschleife
        |anruffilter|grund ihres anrufs"""),
    invented=Cue(r"""
        untertitel\w*|copyright|(?:vielen dank|danke) (?:\w+ ){1,2}zu(?:schauen|sehen)"""),
    by_phone=Cue(r"telefon\w*|erreichen|erreichbar|anrufen|rufen sie"),
    exception=Cue("""
        ausser|ausgenommen|gerade[n]? woche|ungerade[n]? woche|jeden (?:2TH|1TH|ersten)"""),
    ai=Cue(r"""
        k ?i|künstliche[nr]? intelligenz|sprachassistent\w*|roboter
        |(?:automati\w+|digitale\w?|virtuelle\w?) (?:\w+[ -])?\w*(?:anruf|assistent\w*|system)"""),
    recorded=Cue("aufgezeichnet|aufzeichnung"),
    never_again=Cue(rf"""
        rufen sie {_FEW}(?:nicht mehr|nie wieder|nie mehr|nicht wieder) {_FEW}an
        |(?:nicht mehr|nie wieder) (?:\w+ )?(?:anrufen|angerufen)
        |(?:streich|lösch)\w+ {_FEW}(?:unsere|diese) nummer"""),
)  # fmt: skip
