"""The command line's end of the socket. It imports little, so that it answers quickly."""

import json
from collections.abc import Callable
from multiprocessing import AuthenticationError
from multiprocessing.connection import Client, answer_challenge, deliver_challenge
from pathlib import Path
from typing import Any

from retinue.home import Home

Json = dict[str, Any]

_GREETING_SECONDS = 3


def ask_app(home: Home, message: Json, on_text: Callable[[str], None] | None = None) -> Json | None:
    """The running app's answer. None when there is no app, or it went away before answering."""
    try:
        listening = json.loads(home.app_address.read_bytes())
        key = bytes.fromhex(listening["key"])
        with Client(listening["address"]) as connection:
            if not connection.poll(_GREETING_SECONDS):  # a suspended app still accepts callers
                return None
            answer_challenge(connection, key)
            deliver_challenge(connection, key)
            connection.send_bytes(json.dumps(message).encode())
            while isinstance(answer := json.loads(connection.recv_bytes()), str):
                if on_text:
                    on_text(answer)
            return dict(answer)
    except (OSError, EOFError, AuthenticationError, ValueError, KeyError):
        return None


def raise_app(home: Home) -> bool:
    """Bring up the running app's quick input. False when no app answers."""
    return ask_app(home, {"raise": True}) is not None


def tell_of_erasure(home: Home) -> None:
    """This process has erased or replaced data, which a running app must stop showing."""
    ask_app(home, {"erased": True})


def app_answers(home: Home) -> bool:
    return ask_app(home, {}) is not None


def absolute_choice(model: str) -> str:
    """A base model's name or path, in a form that means the same in any working directory."""
    return str(Path(model).expanduser().resolve()) if model.lower().endswith(".gguf") else model
