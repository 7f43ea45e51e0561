"""Briefs: from a file or a form to a request that has been checked."""

from muster.engine.briefs.documents import read_document
from muster.engine.briefs.making import check_document, make_brief, spoken_texts

__all__ = ["check_document", "make_brief", "read_document", "spoken_texts"]
