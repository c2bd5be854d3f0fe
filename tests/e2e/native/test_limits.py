"""A malformed, oversized, slow or flooding native client is dropped, and a bystander plays on."""

import socket
import time
import unittest
from collections.abc import Iterator
from contextlib import contextmanager

from native_clients import (
    HELLO,
    HTTP,
    TCP,
    UNKNOWN_FIELD,
    Client,
    Peer,
    Way,
    WebSocketClient,
    encoded,
    every_way,
    log_in,
)
from native_rig import HOST, PATIENCE, certificates, serve

PING = encoded(request={"ping": {}})
LOOK = encoded(request={"look": {"thing": {"tile": {"x": 100, "y": 100, "z": 7}}}})
BRISK = ("net.handshake_timeout=4s", "net.silence_timeout=4s")
NARROW = ("net.messages_per_second=100000", "net.unsent_bytes_max=65536")


@contextmanager
def dropping(way: Way, reason: str) -> Iterator[None]:
    bystander = way.connect()
    bystander.enter("Cid")
    with way.server.logging(reason):
        yield
    bystander.catch_up()
    bystander.cut()


def padded(size: int) -> bytes:
    """A Hello of just that size."""
    message = encoded(hello={"versions": [1], "client": "x" * (size - 9)})
    assert len(message) == size
    return message


class Limits(unittest.TestCase):
    @every_way()
    def test_what_is_no_message(self, way: Way) -> None:
        for data in (b"\x0a\x05\x12", b"\x0a\x03\x12\x01\xff", b"\x7b" * 8000):
            with dropping(way, "is no ClientMessage"):
                client = way.connect()
                client.send(data)
                self.assertEqual(client.until_closed(), [])
        self.assertNotIn("libprotobuf", way.server.log())

    @every_way()
    def test_a_message_one_byte_too_long(self, way: Way) -> None:
        with dropping(way, "net.packet_bytes_max"):
            client = way.connect()
            client.send(padded(8192))
            client.expect("welcome")
            client.write(client.framed(padded(8193))[:20])
            self.assertEqual(client.until_closed(), [])

    @every_way()
    def test_a_flood_before_or_in_play(self, way: Way) -> None:
        with dropping(way, "net.messages_per_second"):
            client = way.connect()
            client.send(*[b""] * 1000)
            client.until_closed()
        for message in (PING, UNKNOWN_FIELD, encoded(request={})):
            with dropping(way, "net.messages_per_second"):
                client = way.connect()
                client.enter("Ann")
                client.send(*[message] * 99)
                client.catch_up()
                client.send(*[message] * 1000)
                client.until_closed()

    @every_way(*NARROW)
    def test_a_player_who_stops_reading(self, way: Way) -> None:
        with dropping(way, "net.unsent_bytes_max"):
            client = way.connect(is_slow=True)
            client.enter("Ann")
            looks, deadline = client.framed(LOOK) * 200, time.monotonic() + PATIENCE
            while client.write(looks) and time.monotonic() < deadline:
                time.sleep(0.005)

    def test_clients_that_stall_at_any_point(self) -> None:
        servers = serve(*BRISK), serve(*BRISK, *certificates())
        stalled: list[Peer] = []
        for server in servers:
            stalled += [Peer(server, TCP), Peer(server, HTTP), Peer(server, HTTP)]
            stalled[-1].write(b"GET /healthz HTTP/1.1\r\n")
            for message in (b"", log_in("bob")):
                stalled.append(client := Client(server))
                client.send(encoded(hello=HELLO), message)
        with socket.create_connection((HOST, servers[1].port + TCP), PATIENCE) as before_tls:
            self.assertEqual(before_tls.recv(1), b"")
        for peer in stalled:
            peer.rest()
        for server in servers:
            for line in (
                "did not say Hello in time",
                "request did not come",
                "did not log in in time",
                "silent too long",
            ):
                self.assertTrue(server.wait_for_log(line), line)

    def test_only_whole_messages_keep_a_player(self) -> None:
        server = serve(*BRISK)
        player, trickler = Client(server), Client(server)
        player.enter("Cid")
        trickler.enter("Ann")
        with server.logging("net.silence_timeout"):
            trickler.write((8000).to_bytes(4, "big"))
            for _ in range(600):
                player.catch_up()
                time.sleep(0.1)
                if not trickler.write(b"\0"):
                    break
            else:
                self.fail("the trickler stays")
        player.catch_up()

    def test_connections_are_counted_over_all_ports(self) -> None:
        server = serve("net.connections_per_address=3", "net.handshake_timeout=1h")
        Peer(server, 1).read(1)  # the classic game port speaks first
        for _ in range(2):
            Client(server).greet()
        with server.logging("net.connections_per_address"):
            self.assertEqual(Peer(server, TCP).rest(), b"")
        with self.assertRaisesRegex(AssertionError, "429 Too Many"):
            WebSocketClient(server)
        Client(server, source="127.0.0.2").greet()

    def test_a_refused_client_that_stays_loses_its_place(self) -> None:
        server = serve("net.connections_per_address=1")
        refused = Client(server)
        refused.send(encoded(hello={}))
        self.assertEqual(refused.refusal()[0], "VERSION")
        deadline = time.monotonic() + PATIENCE
        while refused.write(b"\0"):
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.1)
        Client(server).greet()
