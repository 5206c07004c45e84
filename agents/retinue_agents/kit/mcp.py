"""Tools of an MCP server as tools of an agent. A server is only reached when one is used."""

import json
import os
import re
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr, create_model, model_validator

from retinue_agents.kit.context import Context
from retinue_agents.kit.settings import Section
from retinue_agents.kit.tools import Args, RefusalError, Tool, ToolInput, ToolResult
from retinue_models.errors import one_line

if TYPE_CHECKING:
    from mcp import Client

T = TypeVar("T")

_LONGEST_RESULT = 100_000


class Server(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    command: list[str] = Field([], description="A program and its arguments")
    pass_env: list[str] = Field([], description="Names of variables that the program gets")
    url: str = Field("", pattern="^(https?://.+)?$")
    seconds: float = Field(60, gt=0, le=3600)

    @model_validator(mode="after")
    def _command_or_url(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("give either `command` or `url`")
        return self


class McpSettings(Section):
    table = "mcp"

    servers: dict[str, Server] = Field({})


class Grant(BaseModel):
    """An entry under `mcp` in `agent.yaml`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    server: str
    tool: str = Field(min_length=1)
    summary: str = ""
    arguments: list[Annotated[str, Field(pattern="^[a-zA-Z][a-zA-Z0-9_]*$")]] = []
    """Texts that it needs, for a sentence to fill."""
    writes: bool = True
    """Only the user can say that a tool is harmless. The server's own hints are not believed."""


class RemoteInput(ToolInput):
    """Any arguments: the server checks them."""

    model_config = ConfigDict(extra="allow")

    grant: ClassVar[Grant]
    _answer: str = PrivateAttr("")

    @classmethod
    def remote_schema(cls, context: Context) -> Args:
        async def find(client: "Client") -> Args | None:
            cursor = None
            while True:
                page = await client.list_tools(cursor=cursor)
                found = next((tool for tool in page.tools if tool.name == cls.grant.tool), None)
                if found or not (cursor := page.next_cursor):
                    return found.input_schema if found else None

        if (schema := _with_server(context, cls.grant.server, find)) is None:
            raise RefusalError(context.say("mcp.no_tool", **cls.grant.model_dump()))
        return schema

    def describe(self, context: Context) -> str:
        args = json.dumps(self.as_json(), ensure_ascii=False)
        preview = context.say("mcp.preview", args=args, **self.grant.model_dump())
        return f"{preview}\n{context.say('mcp.no_undo')}" if self.grant.writes else preview

    def load(self, context: Context) -> None:
        """The call itself, which must not hold the write lock."""
        grant = self.grant
        result = _with_server(
            context, grant.server, lambda c: c.call_tool(grant.tool, self.as_json())
        )
        texts = [part.text for part in result.content if part.type == "text"]
        text = "\n".join(texts) or json.dumps(result.structured_content or {}, ensure_ascii=False)
        self._answer = text[:_LONGEST_RESULT]
        if result.is_error:
            raise RefusalError(context.say("mcp.failed", server=grant.server, cause=self._answer))


class RemoteResult(ToolResult):
    text: str

    def describe(self, context: Context) -> str:
        return self.text


def remote_tool(grant: Grant) -> Tool[Any]:
    name = re.sub(r"\W", "_", grant.tool)
    summary = grant.summary or f"The tool {grant.tool} of the MCP server {grant.server}."
    fields: dict[str, Any] = dict.fromkeys(grant.arguments, (str, ...))
    input_type = create_model(name, __base__=RemoteInput, **fields)
    input_type.grant = grant

    def run(context: Context, called: RemoteInput) -> RemoteResult:
        return RemoteResult(text=called._answer)

    return Tool(name, summary, grant.writes, input_type, run)


def _with_server(context: Context, name: str, talk: Callable[["Client"], Awaitable[T]]) -> T:
    import anyio
    from mcp import Client, StdioServerParameters, stdio_client

    server = McpSettings.of(context.settings).servers.get(name)
    if server is None:
        raise RefusalError(context.say("mcp.unknown", server=name))

    async def session() -> T:
        with Path(os.devnull).open("w") as nowhere, anyio.fail_after(server.seconds):
            transport: Any = server.url
            if server.command:
                program, *args = server.command
                env = {key: os.environ[key] for key in server.pass_env if key in os.environ}
                started = StdioServerParameters(command=program, args=args, env=env)
                transport = stdio_client(started, nowhere)
            async with Client(transport) as client:
                return await talk(client)

    try:
        return anyio.run(session)
    except Exception as error:
        first: BaseException = error
        while isinstance(first, BaseExceptionGroup):
            first = first.exceptions[0]
        slow = context.say("mcp.slow", seconds=f"{server.seconds:g}")
        cause = slow if isinstance(first, TimeoutError) else one_line(first)
        raise RefusalError(context.say("mcp.failed", server=name, cause=cause)) from error
