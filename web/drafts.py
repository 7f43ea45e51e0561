"""Errands on their way from the form to the confirmation."""

from muster.engine.model.plan import SearchResult
from muster.engine.service.drafts import Draft
from muster.locales import message
from muster.web.page import Visit
from muster.web.security.forms import Refused


def stored_draft(page: Visit, key: str) -> Draft:
    if draft := page.muster.drafts.get(key):
        return draft
    raise Refused(404, message("form.no_draft"))


def findings_of(page: Visit, draft: Draft) -> SearchResult:
    return page.muster.find(draft.brief, accept_stale=draft.accept_stale)
