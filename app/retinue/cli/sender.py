"""Getting a request answered: by the running app if there is one, else in this process."""

import os
import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from retinue.home import Home
from retinue.lasting import loading_for_good
from retinue.link.client import Json, absolute_choice, ask_app
from retinue.observer import Observer

if TYPE_CHECKING:
    from retinue.hub import Hub


def open_hub(home: Home) -> "Hub":
    with loading_for_good():
        from retinue.hub import Hub

        return Hub(home, reminders_ring=False)


class Sender:
    def __init__(self, home: Home, conversation: str = "cli") -> None:
        self._home = home
        self._conversation = conversation
        self._hub: Hub | None = None
        self._caught_up = False

    def send(self, request: Json, on_text: Callable[[str], None] | None = None) -> Json:
        # The id makes it safe to do the work here after the app has died halfway through it.
        request = {"id": secrets.token_hex(8), **_with_absolute_path(request)}
        request |= {"client": "cli", "conversation": self._conversation, "tz": os.environ.get("TZ")}
        model = absolute_choice(os.environ.get("RETINUE_MODEL", ""))
        if reply := ask_app(self._home, {"request": request, "model": model}, on_text):
            return reply
        self._hub = self._hub or open_hub(self._home)
        if not (self._caught_up or request.get("dry_run")):
            from retinue.chores import Chores
            from retinue.keeping.upkeep import daily_upkeep

            Chores(self._hub).do_due()
            daily_upkeep(self._hub)
            self._caught_up = True
        return self._hub.handle_json(request, Observer(on_text=on_text)).model_dump(mode="json")

    def close(self) -> None:
        if self._hub:
            self._hub.close()


def _with_absolute_path(request: Json) -> Json:
    match request:
        case {"args": {"path": str(path)} as args}:
            with suppress(RuntimeError):  # an unknown ~user, which the tool will not find either
                return request | {"args": {**args, "path": str(Path(path).expanduser().absolute())}}
    return request
