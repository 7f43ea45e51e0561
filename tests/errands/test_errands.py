import ast
import re
import shutil
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from muster.engine.briefs import make_brief
from muster.engine.briefs.keys import TOP_KEYS
from muster.engine.errands import Errands, parse_errand, search_for
from muster.engine.errands import errand as model
from muster.engine.errands.loading import load_errands
from muster.engine.planning.authority import describe
from muster.engine.scripts import Assignment, Purpose, write_script
from muster.engine.verdicts import best
from muster.locales import BadInput
from tests.support.errands import ERRANDS, NOW, PLACE, assign, english, german, rehearse, role

ROOT = Path(__file__).parents[2]
RESPITE = Path(__file__).with_name("respite.toml")
SOURCE = RESPITE.read_text("utf-8")


def mistakes_in(source):
    with pytest.raises(BadInput) as refusal:
        parse_errand("respite", source)
    return refusal.value.fields


def test_the_errands_come_in_display_order():
    assert list(ERRANDS) == [
        "delivery", "pickup", "table", "pharmacy", "quote", "appointment", "part",
        "practice", "change", "ask",
    ]  # fmt: skip


def test_the_engine_names_no_errand():
    """Not in a comparison, a `case`, a look-up or a table of its own."""
    named = []
    for path in (ROOT / "engine").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Compare | ast.MatchValue | ast.Dict | ast.Subscript):
                constants = {n.value for n in ast.walk(node) if isinstance(n, ast.Constant)}
                if isinstance(node, ast.Dict):
                    # Also the keys of a fact's sentence, and of a question's line.
                    constants -= {"quote", "ask"}
                named += [(path.name, name) for name in constants & ERRANDS.keys()]
    assert named == []


@pytest.mark.parametrize("name", ERRANDS)
def test_an_errand_behaves_the_same_under_another_name(name):
    original = assign(name)
    errand = parse_errand("renamed", original.errand.source)
    brief = make_brief(errand, original.brief.document(), PLACE, NOW)
    renamed = Assignment(errand, brief, Purpose.ASK, original.today)
    assert write_script(renamed, "X") == write_script(original, "X")
    assert rehearse(renamed, role(2)).verdict == rehearse(original, role(2)).verdict


@pytest.mark.parametrize("language", ["de", "en"])
def test_an_errand_of_ones_own_gets_a_script_verdicts_and_a_rehearsal(tmp_path, language):
    shutil.copy(RESPITE, tmp_path)
    errands, problems = load_errands(tmp_path)
    assert problems == []
    errand = errands["respite"]
    document = {"near": "here", "language": language, "details": {"start": "2027-04-01"}}
    assignment = Assignment(
        errand, make_brief(errand, document, PLACE, NOW), Purpose.ASK, NOW.date()
    )

    script = write_script(assignment, "Haus Sonne")
    assert {"de": "für 14 Nächte", "en": "for 14 nights"}[language] in script.task
    assert script.result_schema["properties"]["has_place"]["enum"] == ["yes", "no", "unknown"]
    assert (
        english(describe(assignment).may_agree[0]) == "The agent only asks. It commits to nothing."
    )
    found = [rehearse(assignment, role(number)) for number in (1, 2, 3)]
    assert [each.reason for each in found] == ["has_place", "no_answer", "fits"]
    assert best(assignment, found) == 2
    assert found[2].price is not None


@pytest.mark.parametrize(
    ("old", "new", "key", "says"),
    [
        ('kind = "date"', 'kind = "day"', "fields.start.kind", "datetime"),
        ("required = true", "requierd = true", "fields.start.requierd", "no such key"),
        ("required = true", 'required = "often"', "fields.start.required", "wrong form"),
        ("required = true", "", "subject.de", "square brackets"),
        (', en = "Nights"', "", "fields.nights.label.en", "missing"),
        ('{ de = "Nächte", en = "Nights" }', '"Nights"', "fields.nights.label", "both languages"),
        ('en = "Nights"', 'en = " "', "fields.nights.label", "both languages"),
        ("from {start}?", "from {begin}?", "questions.has_place.ask.en", "start or nights"),
        ("from {start}?", "from {start?", "questions.has_place.ask.en", "not closed"),
        ("from {start}?", "for {name}?", "questions.has_place.ask.en", "does not fit"),
        ('must = "yes"', 'must = "free"', "questions.has_place.must", "yes or no"),
        ('must = "yes"', 'must = "yes"\ndefault = "yes"', "questions.has_place.default", "assumed"),
        ('must = "yes"', 'at_most = "nights"', "questions.has_place.at_most", "does not fit"),
        ("[questions.price]", "[questions.cost]", "questions.cost", "named price"),
        ("[questions.has_place]", "[questions.finished]", "questions.finished", "taken"),
        ("[fields.nights]", "[fields.Nights]", "fields.Nights.name", "starts with a letter"),
        ('by = "price"', 'by = "prize"', "ranking.by", "has_place or price"),
        ("default = 14", 'default = "two weeks"', "fields.nights.default", "plain number"),
        (
            "[ranking]",
            '[[rehearsal]]\nanswers.price = "low"\n[ranking]',
            "rehearsal.1.answers.price",
            "plain number",
        ),
        ("amenity=social_facility", 'x\\"];out;', "find.categories.1", "OpenStreetMap tag"),
        ('categories = "amenity=social_facility"', "", "find.categories", "missing"),
        ("[find]", "[find]\nradius_km = 900", "find.radius_km", "at most 50"),
        ("[find]", 'commit = { de = "Ja", en = "Yes" }\n[find]', "commit", "follow_up"),
        ("[find]", 'id = "x"\n[find]', "id", "no such key"),
        ("[ranking]", "[[rehearsal]]\nanswers.free = 1\n[ranking]", "rehearsal.1.answers", "free"),
    ],
)
def test_a_mistake_is_named_by_file_and_key(old, new, key, says):
    assert old in SOURCE
    mistake = mistakes_in(SOURCE.replace(old, new))[key]
    assert english(mistake).startswith(f"respite.toml, at {key}: ")
    assert says in english(mistake)
    assert german(mistake) != english(mistake)


def test_an_errand_has_a_limited_number_of_questions():
    more = "".join(
        f'[questions.q{n}]\nkind = "text"\nlabel = {{ de = "F", en = "Q" }}\n' for n in range(23)
    )
    assert "24" in english(mistakes_in(SOURCE + more)["questions"])


def test_a_broken_file_does_not_take_the_others_down(tmp_path):
    (tmp_path / "respite.toml").write_bytes(SOURCE.replace("\n", "\r\n").encode("utf-16"))
    (tmp_path / "broken.toml").write_text('title = "x"\nsummary = "no end')
    (tmp_path / "delivery.toml").write_text(SOURCE, "utf-8")
    (tmp_path / "my errand.toml").write_text(SOURCE, "utf-8")
    (tmp_path / "huge.toml").write_text("#" * 200_000)
    (tmp_path / "deep.toml").write_text("a = " + "[" * 5000)
    (tmp_path / "folder.toml").mkdir()
    (tmp_path / "._respite.toml").write_bytes(b"\0\5\26\7")
    errands, problems = load_errands(tmp_path)
    assert list(errands) == [*ERRANDS, "respite"]
    assert errands["delivery"] == ERRANDS["delivery"]
    said = [english(problem) for problem in problems]
    assert [line.split(".toml")[0] for line in said] == [
        "broken", "deep", "delivery", "folder", "huge", "my errand",
    ]  # fmt: skip
    assert "line 2" in said[0]


def test_a_search_follows_the_choice_and_without_one_takes_every_option():
    quote = ERRANDS["quote"]
    assert search_for(quote, {"trade": "Maler"}, 1000).categories == (("craft", "painter"),)
    assert {("craft", "plumber"), ("shop", "car_repair")} < set(
        search_for(quote, {}, 1000).categories
    )


def test_a_table_is_searched_for_at_the_time_wanted_and_at_weekends():
    table = assign("table", details={"craving": "Thai"})
    search = table.brief.search(table.errand, frozenset({"node/1"}))
    assert search.wanted_at == datetime(2027, 3, 4, 19, tzinfo=ZoneInfo("Europe/Berlin"))
    assert (search.wishes, search.favourites, search.radius_m) == (("Thai",), {"node/1"}, 2000)
    assert search.cautious_days == set(range(7))


def test_every_detail_concession_and_choice_of_a_brief_is_documented():
    page = (ROOT / "docs/briefs.md").read_text("utf-8")
    entries = [each for errand in ERRANDS.values() for each in errand.fields + errand.concessions]
    options = [option for each in entries for option in getattr(each, "options", ())]
    entries += [each for errand in ERRANDS.values() for each in errand.lists]
    names = {*TOP_KEYS, *(each.name for each in entries + options)}
    assert [name for name in names if not re.search(rf"`\[?{name}\]?`", page)] == []


def test_every_key_of_the_format_is_documented():
    page = (ROOT / "docs/errand-files.md").read_text("utf-8")
    sections = [each for each in vars(model).values() if hasattr(each, "model_fields")]
    keys = {key for each in sections for key in each.model_fields} - {"id", "source", "name"}
    keys |= {*model.Kind, *model.Behaviour}
    assert [key for key in keys if not re.search(rf"`\[*{key}\b", page)] == []


def test_a_folder_that_cannot_be_read_is_named_and_leaves_the_built_in_errands(tmp_path):
    errands, (mistake,) = load_errands(tmp_path / ("x" * 300) / "errands")
    assert errands == ERRANDS
    assert english(mistake).startswith(f"Your own errands in {tmp_path}")


@pytest.mark.parametrize("name", ["ask", "practice", "change"])
def test_an_own_file_keeps_a_name_that_was_free_in_release_1(tmp_path, name):
    errands = Errands(tmp_path)
    errands.folder.mkdir()
    file = errands.folder / f"{name}.toml"
    file.write_text(SOURCE, "utf-8")
    own = errands.get(name)
    assert (own.source, errands.load()[1], errands.example(own, "en")) == (SOURCE, [], None)
    file.write_text("title = ")
    with pytest.raises(BadInput, match=f"{name}.toml"):
        errands.get(name)
