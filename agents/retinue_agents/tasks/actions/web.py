"""The web, which is off until the user turns it on."""

import re
import socket
import time
from collections.abc import Callable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import TYPE_CHECKING, TypeVar

from pydantic import Field, ValidationError

from retinue_agents.documents.text import read_document
from retinue_agents.kit import RefusalError
from retinue_agents.tasks.actions.action import Outcome, action
from retinue_agents.tasks.job import Form, Job
from retinue_agents.tasks.record import Data, Step
from retinue_models.errors import one_line

if TYPE_CHECKING:
    import httpx

T = TypeVar("T")

_SECONDS = 30
_MOST_BYTES = 10 * 2**20
_MOST_REDIRECTS = 5
_MOST_HITS = 6
_SUFFIXES = {"text/html": ".html", "application/xhtml+xml": ".html", "application/pdf": ".pdf"}
# These carry an IPv4 address in their last bytes.
_WRAPPING = [ip_network(prefix) for prefix in ("::ffff:0:0/96", "64:ff9b::/96")]
_GLOBAL_UNICAST = ip_network("2000::/3")


class Address(Form):
    url: str = Field(max_length=400)


class Search(Form):
    query: str = Field(min_length=1, max_length=200)


class _Hit(Data):
    url: str
    title: str = ""
    content: str | None = ""


class _Hits(Data):
    results: list[_Hit]


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv4Address):
        return address.is_global and not address.is_multicast
    if any(address in network for network in _WRAPPING):
        return is_public(IPv4Address(address.packed[-4:]))
    if address.sixtofour:
        return is_public(address.sixtofour)
    return address.is_global and address in _GLOBAL_UNICAST


@action(direct=True, parallel=True)
def fetch_page(job: Job, step: Step, address: Address) -> Outcome:
    """Fetch a public web page, which is also saved in the workspace. input: its address."""
    import httpx

    if not _was_offered(job, address.url):
        raise RefusalError(job.say("web.made_up", url=address.url))
    url = _attempt(job, address.url, lambda: httpx.URL(address.url))
    for _ in range(_MOST_REDIRECTS + 1):
        response, content = _get(job, url, _public_address(job, url))
        if not response.has_redirect_location:
            break
        url = url.join(response.headers["location"])
    else:
        raise RefusalError(job.say("web.failed", url=address.url, cause="too many redirects"))
    kind = response.headers.get("content-type", "").partition(";")[0].strip().lower()
    saved = job.access.writable(f"{job.access.workspace}/page-{step.number}")
    saved.write_bytes(content)
    try:
        text = read_document(saved, job.run.language, as_suffix=_SUFFIXES.get(kind, ".txt"))
    finally:
        saved.unlink()
    page = job.access.writable(f"{saved}.md")
    page.write_bytes(text.encode())
    return f"{page.name}\n{text}"


@action(direct=True, parallel=True)
def search_web(job: Job, step: Step, search: Search) -> Outcome:
    """Search the web. input: the words to search for."""
    import httpx

    server = job.settings.searxng.rstrip("/")
    url = httpx.URL(f"{server}/search", params={"q": search.query, "format": "json"})
    # The user set this address, so it may be on their own machine.
    _, content = _get(job, url, url.host)
    try:
        hits = _Hits.model_validate_json(content).results[:_MOST_HITS]
    except ValidationError as error:
        raise RefusalError(job.say("web.not_searxng", url=server)) from error
    found = (f"{hit.title}\n{hit.url}\n{(hit.content or '')[:300]}" for hit in hits)
    return "\n\n".join(found) or job.say("web.nothing")


def _was_offered(job: Job, url: str) -> bool:
    """An address that the model composed could carry the user's data to somebody's server."""
    run = job.run
    texts = [run.goal, *(step.input for step in run.steps if step.tool == fetch_page.name)]
    texts += [turn.observation for step in run.steps for turn in step.turns if turn.question]
    texts += [
        step.output
        for step in run.steps
        if step.status == "done" and step.tool in (fetch_page.name, search_web.name)
    ]
    whole = re.compile(re.escape(url) + r"(?![\w/%=&-])", re.ASCII)
    return any(map(whole.search, texts))


def _public_address(job: Job, url: "httpx.URL") -> str:
    if url.scheme not in ("http", "https") or not url.host or url.userinfo:
        raise RefusalError(job.say("web.not_public", url=url))
    found = _attempt(job, url, lambda: socket.getaddrinfo(url.raw_host, None))
    addresses = [ip_address(entry[4][0]) for entry in found]
    if not all(map(is_public, addresses)):
        raise RefusalError(job.say("web.not_public", url=url))
    return str(addresses[0])


def _get(job: Job, url: "httpx.URL", address: str) -> tuple["httpx.Response", bytes]:
    """From the very address that was checked, since a second look-up could give another."""
    import httpx

    def download() -> tuple[httpx.Response, bytes]:
        deadline, content = time.monotonic() + _SECONDS, bytearray()
        with (
            httpx.Client(timeout=_SECONDS, trust_env=False) as client,
            client.stream(
                "GET",
                url.copy_with(host=address),
                headers={"Host": url.netloc.decode(), "Accept-Encoding": "identity"},
                extensions={"sni_hostname": url.raw_host.decode()},
            ) as response,
        ):
            if response.is_error:
                raise ValueError(f"{response.status_code} {response.reason_phrase}")
            for piece in response.iter_raw():
                job.check()
                content += piece
                if len(content) > _MOST_BYTES or time.monotonic() > deadline:
                    raise ValueError(job.say("web.too_much"))
        return response, bytes(content)

    return _attempt(job, url, download)


def _attempt(job: Job, url: object, do: Callable[[], T]) -> T:
    import httpx

    try:
        return do()
    except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError) as error:
        raise RefusalError(job.say("web.failed", url=url, cause=one_line(error))) from error
