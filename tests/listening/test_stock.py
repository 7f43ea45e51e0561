"""Only what the business says, or agrees to, is a count of its stock."""

from dataclasses import replace

from muster.engine.listening import Dialogue
from muster.engine.listening.stock import counted_stock
from tests.support.errands import talk
from tests.support.trials import example_spec


def test_a_number_in_the_agents_opening_is_no_count():
    spec = example_spec("pharmacy.de")
    opening = "Hier ist eine KI. Ich hatte schon einmal angerufen und suche ein Medikament."
    spec = replace(spec, lines=replace(spec.lines, opening=opening))
    point = spec.point("in_stock")
    assert counted_stock(Dialogue(spec, talk(opening, "Ja, gern.")), point) is None
    turns = talk(opening, "Ja.", point.line, "Nur 10 Stück.")
    assert counted_stock(Dialogue(spec, turns), point)[0].name == "SHORT"
