"""The HTTP port, and what is peculiar to WebSocket."""

import http.client
import unittest

from native_clients import (
    BINARY,
    CLOSE,
    CONTINUATION,
    HELLO,
    HTTP,
    PING,
    PONG,
    TEXT,
    Client,
    Peer,
    WebSocketClient,
    encoded,
    frame,
    upgrade_request,
)
from native_rig import BINARY as PROGRAM
from native_rig import HOST, PATIENCE, BootError, Server, options, run, serve

KEY = "AAAAAAAAAAAAAAAAAAAAAA=="
VERSION = "Sec-WebSocket-Version: 13"


def status_of(request: bytes, *settings: str) -> int:
    peer = Peer(serve(*settings), HTTP)
    peer.write(request)
    return int(peer.read(12).split()[1])


class Routes(unittest.TestCase):
    def test_each_path_and_method_has_its_answer(self) -> None:
        for method, path, expected in (
            ("GET", "/healthz", (200, b"ok\n")),
            ("GET", "/healthz?probe=1", (200, b"ok\n")),
            ("POST", "/healthz", (405, b"Only GET and HEAD are served.\n")),
            ("GET", "/play", (426, b"This is a WebSocket.\n")),
            ("GET", "/none", (404, b"Not found.\n")),
            ("GET", "/../pack.yaml", (404, b"Not found.\n")),
        ):
            connection = http.client.HTTPConnection(HOST, serve().port + HTTP, timeout=PATIENCE)
            connection.request(method, path, b"x" * 20_000 if method == "POST" else None)
            with connection.getresponse() as answer:
                self.assertEqual((answer.status, answer.read()), expected)
            connection.close()

    def test_head_has_no_body(self) -> None:
        peer = Peer(serve(), HTTP)
        peer.write(b"HEAD /healthz HTTP/1.0\r\n\r\n")
        self.assertRegex(peer.rest(), rb"(?s)^HTTP/1.1 200 OK\r\n.*Content-Length: 3\r\n\r\n\Z")

    def test_unsound_requests_are_told_so(self) -> None:
        for request in (
            b"\x00\x01 \r\n\r\n",
            b"GET /healthz SPDY/3\r\n\r\n",
            b"GET / HTTP/1.1\r\nno colon\r\n\r\n",
        ):
            self.assertEqual(status_of(request), 400)
        self.assertEqual(status_of(upgrade_request(KEY)), 400)
        self.assertEqual(status_of(upgrade_request(KEY, "Sec-WebSocket-Version: 8")), 426)
        self.assertEqual(status_of(upgrade_request(KEY, VERSION, path="/other")), 404)

    def test_headers_have_a_limit_in_all(self) -> None:
        start = b"GET /healthz HTTP/1.1\r\nCookie: "
        self.assertEqual(status_of(start.ljust(8188, b"x") + b"\r\n\r\n"), 200)
        self.assertEqual(status_of(start.ljust(8189, b"x") + b"\r\n\r\n"), 431)
        self.assertEqual(status_of(start + b"x\r\nA: b" * 2000), 431)
        self.assertEqual(status_of(b"GET /" + b"x" * 9000), 431)

    def test_only_listed_origins_may_play(self) -> None:
        listed = 'native_ports.origins=["https://Play.example.org"]'
        for headers in (("Origin: https://play.EXAMPLE.org",), ()):
            WebSocketClient(serve(listed), headers).greet()
        for origin in ("http://play.example.org", "https://play.example.org.example.net", "null", ""):
            with serve(listed).logging(f'"{origin}" is not among native_ports.origins'):
                self.assertEqual(status_of(upgrade_request(KEY, VERSION, f"Origin: {origin}"), listed), 403)
        WebSocketClient(serve(), ("Origin: https://any.example.net",)).greet()
        wrong = 'native_ports.origins=["https://example.org/"]'
        with self.assertRaisesRegex(BootError, '"https://example.org/" is no origin'):
            Server(wrong).stop()
        with self.assertRaisesRegex(RuntimeError, "is no origin"):
            run(PROGRAM, "check", *options((wrong,)))

    def test_each_port_can_be_switched_off(self) -> None:
        no_tcp, no_http = serve("native_ports.tcp=false"), serve("native_ports.http=false")
        WebSocketClient(no_tcp).greet()
        Client(no_http).greet()
        self.assertNotIn(f"port {no_tcp.port + 8}", no_tcp.log())
        self.assertIn(f"port {no_tcp.port + 9}", no_tcp.log())
        self.assertNotIn(f"port {no_http.port + 9}", no_http.log())


class WebSocket(unittest.TestCase):
    def test_a_message_may_come_in_fragments_with_a_ping_between(self) -> None:
        client, hello = WebSocketClient(serve()), encoded(hello=HELLO)
        client.write(
            frame(BINARY, hello[:3], False) + frame(PING, b"there?") + frame(CONTINUATION, hello[3:])
        )
        self.assertEqual(client.read_frame(), (PONG, b"there?"))
        client.expect("welcome")

    def test_a_message_may_follow_the_request_at_once(self) -> None:
        peer = Peer(serve(), HTTP)
        peer.write(upgrade_request(KEY, VERSION) + frame(BINARY, encoded(hello={})) + frame(CLOSE, b""))
        self.assertIn(b"This server speaks version 1", peer.rest())

    def test_a_close_is_answered(self) -> None:
        client = WebSocketClient(serve())
        client.write(frame(CLOSE, (1001).to_bytes(2, "big")))
        self.assertEqual((client.until_closed(), client.close_code), ([], 1001))

    def test_each_fault_has_its_close_code(self) -> None:
        for data, code, line in (
            (frame(TEXT, b"hello"), 1003, "as text, not binary"),
            (b"\x82\x01\x00", 1002, "unmasked"),
            (frame(3, b""), 1002, "illegal opcode"),
            (frame(BINARY, bytes(5000), False) + frame(CONTINUATION, bytes(5000)), 1009, "packet_bytes_max"),
            (b"\x82\xff\x7f" + b"\xff" * 11, 1009, "packet_bytes_max"),
            (frame(BINARY, encoded(hello={})), 1000, "refused a login"),
        ):
            client = WebSocketClient(serve())
            with serve().logging(line):
                client.write(data)
                client.until_closed()
                self.assertEqual(client.close_code, code)

    def test_a_flood_of_frames_that_make_no_message_is_dropped(self) -> None:
        server = serve("net.messages_per_second=1", "net.packet_bytes_max=512", "net.handshake_timeout=1h")
        nothing = frame(BINARY, b"", False) + frame(CONTINUATION, b"", False) * 20_000
        for data in (frame(PING, b"") * 50, frame(PONG, b"") * 50, nothing):
            client = WebSocketClient(server)
            with server.logging("net.messages_per_second"):
                client.write(data)
                client.rest()
