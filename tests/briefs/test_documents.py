"""Briefs as JSON, their schemas, and files that no person would write."""

import dataclasses
import json
import subprocess
import sys
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from muster.engine.briefs import KEYS, Brief, brief_schema, make_brief, read_document
from muster.engine.briefs.keys import TOP_KEYS
from muster.engine.errands import parse_errand
from muster.engine.errands.loading import BUILT_IN
from muster.engine.scripts import assign, call_spec
from muster.locales import BadInput
from tests.support.errands import ERRANDS, NOW, PLACE, english, example, german


def checked(document):
    return make_brief(ERRANDS[document["errand"]], document, PLACE, NOW)


def without(table, *keys):
    return {key: value for key, value in table.items() if key not in keys}


@pytest.mark.parametrize("name", ERRANDS)
def test_an_example_and_what_muster_writes_of_it_fit_the_schema_and_read_alike_as_json(name):
    schema = brief_schema(ERRANDS[name])
    Draft202012Validator.check_schema(schema)
    brief = checked(example(name))
    for document in (example(name), brief.document()):
        Draft202012Validator(schema).validate(document)
        assert checked(read_document(json.dumps(document).encode(), "-")) == brief
    assert set(schema["properties"]) == set(TOP_KEYS)


@pytest.mark.parametrize(
    "document",
    [
        example("ask") | {"details": {"kind": "hotel"}},
        example("ask", details={"questions": list("abcdef")}),
        example("change") | {"details": dict(list(example("change")["details"].items())[:5])},
        example("delivery", details={"budgt": "30"}),
        example("delivery", keep_trying_days=31),
        example("quote", details={"trade": "wizard"}),
        without(example("table"), "name"),
        without(example("table", ask_first=False), "callback"),
    ],
)  # fmt: skip
def test_the_schema_and_muster_refuse_the_same(document):
    assert not Draft202012Validator(brief_schema(ERRANDS[document["errand"]])).is_valid(document)
    with pytest.raises(BadInput):
        checked(document)


@pytest.mark.parametrize("name", ERRANDS)
def test_the_schema_spares_what_asking_first_and_a_list_spare(name):
    errand, document = ERRANDS[name], without(example(name, ask_first=True), "name", "callback")
    trades = [each.name for each in errand.fields if errand.only_finds_by(each)]
    document["details"] = without(document["details"], *trades)
    make_brief(errand, document, PLACE, NOW, listed=True)
    Draft202012Validator(brief_schema(errand)).validate(document)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-16"),
        lambda text: f"```json\n{text}\n```".encode(),
        lambda text: f"// My order\n{text.replace('28.5', '2.85e1')}".encode(),
        lambda text: (text[:-1] + ",\n}").encode(),
    ],
)
def test_json_is_read_as_people_and_models_save_it(saved):
    document = example("delivery", details={"budget": 28.5, "note": "ring, ] twice // #2"})
    assert checked(read_document(saved(json.dumps(document)), "-")) == checked(document)


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b'{"errand": "ask",\n"near": }', "line 2 is not valid JSON"),
        (b'{"details": {"budget": 30, "budget": 300}}', "twice"),
        (b'[{"errand": "ask"}]', "holds a list"),
        (b"{}", "no brief"),
    ],
)
def test_faulty_json_is_refused_with_its_cause(data, says):
    with pytest.raises(BadInput, match=says):
        read_document(data, "-")


CAPPED = r"""
import resource
from contextlib import suppress
from muster.engine.briefs import make_brief, read_document
from muster.engine.errands.loading import built_in_errand, parse_errand
from muster.discovery import Place
from muster.locales import BadInput
from datetime import UTC, datetime

resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
pieces = ["a.", " ", '"a".', "a . ", "[", "{a=", "1.", "=", "'", '"', "\\", ",", "a ", "\u00a0"]
starts = ["", "[", "x = {", "near = ", '{"a":', '{"a":"', "“"]
for piece in pieces:
    for start in starts:
        long_line = start + piece * (50_000 // len(piece.encode())) + "a = 1"
        many_lines = (start + piece * (3_000 // len(piece.encode())) + "a = 1\n") * 15
        for text in (long_line, many_lines):
            with suppress(BadInput):
                read_document(text.encode(), "b")
            with suppress(BadInput):
                parse_errand("e", text)
    for errand, name in (("delivery", "items"), ("ask", "questions"), ("table", "when")):
        text = piece * 20_000
        for document in ({"details": {name: text}}, {"facts": text}, {"details": {text: 1}}):
            place = Place(50, 8, "", "UTC", "DE", "EUR")
            with suppress(BadInput):
                make_brief(built_in_errand(errand), document, place, datetime.now(UTC))
"""


def test_monstrous_files_are_dealt_with_under_a_cap_on_memory_and_time():
    assert subprocess.run([sys.executable, "-c", CAPPED], check=False).returncode == 0


@pytest.mark.parametrize(
    ("text", "says"), [("a." * 13 + "a = 1", "12 parts"), (" " * 60_000 + "x", "4,000 characters")]
)
def test_a_limit_is_named(text, says):
    with pytest.raises(BadInput, match=says):
        read_document(text.encode(), "b.toml")


WORDS = st.sampled_from(["yes", "no", "money", "cancel", "tomorrow 18:00", "3", "112", "{a}", ""])
ANY_KEY = st.sampled_from(
    sorted({*TOP_KEYS, "question_2", "wanted_3"}.union(
        *({each.name for each in (*errand.fields, *errand.lists)} for errand in ERRANDS.values())
    ))
)  # fmt: skip
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=20) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(ANY_KEY, inner, max_size=3),
    max_leaves=6,
)


def check_worded(refusal):
    assert all(english(each) and german(each) for each in refusal.reasons)


@settings(max_examples=250)
@given(st.sampled_from(list(ERRANDS)), st.data())
def test_any_change_to_a_brief_gives_a_call_or_a_refusal(name, data):
    errand, document = ERRANDS[name], example(name)
    own = [each.name for each in (*errand.fields, *errand.lists)]
    table, keys = data.draw(st.sampled_from([(document, TOP_KEYS[1:]), (document["details"], own)]))
    table[data.draw(st.sampled_from(keys))] = data.draw(VALUES)
    try:
        brief = checked(document)
    except BadInput as refusal:
        check_worded(refusal)
    else:
        assert call_spec(assign(errand, brief, NOW), "X").points
        assert checked(brief.document()) == brief


@settings(max_examples=200)
@given(st.sampled_from(["ask", "change", "pharmacy", "practice", "part"]), st.data())
def test_any_change_to_an_errand_file_gives_a_call_or_a_refusal(name, data):
    lines = BUILT_IN[name].read_text("utf-8").split("\n")
    at = data.draw(st.sampled_from([n for n, line in enumerate(lines) if " = " in line]))
    values = ["1", "true", "[]", "{}", "[1]", '"x"', *(f'"{e.name}"' for e in ERRANDS[name].fields)]
    value = data.draw(st.none() | st.sampled_from(values))
    lines[at] = "" if value is None else f"{lines[at].partition(' = ')[0]} = {value}"
    document = files("muster.fixtures").joinpath(f"briefs/{name}.en.toml").read_bytes()
    try:
        errand = parse_errand("mine", "\n".join(lines))
        brief = make_brief(errand, read_document(document, "b"), PLACE, NOW)
    except BadInput as refusal:
        check_worded(refusal)
    else:
        assert brief_schema(errand)
        assert call_spec(assign(errand, brief, NOW), "X").lines.opening


def test_every_key_of_the_table_is_an_attribute_of_a_brief_and_has_its_wording():
    assert {each.name for each in dataclasses.fields(Brief)} == {*TOP_KEYS, "place"}
    for key in KEYS:
        on_form = [f"briefs.form.{key.name}"] if key.section not in (None, "hidden") else []
        assert all(english(each) != each for each in (f"briefs.key.{key.name}", *on_form))
