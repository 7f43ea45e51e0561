"""The people for whom calls are made: adding, changing and removing them."""

from collections.abc import Mapping

from fastapi import APIRouter, Response

from muster.discovery import format_phone
from muster.engine.planning import MOST_PEOPLE, KnownPerson
from muster.locales import BadInput, Message, message
from muster.web.brief_form import as_lines
from muster.web.page import Page, Visit
from muster.web.person_form import PersonForm
from muster.web.security.forms import PageRefused

router = APIRouter(prefix="/people")

_NEW = "new"


@router.get("")
def show_people(page: Page, done: str = "") -> Response:
    people = page.muster.people.all()
    return page.render(
        "people/list.html",
        people=people,
        has_room=len(people) < MOST_PEOPLE,
        most=MOST_PEOPLE,
        done=done,
        phone=format_phone,
        as_lines=as_lines,
    )


@router.get("/{key}")
def show_person(page: Page, key: str) -> Response:
    form = _form(page, key)
    return _render(page, key, form, form.shown(), {})


@router.post("/{key}")
def save_person(page: Page, key: str) -> Response:
    form = _form(page, key)
    typed = {name: page.field(name) for name in form.shown()}
    if page.field("lang"):
        return _render(page, key, form, typed, {})
    try:
        page.muster.people.save(form.read(typed), None if key == _NEW else key)
    except BadInput as refused:
        return _render(page, key, form, typed, refused.fields or {"name": refused.reason})
    return page.redirect("/people?done=saved")


@router.post("/{key}/remove")
def remove_person(page: Page, key: str) -> Response:
    wiped = page.muster.people.forget(key)
    return page.redirect("/people?done=removed" if wiped else "/people?done=log_kept")


def _form(page: Visit, key: str) -> PersonForm:
    people = page.muster.people.all()
    person = KnownPerson() if key == _NEW else people.get(key)
    if person is None:
        raise PageRefused(404, message("people.gone"))
    countries = (each.values.get("country") for each in (person, *people.values()))
    country = next(filter(None, countries), page.t.territory)
    return PersonForm(person, page.muster.errands.load()[0], country)


def _render(
    page: Visit,
    key: str,
    form: PersonForm,
    values: Mapping[str, str],
    errors: Mapping[str, Message],
) -> Response:
    return page.render(
        "people/person.html",
        400 if errors else 200,
        key=key,
        is_new=key == _NEW,
        form=form,
        values=values,
        errors=errors,
    )
