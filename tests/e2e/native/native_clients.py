"""Native clients over TCP and WebSocket, plain or in TLS, on Python's own sockets."""

import base64
import hashlib
import http.client
import os
import socket
import ssl
import unittest
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any, TypeVar

from native_rig import HOST, PATIENCE, WORK, Server, certificates, serve, session

TCP, HTTP = 8, 9  # from the server's port
CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10
HELLO = {"versions": [1], "client": "a test"}
UNKNOWN_FIELD = b"\xfa\x7f\x00"  # number 2047, empty


def encoded(**kind: dict[str, Any]) -> bytes:
    return bytes(session.ClientMessage(**kind).SerializeToString())


def log_in(name: str) -> bytes:
    return encoded(log_in={"account": name, "password": "secret"})


def trust() -> ssl.SSLContext:
    return ssl.create_default_context(cafile=WORK / "root.pem")


class Peer:
    """A connection to one of a server's ports, in TLS if that has a certificate."""

    def __init__(
        self, server: Server, offset: int, source: str = HOST, preface: bytes = b"", is_slow: bool = False
    ) -> None:
        self.socket = socket.socket()
        unittest.addModuleCleanup(self.cut)
        self.socket.settimeout(PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if is_slow:
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        self.socket.bind((source, 0))
        self.socket.connect((HOST, server.port + offset))
        self.socket.sendall(preface)
        if server.has_tls:
            self.socket = trust().wrap_socket(self.socket, server_hostname=HOST)

    def write(self, data: bytes) -> bool:
        """False if the server has gone."""
        with suppress(ConnectionError, ssl.SSLError):
            self.socket.sendall(data)
            return True
        return False

    def read(self, size: int) -> bytes:
        """Raises EOFError if the connection ends first."""
        data = b""
        with suppress(ConnectionError, ssl.SSLError):
            while len(data) < size and (more := self.socket.recv(size - len(data))):
                data += more
        if len(data) < size:
            raise EOFError
        return data

    def rest(self) -> bytes:
        """All up to the end of the connection."""
        data = b""
        with suppress(ConnectionError, ssl.SSLError):
            while more := self.socket.recv(65536):
                data += more
        return data

    def cut(self) -> None:
        self.socket.close()


class Client(Peer):
    """Over TCP."""

    def __init__(self, server: Server, offset: int = TCP, **options: Any) -> None:
        super().__init__(server, offset, **options)
        self.batches: list[Any] = []

    def framed(self, message: bytes) -> bytes:
        return len(message).to_bytes(4, "big") + message

    def read_message(self) -> bytes:
        return self.read(int.from_bytes(self.read(4), "big"))

    def send(self, *messages: bytes) -> bool:
        return self.write(b"".join(map(self.framed, messages)))

    def receive(self) -> Any:
        message = session.ServerMessage.FromString(self.read_message())
        if message.HasField("batch"):
            self.batches.append(message.batch)
        return message

    def expect(self, kind: str) -> Any:
        message = self.receive()
        assert message.WhichOneof("kind") == kind, message
        return getattr(message, kind)

    def until_closed(self) -> list[Any]:
        messages = []
        with suppress(EOFError):
            while True:
                messages.append(self.receive())
        return messages

    def refusal(self) -> tuple[str, str]:
        """The reason and the text of the last message before the end."""
        last = self.until_closed()[-1]
        assert last.HasField("refusal"), last
        return session.Refusal.Reason.Name(last.refusal.reason), last.refusal.text

    def greet(self, *following: bytes) -> Any:
        self.send(encoded(hello=HELLO), *following)
        return self.expect("welcome")

    def enter(self, name: str) -> Any:
        """Gives Entered."""
        self.greet(log_in(name), encoded(play={"character": name}))
        self.expect("account")
        return self.wait_for("entered")

    def wait_for(self, kind: str, holds: Callable[[Any], bool] = lambda _: True) -> Any:
        """The first such update of the batches to come."""
        while True:
            for update in self.expect("batch").updates:
                if update.WhichOneof("kind") == kind and holds(getattr(update, kind)):
                    return getattr(update, kind)

    def told(self, kind: str) -> list[Any]:
        return [getattr(u, kind) for batch in self.batches for u in batch.updates if u.HasField(kind)]

    def catch_up(self) -> None:
        number = int.from_bytes(os.urandom(4), "big")
        self.send(encoded(request={"ping": {"number": number}}))
        self.wait_for("pong", lambda pong: bool(pong.number == number))


def upgrade_request(key: str, *headers: str, path: str = "/play") -> bytes:
    lines = [f"GET {path} HTTP/1.1", "Host: tessera", "Connection: Upgrade", "Upgrade: websocket"]
    lines += [f"Sec-WebSocket-Key: {key}", *headers, "", ""]
    return "\r\n".join(lines).encode()


def frame(opcode: int, payload: bytes, is_last: bool = True) -> bytes:
    size, mask = len(payload), os.urandom(4)
    length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2, "big")
    masked = bytes(byte ^ mask[index % 4] for index, byte in enumerate(payload))
    return bytes([is_last << 7 | opcode]) + length + mask + masked


class WebSocketClient(Client):
    """As RFC 6455 has it."""

    def __init__(self, server: Server, headers: tuple[str, ...] = (), **options: Any) -> None:
        super().__init__(server, HTTP, **options)
        self.close_code = 0
        key = base64.b64encode(os.urandom(16)).decode()
        self.write(upgrade_request(key, "Sec-WebSocket-Version: 13", *headers))
        answer = b""
        while not answer.endswith(b"\r\n\r\n"):
            answer += self.read(1)
        proof = hashlib.sha1(f"{key}258EAFA5-E914-47DA-95CA-C5AB0DC85B11".encode()).digest()
        assert answer.startswith(b"HTTP/1.1 101 ") and base64.b64encode(proof) in answer, answer

    def framed(self, message: bytes) -> bytes:
        return frame(BINARY, message)

    def read_frame(self) -> tuple[int, bytes]:
        first, size = self.read(2)
        assert first & 0xF0 == 0x80 and size < 128, "fragmented, compressed or masked"
        if size >= 126:
            size = int.from_bytes(self.read(2 if size == 126 else 8), "big")
        return first & 0x0F, self.read(size)

    def read_message(self) -> bytes:
        opcode, payload = self.read_frame()
        if opcode == CLOSE:
            self.close_code = int.from_bytes(payload[:2], "big")
            self.write(frame(CLOSE, payload))
            assert self.rest() == b""
            raise EOFError
        assert opcode == BINARY, opcode
        return payload


class Browser:
    """One connection, which fails rather than connect again."""

    def __init__(self, server: Server) -> None:
        address = HOST, server.port + HTTP
        self.connection = (
            http.client.HTTPSConnection(*address, timeout=PATIENCE, context=trust())
            if server.has_tls
            else http.client.HTTPConnection(*address, timeout=PATIENCE)
        )
        unittest.addModuleCleanup(self.connection.close)
        self.connection.connect()
        self.connection.auto_open = 0
        self.headers = http.client.HTTPMessage()

    def get(self, path: str, method: str = "GET", **headers: str) -> tuple[int, bytes]:
        self.connection.request(method, path, headers={k.replace("_", "-"): v for k, v in headers.items()})
        with self.connection.getresponse() as answer:
            self.headers = answer.headers
            return answer.status, answer.read()


@dataclass(frozen=True)
class Way:
    """A transport, to a server of these settings."""

    client: type[Client]
    has_tls: bool
    settings: tuple[str, ...] = ()

    def using(self, *settings: str) -> "Way":
        return replace(self, settings=self.settings + settings)

    @property
    def server(self) -> Server:
        return serve(*self.settings, *(certificates() if self.has_tls else ()))

    def connect(self, **options: Any) -> Client:
        return self.client(self.server, **options)


WAYS = [Way(client, has_tls) for has_tls in (False, True) for client in (Client, WebSocketClient)]
Case = TypeVar("Case", bound=unittest.TestCase)


def every_way(*settings: str) -> Callable[[Callable[[Case, Way], None]], Callable[[Case], None]]:
    """Runs a test over each of the four transports."""

    def decorate(test: Callable[[Case, Way], None]) -> Callable[[Case], None]:
        @wraps(test)
        def run_all(case: Case) -> None:
            for way in WAYS:
                with case.subTest(client=way.client.__name__, tls=way.has_tls):
                    test(case, way.using(*settings))

        return run_all

    return decorate
