"""A keyring of the test's own. The system's is never asked."""

from contextlib import contextmanager

import keyring
from keyring.backend import KeyringBackend
from keyring.errors import KeyringLocked


class OwnKeyring(KeyringBackend):
    priority = 1

    def __init__(self):
        super().__init__()
        self.entries = {}
        self.locked = False
        self.reads = 0

    def get_password(self, service, username):
        self.reads += 1
        return self._opened().get(username)

    def set_password(self, service, username, password):
        self._opened()[username] = password

    def delete_password(self, service, username):
        del self._opened()[username]

    def _opened(self):
        if self.locked:
            raise KeyringLocked
        return self.entries


@contextmanager
def own_keyring():
    before = keyring.get_keyring()
    keyring.set_keyring(own := OwnKeyring())
    try:
        yield own
    finally:
        keyring.set_keyring(before)
