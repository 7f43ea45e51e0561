"""Which language a request is answered in."""

import re
from functools import lru_cache

from fastapi import Request

from muster.locales import LANGUAGES, Language, Translator

LANGUAGE_COOKIE = "muster_language"

_WISH = re.compile(r"\s*([a-z]{2})(?:-([a-z]{2}))?\s*(?:;\s*q=([01](?:\.[0-9]{0,3})?))?\s*")


def known_language(code: object) -> Language | None:
    return next((language for language in LANGUAGES if language == code), None)


def translator_for(request: Request, chosen: Language | None = None) -> Translator:
    """The language just chosen, else the one chosen before, else the browser's, else English."""
    wishes = _wishes(request.headers.get("accept-language", "")[:200])
    language = (
        chosen
        or known_language(request.query_params.get("lang"))
        or known_language(request.cookies.get(LANGUAGE_COOKIE))
        or next(iter(wishes), "en")
    )
    return Translator(language, wishes.get(language), on_page=True)


@lru_cache(maxsize=64)
def _wishes(header: str) -> dict[Language, str | None]:
    """Our languages that the browser accepts, best first, each with its territory."""
    matches = filter(None, map(_WISH.fullmatch, header.lower().split(",")))
    wishes: dict[Language, str | None] = {}
    for match in sorted(matches, key=lambda match: -float(match[3] or 1)):
        if (language := known_language(match[1])) and float(match[3] or 1) > 0:
            wishes.setdefault(language, match[2].upper() if match[2] else None)
    return wishes
