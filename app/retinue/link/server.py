"""The app's end of the socket. Only who can read the data folder has its key."""

import json
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import AuthenticationError
from multiprocessing.connection import (
    Client,
    Connection,
    Listener,
    answer_challenge,
    deliver_challenge,
)

from retinue.base_model import chosen_model
from retinue.hub import Hub
from retinue.link.client import Json, absolute_choice
from retinue.messages import Reply
from retinue.observer import Observer
from retinue_agents.documents.saving import replace_file
from retinue_models.catalogue import NO_MODEL


class Server:
    def __init__(self, hub: Hub, on_raise: Callable[[], None]) -> None:
        """Start serving. Hold the app lock first. `on_raise` is called on a background thread."""
        self._hub = hub
        self._on_raise = on_raise
        self._closing = False
        self._key = secrets.token_bytes(32)
        # Given the key, `accept` itself would ask for it, and wait for a suspended caller.
        self._listener = Listener(backlog=64)
        listening = {"address": self._listener.address, "key": self._key.hex()}
        replace_file(hub.home.app_address, json.dumps(listening))
        self._thread = threading.Thread(target=self._accept, name="link", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._hub.home.app_address.unlink(missing_ok=True)
        self._closing = True
        with suppress(OSError):
            Client(self._listener.address).close()  # only a caller ends a blocked `accept`
            self._thread.join()
        self._listener.close()

    def _accept(self) -> None:
        while not self._closing:
            with suppress(OSError):
                connection = self._listener.accept()
                threading.Thread(target=self._serve, args=(connection,), daemon=True).start()

    def _serve(self, connection: Connection) -> None:
        hung_up = threading.Event()

        def send(value: Json | str) -> None:
            try:
                connection.send_bytes(json.dumps(value).encode())
            except OSError:
                hung_up.set()

        with connection, suppress(OSError, EOFError, AuthenticationError):
            deliver_challenge(connection, self._key)
            answer_challenge(connection, self._key)
            message = json.loads(connection.recv_bytes())
            if message.get("raise"):
                self._on_raise()
            if message.get("erased"):
                self._hub.announce_erasure()
            observer = Observer(on_text=send, cancel=hung_up)
            reply = self._answer(message, observer) if "request" in message else None
            send(reply.model_dump(mode="json") if reply else {})

    def _answer(self, message: Json, observer: Observer) -> Reply:
        wanted, request = message["model"], message["request"]
        if wanted == NO_MODEL:
            request["no_model"] = True
        elif wanted and wanted != (own := absolute_choice(chosen_model(self._hub.settings))):
            return Reply.failure(f"RETINUE_MODEL is {wanted}, but the running app uses {own}.")
        return self._hub.handle_json(request, observer)
