"""The data folder."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

SETTINGS_FILE = "settings.toml"


@dataclass(frozen=True)
class Home:
    path: Path

    @classmethod
    def from_environment(cls) -> Self:
        chosen = os.environ.get("RETINUE_HOME")
        return cls(
            Path(chosen).expanduser().resolve()
            if chosen
            else user_data_path("retinue", appauthor=False)
        )

    def create(self) -> None:
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)

    @property
    def database(self) -> Path:
        return self.path / "retinue.db"

    @property
    def settings(self) -> Path:
        return self.path / "settings" / SETTINGS_FILE

    @property
    def index(self) -> Path:
        return self.path / "index"

    @property
    def backups(self) -> Path:
        return self.path / "backups"

    @property
    def damage_mark(self) -> Path:
        """Exists once a check has found the database damaged."""
        return self.path / "damaged"

    @property
    def backup_failure_mark(self) -> Path:
        return self.path / "backup-failed"

    @property
    def log(self) -> Path:
        return self.path / "retinue.log"

    @property
    def write_lock(self) -> Path:
        """Held for one transaction, by whichever process is writing."""
        return self.path / "write.lock"

    @property
    def app_lock(self) -> Path:
        """Held by the tray app for as long as it runs."""
        return self.path / "app.lock"

    @property
    def app_address(self) -> Path:
        """Where the running app listens, and the key that it asks for."""
        return self.path / "app.address"
