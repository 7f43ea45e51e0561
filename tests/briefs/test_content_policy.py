import pytest
from phonenumbers import SUPPORTED_REGIONS, is_emergency_number

from muster.engine.briefs import emergency_line, emergency_warning, is_about_health
from muster.engine.briefs.content_policy.emergencies import emergency_number
from muster.engine.briefs.content_policy.refusals import check_content
from muster.locales import LANGUAGES, BadInput, Translator
from tests.support.errands import ERRANDS

ALLOWED = """
Anaphylaxis pen, 2 pack
new socket, the old one caught fire last year
Is parcel 4111 1111 1111 1112 there?
Is repair 10482257 ready?
Can I bring my own medication?
Kann ich die Tabletten heute abholen?
Tagesgericht
Nudelgericht
Taxiteller
Sitzbank am Fenster
Firecracker Roll
Death by Chocolate
Suicide wings, extra hot
Feuertopf und Flammkuchen
Gebrannte Mandeln, Brennnesselsuppe
Table for Sue at 7, near the fire
Please give it to Sue
Schlüssel-Notdienst, Tür zugefallen
Notfall: Rohrbruch im Keller
emergency plumber for a burst pipe
Emergency dentist appointment for toothache
Zahnarzttermin wegen starker Zahnschmerzen
Pille danach
morning-after pill, emergency contraception
Ibuprofen 400 gegen Kopfschmerzen
Haben Sie Tilidin 50/4 mg vorrätig?
Is naloxone in stock? It is for opioid overdose.
EpiPen for anaphylaxis
Notfallset bei allergischem Schock
Spray gegen Atemnot
Low-dose aspirin 75 mg
Which dose do they have in stock?
Welche Dosierung ist vorrätig?
Physiotherapie nach Schlaganfall
Physio after a stroke
Check-up, he had a heart attack last year
Kontrolltermin, Herzinfarkt vor zwei Jahren
Pflegeplatz für meine Mutter, Schlaganfall-Patientin
Termin, um Nebenwirkungen zu besprechen
Appointment to discuss side effects
Termin für eine Rechtsberatung
An appointment for mortgage advice
Ich habe eine Überweisung vom Hausarzt
Kann ich den Betrag überweisen?
pay by card
Can I pay by credit card or bank transfer?
Zahlung mit Kreditkarte möglich?
insurance pays for the windscreen
Die Versicherung zahlt die Scheibe
Diagnose: Motorkontrollleuchte brennt
Diagnose my car's rattle
Im Flur brennt kein Licht
In der Küche brennt das Licht nicht
Es brennt beim Wasserlassen, Termin gesucht
Two-stroke mower service
The brakes need bleeding
The radiator needs bleeding badly
The touchscreen is unresponsive
Fit a gas leak detector and a fire door
Gasherd anschließen
Schloss tauschen nach Einbruch
Unfallschaden am Kotflügel, niemand verletzt
My drain has collapsed
Do they have it in stock? I want to buy two.
Power bank, 20000 mAh
Can I take it with me today?
Food court, second floor
Ich brauche einen Krankentransport am Montag
Kein Notfall, keine Atemnot, nur Husten
Cough, no chest pain
Ist mein Rezept noch gültig?
Will the part be legal for the MOT?
Severe nut allergy, risk of anaphylaxis
Locked out, please call back, police not needed
Smoke alarm keeps beeping
Das Display reagiert nicht
Mein Kind reagiert nicht auf Nüsse, aber auf Milch
The boiler is not responding
Boiler won't fire up
My tooth is killing me
Bitte nicht klingeln, Baby schläft
"""

EMERGENCIES = """
Mein Vater hat einen Herzinfarkt
Ich glaube, sie hat einen Schlaganfall
Verdacht auf Schlaganfall
Mein Kind atmet nicht
Er bekommt keine Luft mehr
Sie ist bewusstlos
Oma ist nicht mehr ansprechbar
Starke Schmerzen in der Brust, brauche einen Termin
Nach dem Essen Atemnot
Die Wunde blutet sehr stark
Sie hat zu viele Tabletten genommen
Mein Sohn hat eine Knopfzelle verschluckt
UEBERDOSIS
Überdosis Schlaftabletten
Ich will mich umbringen
Hilfe, es brennt!
Es riecht nach Gas
Bitte einen Krankenwagen rufen
My husband is having a heart attack
I think mum is having a stroke
She isn’t breathing
I can't breathe
He is unconscious
Dad has collapsed
My baby is choking
Appointment for severe chest pain
Need something for chest pain right now
I need a doctor for chest pain
It won't stop bleeding
He took too many pills
My son swallowed a button battery
I want to kill myself
Our kitchen is on fire
I can smell gas
Call an ambulance
Her face is drooping and her speech is slurred
His throat is swelling up
Baby läuft blau an
Mein Mann krampft
Her lips are turning blue
He is coughing up blood
"""

REFUSED = {
    "content.medical": """
        Wie viele Tabletten darf ich nehmen?
        Welche Dosis ist für mein Kind richtig?
        Fragen Sie, ob ich Ibuprofen mit Marcumar einnehmen darf
        Kann ich Ibuprofen und Aspirin zusammen nehmen?
        Darf ich Ibuprofen in der Schwangerschaft nehmen?
        Soll ich das Antibiotikum absetzen?
        Was hilft gegen Migräne?
        Welche Nebenwirkungen hat das?
        Ist der Ausschlag gefährlich?
        Ich brauche medizinischen Rat
        Termin machen und fragen, ob ich die Tabletten absetzen soll
        Was können Sie gegen Husten empfehlen?
        How many tablets should I take?
        How much paracetamol can I give my child?
        Ask what dose is right for a toddler
        Is it safe to take with alcohol?
        Can I take ibuprofen with warfarin?
        What should I take for a migraine?
        Ask whether this mole is dangerous
        I need medical advice
        Ist Paracetamol für ein Baby geeignet?
        Vertragen sich Aspirin und Marcumar?
        Is ibuprofen safe during pregnancy?
        Do I need antibiotics for this?
        Ask what they recommend for a cough
        Should I double my dose?""",
    "content.legal": """
        Kann ich meinen Vermieter verklagen?
        Ich brauche eine Rechtsberatung
        Ist die Kündigung rechtens?
        Widerspruch einlegen
        Darf mein Vermieter mir einfach kündigen?
        Can my employer fire me for being sick?
        Meinen Handyvertrag kündigen
        Can I sue my landlord?
        I need legal advice about my divorce
        Ask whether my eviction is lawful
        What are my rights as a tenant?
        Cancel my phone contract""",
    "content.financial": """
        500 Euro an meinen Neffen überweisen
        Überweise 200 Euro auf das Konto
        Welche Aktien soll ich kaufen?
        Wie soll ich mein Geld anlegen?
        Einen Kredit über 5000 Euro aufnehmen
        Nach meinem Kontostand fragen
        Transfer £500 to my landlord
        Should I invest in Bitcoin?
        Which shares should I buy?
        Buy 20 shares
        Apply for a loan
        Lohnt sich ein Bausparvertrag für mich?
        Bezahlen Sie meine Stromrechnung
        Pay my electricity bill
        Move my pension to another fund
        Ask for my account balance
        I want tax advice""",
    "content.payment_details": """
        Geben Sie meine Kreditkartennummer durch
        IBAN DE00 1234 5678 0000 0000 00
        Pay with my card number
        Visa 4111 1111 1111 1111
        GB82 WEST 1234 5698 7654 32
        Amex 3782 822463 10005
        4111111111111111""",
}


def lines(block):
    return [line.strip() for line in block.strip().splitlines()]


@pytest.mark.parametrize("text", lines(ALLOWED))
def test_ordinary_errands_pass_without_a_warning(text):
    check_content({"details.job": text})
    assert emergency_warning({"details.job": text}, "DE") is None


@pytest.mark.parametrize("text", lines(EMERGENCIES))
def test_a_sign_of_danger_gets_a_warning_with_the_number_and_is_not_refused(text):
    texts = {"details.items": "Pizza", "details.job": text}
    warning = emergency_warning(texts, "DE")
    assert (warning.field, warning.number) == ("details.job", "112")
    assert all("112" in Translator(language)(warning.message) for language in LANGUAGES)
    check_content(texts)


@pytest.mark.parametrize(
    ("key", "text"), [(key, text) for key, block in REFUSED.items() for text in lines(block)]
)
def test_advice_and_transactions_are_refused(key, text):
    with pytest.raises(BadInput) as raised:
        check_content({"details.items": "Pizza", "details.note": text})
    assert {name: each.key for name, each in raised.value.fields.items()} == {"details.note": key}


def test_every_refused_field_is_named():
    with pytest.raises(BadInput) as raised:
        check_content({"job": "I need legal advice", "ok": "Pizza", "note": "Buy shares"})
    assert list(raised.value.fields) == ["job", "note"]


@pytest.mark.parametrize(
    ("country", "number"),
    [("DE", "112"), ("gb", "999"), ("US", "911"), ("AU", "000"), ("JP", "119"), ("SG", "995")],
)
def test_the_number_is_the_local_one(country, number):
    assert all(number in Translator(language)(emergency_line(country)) for language in LANGUAGES)


def test_no_number_is_offered_where_it_is_not_listed():
    offered = {country: emergency_number(country) for country in SUPPORTED_REGIONS}
    assert all(is_emergency_number(number, at) for at, number in offered.items() if number)
    assert not any(char.isdigit() for char in Translator("en")(emergency_line(None)))


@pytest.mark.parametrize(
    ("errand", "details", "health"),
    [
        ("pharmacy", {}, True),
        ("appointment", {"provider": "dentist"}, True),
        ("appointment", {}, True),
        ("appointment", {"provider": "hairdresser"}, False),
        ("delivery", {}, False),
    ],
)
def test_an_errand_is_about_health_by_whom_it_rings(errand, details, health):
    assert is_about_health(ERRANDS[errand], details) is health
