"""A subset of Python, run by Monty, which has no files, sockets or subprocesses of its own."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from retinue_agents.tasks.sandbox.watch import MOST_OUTPUT, CodeError, LimitError, Limits, watched

_MOST_HOST_CALLS = 10_000
_LIMITS: dict[type, str] = {TimeoutError: "limit.time", MemoryError: "limit.memory"}


def run_python(
    code: str, state: bytes | None, functions: Mapping[str, Callable[..., object]], limits: Limits
) -> tuple[str, bytes]:
    """What it printed, with its last value, and the state to go on from."""
    from pydantic_monty import Monty, MontyError, MontyRuntimeError, MontySyntaxError

    printed = _Output()

    def check() -> None:
        limits.check()
        printed.text()

    with (
        Monty(max_processes=1) as pool,
        pool.checkout(
            limits={
                "max_feed_duration_secs": limits.seconds,
                "max_memory": limits.megabytes * 2**20 // 2,
                "max_suspensions": _MOST_HOST_CALLS,
            }
        ) as session,
    ):
        assert session.worker_pid is not None
        try:
            with watched(session.worker_pid, replace(limits, check=check)):
                if state:
                    session.load_session(state)
                value = session.feed_run(
                    code, external_lookup=dict(functions), print_callback=printed.add
                )
                if value is not None:
                    printed.add("stdout", value if isinstance(value, str) else repr(value))
                return printed.text(), session.dump()
        except (MontyRuntimeError, MontySyntaxError) as error:
            if limit := _LIMITS.get(type(error.exception())):
                raise LimitError(limit) from error
            raise CodeError(f"{printed.text()}\n{error.display()}".strip()) from error
        except MontyError as error:
            raise CodeError(str(error)) from error


class _Output:
    def __init__(self) -> None:
        self._text = ""

    def add(self, _stream: str, text: str) -> None:
        self._text += text[: MOST_OUTPUT + 1 - len(self._text)]

    def text(self) -> str:
        if len(self._text) > MOST_OUTPUT:
            raise LimitError("limit.output")
        return self._text.strip()
