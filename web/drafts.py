"""Briefs on their way from the form to the confirmation."""

from muster.engine.planning import Draft
from muster.locales import BadInput
from muster.web.page import Visit
from muster.web.security.forms import PageRefused


def stored_draft(page: Visit, key: str) -> Draft:
    try:
        return page.muster.picking.draft(key)
    except BadInput as gone:
        raise PageRefused(404, gone.reason) from None
