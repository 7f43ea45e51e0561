"""Reading what was said on a call, in German or English. Where in doubt, it abstains."""

from muster.engine.speech.disclosure import discloses_ai
from muster.engine.speech.hearing.heard import (
    Heard,
    heard_date,
    heard_minutes,
    heard_price,
    heard_quantity,
    heard_time,
    warm_up,
)
from muster.engine.speech.stated import StatedPrice, read_number, read_price

__all__ = [
    "Heard",
    "StatedPrice",
    "discloses_ai",
    "heard_date",
    "heard_minutes",
    "heard_price",
    "heard_quantity",
    "heard_time",
    "read_number",
    "read_price",
    "warm_up",
]
