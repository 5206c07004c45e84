"""An OpenAI-compatible server's address and key."""

import ipaddress
import os
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from retinue_models.errors import ModelError

_KEYRING_SERVICE = "retinue"


class Server(NamedTuple):
    url: str
    model: str
    key_variable: str

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""

    @property
    def is_remote(self) -> bool:
        """Whether text sent to it leaves this machine."""
        with suppress(ValueError):
            return not ipaddress.ip_address(self.host).is_loopback
        return self.host != "localhost"

    def key(self) -> str:
        """From the environment or else the system keyring. Empty when it needs none."""
        import keyring

        with suppress(keyring.errors.KeyringError):
            found = os.environ.get(self.key_variable)
            return (found or keyring.get_password(_KEYRING_SERVICE, self.url) or "").strip()
        return ""

    def keep_key(self, key: str) -> None:
        """The key is filed under the address, so that another address is never sent it."""
        import keyring

        try:
            keyring.set_password(_KEYRING_SERVICE, self.url, key)
        except keyring.errors.KeyringError as error:
            raise ModelError(
                f"The system keyring cannot keep the key. Put it in {self.key_variable} instead."
            ) from error
