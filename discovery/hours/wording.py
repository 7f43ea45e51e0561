"""An `opening_hours` value as a person would write it."""

import re
from datetime import date, time

from muster.discovery.hours.repair import DAY
from muster.discovery.hours.rules import Rule, parse
from muster.discovery.model import OpenState
from muster.locales import Translator

_WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_SUN = ("dawn", "sunrise", "sunset", "dusk")
_CLOCK = re.compile(r"(\d\d?):(\d\d)")
_DATE = re.compile(rf"({'|'.join(_MONTHS)})(?: (\d\d?)\b)?")


def hours_in_words(text: str, t: Translator) -> str:
    """Such as "Tuesday and Thursday 12:00–13:00". What cannot be read stays as it is."""
    return "; ".join(_rule(each, t) for each in parse(text)) or text


def hours_to_edit(text: str, t: Translator) -> str:
    """For a form, which may be sent back unchanged: in words only if they read the same."""
    worded = hours_in_words(text, t)
    return worded if parse(worded) == parse(text) else text


def _rule(rule: Rule, t: Translator) -> str:
    days = [_days(each.strip(), t) for each in rule.days.split(",") if each]
    spans = [_span(each, t) for each in rule.spans]
    state = "" if rule.state is OpenState.OPEN else t(f"hours.rule_{rule.state}")
    return " ".join(filter(None, (t.value(days), t.value(spans), state)))


def _days(days: str, t: Translator) -> str:
    def day(match: re.Match[str]) -> str:
        if match[0] not in _WEEKDAYS:
            return t(f"hours.word_{match[0]}")
        return t.value(date.fromisocalendar(2024, 1, _WEEKDAYS.index(match[0]) + 1), "weekday")

    def in_year(match: re.Match[str]) -> str:
        month, number = _MONTHS.index(match[1]) + 1, int(match[2] or 1)
        try:
            return t.value(date(2024, month, number), "day" if match[2] else "month")
        except ValueError:  # The grammar allows the 31st of any month.
            return match[0]

    worded = _DATE.sub(in_year, re.sub(DAY, day, days))
    return re.sub(r"(?<![\[ ])-", f" {t('hours.word_to')} ", worded)


def _span(span: str, t: Translator) -> str:
    def clock(match: re.Match[str]) -> str:
        hour, minute = int(match[1]), int(match[2])
        return t.value(time(hour, minute)) if hour < 24 else match[0]

    worded = _CLOCK.sub(clock, span.removesuffix("+")).replace("-", "–")
    worded = re.sub("|".join(_SUN), lambda sun: t(f"hours.word_{sun[0]}"), worded)
    if span.endswith("+"):
        return t("hours.span_or_later" if "-" in span else "hours.span_from", times=worded)
    return t("hours.span", times=worded) if span[-1].isdigit() else worded
