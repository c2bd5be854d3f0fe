"""What is peculiar to TLS. The other suites run in it too."""

import http.client
import socket
import ssl
import unittest
import warnings

from native_clients import HELLO, HTTP, TCP, Client, encoded, trust
from native_rig import HOST, PATIENCE, WORK, BootError, Server, certificates, run, serve


def connect(offset: int) -> socket.socket:
    return socket.create_connection((HOST, serve(*certificates()).port + offset), PATIENCE)


class Tls(unittest.TestCase):
    def test_healthz_is_served_with_the_whole_chain(self) -> None:
        port = serve(*certificates()).port + HTTP
        connection = http.client.HTTPSConnection(HOST, port, timeout=PATIENCE, context=trust())
        connection.request("GET", "/healthz")
        with connection.getresponse() as answer:
            self.assertEqual(answer.read(), b"ok\n")

    def test_versions_from_1_2_are_spoken(self) -> None:
        server = serve(*certificates())

        def version_agreed(highest: ssl.TLSVersion) -> str | None:
            context = trust()
            context.set_ciphers("DEFAULT:@SECLEVEL=0")
            with warnings.catch_warnings(action="ignore"):
                context.minimum_version = context.maximum_version = highest
            with context.wrap_socket(connect(TCP), server_hostname=HOST) as secured:
                return secured.version()

        self.assertEqual(version_agreed(ssl.TLSVersion.TLSv1_3), "TLSv1.3")
        self.assertEqual(version_agreed(ssl.TLSVersion.TLSv1_2), "TLSv1.2")
        with server.logging("TLS failed: unsupported protocol"), self.assertRaises(ssl.SSLError):
            version_agreed(ssl.TLSVersion.TLSv1_1)

    def test_plain_clients_are_dropped(self) -> None:
        hello = encoded(hello=HELLO)
        for offset, data in (
            (TCP, len(hello).to_bytes(4, "big") + hello),
            (HTTP, b"GET /healthz HTTP/1.0\r\n\r\n"),
        ):
            with serve(*certificates()).logging("TLS failed"), connect(offset) as plain:
                plain.sendall(data)
                self.assertIn(plain.recv(100)[:1], (b"", b"\x15"))  # the end, or an alert

    def test_a_goodbye_is_answered_by_one(self) -> None:
        client = Client(serve(*certificates()))
        client.greet()
        assert isinstance(client.socket, ssl.SSLSocket)
        self.assertEqual(client.socket.unwrap().recv(1), b"")

    def test_a_wrong_file_stops_the_boot_with_one_line(self) -> None:
        certificates()
        run("openssl", "pkey", "-in", "leaf.key", "-aes128", "-passout", "pass:secret", "-out", "locked.key")
        run("openssl", "genpkey", "-algorithm", "ed25519", "-out", "other.key")
        for certificate, key, line in (
            ("chain.pem", "", "tls.certificate is given, so tls.key is needed too"),
            ("", "leaf.key", "tls.key is given, so tls.certificate is needed too"),
            ("gone.pem", "leaf.key", "tls.certificate: cannot read .*gone.pem: No such file"),
            ("chain.pem", "first", "tls.key: cannot read .*first: Is a directory"),
            ("leaf.key", "leaf.key", "leaf.key holds no usable certificate in PEM"),
            ("chain.pem", "chain.pem", "chain.pem holds no private key in PEM"),
            ("chain.pem", "root.key", "root.key is not the key of the first certificate in .*chain.pem"),
            ("chain.pem", "other.key", "other.key is not the key of the first certificate"),
            ("chain.pem", "locked.key", "locked.key needs a password"),
        ):
            files = {"certificate": certificate, "key": key}
            with self.subTest(line), self.assertRaises(BootError) as caught:
                Server(*(f"tls.{name}={WORK / file}" for name, file in files.items() if file)).stop()
            status, log = caught.exception.args
            complaints = [text for text in log.splitlines() if " info " not in text]
            self.assertEqual((status, len(complaints)), (1, 1), log)
            self.assertRegex(complaints[0], line)
