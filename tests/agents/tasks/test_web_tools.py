import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from ipaddress import ip_address

import pytest

from retinue_agents.kit import RefusalError
from retinue_agents.tasks.actions import web

HITS = {"results": [{"url": "https://example.org/tea", "title": "Tea", "content": "A drink."}]}


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.seen.append(self.path)
        status, headers, body = {
            "/page": (200, {"Content-Type": "text/html"}, "<h1>茶</h1><script>x()</script>Green."),
            "/moved": (302, {"Location": "/page"}, ""),
            "/round": (302, {"Location": "/round"}, ""),
            "/huge": (200, {}, "x" * 2000),
            "/search": (200, {}, json.dumps(HITS)),
        }.get(self.path.partition("?")[0], (404, {}, ""))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def site():
    with HTTPServer(("127.0.0.1", 0), Site) as server:
        server.seen, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_which_addresses_are_public():
    private = "127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 0.0.0.0 224.0.0.1"
    private += " ::1 :: fe80::1 fc00::1 ff0e::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1:: ::a00:1"
    assert not [each for each in private.split() if web.is_public(ip_address(each))]
    assert all(map(web.is_public, map(ip_address, ["93.184.215.14", "2606:2800:21f::1"])))


def test_a_page_on_this_machine_is_refused(bench, site):
    urls = [f"{site.url}/page", f"http://localhost:{site.server_port}/page", "file:///nowhere"]
    use = bench(goal=" ".join(urls), fetch=True)
    for url in urls:
        with pytest.raises(RefusalError, match="not a public"):
            use("fetch_page", url=url)
    assert site.seen == []


def test_each_redirect_is_checked_anew(bench, site, monkeypatch):
    monkeypatch.setattr(web, "is_public", lambda address: not site.seen)
    with pytest.raises(RefusalError, match="not a public"):
        bench(goal=f"{site.url}/moved", fetch=True)("fetch_page", url=f"{site.url}/moved")
    assert site.seen == ["/moved"]


def test_a_page_is_fetched_as_text_within_limits(bench, site, monkeypatch):
    monkeypatch.setattr(web, "is_public", lambda address: address.is_loopback)
    monkeypatch.setattr(web, "_MOST_BYTES", 1000)
    faults = {"round": "redirects", "huge": "too large", "gone": "404"}
    use = bench(goal=" ".join(f"{site.url}/{name}" for name in ["moved", *faults]), fetch=True)
    assert use("fetch_page", url=f"{site.url}/moved").split() == ["page-1.md", "#", "茶", "Green."]
    for name, fault in faults.items():
        with pytest.raises(RefusalError, match=fault):
            use("fetch_page", url=f"{site.url}/{name}")
    with pytest.raises(RefusalError, match="not in the goal"):
        use("fetch_page", url=f"{site.url}/page?balance=1200")


def test_search_goes_to_the_users_own_searxng(bench, site):
    found = bench(searxng=site.url)("search_web", query="green tea & more")
    assert found == "Tea\nhttps://example.org/tea\nA drink."
    assert site.seen == ["/search?q=green+tea+%26+more&format=json"]
