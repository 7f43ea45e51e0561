"""Calls in a line or two: the agent says the spec's lines, and a test gives the replies."""

from functools import cache

from muster.engine.scripts import Ending, Report, Turn, call_spec
from muster.engine.verdicts import judge
from tests.support.errands import FINISHED, NOW, assign

ORDERED = {
    "delivers": "yes", "items_confirmed": "yes", "price": "28.50", "price_kind": "exact",
    "eta_minutes": "35", "committed": "yes",
}  # fmt: skip
REPLIES = {
    "en": ("Yes.", "28.50 euros.", "35 minutes."),
    "de": ("Ja.", "28 Euro 50.", "35 Minuten."),
}


def spec_of(errand, language="en", **changes):
    return call_spec(assign(errand, language, **changes), "Da Mario")


@cache
def delivery(language="en"):
    return spec_of("delivery", language)


def turns(*lines):
    """They alternate, beginning with the agent. An empty line is left out."""
    return tuple(Turn(("agent", "business")[n % 2], line) for n, line in enumerate(lines) if line)


def asking(spec, **replies):
    """The opening, and then each point's question with its reply."""
    lines = [spec.lines.opening, ""]
    for name, reply in replies.items():
        point = spec.point(name)
        lines += [point.line or point.item_lines[0].have[0], reply]
    return lines


def order_lines(spec, **replies):
    yes, price, wait = REPLIES[spec.language]
    usual = {"delivers": yes, "items_confirmed": yes, "price": price, "eta_minutes": wait}
    return asking(spec, **usual | replies)


def closing(spec, figures="", reply="Yes.", after="Okay."):
    lines = spec.lines
    read_back = f"{lines.read_back} {spec.subject}, {figures}. {lines.confirm}"
    return [read_back, reply, lines.commit, after, lines.agreed]


def verdict(spec, lines, ending=Ending.CONNECTED, **result):
    return judge(spec, Report(ending, FINISHED | result, turns(*lines)), NOW)


def outcome(found):
    return found.verdict, found.reason


def standings(found):
    return {name: each.standing for name, each in found.evidence.items()}
