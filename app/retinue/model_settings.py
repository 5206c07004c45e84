"""The `[models]` table of the settings file."""

from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, ConfigDict, Field

from retinue_agents.kit.settings import Section
from retinue_models.server import Server


def _plain_address(url: str) -> str:
    if not url:
        return url
    parts = urlsplit(url.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("give an address that starts with http:// or https://")
    if parts.username or parts.password or parts.query or parts.fragment:
        raise ValueError("an address may hold no key or password")
    return parts.geturl().rstrip("/")


Address = Annotated[str, AfterValidator(_plain_address)]


class ModelSettings(Section):
    model_config = ConfigDict(hide_input_in_errors=True)

    table = "models"

    mirror: Address = Field(default="", description="Stands in for Hugging Face")
    idle_minutes: float = Field(
        default=10, gt=0, le=7 * 24 * 60, description="Then the model is unloaded"
    )
    server_url: Address = Field(default="", description="Such as http://localhost:11434/v1")
    server_model: str = ""
    backup_url: Address = Field(default="", description="Asked when the server does not answer")
    backup_model: str = ""
    plan_on_server: bool = Field(
        default=False, description="Even while the embedded model does the rest"
    )

    @property
    def both(self) -> tuple[Server, Server]:
        return (
            Server(self.server_url, self.server_model, "RETINUE_SERVER_KEY"),
            Server(self.backup_url, self.backup_model, "RETINUE_BACKUP_KEY"),
        )

    @property
    def servers(self) -> list[Server]:
        """Those that are set, in the order in which they are tried."""
        return [server for server in self.both if server.url]

    @property
    def remote_hosts(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(server.host for server in self.servers if server.is_remote))
