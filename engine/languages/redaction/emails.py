"""E-mail addresses, written or spoken."""

import re
from collections.abc import Iterator

_DOT = r"(?:\.|\ ?[(\[](?:dot|punkt)[)\]]\ ?|\ (?:dot|punkt)\ )"
_DASH = r"\ (?:minus|bindestrich|dash|hyphen)\ "
_UNDERSCORE = r"\ (?:unterstrich|underscore)\ "
_LINK = rf"(?:{_DOT}|{_DASH}|{_UNDERSCORE})"
_NAME = r"[\w+%'-]{1,64}+"
_AT = re.compile(
    r"\ ?[@＠]\ ?|\ ?[(\[](?:at|ät)[)\]]\ ?|,?\ (?:at|ät|et|att|klammeraffe)\ ", re.IGNORECASE
)
_MAILBOX = re.compile(
    rf"(?<![\w+%'-])(?:\w\ ){{0,30}}{_NAME}(?:{_LINK}{_NAME}){{0,8}}\Z", re.IGNORECASE
)
_DOMAIN = re.compile(
    rf"""(?:[\w-]{{1,63}}+(?:{_LINK}|\ (?=[\w-]{{1,63}}+\ (?:dot|punkt)\ ))){{1,8}}
    (?<=[.\ )\]]) (?:[^\W\d_]\ [^\W\d_](?:\ [^\W\d_])?\b|[^\W\d_]{{2,24}})\b""",
    re.VERBOSE | re.IGNORECASE,
)
_BARE_HOST = re.compile(r"(?<=@)[^\W\d][\w-]{1,63}")
_KNOWN_ENDING = re.compile(
    r"""(?!www) .* (?:\.|dot\W+|punkt\W+)
    (?:com|org|net|info|biz|edu|gov|example|test|online|shop|[a-z]\ ?[a-z]|c\ o\ m)""",
    re.VERBOSE | re.IGNORECASE,
)


def addresses(text: str) -> Iterator[tuple[int, int]]:
    for at in _AT.finditer(text):
        domain = _DOMAIN.match(text, at.end()) or _BARE_HOST.match(text, at.end())
        # "At" is an everyday word, and "we are at St.Mary's" names no domain.
        spoken = at[0].strip(" ,").isalpha()
        if domain is None or (spoken and not _KNOWN_ENDING.fullmatch(domain[0])):
            continue
        if mailbox := _MAILBOX.search(text, max(0, at.start() - 100), at.start()):
            yield mailbox.start(), domain.end()


def written(address: str) -> str:
    """`info at example dot de` as `info@example.de`."""
    for spoken, sign in ((_AT.pattern, "@"), (_DOT, "."), (_DASH, "-"), (_UNDERSCORE, "_")):
        address = re.sub(spoken, sign, address, flags=re.IGNORECASE)
    return address.replace(" ", "").lower()
