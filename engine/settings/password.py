"""The password that Muster makes up for the home network, if it is given none."""

import secrets
from pathlib import Path

from muster.discovery import locked, write_private
from muster.locales import BadInput, Failure, message

PASSWORD_FILE = "password.txt"
_LETTERS = "abcdefghjkmnpqrstuvwxyz"
"""Typed on a phone without switching keyboards. None looks like a digit."""


def kept_password(home: Path) -> str:
    """The same at every start, since a new one signs everybody out. Never empty."""
    path = home / PASSWORD_FILE
    try:
        with locked(path):
            password = path.read_text("utf-8-sig").strip() if path.exists() else ""
            if not password:
                password = "".join(secrets.choice(_LETTERS) for _ in range(12))
                write_private(path, password + "\n")
    except OSError as error:
        why = error.strerror or type(error).__name__
        raise Failure(message("settings.password_file", path=str(path), why=why)) from error
    except UnicodeError:
        raise BadInput(message("settings.password_garbled", path=str(path))) from None
    if not password.isprintable():
        raise BadInput(message("settings.password_garbled", path=str(path)))
    return password
