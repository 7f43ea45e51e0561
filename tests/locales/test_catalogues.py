"""Both languages are complete, nothing in them is unused, and no wording goes around them."""

import ast
import re
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from jinja2 import Environment, nodes

from muster.locales import LANGUAGES
from muster.locales.translator import PLACEHOLDER

ROOT = Path(__file__).parents[2]
PACKAGES = ("cli", "discovery", "engine", "locales", "web")
NAMES = sorted({path.stem for path in ROOT.glob("locales/*/*.po")})
STYLES = {
    "",
    "ago",
    "commas",
    "country",
    "date",
    "day",
    "distance",
    "or",
    "plain",
    "time",
    "weekday",
}
VARIABLE = "\0"
WORD = re.compile(r"[^\W\d_]{2,}")


def files(suffix, packages=PACKAGES):
    found = (path for package in packages for path in (ROOT / package).rglob(f"*.{suffix}"))
    return sorted(path for path in found if "vendor" not in path.parts)


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


@cache
def entries(language, name):
    with (ROOT / "locales" / language / f"{name}.po").open("rb") as file:
        return {forms(entry.id)[0]: entry for entry in read_po(file) if entry.id}


@cache
def keys():
    return {key for name in NAMES for key in entries("en", name)}


@cache
def python_trees():
    return [ast.parse(path.read_text()) for path in files("py")]


@cache
def template_trees():
    environment = Environment(extensions=["jinja2.ext.do", "jinja2.ext.loopcontrols"])
    return [environment.parse(path.read_text()) for path in files("html")]


def spelled(node):
    """A string in Python or Jinja, with a marker for each part that is computed."""
    match node:
        case ast.Constant(value=str(text)) | nodes.Const(value=str(text)):
            return text
        case ast.JoinedStr(values=parts) | nodes.Concat(nodes=parts):
            return "".join(spelled(part) for part in parts)
    return VARIABLE


@cache
def strings():
    python = (node for tree in python_trees() for node in ast.walk(tree))
    jinja = (node for tree in template_trees() for node in tree.find_all(nodes.Expr))
    return {spelled(node) for node in (*python, *jinja)}


def lookups():
    """Each `message(key, …)` and `t(key, …)`: its key, and its values' names if they are known."""
    for call in (n for tree in python_trees() for n in ast.walk(tree) if isinstance(n, ast.Call)):
        name = getattr(call.func, "id", getattr(call.func, "attr", None))
        if name in ("message", "t") and call.args:
            given = {keyword.arg for keyword in call.keywords}
            yield spelled(call.args[0]), None if None in given else given
    for call in (node for tree in template_trees() for node in tree.find_all(nodes.Call)):
        if getattr(call.node, "name", None) == "t" and call.args:
            given = {keyword.key for keyword in call.kwargs}
            yield spelled(call.args[0]), None if call.dyn_kwargs else given


@cache
def pattern(text):
    return re.compile("([^.]+)".join(map(re.escape, text.split(VARIABLE))))


def placeholders(entry):
    return {name for form in forms(entry.string) for name, _ in PLACEHOLDER.findall(form)}


@pytest.mark.parametrize("name", NAMES)
def test_both_languages_have_the_same_messages_with_the_same_placeholders(name):
    german, english = (entries(language, name) for language in LANGUAGES)
    assert german.keys() == english.keys()
    assert [key for key in english if placeholders(german[key]) != placeholders(english[key])] == []
    assert [key for key in english if german[key].pluralizable != english[key].pluralizable] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_is_empty_fuzzy_misfiled_or_oddly_styled(language):
    faulty = [
        key
        for name in NAMES
        for key, entry in entries(language, name).items()
        if entry.fuzzy
        or not key.startswith(f"{name}.")
        or not all(form.strip() for form in forms(entry.string))
        or not {style for _, style in PLACEHOLDER.findall(str(entry.string))} <= STYLES
    ]
    assert faulty == []


def test_every_message_that_the_source_asks_for_exists_and_is_given_its_values():
    faults = []
    for text, given in lookups():
        if text.startswith(VARIABLE):
            continue
        matching = {text} & keys() or set(filter(pattern(text).fullmatch, keys()))
        if not matching:
            faults.append(f"{text} is missing")
        elif text in matching and given is not None:
            lacking = placeholders(entries("en", text.partition(".")[0])[text]) - given
            faults += [f"{text} lacks {name}" for name in lacking]
    assert faults == []


def test_no_message_is_unused():
    """A computed key counts only if what is put into it is a word that the source knows."""
    computed = [pattern(text) for text in strings() if VARIABLE in text and "." in text[1:]]
    computed = [each for each in computed if each.pattern.partition("\\.")[0] in NAMES]
    known = strings() | {w for path in files("toml") for w in re.findall(r"\w+", path.read_text())}

    def used(key):
        matches = filter(None, (each.fullmatch(key) for each in computed))
        return key in strings() or any(
            all(part in known or part.isdecimal() for part in match.groups()) for match in matches
        )

    asked_for = {key.removesuffix(".page") for key in keys()}
    assert sorted(key for key in asked_for - released().keys() if not used(key)) == []


def test_wording_for_pages_needs_no_more_than_the_message_that_it_replaces():
    for key in (key for key in keys() if key.endswith(".page")):
        catalogue = entries("en", key.partition(".")[0])
        assert placeholders(catalogue[key]) <= placeholders(catalogue[key.removesuffix(".page")])


@cache
def released():
    """The keys that a released database may hold, each with the values that were stored."""
    lines = (ROOT / "tests/ledger/released/messages.txt").read_text().splitlines()
    return {key: set(names) for key, *names in map(str.split, lines)}


def test_every_message_that_a_release_stored_can_still_be_shown():
    assert sorted(released().keys() - keys()) == []
    assert [
        key
        for key, stored in released().items()
        if not placeholders(entries("en", key.partition(".")[0])[key]) <= stored
    ] == []


class VisibleText(HTMLParser):
    ATTRIBUTES = ("alt", "aria-label", "aria-description", "placeholder", "title")

    def __init__(self, template):
        super().__init__()
        self.words = []
        self.feed(re.sub(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", " ", template, flags=re.DOTALL))

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            self.words += WORD.findall(value or "") if name in self.ATTRIBUTES else []

    def handle_data(self, data):
        if self.cdata_elem not in ("script", "style"):
            self.words += WORD.findall(data)


def test_templates_hold_no_wording_of_their_own():
    assert VisibleText('<p title="Hello">{{ t("a.b") }} there</p>').words == ["Hello", "there"]
    found = {
        path.name: set(VisibleText(path.read_text()).words) - {"Muster"} for path in files("html")
    }
    assert {name: words for name, words in found.items() if words} == {}


def test_scripts_hold_no_wording_of_their_own():
    shown = re.compile(
        r"""(?:textContent|innerText|\.title) = ["'`][A-Za-z]{2}|(?:alert|confirm)\(["'`]"""
    )
    assert [path.name for path in files("js") if shown.search(path.read_text())] == []


def test_the_terminal_is_given_no_wording_of_its_own():
    found = [
        word
        for path in files("py", ["cli"])
        for call in ast.walk(ast.parse(path.read_text()))
        if isinstance(call, ast.Call) and getattr(call.func, "attr", "") in ("say", "heading")
        for argument in call.args[: 1 if call.func.attr == "heading" else None]
        for word in WORD.findall(spelled(argument))
    ]
    assert set(found) <= {"muster"}
