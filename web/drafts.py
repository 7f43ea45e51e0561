"""A draft's form: its one address, and what was typed there."""

from urllib.parse import quote, urlencode

from muster.engine.briefs import Brief
from muster.engine.errands import Errand
from muster.engine.planning import Draft
from muster.locales import BadInput
from muster.web.brief_form import BriefForm
from muster.web.for_whom import ForWhom
from muster.web.form_check import digest
from muster.web.page import Visit
from muster.web.security.forms import PageRefused


def form_url(errand_id: str, key: str, step: str = "", /, **view: str | None) -> str:
    query = {"draft": key} | {name: value for name, value in view.items() if value}
    return f"/errands/{quote(errand_id)}{step}?{urlencode(query)}"


def stored_draft(page: Visit, key: str) -> Draft:
    try:
        return page.muster.picking.draft(key)
    except BadInput as gone:
        raise PageRefused(404, gone.reason) from None


def stored_form(page: Visit, errand: Errand, key: str) -> BriefForm | None:
    """As it was left, with whatever was changed while picking, such as the radius."""
    draft, typed = page.muster.drafts.get(key), page.muster.drafts.typed(key)
    if typed is None:
        return accepted_form(page, errand, draft.brief) if draft else None
    form = BriefForm(errand, dict(typed.values))
    if draft and typed.brief:
        then, now = (BriefForm.of(errand, each, page.t) for each in (typed.brief, draft.brief))
        names = then.values | now.values
        form.values |= {name: now[name] for name in names if now[name] != then[name]}
    return form


def accepted_form(page: Visit, errand: Errand, brief: Brief) -> BriefForm:
    """A brief that came through once, so that the same is not pointed out again."""
    form = BriefForm.of(errand, brief, page.t)
    form.values["cautioned"] = digest(page.muster.briefs.cautions(brief))
    ForWhom(form, page.muster.people).adopt(brief)
    return form
