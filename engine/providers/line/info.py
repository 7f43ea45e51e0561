"""What the own line can do, and what a SIP account consists of."""

import re
from collections.abc import Callable

from muster.engine.providers.contract import (
    Abilities,
    AccountField,
    Guide,
    Hosting,
    Link,
    Provider,
    ProviderInfo,
    Steerable,
)
from muster.locales import BadInput, Message, message

PREFIXES = ("+", "00", "011")
"""Before the country code. A national number would ring a stranger from an account abroad."""

_USER = re.compile(r"[A-Za-z0-9+._~-]{1,64}")
_PASSWORD = r"[ !#-\[\]-~]+"
"""The SIP library cannot carry a quotation mark or a backslash."""

_WORDING = {
    "check.key_set": "line.password_set",
    "check.key_unchecked": "line.unchecked",
    "check.key_works": "line.registered",
    "gate.key_missing": "line.password_missing",
    "gate.key_unusable": "line.password_unusable",
    "gate.keyring_locked": "line.keyring_locked",
    "plan.unpriced": "line.unpriced",
    "provider.bad_key": "line.bad_password",
    "provider.from_number": "line.no_audio",
    "provider.recipient": "line.recipient",
    "provider.unavailable": "line.unavailable",
    "provider.unreachable": "line.unreachable",
    "setup.allow_file": "line.allow_file",
    "setup.check_key": "line.check_account",
    "setup.done_account": "line.registered_and_saved",
    "setup.enter_key": "line.enter_password",
    "setup.forget_key": "line.forget_password",
    "setup.key": "line.password",
    "setup.key_in_environment": "line.password_in_environment",
    "setup.key_in_file": "line.password_in_file",
    "setup.key_in_keyring": "line.password_in_keyring",
    "setup.key_in_nowhere": "line.password_in_nowhere",
    "setup.key_rejected": "line.password_rejected",
    "setup.needs_consent": "line.needs_consent",
    "setup.ready": "line.ready",
    "setup.save_account": "line.save_account",
    "setup.service_title": "line.title",
}


def _connect(link: Link) -> Provider:
    from muster.engine.providers.line.client import OwnLine

    return OwnLine(link)


def _server(text: str) -> str:
    text = text.strip().lower().removeprefix("sip:")
    host, colon, port = text.partition(":")
    named = re.fullmatch(r"[a-z0-9][a-z0-9-]{0,62}(\.[a-z0-9][a-z0-9-]{0,62}){0,8}", host)
    port_fits = not colon or (re.fullmatch("[1-9][0-9]{0,4}", port) and int(port) < 2**16)
    return text if named and port_fits else ""


def _user(text: str) -> str:
    return text.strip() if _USER.fullmatch(text.strip()) else ""


def _prefix(text: str) -> str:
    text = text.strip() or PREFIXES[0]
    return text if text in PREFIXES else ""


def _insisting(tidy: Callable[[str], str], otherwise: Message) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if not (value := tidy(text)):
            raise BadInput(otherwise)
        return value

    return parse


_FIELDS = (
    AccountField(
        "server",
        "MUSTER_SIP_SERVER",
        label=message("line.server"),
        hint=message("line.server_hint"),
        missing=message("line.server_missing"),
        parse=_insisting(_server, message("line.enter_server")),
        tidy=_server,
        receives_key=True,
    ),
    AccountField(
        "user",
        "MUSTER_SIP_USER",
        label=message("line.user"),
        hint=message("line.user_hint"),
        missing=message("line.user_missing"),
        parse=_insisting(_user, message("line.enter_user")),
        tidy=_user,
    ),
    AccountField(
        "prefix",
        "MUSTER_SIP_PREFIX",
        label=message("line.prefix"),
        hint=message("line.prefix_hint"),
        missing=message("line.prefix_missing"),
        parse=_insisting(_prefix, message("line.enter_prefix")),
        tidy=_prefix,
        rarely_needed=True,
    ),
)

_GUIDES = tuple(
    Guide(
        message(f"line.guide_{name}"),
        tuple(message(f"line.guide_{name}_{step + 1}") for step in range(steps)),
    )
    for name, steps in (("router", 5), ("provider", 4))
)

LINE = ProviderInfo(
    "line",
    "SIP",
    # SIP has no idempotency key and no search, so a call in doubt is never sent again.
    Abilities(
        languages=frozenset({"de", "en"}),
        most_lines=1,
        can_hang_up=True,
        steerable=Steerable.FULLY,
        holds_line=True,
        asks_first=True,
    ),
    lambda _, phone: {"phone": phone},
    Hosting(
        _connect,
        "MUSTER_SIP_PASSWORD",
        _FIELDS,
        extra="line",
        module="baresip",
        key_pattern=_PASSWORD,
        key_is_password=True,
        caution=message("line.no_incoming_number"),
        guides=_GUIDES,
    ),
    wording=_WORDING,
)
