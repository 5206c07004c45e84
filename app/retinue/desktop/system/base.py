"""The interface that each system implements."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

from retinue.desktop.system.hotkey import Hotkey
from retinue.home import Home
from retinue_agents.documents.saving import replace_file


def launch_command(home: Home) -> list[str]:
    """Starts this very Retinue on this data folder, whatever the path and the variables are."""
    program = [sys.executable, *([] if getattr(sys, "frozen", False) else ["-P", "-m", "retinue"])]
    return [*program, "--home", str(home.path)]


class System(ABC):
    @abstractmethod
    def hotkey(self, pressed: Callable[[], None]) -> Hotkey: ...

    @abstractmethod
    def starts_at_login(self) -> bool: ...

    @abstractmethod
    def start_at_login(self, command: list[str] | None) -> None:
        """With None, no longer."""


class SystemWithLoginFile(System):
    @property
    @abstractmethod
    def login_file(self) -> Path: ...

    @abstractmethod
    def login_entry(self, command: list[str]) -> str: ...

    def starts_at_login(self) -> bool:
        return self.login_file.exists()

    def start_at_login(self, command: list[str] | None) -> None:
        if command:
            replace_file(self.login_file, self.login_entry(command))
        else:
            self.login_file.unlink(missing_ok=True)
