"""The system's keyring. Many computers have none, and one that exists may be locked.

Its back ends raise errors of their own, whose text may quote the secret, so none is passed on.
"""

import secrets
from contextlib import suppress

SERVICE = "Muster"


def has_keyring() -> bool:
    import keyring

    with suppress(Exception):
        # Below 1 are the back ends that only fail, discard what they get, or store plain text.
        return bool(keyring.get_keyring().priority >= 1)
    return False


def store_key(provider: str, key: str) -> str | None:
    """The name of a new entry that holds `key`, or None if the keyring did not keep it."""
    import keyring

    name = f"{provider}-{secrets.token_hex(6)}"
    with suppress(Exception):
        if has_keyring():
            keyring.set_password(SERVICE, name, key)
            return name if read_key(name) == key else None
    return None


def read_key(name: str) -> str | None:
    import keyring

    with suppress(Exception):
        return keyring.get_password(SERVICE, name)
    return None


def forget_key(name: str) -> None:
    import keyring

    with suppress(Exception):
        keyring.delete_password(SERVICE, name)
