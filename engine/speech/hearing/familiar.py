"""The words that answers are made of, beside those in `cues` that carry no meaning at all.

A word belongs here only if it cannot turn a figure into something else. `Ready` is safe.
`Deposit` and `expecting` are not.
"""

_GERMAN = """
    abend abends abholbereit abholen aktuell alle allem als anbiete anfahrt ansetzen apotheke arbeit
    arbeitslohn arzt aufheben augenblick bargeld behandlung beide beiseite bekommst bekämen
    benötigen berechne berechnen bereit bereits bestand bestellung beträgt bezahlen biete bieten
    bisschen bloss bon brauche brauchen braucht bringen bräuchte bräuchten buch buchen chef computer
    dame dank dankeschön daran darauf darf dauer dauern dauert davon dazwischen definitiv derzeit
    des diese diesem diesen dieser dieses direkt doktor dosen dran drauf draussen drin drinnen drum
    dürfen eben ecke ehrlich eigentlich einbau einem eines einfach eingebaut eingetragen einplanen
    einrichten einschieben eintragen endpreis entschuldigen erfolgt erledigen erledigt erst erstmal
    essen etwas euer eure exakt exemplare fahrer fall fenster fertig finde flasche flaschen frau
    freie freien freier freuen frisch früh früheste frühestens ganze ganzen garantie gebe geben
    gebracht gebühren geduld gedulden gehen gehts geliefert gemacht genug gerade gesamtpreis
    gesetzliche gesetzlichen gewährleistung gezählt gibt gilt gläser glück gott grad guck gucke
    gucken gute guten gäbe günstig günstige hallo halt haus hause heben heiss herr herzlich hin
    hinkriegen hinten hätt immer inkl inklusive innerhalb je jeden jedenfalls jemand jemanden junge
    junger kalender kalkulieren kannst karte kasse kein klappen klappt komme komplette kostets
    kriegen kriegst kurz käme kämen könnt laden lager lange lassen laut lege legen leid liebe lieber
    lieferbar liefern lieferung lieferzeit liste lohn luft länger lücke machbar mache machts
    material mehrwertsteuer mei mein meine meinen meister mensch merke min minuten mitarbeiter
    mittag mittags momentan montage monteur morgens muss mwst möchten mögen möglich müssen müssten
    nachmittag nachmittags naja name namen nehme nochmal notiere notieren nächste nächsten nächster
    nächstmögliche nämlich originalpackung packung packungen passen passend pause personen plan
    platz portion portionen praxis prima pro problem pünktlich rauskommen rechnen rechnung recht
    regal regulärer reichlich rein reinkommen reinschieben reparatur reserviere reservieren ruhig
    sache schachtel schachteln schaffen schau schaue schauen schicken schlage schnell schrank
    schublade schön schöne schönen schöner seh sehe sehen sehr sehs sekunde sicherlich sieht sinds
    sofort sogar sollte sollten sonst später spätestens statt stehen steht steuer stücke super
    system tag tatsächlich techniker teile teilen terrasse th tisch tja trag trage trinkgeld tschüss
    tuben tut tür unser unsere unserem unseren untersuchung veranschlagen verfügbar verlangen
    verpackung verzeihung vielen vorbei vorbeikommen vorgemerkt vorhanden vormerken vormittag
    vormittags vorne vorrat vorrätig vorschlagen wa warm warten wartezeit welche welchen werkstatt
    wieder wiederhören wird wirds wirklich woche wollen wunderbar wärs würds zahle zahlt zeit
    zugestellt zurzeit zurück zurücklegen zustellung zähle ärztin übrig übrigens
"""
_ENGLISH = """
    about afternoon again allow alrighty also always am any anything anyway arrange arrive arrives
    as aside available awesome back basically being best bill bit book booked boss bottle bottles
    box boxes brilliant bring buddy busy bye calendar cancellation card cash charge charges check
    cheers clinic closest collect collected collection come computer cool corner count counted
    counter cover covered cupboard currently darling day dear definitely delivered delivery dentist
    diary dispensary doctor doing done door down drawer driver drop each earliest early else
    engineer enough entire eta even evening everything excellent expect fees find finish finished
    first fit fitted fitting folks found fresh friend gap garage get getting give gone good gotta
    great guarantee guys had has having he hello her here hi him his hold honestly hot hun ideal in
    inc incl included includes including inclusive inside installed items its job keep kindly labor
    labour lads last late later left let like literally loads long look looks lots lovely lunchtime
    manage max may mechanic minute minutes mister moment morning must name nearest need next nice
    night number nurse ones open opening order our outside owe pack packaging packet packets packs
    paid pal parts paying payment pencil people pharmacy pick piece pieces plenty pop portion
    portions possible pretty priced problem put quick quickly quite quoting ready really reserve
    retail retails round running says screen see seems sell send set shall sharp she shelf shop
    shortly should shouldn showing shows slot slots so some somebody someone something soon soonest
    sort sorted sounds space spare spot squeeze standard still stock store straight super supplied
    surgery sweetheart system ta table takes tax tells terrace their them these those till time tip
    tonight too tops tubes unit units until up vat very vet wait wanna want warranty way week
    weekend welcome were whole window within wonderful workshop yours
"""
FAMILIAR = frozenset((_GERMAN + _ENGLISH).split())
