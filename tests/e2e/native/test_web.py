"""The browser client's files, and HTTP as a browser speaks it."""

import gzip
import os
import signal
import time
import unittest
from functools import cache

from native_clients import HTTP, Browser, Peer, WebSocketClient
from native_rig import PATIENCE, WORK, Server, certificates, folder_of, serve

SCRIPT = b"".join(b"const n%d = %d;\n" % (n, n * n) for n in range(40_000))
PICTURE = os.urandom(1 << 20)
FILES = {
    "index.html": b"<!doctype html>",
    "main.js": SCRIPT,
    "empty.css": b"",
    "icons/Big Map.PNG": PICTURE,
    "help/index.html": b"Help",
    "world.db": b"secret",
    ".hidden.txt": b"secret",
}
GET_PICTURE = b"GET /icons/Big%20Map.PNG HTTP/1.1\r\n\r\n"
STOCK_LIMITS = ("net.connections_per_address=20", "net.connects_per_minute=120")


@cache
def client_folder() -> str:
    (WORK / "outside.txt").write_text("secret")
    return f"web.folder={folder_of(FILES)}"


def site(*settings: str) -> Server:
    return serve(client_folder(), *settings)


class Files(unittest.TestCase):
    def test_each_comes_whole_with_its_type_over_one_connection(self) -> None:
        for server in (site(), site(*certificates())):
            browser = Browser(server)
            for path, name, kind in (
                ("/", "index.html", "text/html; charset=utf-8"),
                ("/main.js?v=2", "main.js", "text/javascript; charset=utf-8"),
                ("/empty.css", "empty.css", "text/css; charset=utf-8"),
                ("/icons/Big%20Map.PNG", "icons/Big Map.PNG", "image/png"),
                ("/help/", "help/index.html", "text/html; charset=utf-8"),
            ):
                self.assertEqual(browser.get(path), (200, FILES[name]))
                self.assertEqual(browser.headers["Content-Type"], kind)
                self.assertEqual(browser.headers["X-Content-Type-Options"], "nosniff")
                self.assertIn("script-src 'self';", browser.headers["Content-Security-Policy"])

    def test_nothing_else_is_served(self) -> None:
        browser = Browser(site())
        for path in (
            "/../outside.txt",
            "/%2e%2e/outside.txt",
            "/world.db",
            "/.hidden.txt",
            "/icons",
            "/%",
            "/%00",
        ):
            self.assertEqual(browser.get(path), (404, b"Not found.\n"), path)

    def test_gzip_goes_to_those_who_accept_it(self) -> None:
        browser = Browser(site())
        for accepted in ("gzip", "br, GZIP;q=0.5", "*"):
            body = browser.get("/main.js", Accept_Encoding=accepted)[1]
            self.assertEqual((browser.headers["Content-Encoding"], gzip.decompress(body)), ("gzip", SCRIPT))
            self.assertEqual(browser.headers["Vary"], "Accept-Encoding")
        for accepted in ("", "br", "gzip;q=0", "*, gzip; q=0.000"):
            self.assertEqual(browser.get("/main.js", Accept_Encoding=accepted), (200, SCRIPT))
        self.assertEqual(browser.get("/main.js", "HEAD"), (200, b""))
        self.assertEqual(int(browser.headers["Content-Length"]), len(SCRIPT))

    def test_what_a_browser_has_is_not_sent_again(self) -> None:
        browser = Browser(site())
        browser.get("/main.js")
        tag = browser.headers["ETag"]
        self.assertEqual(browser.headers["Cache-Control"], "no-cache")
        for known in (tag, f'"other", {tag.removeprefix("W/")}', "*"):
            self.assertEqual(browser.get("/main.js", If_None_Match=known), (304, b""))
        self.assertEqual(browser.get("/", If_None_Match=tag), (200, FILES["index.html"]))
        self.assertEqual(browser.get("/none.js", If_None_Match="*")[0], 404)

    def test_a_client_may_be_built_later_and_a_reload_reads_it_again(self) -> None:
        folder = folder_of({}) / "web"
        server = serve(f"web.folder={folder}")
        status, text = Browser(server).get("/")
        self.assertEqual((status, b"tools/run" in text), (503, True))
        folder.mkdir()
        for page in (b"first", b"second"):
            (folder / "index.html").write_bytes(page)
            self.assertEqual(Browser(server).get("/"), (200, b"first"))
        server.process.send_signal(signal.SIGHUP)
        deadline = time.monotonic() + PATIENCE
        while Browser(server).get("/") != (200, b"second"):
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)

    def test_the_log_gives_the_address_to_open(self) -> None:
        self.assertIn(f"play at http://127.0.0.1:{site().port + HTTP}/\n", site().log())
        public = site("net.public_address=203.0.113.9", "net.public_port=8000", *certificates())
        self.assertIn("play at https://203.0.113.9:8009/\n", public.log())


class Connections(unittest.TestCase):
    def test_requests_that_come_at_once_are_answered_in_order(self) -> None:
        peer = Peer(site(), HTTP)
        paths = ("/help/", "/healthz", "/")
        peer.write(b"".join(f"GET {path} HTTP/1.1\r\n\r\n".encode() for path in paths))
        peer.write(b"GET /none HTTP/1.1\r\nConnection: close\r\n\r\n")
        self.assertRegex(peer.rest(), rb"(?s)\nHelpHTTP.*\nok\nHTTP.*html>HTTP.*Not found.\n\Z")

    def test_a_body_is_never_taken_for_a_request(self) -> None:
        peer, inner = Peer(site(), HTTP), b"GET /help/ HTTP/1.1\r\n\r\n"
        peer.write(b"GET /healthz HTTP/1.1\r\nContent-Length: %d\r\n\r\n%s" % (len(inner), inner))
        self.assertTrue(peer.rest().endswith(b"\r\n\r\nok\n"))

    def test_a_connection_carries_a_thousand_requests(self) -> None:
        peer = Peer(site(), HTTP)
        peer.write(b"HEAD / HTTP/1.1\r\n\r\n" * 1001)
        self.assertEqual(peer.rest().count(b"200 OK"), 1000)

    def test_an_idle_one_ends_quietly_and_one_that_does_not_read_is_dropped(self) -> None:
        server = site("web.idle_timeout=2s", "net.handshake_timeout=4s")
        unused, used = Peer(server, HTTP), Peer(server, HTTP)
        used.write(b"GET /healthz HTTP/1.1\r\n\r\n")
        self.assertEqual((unused.rest(), used.rest()[-3:]), (b"", b"ok\n"))
        self.assertNotIn("dropped", server.log())
        with server.logging("it does not read its answer (web.idle_timeout)"):
            Peer(server, HTTP, is_slow=True).write(GET_PICTURE * 100)

    def test_an_address_is_held_to_its_rate(self) -> None:
        browser, start = Browser(site("web.bytes_per_second=500000")), time.monotonic()
        for _ in range(5):
            self.assertEqual(browser.get("/icons/Big%20Map.PNG"), (200, PICTURE))
        self.assertGreater(time.monotonic() - start, 2)

    def test_four_browsers_at_one_address_stay_within_the_stock_limits(self) -> None:
        server = site(*STOCK_LIMITS)
        for _ in range(5):
            connections = [Browser(server) for _ in range(4 * 6)]
            for browser in connections * 8:
                self.assertEqual(browser.get("/")[0], 200)
            for _ in range(4):
                sockets = [WebSocketClient(server) for _ in range(4)]
                for socket in sockets:
                    socket.greet()
                for socket in sockets:
                    socket.cut()
            for browser in connections:
                browser.connection.close()
        self.assertNotRegex(server.log(), "dropped|refused|turned")

    def test_pages_have_three_times_the_limit_and_a_websocket_counts_as_a_player(self) -> None:
        server = site("net.connections_per_address=1", "net.handshake_timeout=1h")
        WebSocketClient(server).greet()
        with self.assertRaisesRegex(AssertionError, "429 Too Many"):
            WebSocketClient(server)
        peers = [Peer(server, HTTP, "127.0.0.2") for _ in range(3)]
        for peer in peers:
            peer.write(b"GET /healthz HTTP/1.1\r\n\r\n")
            self.assertEqual(peer.read(12), b"HTTP/1.1 200")
        with server.logging("turned 127.0.0.2 away: net.connections_per_address"):
            self.assertEqual(Peer(server, HTTP, "127.0.0.2").rest(), b"")
