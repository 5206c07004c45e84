"""A base model on an OpenAI-compatible server, such as vLLM, Ollama or llama-server."""

import json
import math
import queue
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, suppress
from typing import Any

from retinue_models.answer_text import AnswerText
from retinue_models.errors import ModelError, one_line
from retinue_models.messages import Choice, Message, Shape, alternating, closed_object
from retinue_models.server import Server
from retinue_models.worker import CancelledError

Json = dict[str, Any]

_CONNECT_SECONDS, _READ_SECONDS = 5, 300
_CANCEL_POLL_SECONDS = 0.05
_MOST_BYTES = 16_000_000
_CHOICE_TOKENS = 64
# Each kind of server has its own switch for thinking, and some refuse the others'.
_THINKING_OFF = {"chat_template_kwargs": {"enable_thinking": False}, "reasoning_effort": "none"}
_BAD_REQUEST = (400, 422)


class ServedModel:
    """Asks the first of its servers that answers. A server queues requests in its own way."""

    takes_grammars = False

    def __init__(self, servers: Sequence[Server]) -> None:
        self._servers = servers

    def choose(
        self,
        messages: Sequence[Message],
        options: Sequence[str],
        *,
        cancel: threading.Event | None = None,
    ) -> Choice:
        request = {"max_tokens": 1, "logprobs": True, "top_logprobs": 20}
        shares = dict.fromkeys(options, 0.0)
        for part in self._parts(messages, request, cancel):
            for token in (part.get("logprobs") or {}).get("content") or ():
                for rival in token.get("top_logprobs") or ():
                    start = rival["token"].strip().lower()
                    begun = [option for option in options if option.lower().startswith(start)]
                    if len(begun) == 1:
                        shares[begun[0]] += math.exp(rival["logprob"])
        if total := sum(shares.values()):
            best = max(options, key=shares.__getitem__)
            return Choice(best, shares[best] / total)
        # This server gives no probabilities, so its word is taken.
        shape = closed_object({"answer": {"enum": list(options)}}, required=["answer"])
        answer = self.chat(messages, max_tokens=_CHOICE_TOKENS, shape=shape, cancel=cancel)
        named = [option for option in options if json.dumps(option) in answer]
        return Choice(named[0], 1.0) if len(named) == 1 else Choice(options[0], 0.0)

    def chat(
        self,
        messages: Sequence[Message],
        *,
        max_tokens: int,
        shape: Shape | None = None,
        draft: str = "",
        on_text: Callable[[str], None] | None = None,
        cancel: threading.Event | None = None,
        background: bool = False,
    ) -> str:
        request: Json = {"max_tokens": max_tokens}
        if shape is not None:
            schema = {"name": "answer", "schema": shape}
            request["response_format"] = {"type": "json_schema", "json_schema": schema}
        text = AnswerText(on_text)
        with suppress(CancelledError):
            for part in self._parts(messages, request, cancel):
                content = (part.get("delta") or {}).get("content") or ""
                text.feed(content.encode(errors="replace"))
                if part.get("finish_reason") == "stop":
                    text.finish()
        return text.whole

    def _parts(
        self, messages: Sequence[Message], request: Json, cancel: threading.Event | None
    ) -> Iterator[Json]:
        """The pieces of one answer. They are read on a thread, since a silent server blocks."""
        request = request | {"messages": alternating(messages), "temperature": 0, "stream": True}
        inbox: queue.SimpleQueue[Json | Exception | None] = queue.SimpleQueue()
        abandoned = threading.Event()

        def listen() -> None:
            try:
                with closing(self._first_answer(request)) as parts:
                    for part in parts:
                        if abandoned.is_set():
                            break
                        inbox.put(part)
                inbox.put(None)
            except Exception as error:  # noqa: BLE001 - the caller's thread raises it
                inbox.put(error)

        threading.Thread(target=listen, daemon=True).start()
        try:
            while not (cancel and cancel.is_set()):
                with suppress(queue.Empty):
                    if (part := inbox.get(timeout=_CANCEL_POLL_SECONDS)) is None:
                        return
                    if isinstance(part, Exception):
                        raise part
                    yield part
            raise CancelledError
        finally:
            abandoned.set()

    def _first_answer(self, request: Json) -> Generator[Json, None, None]:
        import httpx

        faults: list[str] = []
        for server in self._servers:
            key, has_begun = server.key(), False
            try:
                for part in _stream(server, key, request):
                    has_begun = True
                    yield part
                return
            except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
                cause = one_line(error)
                faults.append(f"{server.url}: {(cause.replace(key, '…') if key else cause)[:300]}")
                if has_begun:  # the backup's answer would not continue this one
                    break
        raise ModelError(f"The model server did not answer. {'; '.join(faults)}")


def _stream(server: Server, key: str, request: Json) -> Iterator[Json]:
    import httpx

    if not (key.isascii() and key.isprintable()):
        raise ValueError("its key holds characters that cannot be sent")
    # Neither a proxy nor a redirect is followed: text goes only where the user said.
    with httpx.Client(
        headers={"Authorization": f"Bearer {key}"} if key else {},
        timeout=httpx.Timeout(_READ_SECONDS, connect=_CONNECT_SECONDS),
        transport=httpx.HTTPTransport(),
    ) as client:
        for extras in (_THINKING_OFF, {}):
            body = request | extras | {"model": server.model}
            with client.stream("POST", f"{server.url}/chat/completions", json=body) as response:
                if extras and response.status_code in _BAD_REQUEST:
                    continue
                if not response.is_success:
                    raise ValueError(f"{response.status_code} {next(response.iter_text(), '')}")
                yield from _events(response.iter_lines())
                return


def _events(lines: Iterator[str]) -> Iterator[Json]:
    size, is_finished = 0, False
    for line in lines:
        if (size := size + len(line)) > _MOST_BYTES:
            raise ValueError("its answer is too long")
        name, _, data = line.partition(":")
        if name != "data" or data.strip() == "[DONE]":
            continue
        match json.loads(data):
            case {"error": error}:
                raise ValueError(error)
            case {"choices": [dict(part), *_]}:
                is_finished = is_finished or bool(part.get("finish_reason"))
                yield part
    if not is_finished:
        raise ValueError("no whole answer came")
