"""SignUp and CreateCharacter, and the session keys that bring a client back after a restart."""

import sqlite3
import time
import unittest
from collections.abc import Callable
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

from native_clients import Client, Way, WebSocketClient, encoded, every_way, log_in
from native_rig import PATIENCE, ROOT, WORK, Server, await_truth, serve

PASSWORD = "long enough"
ROOMY = ("sign_up.accounts_per_address=0", "sign_up.characters_per_address=0")
PREFABS = """
player: {extends: base creature, creature: player, health: {now: 9, max: 9}, outfit: {look: 900}}
his: {costume: {look: 900, name: Rover, sex: male}}
hers: {costume: {look: 901, name: Rover, sex: female}}
grue: {extends: base creature, creature: monster, name: Cellar Grue, outfit: {look: 900}}
"""


@cache
def pack() -> Path:
    folder = WORK / "rovers"
    (folder / "prefabs").mkdir(parents=True)
    (folder / "pack.yaml").write_text(f"extends: {ROOT / 'data'}\n")
    (folder / "prefabs/rovers.yaml").write_text(PREFABS)
    return folder


def sign_up(account: str, password: str = PASSWORD) -> bytes:
    return encoded(sign_up={"account": account, "password": password})


def create(name: str, sex: str | int = "FEMALE") -> bytes:
    return encoded(create_character={"name": name, "sex": sex})


def by_key(key: str) -> bytes:
    return encoded(log_in={"session_key": key})


def answer(server: Server, *messages: bytes, **options: Any) -> Any:
    """To the last of these: an Account or a Refusal."""
    client = Client(server, **options)
    client.greet(*messages)
    for _ in messages[1:]:
        client.expect("account")
    last = client.receive()
    client.cut()
    return getattr(last, last.WhichOneof("kind"))


def verdict(server: Server, *messages: bytes, **options: Any) -> str:
    last = answer(server, *messages, **options)
    return f"{last.Reason.Name(last.reason)}: {last.text}" if hasattr(last, "reason") else "made"


class SignUp(unittest.TestCase):
    @every_way(*ROOMY)
    def test_a_stranger_signs_up_makes_a_character_and_plays(self, way: Way) -> None:
        client, name = way.connect(), f"Zoë {way.client.__name__}"
        with way.server.logging(f'the character "{name}" of the account "{name}" was made from 127.0.0.1'):
            self.assertTrue(client.greet(sign_up(name), create(f" {name} ")).takes_sign_ups)
        account = client.expect("account")
        self.assertEqual((len(account.characters), account.may_create_character), (0, True))
        self.assertEqual([one.name for one in client.expect("account").characters], [name])
        client.send(encoded(play={"character": name}))
        client.wait_for("entered")
        again = encoded(log_in={"account": name.upper(), "password": PASSWORD})
        self.assertEqual(answer(way.server, again).characters[0].name, name)

    def test_leaving_between_the_steps_logs_no_complaint(self) -> None:
        server = Server()
        self.addCleanup(server.stop)
        for messages in ((), (sign_up("dee"),), (log_in("ann"), create("Dee"))):
            client = WebSocketClient(server)
            client.greet(*messages)
            for _ in messages:
                client.expect("account")
            client.cut()
        Client(server).enter("Bob")
        self.assertNotRegex(server.log().split("ready\n")[1], "dropped|refused|warning")

    def test_each_wrong_name_or_password_is_told_why(self) -> None:
        ann = log_in("ann")
        for messages, expected in (
            ([sign_up("ANN")], "BAD_NAME: That account name is taken."),
            ([sign_up("  ")], "BAD_NAME: The account name is empty."),
            ([sign_up("x" * 5000)], "BAD_NAME: The account name .* has 5000 characters; the limit is 32."),
            ([sign_up("a\nb")], "(?s)BAD_NAME: .* has a control character"),
            ([sign_up("new", "sésames")], "BAD_PASSWORD: The password needs at least 8 characters."),
            ([sign_up("new", "x" * 33)], "BAD_PASSWORD: The password has 33 characters; the limit is 32."),
            ([sign_up("new", "пароль пароль")], "BAD_PASSWORD: .* outside Latin-1"),
            ([sign_up("newcomer", "NEWCOMER")], "BAD_PASSWORD: The password must differ"),
            ([ann, create("bOB")], "BAD_NAME: That character name is taken."),
            ([ann, create("")], "BAD_NAME: The character name is empty."),
            *(([ann, create(name)], "BAD_NAME: .* at least 2 letters") for name in ("A", "A-1")),
            *(
                ([ann, create(name)], "BAD_NAME: .* starts with a letter")
                for name in ("7up", "A*", "A<b>", "A,B")
            ),
            *(([ann, create(name)], 'BAD_NAME: .* the word "gm"') for name in ("GM Ann", "Ann-gm", "Gm2")),
            ([ann, create("Fine", 7)], "CLOSED: A character is female or male."),
            ([ann, create("Godric O'Mod-ern 2")], 'BAD_NAME: .* the word "mod"'),
            ([ann, create("Godric O'Shea-Æsc 2")], "made"),
        ):
            self.assertRegex(verdict(serve(*ROOMY), *messages), expected)

    def test_the_pack_gives_the_outfit_of_each_sex_and_keeps_its_creatures_names(self) -> None:
        server = Server(pack=pack())
        self.addCleanup(server.stop)
        self.assertRegex(verdict(server, log_in("ann"), create("cellar  GRUE")), "BAD_NAME: A creature")
        answer(server, log_in("ann"), create("Eve", "FEMALE"), create("Adam", "MALE"))
        server.restart()
        for name, look in (("Eve", 901), ("Adam", 900)):
            client = Client(server)
            client.greet(log_in("ann"), encoded(play={"character": name}))
            client.expect("account")
            client.wait_for("entered")
            client.catch_up()
            self.assertEqual(
                [one.outfit.look for one in client.told("creature") if one.name == name][-1], look
            )

    def test_each_can_be_closed_by_itself(self) -> None:
        no_accounts, no_characters = serve("sign_up.accounts=false"), serve("sign_up.characters=false")
        self.assertFalse(Client(no_accounts).greet().takes_sign_ups)
        self.assertEqual(verdict(no_accounts, sign_up("dee")), "CLOSED: This server takes no sign-ups.")
        self.assertEqual(verdict(no_accounts, log_in("ann"), create("Dee")), "made")
        self.assertFalse(answer(no_characters, sign_up("dee")).may_create_character)
        self.assertRegex(verdict(no_characters, log_in("ann"), create("Dee")), "CLOSED: .* only the operator")

    def test_the_rates_hold_by_address_and_in_all_and_a_mistake_costs_nothing(self) -> None:
        limits = (
            f"sign_up.{kind}_{per}"
            for kind in ("accounts", "characters")
            for per in ("per_address=2", "per_hour=3")
        )
        server = serve(*limits)
        makers: list[Callable[[str], list[bytes]]] = [
            lambda name: [sign_up(name)],
            lambda name: [log_in("ann"), create(name)],
        ]
        for make in makers:
            for name, expected in (("Bob", "BAD_NAME"), ("", "BAD_NAME"), ("One", "made"), ("Two", "made")):
                self.assertRegex(verdict(server, *make(name)), expected)
            self.assertRegex(
                verdict(server, *make("Three")), "TRY_LATER: .* from your address. Wait 30 minutes"
            )
            self.assertEqual(verdict(server, *make("Three"), source="127.0.0.2"), "made")
            refusal = answer(server, *make("Four"), source="127.0.0.3")
            self.assertIn("lately", refusal.text)
            self.assertAlmostEqual(refusal.retry_ms, 20 * 60_000, delta=PATIENCE * 1000)

    def test_a_banned_address_or_account_makes_nothing(self) -> None:
        server = serve(*ROOMY)
        server.account("ban", "--address", "127.0.0.4", "--reason", "Noise")
        self.assertRegex(verdict(server, sign_up("noisy"), source="127.0.0.4"), "BANNED: .*Noise")
        client = Client(server)
        client.greet(sign_up("noisy"))
        client.expect("account")
        server.account("ban", "noisy")
        client.send(create("Noisy"))
        self.assertEqual(client.refusal()[0], "BANNED")

    def test_a_race_has_one_winner(self) -> None:
        server = serve(
            *ROOMY, "accounts.hash_memory_kib=8192", "server.worker_threads=4", "sign_up.characters_max=2"
        )

        def race(*rivals: tuple[bytes, ...]) -> list[str]:
            clients = [Client(server) for _ in rivals]
            for client, messages in zip(clients, rivals, strict=True):
                client.greet(*messages[:-1])
                for _ in messages[:-1]:
                    client.expect("account")
            for client, messages in zip(clients, rivals, strict=True):
                client.send(messages[-1])
            return sorted(client.receive().refusal.text for client in clients)

        self.assertEqual(race(*[(sign_up("dee"),)] * 4), ["", *["That account name is taken."] * 3])
        rivals = [(log_in(name), create("Dee")) for name in ("ann", "bob")]
        self.assertEqual(race(*rivals), ["", "That character name is taken."])
        siblings = [(log_in("cid"), create(f"Cid {number}")) for number in range(4)]
        self.assertEqual(race(*siblings), ["", *["An account may have no more characters than 2."] * 3])
        self.assertFalse(answer(server, log_in("cid")).may_create_character)


def saved_keys(server: Server) -> int:
    with closing(sqlite3.connect(server.folder / "world.db")) as store:
        return int(store.execute("SELECT count(*) FROM session_keys").fetchone()[0])


def latest_renewal(server: Server) -> float:
    with closing(sqlite3.connect(server.folder / "world.db")) as store:
        return float(store.execute("SELECT max(renewed_at) FROM session_keys").fetchone()[0]) / 1000


class Keys(unittest.TestCase):
    def test_one_outlasts_a_restart_and_a_crash_but_not_a_new_password(self) -> None:
        server = Server()
        self.addCleanup(server.stop)
        keys = [answer(server, log_in("ann")).session_key for _ in range(2)]
        server.restart()
        keys.append(answer(server, sign_up("dee")).session_key)
        await_truth(lambda: saved_keys(server) == 3)
        server.restart(by_crash=True)
        stored = b"".join(file.read_bytes() for file in server.folder.iterdir())
        for key in keys:
            self.assertEqual(answer(server, by_key(key)).session_key, key)
            self.assertNotIn(key.encode(), stored)
        with closing(sqlite3.connect(server.folder / "world.db")) as store:
            digest = store.execute("SELECT digest FROM session_keys").fetchone()[0]
        self.assertRegex(verdict(server, by_key(digest)), "KEY_EXPIRED")
        server.account("password", "ann", "--password", "another")
        server.restart()
        self.assertRegex(verdict(server, by_key(keys[0])), "KEY_EXPIRED")

    def test_one_lasts_while_it_plays_also_across_a_resume_and_then_expires(self) -> None:
        server = Server("accounts.session_key_lifetime=4s", "tick.interval=100ms")
        self.addCleanup(server.stop)
        idle = answer(server, log_in("ann")).session_key
        first = Client(server)
        first.greet(log_in("ann"), encoded(play={"character": "Ann"}))
        key = first.expect("account").session_key
        token = first.wait_for("entered").resume_token
        first.cut()
        second = Client(server)
        second.greet(encoded(resume={"token": token, "received": 1}))
        second.wait_for("resumed")
        resumed_at = time.time()
        # The idle key is dropped from the store by the first renewal after its time.
        await_truth(lambda: saved_keys(server) == 1 and latest_renewal(server) > resumed_at + 4)
        server.options.append("--set=accounts.session_key_lifetime=1h")
        server.restart()
        self.assertEqual(answer(server, by_key(key)).session_key, key)
        self.assertRegex(verdict(server, by_key(idle)), "KEY_EXPIRED")
        server.options.pop()
        server.restart()
        await_truth(lambda: "KEY_EXPIRED" in verdict(server, by_key(key)))
