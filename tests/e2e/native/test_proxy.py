"""The PROXY protocol, with headers that are written out here."""

import socket
import time
import unittest

from native_clients import HELLO, HTTP, TCP, Client, Peer, Way, encoded, every_way, log_in
from native_rig import BootError, Server, serve

PROXY = "127.0.0.5"
TRUSTED = (f"proxy.trusted=[{PROXY}, 2001:db8:ffff::/48]",)
LIMITED = (*TRUSTED, "net.connections_per_address=2", "net.connections_max=9", "net.handshake_timeout=1h")
SIGNATURE = b"\r\n\r\n\0\r\nQUIT\n"
LOCAL = SIGNATURE + b"\x20\0\0\0"


def text(source: str) -> bytes:
    family, destination = ("TCP6", "2001:db8::1") if ":" in source else ("TCP4", "192.0.2.1")
    return f"PROXY {family} {source} {destination} 40000 443\r\n".encode()


def binary(source: str, extensions: bytes = b"") -> bytes:
    family, code = (socket.AF_INET6, 0x21) if ":" in source else (socket.AF_INET, 0x11)
    body = socket.inet_pton(family, source) * 2 + b"\x9c\x40\x01\xbb" + extensions
    return SIGNATURE + bytes([0x21, code]) + len(body).to_bytes(2, "big") + body


def is_welcomed(client: Client) -> bool:
    try:
        client.greet()
    except EOFError:
        return False
    return True


class Proxy(unittest.TestCase):
    @every_way(*TRUSTED)
    def test_the_log_goes_by_the_header(self, way: Way) -> None:
        padding = b"\x04\x07\xd0" + bytes(2000)
        for header, address in (
            (text("203.0.113.7"), "203.0.113.7"),
            (text("2001:db8::7"), "2001:db8::7"),
            (binary("203.0.113.8", padding), "203.0.113.8"),
            (binary("::ffff:203.0.113.9"), "203.0.113.9"),
            (b"PROXY UNKNOWN\r\n", PROXY),
            (LOCAL, PROXY),
        ):
            with way.server.logging(f" {address} says it is"):
                way.connect(source=PROXY, preface=header).greet()

    def test_a_header_may_come_in_pieces_or_with_what_follows(self) -> None:
        server, hello = serve(*TRUSTED), encoded(hello=HELLO)
        for header in (text("203.0.113.7"), binary("203.0.113.7")):
            client = Client(server, source=PROXY)
            for byte in header[:-1]:
                client.write(bytes([byte]))
                time.sleep(0.001)
            client.write(header[-1:] + client.framed(hello))
            client.expect("welcome")

    def test_a_proxy_must_send_a_sound_header_on_every_port(self) -> None:
        server = serve(*TRUSTED)
        for offset in (0, 1, TCP, HTTP):
            for data, line in (
                (b"GET /healthz HTTP/1.0\r\n\r\n", "it does not start with a PROXY header (proxy.trusted)"),
                (text("203.0.113.777"), "its PROXY header has unsound addresses"),
                (b"PROXY " + b"x" * 200, "its PROXY header is too long"),
                (SIGNATURE + b"\x21\x11\xff\xff", "its PROXY header is too long"),
            ):
                with server.logging(f"dropped {PROXY}: {line}"):
                    self.assertEqual(Peer(server, offset, PROXY, data).rest(), b"")

    def test_no_one_else_is_believed(self) -> None:
        for server in (serve(*TRUSTED), serve(*TRUSTED, "proxy.ports=[0, 9]")):
            with server.logging("dropped 127.0.0.6: its message is too long"):
                self.assertFalse(is_welcomed(Client(server, source="127.0.0.6", preface=text("203.0.113.7"))))
            self.assertTrue(is_welcomed(Client(server, source="127.0.0.6")))

    def test_it_can_be_kept_to_some_ports(self) -> None:
        server = serve(*TRUSTED, "proxy.ports=[0, 9]")
        self.assertTrue(is_welcomed(Client(server, source=PROXY)))
        self.assertIn(b"200 OK", Peer(server, HTTP, PROXY, LOCAL + b"GET /healthz HTTP/1.0\r\n\r\n").rest())

    def test_bans_go_by_the_header(self) -> None:
        server = serve(*TRUSTED)
        server.account("ban", "--address", "198.51.100.0/24", "--reason", "Noise")
        banned, other = (
            Client(server, source=PROXY, preface=text(a)) for a in ("198.51.100.3", "203.0.113.3")
        )
        banned.greet(log_in("ann"))
        self.assertIn("Noise", banned.refusal()[1])
        other.greet(log_in("ann"))
        other.expect("account")

    def test_limits_go_by_the_header_and_a_proxy_counts_only_in_all(self) -> None:
        server = serve(*LIMITED)

        def welcomed(*headers: bytes) -> list[bool]:
            return [is_welcomed(Client(server, source=PROXY, preface=header)) for header in headers]

        with server.logging("turned 203.0.113.7 away: net.connections_per_address is reached"):
            self.assertEqual(welcomed(*[text("203.0.113.7")] * 3), [True, True, False])
        self.assertEqual(welcomed(*(binary(f"2001:db8::{host}") for host in "abc")), [True, True, False])
        self.assertEqual(welcomed(text("203.0.113.8"), *[LOCAL] * 4), [True] * 5)
        self.assertEqual(Peer(server, TCP, PROXY).rest(), b"")

    def test_a_wrong_range_stops_the_boot(self) -> None:
        with self.assertRaisesRegex(BootError, 'proxy.trusted: "proxy.example.org" is no address or range'):
            Server("proxy.trusted=[proxy.example.org]").stop()
