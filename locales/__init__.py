"""German and English: messages that can be stored, and rendered later for whoever reads them."""

from muster.locales.distances import parse_distance, uses_miles
from muster.locales.messages import BadInput, Failure, Message, Problem, Text, message
from muster.locales.money import Money, parse_amount
from muster.locales.translator import LANGUAGES, Language, Translator, system_language

__all__ = [
    "LANGUAGES",
    "BadInput",
    "Failure",
    "Language",
    "Message",
    "Money",
    "Problem",
    "Text",
    "Translator",
    "message",
    "parse_amount",
    "parse_distance",
    "system_language",
    "uses_miles",
]
