"""What a German-speaking business wants of whoever rings it."""

from muster.engine.languages.rules import Cue, Topics

TOPICS = Topics(
    again=Cue(r"""
        ^(?!ja bitte|(?:für|um|und) wa)(?:\w+ )?(?:bitte|was|wat|wie|hä|hallo|entschuldigung
        |sorry)\W*\?|(?:wie|was) bitte
        |wiederhol\w+|noch ?(?:ein|1 )?mal(?: bitte| sagen|(?= ?\?))|langsamer|abgehackt
        |(?:nicht|nich|net|ned|nix|nichts|schlecht|kaum) (?:\w+ )?(?:verstanden|gehört|verstehen)
        |(?:verstehe?|höre?) (?:\w+ ){1,3}(?:nicht|schlecht|kaum)
        |haben sie (?:\w+ ){0,5}gesagt|sagten sie"""),
    presence=Cue("sie noch (?:da|dran)|noch dran|hören sie(?: mich)?|jemand (?:da|dran)"),
    caller=Cue(r"""
        roboter|bot|k ?i|maschine|computer|automat|band|mensch\w*|echte person
        |wer (?:ist|spricht) (?:denn )?da|mit wem|wer sind sie"""),
    name=Cue(r"(?:nach|vor|familien)?namen?|(?:für|auf) wen|heiss\w+|klingel\w*"),
    spelling=Cue(r"buchstabier\w+|schreibt (?:man|sich)|geschrieben"),
    phone=Cue(r"""
        (?:telefon|rückruf|handy|ruf)nummer|telefon|(?:ihre|eine|ne|die) nummer|erreich\w+"""),
    address=Cue(r"""
        (?<!mail-)(?:liefer)?adresse|anschrift|hausnummer|welche nummer|strasse|wohin
        |wo (?:\w+ ){1,4}hin|wo (?:ist|liegt) (?:denn )?d(?:as|er|ie)(?= ?(?:denn|genau|\?|$))"""),
    birth=Cue(r"geburts(?:datum|jahr)|geboren"),
    insurer=Cue(r"krankenkasse|welche\w? (?:kasse|\w*versicherung)|wo (?:\w+ ){1,4}versichert"),
    insurance=Cue(r"\w*versicher\w+|kasse\w*|gesetzlich\w*|privat\w*"),
    reference=Cue(r"\w*nummer"),
    budget=Cue(r"""
        budget|limit|\w*grenze|ausgeben|preisvorstellung|kosten darf|darf (?:\w+ ){1,3}kosten"""),
    payment=Cue(r"bar(?:zahlung|geld)?|mit karte|oder karte|(?:be)?zahl(?:en|t|ung)"),
    handover=Cue(r"\w*abhol\w+|holen sie|liefer(?:n|ung)|geliefert|mitnehmen|hier essen"),
    more=Cue(r"""
        (?:noch|sonst) (?:\w+ )?(?:was|wat|etwas|wunsch)|sonst noch|das (?:\w+ )?alles|wars
        |getränke?|trinken|nachtisch|dessert|dazu|ausserdem"""),
    offer=Cue(r"""
        (?:soll|sollen|darf|kann) (?:ich|wir)|(?:möchten|wollen) sie|interesse|wie wäre?s?
        |stattdessen"""),
    invitation=Cue(r"""
        helfen|für sie tun|(?:was|wat) (?:darf|darfs|solls?|möchten|brauchen|hätten|bekommen|wollen
        |suchen|krieg\w+|gibts)|worum|um was|passt|passen|recht|in ordnung|okay|ok|einverstanden
        |(?:geht|ginge) das|reicht|lieber|oder nicht"""),
    what=Cue("was|wat|womit"),
    which=Cue(r"(?:welche\w?|was für(?: (?:ei)?ne?n?)?) ([a-z]+)"),
    needing=Cue(r"brauche?n?|bräuchte?n?|benötige\w?|(?:sagen|geben|nennen) sie|bitte(?= ?\W*$)"),
    without=Cue("ohne|bevor ich"),
    title=Cue("frau|herrn?|familie"),
    never_mind=Cue(r"""
        egal|macht (?:nichts|nix)|(?:nicht|nich) (?:\w+ )?(?:schlimm|nötig|wichtig|notwendig)
        |brauch\w* (?:ich|wir) (?:\w+ )?nicht|muss nicht|geht (?:auch|schon) (?:so|ohne)"""),
    contrast=Cue("aber|allerdings|jedoch|ausser|nur|bloss|wobei"),
    leading_on=Cue("(?:(?<=, )|(?<=ja ))(?:aber|nur)|und|wenn|falls|plus|ausser|sofern"),
    charge=Cue(r"\w*gebühr\w*|aufpreis|\w*zuschlag"),
    minimum=Cue(r"mindest\w+"),
    time_limit=Cue(r"""
        br(?:au|äu)ch\w* .{0,30}tisch .{0,25}(?:wieder|zurück)|räumen|zeitlimit
        |tisch (?:\w+ )?nur bis|tisch .{0,25}(?:wieder|zurück) ?(?:haben|brauchen)
        |müss\w+ .{0,40}(?:raus|weg|fertig sein|wieder frei)"""),
    part_of_an_hour=Cue("viertel (?:nach|vor)|(?:um|ab|gegen) halb"),
    cash_only=Cue(r"""
        nur (?:\w+ )?bar(?:zahlung|geld)?|keine? (?:ec-?)?karten?(?:zahlung|gerät)?
        |(?:wenn|sofern|solange) (?:\w+ ){0,3}bar(?:geld)? \w+(?! \w)"""),
    trade_in=Cue(r"(?:mit|gegen) (?:\w+ )?alt(?:teil|e[nmrs]?)|im (?:aus)?tausch"),
    goodbye=Cue(r"wiederhören|wiederhörn|tschüss?|tschö|lege? (?:\w+ ){0,2}auf"),
    call_later=Cue(r"""
        (?:rufen|probieren|versuchen|melden) sie(?:s)? (?:\S+ ){0,8}(?:später|noch ?mal|wieder
        |noch (?:ein|1 )mal)|(?:später|noch ?mal|wieder) (?:\w+ )?(?:anrufen|probieren|versuchen)
        |(?:gerade|grad|jetzt) (?:\w+ )?(?:keine zeit|schlecht|ungünstig)"""),
    rings_back=Cue(r"""
        (?:rufe|ruft|wir rufen|rufen wir) (?:\w+ ){0,4}zurück|melden? (?:\w+ )?(?:mich|uns)"""),
    not_with_you=Cue(r"""
        (?:mit|von) (?:\w+ ){0,2}(?:robotern?|k ?i|maschinen?|computern?|automaten)
        [ ](?:\w+ ){0,5}(?:nicht|nich|net|nichts|nix|keine?)
        |(?:nicht|keine?\w?) (?:\w+ ){0,4}(?:robotern?|k ?i|maschinen?|computern?|automaten)
        |kein interesse|falsch verbunden|verwählt|(?:selbst|selber|persönlich) anrufen"""),
    transfer=Cue(r"verbinde|stelle? sie (?:\w+ ){0,4}durch|gebe? sie (?:\w+ ){0,3}weiter"),
    voicemail=Cue(r"""
        anrufbeantworter|mailbox|signalton|piepton|nach dem ton|hinterlassen|geschlossen
        |ausserhalb (?:der|unserer)"""),
    queue=Cue(r"warte\w*|gehalten|geduld|mitarbeiter\w*|leitung|dran"),
    screener=Cue(r"anruffilter|anrufassistent\w*|grund ihres anrufs|sagen sie bitte"),
    key=Cue(r"(?:drücken|wählen) sie (?:bitte )?(?:die )?(?:taste )?(\d)|die (?:taste )?(\d)"),
    staff=Cue(r"andere\w*|sonstige\w*|übrige\w*|mitarbeiter\w*|empfang|anmeldung|zentrale|team"),
    announcement=Cue(r"\w+zeiten|anfahrt\w*|adresse|information\w*|\w*hören|wiederhol\w+"),
)  # fmt: skip
