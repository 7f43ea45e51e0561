"""Lists, variants, stand-ins and single languages in an errand file of one's own."""

import re
from pathlib import Path

import pytest

from muster.engine.briefs import make_brief
from muster.engine.errands import expand, parse_errand
from muster.engine.errands.composing import OPTION_SETS
from muster.engine.errands.loading import BUILT_IN
from muster.engine.scripts import assign, call_spec
from muster.locales import BadInput
from tests.support.errands import ERRANDS, NOW, PLACE, english, german, rehearse, role

RESPITE = Path(__file__).with_name("respite.toml").read_text("utf-8")
START = {"near": "here", "details": {"start": "2027-04-01"}}
ENGLISH_ONLY = re.sub(r'(?m)^\w+\.de = .*\n|de = "[^"]*", ', "", RESPITE)
PLAIN_TEXT = re.sub(r'\{ en = ("[^"]*") \}', r"\1", ENGLISH_ONLY).replace(".en =", " =")


@pytest.mark.parametrize("source", [ENGLISH_ONLY, f'language = "en"\n{PLAIN_TEXT}'])
def test_a_file_in_one_language_calls_in_that_language(source):
    errand = parse_errand("respite", source)
    brief = make_brief(errand, START, PLACE, NOW)
    assert (brief.language, german(errand.title)) == ("en", "Find respite care")
    assert rehearse(assign(errand, brief, NOW), role(3)).verdict == "fit"
    with pytest.raises(BadInput, match="English only"):
        make_brief(errand, START | {"language": "de"}, PLACE, NOW)


def test_plain_text_of_no_stated_language_is_spoken_as_it_stands():
    errand = parse_errand("respite", PLAIN_TEXT)
    brief = make_brief(errand, START | {"language": "en"}, PLACE, NOW)
    assert "for 14 nights" in call_spec(assign(errand, brief, NOW), "X").points[0].line


@pytest.mark.parametrize(
    ("errand", "old", "new", "key", "says"),
    [
        ("part", 'each = "parts"', 'each = "part"', "fields.part.each", "Use parts"),
        ("part", "[fields.fits]", "[fields.part_2]", "fields.part_2", "taken"),
        ("part", '"{parts}[ for', '"[{parts}][ for', "subject.en", "never empty"),
        (
            "part",
            "[questions.price]",
            '[questions.price]\neach = "parts"',
            "questions.price.each",
            "money",
        ),
        ("ask", "most = 5", "most = 50", "lists.questions.most", "2 to 8"),
        ("ask", "options.date", "options.items", "fields.wanted.kind_from", "items"),
        ("ask", '"businesses", ', '"shops", ', "fields.kind.options_from", "businesses"),
        ("ask", 'needs = "wanted"', 'needs = "wish"', "variants.until_found.needs", "wanted"),
        (
            "ask",
            'needs = "wanted"',
            'needs = "wanted"\nfind.radius_km = 1',
            "variants.until_found.find",
            "cannot",
        ),
        (
            "ask",
            'strategy = "cascade"',
            'stratgy = "cascade"',
            "variants.until_found.stratgy",
            "no such key",
        ),
        ("change", 'on = "cancel"', 'on = "drop"', "variants.cancelling.on", "move or cancel"),
        (
            "change",
            'without = "rules"',
            'without = "rulez"',
            "variants.cancelling.without",
            "nothing",
        ),
        ("pharmacy", 'strategy = "cascade"\n', "", "variants.hold.commit", "cascade"),
        ("practice", "several = true\n", "", "variants.waiting_lists.commit", "several"),
        (
            "practice",
            'instead_of = "new_patients"',
            'instead_of = "wait_weeks"',
            "questions.waiting_list.instead_of",
            "new_patients",
        ),
    ],
)
def test_a_mistake_in_a_list_or_a_variant_is_named(errand, old, new, key, says):
    source = BUILT_IN[errand].read_text("utf-8")
    assert old in source
    with pytest.raises(BadInput) as refusal:
        parse_errand("mine", source.replace(old, new, 1))
    assert says in english(refusal.value.fields[key])


def test_a_file_pasted_from_a_chat_is_read():
    pasted = f"```toml\n{RESPITE.replace('strategy ', 'strategy' + chr(0xA0))}```\n"
    assert parse_errand("respite", pasted).questions == parse_errand("respite", RESPITE).questions


def test_expanding_starts_from_the_file_each_time():
    two = expand(ERRANDS["part"], {"part": "a", "part_2": "b"})
    assert expand(two, {"part": "a", "part_2": "b"}) == two
    assert expand(two, {"part": "a"}) == expand(ERRANDS["part"], {"part": "a"})


def test_no_word_stands_for_two_kinds_of_business():
    field = ERRANDS["ask"].field("kind")
    assert set(field.options_from) == set(OPTION_SETS)
    assert [(each.name, name) for each in field.options for name in each.names
            if field.option(name) != each] == []  # fmt: skip
