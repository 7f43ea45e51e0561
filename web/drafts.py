"""Errands on their way from the form to the confirmation."""

from muster.engine.operations.notebook import Draft
from muster.engine.plan import Findings
from muster.locales import message
from muster.web.guard.forms import Refused
from muster.web.page import Visit


def stored_draft(page: Visit, key: str) -> Draft:
    if draft := page.muster.notebook.draft(key):
        return draft
    raise Refused(404, message("form.no_draft"))


def findings_of(page: Visit, draft: Draft) -> Findings:
    return page.muster.find(draft.brief, accept_stale=draft.accept_stale)
