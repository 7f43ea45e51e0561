"""Whether the parts of an errand file agree with each other."""

import re
from collections.abc import Collection, Iterator
from datetime import time

from muster.engine.errands.composing import OPTION_SETS
from muster.engine.errands.errand import (
    CALL_FIELDS,
    COMMIT_FIELDS,
    COUNTS,
    FIGURES,
    MAX_QUESTIONS,
    MAX_ROWS,
    PRICE_FIELDS,
    Concession,
    Conditional,
    Entry,
    Errand,
    Kind,
    Question,
)
from muster.engine.errands.placeholders import PLACEHOLDER, well_formed, without_optional_parts
from muster.locales import Message, Text, message

Mistakes = Iterator[tuple[str, Message]]
"""Each with the path of its key, such as `questions.price.at_most`."""

_CONTACT = ("name", "callback")
_TAKEN = (*CALL_FIELDS, *PRICE_FIELDS, *COMMIT_FIELDS)
_MOST = {"fields": 100, "lists": 4, "concessions": 30, "variants": 8, "rules": 8}
_SAME_IN_EVERY_VARIANT = ("language", "find", "lists", "fields", "variants", "rehearsal")
_ANSWERS_ONLY = {Kind.HOURS, Kind.WEEKS, Kind.MONTHS}
_CHOSEN_KINDS = (Kind.TEXT, Kind.YES_NO, Kind.MONEY, Kind.NUMBER, Kind.TIME, Kind.DATE)
_FIELD_KINDS = sorted(set(Kind) - _ANSWERS_ONLY)
_ANSWER_KINDS = sorted(set(Kind) - {Kind.ADDRESS, Kind.CODE, Kind.DATETIME})
_STYLES = {Kind.ADDRESS: ("street",), Kind.DATETIME: ("day", "time")}
_EQUALS = {Kind.TIME: (Kind.TIME, Kind.DATETIME)}


def mistakes(errand: Errand, *, varied: bool = False) -> Mistakes:
    """A `varied` errand may lack a question to which its simulated businesses have an answer."""
    if too_many := list(_too_many(errand)):
        yield from too_many
        return
    yield from _top_level(errand)
    yield from _lists(errand)
    yield from _fields(errand)
    for question in errand.questions:
        yield from _question(errand, question, f"questions.{question.name}")
        yield from _criterion(errand, question, f"questions.{question.name}")
    for concession in errand.concessions:
        yield from _concession(errand, concession, f"concessions.{concession.name}")
    yield from _ranking(errand)
    yield from _follow_up(errand)
    if not varied:
        yield from _variants(errand)
        yield from _rehearsal(errand)


def _too_many(errand: Errand) -> Mistakes:
    """The other checks compare everything with everything, so they wait for this one."""
    if len(errand.questions) > MAX_QUESTIONS:
        yield "questions", message("errands.too_many_questions", limit=MAX_QUESTIONS)
    for key, limit in _MOST.items():
        if len(getattr(errand, key)) > limit:
            yield key, message("errands.too_many", limit=limit)


def _top_level(errand: Errand) -> Mistakes:
    yield from _line(errand, "subject", errand.subject)
    yield from _line(errand, "request", errand.request)
    yield from _line(errand, "commit", errand.commit, sure=_CONTACT)
    yield from _line(errand, "agreed", errand.agreed)
    yield from _line(errand, "not_agreed", errand.not_agreed)
    for number, rule in enumerate(errand.rules, 1):
        yield from _line(errand, f"rules.{number}", rule)
    # Calls of a survey run side by side, so each could commit without knowing of the others.
    side_by_side = errand.strategy == "survey" and not errand.several
    if errand.commit and (side_by_side or errand.follow_up):
        yield "commit", message("errands.commit_not_allowed")
    finds = errand.find.categories or any(each.finds_businesses for each in errand.fields)
    if not finds and errand.find.whom != "one":
        yield "find.categories", message("errands.missing")
    if not errand.questions:
        yield "questions", message("errands.missing")
    yield from _window("find.window", errand.find.window)
    yield from _among("waiting_time", errand.waiting_time, [q.name for q in errand.questions])
    for name in errand.find.wishes:
        yield from _among("find.wishes", name, _fields_of(errand, Kind.TEXT))
    yield from _among("find.open_at", errand.find.open_at, _fields_of(errand, Kind.DATETIME))


def _window(path: str, window: tuple[time, time] | None) -> Mistakes:
    if window and not window[0].isoformat() < window[1].isoformat():
        yield path, message("errands.window")


def _lists(errand: Errand) -> Mistakes:
    for rows in errand.lists:
        path = f"lists.{rows.name}"
        if rows.name in (*_CONTACT, *_kinds(errand)):
            yield path, message("errands.name_taken")
        if not any(field.each == rows.name for field in errand.fields):
            yield path, message("errands.list_without_fields", name=rows.name)
        yield from _line(errand, f"{path}.line", rows.line, lists=False)
    for table, entries in (("fields", errand.fields), ("questions", errand.questions)):
        repeated = [each.name for each in entries if each.each]
        copies = {f"{name}_{row}" for name in repeated for row in range(1, MAX_ROWS + 1)}
        for entry in entries:
            path = f"{table}.{entry.name}"
            yield from _among(f"{path}.each", entry.each, [each.name for each in errand.lists])
            if entry.name in copies:
                yield path, message("errands.name_taken")
            if entry.each and (entry.kind is Kind.ITEMS or entry.name == "price"):
                yield f"{path}.each", message("errands.not_for_kind", kind=entry.kind)
            yield from _chosen_kind(errand, entry, f"{path}.kind_from")


def _chosen_kind(errand: Errand, entry: Entry, path: str) -> Mistakes:
    yield from _among(path, entry.kind_from, _fields_of(errand, Kind.CHOICE))
    if entry.kind_from and entry.kind is not Kind.TEXT:
        yield path, message("errands.not_for_kind", kind=entry.kind)
    for field in errand.fields:
        for option in field.options if field.name == entry.kind_from else ():
            yield from _among(path, option.name, _CHOSEN_KINDS)


def _condition(errand: Errand, part: Conditional, path: str, allowed: list[str]) -> Mistakes:
    yield from _among(f"{path}.needs", part.needs, allowed)
    options = [o.name for each in errand.fields if each.name == part.needs for o in each.options]
    for option in part.on:
        yield from _among(f"{path}.on", option, options)


def _variants(errand: Errand) -> Mistakes:
    parts = [*_fields_of(errand, *Kind), *(each.name for each in errand.lists)]
    for variant in errand.variants:
        path = f"variants.{variant.name}"
        yield from _condition(errand, variant, path, parts)
        # The form and the search are drawn up before the brief is known.
        for key in (*(variant.model_extra or ()), *variant.without):
            if key.partition(".")[0] in _SAME_IN_EVERY_VARIANT:
                yield f"{path}.{key}", message("errands.not_in_variant")


def _fields(errand: Errand) -> Mistakes:
    for position, field in enumerate(errand.fields):
        path = f"fields.{field.name}"
        before = [each.name for each in errand.fields[:position]]
        yield from _condition(errand, field, path, before)
        yield from _among(f"{path}.kind_from", field.kind_from, before)
        yield from _options(field, path)
        yield from _among(f"{path}.kind", field.kind, _FIELD_KINDS)
        if field.name in _CONTACT:
            yield path, message("errands.name_taken")
        if field.kind in (Kind.YES_NO, Kind.ITEMS) and field.default:
            yield f"{path}.default", message("errands.not_for_kind", kind=field.kind)
        yield from _number(f"{path}.default", field.kind, field.default)
        if field.options:
            yield from _among(f"{path}.default", field.default, [o.name for o in field.options])


def _options(entry: Entry, path: str) -> Mistakes:
    if entry.kind is Kind.CHOICE and not entry.options:
        yield f"{path}.options", message("errands.missing")
    if entry.kind is not Kind.CHOICE and entry.options:
        yield f"{path}.options", message("errands.not_for_kind", kind=entry.kind)
    for name in entry.options_from:
        yield from _among(f"{path}.options_from", name, OPTION_SETS)
    for option in entry.options:
        yield from _window(f"{path}.options.{option.name}.window", option.window)
    if any(option.name == "unknown" for option in entry.options):
        yield f"{path}.options.unknown", message("errands.name_taken")


def _question(errand: Errand, question: Question, path: str) -> Mistakes:
    yield from _among(f"{path}.kind", question.kind, _ANSWER_KINDS)
    yield from _options(question, path)
    if question.name in _TAKEN or question.name.startswith("item_"):
        yield path, message("errands.name_taken")
    if (question.kind is Kind.MONEY) != (question.name == "price"):
        yield path, message("errands.price_name")
    before = [each.name for each in errand.questions[: errand.questions.index(question)]]
    # A criterion that hung on another answer could be dodged by leaving that answer out.
    optional = not (question.must or question.bounds or question.required)
    needs = [*_kinds(errand), *(before if optional else ())]
    yield from _condition(errand, question, path, needs)
    sure = [name for name in _kinds(errand) if name == question.needs] + [
        field.name
        for field in errand.fields
        if field.required and (field.needs, field.on) == (question.needs, question.on)
    ]
    yield from _instead_of(errand, question, path, before)
    if errand.lists or errand.variants:
        yield from _line(errand, f"{path}.label", question.label, sure, lists=False)
    if question.numbered and not question.each:
        yield f"{path}.each", message("errands.missing")
    yield from _line(errand, f"{path}.ask", question.ask, sure)
    yield from _line(errand, f"{path}.fails", question.fails, sure)
    yield from _among(f"{path}.doubt", question.doubt, question.answers)
    yield from _among(f"{path}.default", question.default, question.answers)
    for answer, reply in question.replies.items():
        yield from _among(f"{path}.replies", answer, question.answers or ["value"])
        yield from _line(errand, f"{path}.replies.{answer}", reply, sure=["value"])


def _instead_of(errand: Errand, question: Question, path: str, before: list[str]) -> Mistakes:
    musts = [name for name in before if errand.question(name).must]
    for name in question.instead_of:
        yield from _among(f"{path}.instead_of", name, musts)
    plain = question.kind is Kind.YES_NO and question.ask and not (question.must or question.each)
    if question.instead_of and not plain:
        yield f"{path}.instead_of", message("errands.stand_in")


def _criterion(errand: Errand, question: Question, path: str) -> Mistakes:
    for answer in question.must:
        yield from _among(f"{path}.must", answer, question.answers)
    if question.default and question.must:
        yield f"{path}.default", message("errands.default_for_must")
    if question.kind is Kind.ITEMS:
        if question.equals is None:
            yield f"{path}.equals", message("errands.missing")
        if sum(each.kind is Kind.ITEMS for each in errand.questions) > 1:
            yield path, message("errands.one_order")
    elif (question.must or question.bounds) and question.ask is None:
        yield f"{path}.ask", message("errands.missing")
    limits = _fields_of(errand, _limit_kind(question.kind))
    # A concession's value can only limit what is asked once that concession is played.
    limits += [
        each.id
        for each in errand.concessions
        if (each.id, each.kind) == (question.needs, _limit_kind(question.kind))
    ]
    for key, name in (("at_least", question.at_least), ("at_most", question.at_most)):
        yield from _among(f"{path}.{key}", name, limits if question.kind in FIGURES else ())
    alike = [f.name for f in errand.fields if f.kind_from and f.kind_from == question.kind_from]
    yield from _among(f"{path}.wants", question.wants, alike)
    equal = _fields_of(errand, *_EQUALS.get(question.kind, [_limit_kind(question.kind)]))
    exact = question.kind in FIGURES or question.kind is Kind.ITEMS
    yield from _among(f"{path}.equals", question.equals, equal if exact else ())


def _concession(errand: Errand, concession: Concession, path: str) -> Mistakes:
    if concession.name in ("none", "other", "unknown", *_CONTACT, *_fields_of(errand, *Kind)):
        yield path, message("errands.name_taken")
    yield from _line(errand, f"{path}.ask", concession.ask, sure=[concession.name])
    yield from _line(errand, f"{path}.used", concession.used, sure=[concession.name])
    criteria = {
        question.name: question
        for question in errand.questions
        if not question.each and (question.must or (question.bounds and question.kind in FIGURES))
    }
    yield from _among(f"{path}.relaxes", concession.relaxes, criteria)
    question = criteria.get(concession.relaxes)
    if question is None or question.must:
        yield from _among(f"{path}.kind", concession.kind, sorted(FIGURES & {*_FIELD_KINDS}))
    elif question.equals:
        leeway = [Kind.MINUTES] if question.kind is Kind.TIME else []
        yield from _among(f"{path}.kind", concession.kind or "", leeway)
    else:
        yield from _among(f"{path}.kind", concession.kind or "", [_limit_kind(question.kind)])


def _ranking(errand: Errand) -> Mistakes:
    ordered = [
        each.name
        for each in errand.questions
        if each.answers or each.kind in FIGURES or each.kind_from
    ]
    for name in errand.ranking.names:
        yield from _among("ranking.by", name, ordered)
    choices = [each.name for each in errand.questions if each.options and not each.each]
    yield from _among("ranking.like", errand.ranking.like, choices)


def _follow_up(errand: Errand) -> Mistakes:
    if errand.follow_up is None:
        return
    yield from _line(errand, "follow_up.request", errand.follow_up.request)
    yield from _line(errand, "follow_up.commit", errand.follow_up.commit, sure=_CONTACT)
    answers = {question.name: question.answers for question in errand.questions}
    for name in errand.follow_up.asks:
        yield from _among("follow_up.asks", name, answers)
    for name, answer in errand.follow_up.needs.items():
        yield from _among("follow_up.needs", name, answers)
        yield from _among(f"follow_up.needs.{name}", answer, answers.get(name, [answer]))


def _rehearsal(errand: Errand) -> Mistakes:
    answers = {question.name: question.answers for question in errand.questions}
    if errand.price:
        answers["price_kind"] = ("exact", "estimate", "range")
    for number, role in enumerate(errand.rehearsal, 1):
        path = f"rehearsal.{number}.answers"
        for name, answer in role.answers.items():
            yield from _among(path, name, answers)
            if answers.get(name):
                yield from _among(f"{path}.{name}", answer, (*answers[name], "unknown"))
            elif name in answers and answer != "unknown":
                # A rehearsal gives a date in days from today.
                kind = errand.question(name).kind
                kind = Kind.NUMBER if kind is Kind.DATE else kind
                yield from _number(f"{path}.{name}", kind, answer)


def _line(
    errand: Errand, path: str, text: Text | None, sure: Collection[str] = (), *, lists: bool = True
) -> Mistakes:
    """`sure` names what has a value whenever this line is said, beside the required fields."""
    if text is None:
        return
    kinds = _kinds(errand)
    spelt_out = [each.name for each in errand.lists if each.line and lists]
    known = [*_fields_of(errand, *Kind), *spelt_out, *sure]
    given = [f.name for f in errand.fields if (f.required or f.default) and not f.needs]
    always = [*given, *spelt_out, *sure]
    for language, line in (("de", text.de), ("en", text.en)):
        where = f"{path}.{language}"
        if not well_formed(line):
            yield where, message("errands.brackets")
        for name, style in PLACEHOLDER.findall(line):
            yield from _among(where, name, known)
            yield from _among(where, style or None, _STYLES.get(kinds.get(name) or Kind.TEXT, ()))
        # A list's rows bring optional parts of their own, and those cannot be nested.
        for name in spelt_out:
            if line.count(f"{{{name}}}") > without_optional_parts(line).count(f"{{{name}}}"):
                yield where, message("errands.never_empty", name=name)
        for name, _ in PLACEHOLDER.findall(without_optional_parts(line)):
            if name in known and name not in always:
                yield where, message("errands.may_be_empty", name=name)


def _number(path: str, kind: Kind, text: str | None) -> Mistakes:
    shape = r"[0-9]+(\.[0-9]{1,2})?" if kind is Kind.MONEY else r"[0-9]+"
    if text and (kind is Kind.MONEY or kind in COUNTS) and not re.fullmatch(shape, text):
        yield path, message("errands.number")


def _among(path: str, name: str | None, allowed: Collection[str]) -> Mistakes:
    if name is None or name in allowed:
        return
    if allowed:
        yield path, message("errands.not_among", value=name, allowed=list(dict.fromkeys(allowed)))
    else:
        yield path, message("errands.not_here", value=name)


def _limit_kind(kind: Kind) -> Kind:
    """Hours, weeks and months are limited by a plain number."""
    return Kind.NUMBER if kind in _ANSWERS_ONLY else kind


def _fields_of(errand: Errand, *kinds: Kind) -> list[str]:
    return [field.name for field in errand.fields if field.kind in kinds]


def _kinds(errand: Errand) -> dict[str, Kind | None]:
    """Everything that a brief can give a value."""
    kinds: dict[str, Kind | None] = {field.name: field.kind for field in errand.fields}
    return kinds | {concession.name: concession.kind for concession in errand.concessions}
