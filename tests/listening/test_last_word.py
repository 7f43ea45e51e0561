"""Which figure holds when the call ends."""

import pytest

from muster.engine.errands import Kind
from muster.engine.listening import Dialogue, LastWord
from tests.support.errands import talk
from tests.support.trials import example_spec


@pytest.mark.parametrize(
    ("brief", "reply"),
    [
        ("part.de", "Zweihundertvierzig, plus zwanzig Euro Pfand."),
        ("part.en", "240, plus 20 euros deposit."),
    ],
)
def test_a_surcharge_does_not_become_the_price_by_having_the_only_unit(brief, reply):
    spec = example_spec(brief)
    point = spec.point("price")
    dialogue = Dialogue(spec, talk(spec.lines.opening, "Okay.", point.line, reply))
    price = LastWord(dialogue, Kind.MONEY, point).holding
    assert (240 in price.values, price.firm) == (True, False)
