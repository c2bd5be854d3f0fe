"""Real sessions over each transport, and the example client."""

import os
import subprocess
import sys
import unittest
from typing import Any

from native_clients import HELLO, WAYS, Client, Way, encoded, every_way, log_in
from native_rig import HARBOUR, PATIENCE, ROOT, WORK, Server, certificates, serve

NORTH, SOUTH = 0, 2
THREADS = ("server.io_threads=3", "flood.lines=0")
EXAMPLE = ROOT / "examples/native-client/native_client.py"
WORDY = """
after("log_in", function(login)
  for _ = 1, 20 do login.actor:tell(("x"):rep(30000)) end
end)
"""


def place_of(client: Client, player: int) -> tuple[int, int, int]:
    """As the first batch has it."""
    position = next(creature.position for creature in client.told("creature") if creature.id == player)
    return position.x, position.y, position.z


def resume(token: bytes, received: int) -> bytes:
    return encoded(resume={"token": token, "received": received})


def say(client: Client, text: str) -> None:
    client.send(encoded(request={"say": {"text": text}}))
    client.wait_for("speech", lambda speech: bool(speech.text == text))


def log_out(client: Client) -> None:
    client.send(encoded(request={"log_out": {}}))
    assert client.until_closed()[-1].batch.updates[-1].HasField("left")


def numbers(batches: list[Any]) -> list[int]:
    return [batch.number for batch in batches]


class Sessions(unittest.TestCase):
    @every_way(*THREADS)
    def test_a_player_walks_speaks_and_logs_out(self, way: Way) -> None:
        client = way.connect()
        player = client.enter("Ann").player
        x, y, z = place_of(client, player)
        for direction, expected in ((SOUTH, y + 1), (NORTH, y)):
            client.send(encoded(request={"walk": {"steps": [direction]}}))
            to = client.wait_for("creature_moved", lambda moved: bool(moved.id == player)).to
            self.assertEqual((to.x, to.y, to.z), (x, expected, z))
        client.send(b"\x2a\x03\xfa\x7f\x00")  # a Request of an unknown kind
        client.wait_for("notice", lambda notice: "does not know that request" in notice.text)
        say(client, "Olá, 世界")
        log_out(client)
        self.assertEqual(numbers(client.batches), list(range(1, len(client.batches) + 1)))

    @every_way(*THREADS)
    def test_a_cut_session_goes_on_by_the_other_transport(self, way: Way) -> None:
        first, bob = way.connect(), way.connect()
        entered = first.enter("Ann")
        bob.enter("Bob")
        first.cut()
        say(bob, "Are you there?")

        other = next(each.client for each in WAYS if each.client is not way.client)
        second = other(way.server)
        second.greet(resume(entered.resume_token, first.batches[-1].number))
        second.wait_for("resumed")
        say(second, "I am.")
        self.assertEqual([speech.text for speech in second.told("speech")], ["Are you there?", "I am."])
        told = numbers(first.batches + second.batches)
        self.assertEqual(told, list(range(1, len(told) + 1)))

        for token in (entered.resume_token, b"made up", b""):
            third = way.connect()
            third.greet(resume(token, 1))
            self.assertEqual(third.refusal()[0], "CANNOT_RESUME")
        log_out(second)
        log_out(bob)

    @every_way(*THREADS)
    def test_a_handshake_in_play_is_out_of_turn(self, way: Way) -> None:
        others = encoded(play={}), encoded(sign_up={}), encoded(create_character={})
        for message in (encoded(hello=HELLO), log_in("ann"), resume(b"", 0), *others):
            client = way.connect()
            client.enter("Cid")
            client.send(message)
            self.assertEqual(client.refusal(), ("OUT_OF_TURN", "The server expected a Request."))

    def test_a_full_world_says_when_to_try_again(self) -> None:
        server = serve("queue.players_max=1")
        Client(server).enter("Ann")
        for way in WAYS[:2]:
            client = way.client(server)
            client.greet(log_in("bob"), encoded(play={"character": "Bob"}))
            refusal = client.until_closed()[-1].refusal
            self.assertEqual((refusal.reason, refusal.retry_ms), (refusal.WORLD_FULL, 5000))

    def test_a_first_batch_may_be_far_over_the_limit_of_unsent_bytes(self) -> None:
        pack = WORK / "wordy"
        (pack / "systems").mkdir(parents=True)
        (pack / "pack.yaml").write_text(f"extends: {HARBOUR}\n")
        (pack / "systems/wordy.lua").write_text(WORDY)
        for settings in ((), certificates()):
            server = Server("net.unsent_bytes_max=65536", *settings, pack=pack)
            self.addCleanup(server.stop)
            for way, name in zip(WAYS, ("Ann", "Bob"), strict=False):
                client = way.client(server, is_slow=True)
                client.enter(name)
                self.assertGreater(client.batches[0].ByteSize(), 600_000)
                client.catch_up()

    def test_players_are_told_when_the_server_stops(self) -> None:
        for settings in ((), certificates()):
            server = Server(*settings)
            try:
                clients = [way.client(server) for way in WAYS[:2]]
                for client, name in zip(clients, ("Ann", "Bob"), strict=True):
                    client.enter(name)
                waiting = [way.client(server) for way in WAYS[:2]]
            finally:
                server.stop()
            for client in clients:
                left = client.wait_for("left")
                self.assertEqual(left.reason, left.SHUTDOWN)
            for client in waiting:
                self.assertEqual(client.rest()[:1] or b"\x88", b"\x88")  # the end, or WebSocket's close


class Example(unittest.TestCase):
    def run_example(self, *words: str) -> subprocess.CompletedProcess[str]:
        command = [sys.executable, str(EXAMPLE), "--port", str(serve().port + 8), *words]
        environment = {**os.environ, "PYTHONPATH": str(WORK)}
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=PATIENCE)

    def test_it_walks_as_its_readme_shows(self) -> None:
        done = self.run_example("ann", "secret", "south", "south", "east")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertIn(f"```\n{done.stdout}```", EXAMPLE.with_name("README.md").read_text())
        client = Client(serve())
        self.assertEqual(place_of(client, client.enter("Ann").player), (101, 102, 7))

    def test_it_passes_on_a_refusal(self) -> None:
        done = self.run_example("bob", "guess", "south")
        self.assertEqual(
            (done.returncode, done.stderr), (1, "The account name or the password is not correct.\n")
        )

    def test_it_is_under_100_lines(self) -> None:
        self.assertLess(len(EXAMPLE.read_text().splitlines()), 100)
