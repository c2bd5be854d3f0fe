"""Hello, LogIn, Play and Resume, and each refusal of them."""

import time
import unittest

from native_clients import HELLO, UNKNOWN_FIELD, Client, Way, encoded, every_way, log_in
from native_rig import serve

WORLD = ("net.world_name=Zoë's", "net.motd=Olá")
PLAY_ANN = encoded(play={"character": "Ann"})
PING = encoded(request={"ping": {}})
RESUME = encoded(resume={"token": b"made up", "received": 1})
SIGN_UP = encoded(sign_up={"account": "dee", "password": "long enough"})
CREATE = encoded(create_character={"name": "Dee"})


class Handshake(unittest.TestCase):
    @every_way(*WORLD)
    def test_welcome_and_account_describe_the_server(self, way: Way) -> None:
        client = way.connect()
        client.send(encoded(hello={"versions": [7, 1, 0]}))
        welcome = client.expect("welcome")
        self.assertEqual((welcome.version, welcome.world), (1, "Zoë's"))
        limits = welcome.message_bytes_max, welcome.messages_per_second, welcome.silence_ms_max
        self.assertEqual(limits, (8192, 50, 60_000))
        client.send(log_in("ann"))
        account = client.expect("account")
        self.assertEqual(([one.name for one in account.characters], account.motd), (["Ann"], "Olá"))
        self.assertEqual((account.is_premium, account.premium_ends_at_ms), (True, 0))

    @every_way(*WORLD)
    def test_messages_may_come_a_byte_at_a_time_and_among_unknown_ones(self, way: Way) -> None:
        client = way.connect()
        messages = [UNKNOWN_FIELD, encoded(hello=HELLO) + UNKNOWN_FIELD, b"", log_in("ann")]
        for byte in b"".join(map(client.framed, messages)):
            client.write(bytes([byte]))
        client.expect("welcome")
        client.expect("account")

    @every_way(*WORLD)
    def test_a_session_key_stands_for_the_password(self, way: Way) -> None:
        first, second = way.connect(), way.connect()
        first.greet(log_in("bob"))
        key = first.expect("account").session_key
        second.greet(encoded(log_in={"session_key": key}))
        account = second.expect("account")
        self.assertEqual((account.characters[0].name, account.session_key), ("Bob", key))

    @every_way(*WORLD)
    def test_an_unknown_version_is_refused_whatever_follows(self, way: Way) -> None:
        for versions in ([], [0, 2]):
            client = way.connect()
            client.send(encoded(hello={"versions": versions}), log_in("ann"), PLAY_ANN, *[PING] * 500)
            self.assertEqual(client.refusal(), ("VERSION", "This server speaks version 1 of the protocol."))

    @every_way(*WORLD)
    def test_wrong_logins_are_refused(self, way: Way) -> None:
        for messages, text in (
            ([encoded(log_in={"account": "ann", "password": "guess"}), PLAY_ANN], "is not correct"),
            ([encoded(log_in={})], "is not correct"),
            ([encoded(log_in={"session_key": "guess"})], "Your session has ended"),
            ([encoded(log_in={"session_key": "ann\nsecret\n\n0"})], "no session key"),
            ([log_in("bob"), PLAY_ANN], "no character of that name"),
        ):
            client = way.connect(source="127.0.0.2")
            client.greet(*messages)
            reason, told = client.refusal()
            self.assertEqual(reason, "KEY_EXPIRED" if "has ended" in text else "LOGIN")
            self.assertIn(text, told)

    @every_way(*WORLD)
    def test_messages_out_of_turn_are_refused(self, way: Way) -> None:
        hello = encoded(hello=HELLO)
        for before, wrong, expected in [
            ([b""], [log_in("ann"), PLAY_ANN, RESUME, PING, SIGN_UP, CREATE], "Hello"),
            ([hello], [hello, PLAY_ANN, PING, CREATE], "LogIn, SignUp or Resume"),
            (
                [hello, log_in("ann")],
                [hello, log_in("ann"), RESUME, PING, SIGN_UP],
                "Play or CreateCharacter",
            ),
        ]:
            for message in wrong:
                client = way.connect()
                client.send(*before, message)
                self.assertEqual(client.refusal(), ("OUT_OF_TURN", f"The server expected {expected}."))

    def test_the_name_of_a_client_forges_no_line_of_the_log(self) -> None:
        server = serve(*WORLD)
        with server.logging('says it is "a\\x0Ab\\x1B' + "c" * 60 + '"\n'):
            Client(server).send(encoded(hello={"versions": [1], "client": "a\nb\x1b" + "c" * 5000}))


class Accounts(unittest.TestCase):
    SETTINGS = ("premium.free=false", "accounts.failures_max=2")

    def refusal_of(self, message: bytes, source: str) -> str:
        client = Client(serve(*self.SETTINGS), source=source)
        client.greet(message)
        return client.refusal()[1]

    def test_premium_time_is_told(self) -> None:
        server = serve(*self.SETTINGS)
        for days in (0, 3):
            if days:
                server.account("premium", "ann", "--add", str(days))
            client = Client(server)
            client.greet(log_in("ann"))
            account = client.expect("account")
            self.assertEqual(account.is_premium, days > 0)
            ends = account.premium_ends_at_ms / 1000
            self.assertAlmostEqual(ends, days and time.time() + days * 86400, delta=600)

    def test_guessing_is_throttled_by_address(self) -> None:
        for _ in range(2):
            self.assertIn("not correct", self.refusal_of(encoded(log_in={"account": "bob"}), "127.0.0.3"))
        self.assertIn("Too many", self.refusal_of(log_in("bob"), "127.0.0.3"))
        client = Client(serve(*self.SETTINGS))
        client.greet(log_in("bob"))
        client.expect("account")

    def test_bans_hold_also_between_login_and_play(self) -> None:
        server = serve(*self.SETTINGS)
        server.account("ban", "--address", "127.0.0.4", "--reason", "Noise")
        self.assertIn("Noise", self.refusal_of(log_in("bob"), "127.0.0.4"))

        client = Client(server)
        client.greet(log_in("cid"))
        client.expect("account")
        server.account("ban", "cid", "--reason", "Spam")
        client.send(encoded(play={"character": "Cid"}))
        self.assertIn("Spam", client.refusal()[1])
        self.assertIn("Spam", self.refusal_of(log_in("cid"), "127.0.0.1"))
