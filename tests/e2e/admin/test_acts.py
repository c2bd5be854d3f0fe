"""`tessera admin` and the API."""

import fcntl
import json
import unittest
from concurrent.futures import ThreadPoolExecutor

from admin_rig import HTTP, OPENAPI, Daemon, hear, say
from native_rig import PATIENCE, ROOT, await_truth, certificates, tessera

SHUTDOWN = 3  # of Left.Reason
STAFF = (ROOT / "data/components/staff").as_posix()


class Acts(unittest.TestCase):
    def test_each_call_is_described_needs_the_token_and_is_not_public(self) -> None:
        daemon = Daemon(self)
        names = {name for name in daemon.read("calls") if not name.startswith("editor/")}
        described = {path[5:] for path in OPENAPI["paths"] if path.startswith("/api/")}
        self.assertEqual(names, described - {"login", "editor/{name}"})
        for name in names:
            path = f"/api/{name}"
            bodies = (None, {"name": "Ann"})
            statuses = [daemon.fetch(path, body, token=token)[0] for body in bodies for token in ("", "x")]
            self.assertEqual(statuses, [401] * 4, name)
            self.assertEqual(daemon.fetch(path, port=HTTP)[0], 404, name)
            if "get" in OPENAPI["paths"][path]:
                daemon.read(name)
            else:
                self.assertEqual(daemon.fetch(path)[0], 405, name)
        self.assertEqual(daemon.read("audit")["lines"], [])
        daemon.stop()

    def test_players_are_listed_told_kicked_and_banned_and_each_act_is_audited(self) -> None:
        daemon = Daemon(self)
        self.assertEqual(daemon.admin("who"), "None.\n")
        ann, bob = daemon.player("Ann"), daemon.player("Bob")
        self.assertEqual([player["name"] for player in daemon.read("players")], ["Ann", "Bob"])
        self.assertRegex(daemon.admin("who"), r"(?m)^Bob +\d+ .* player +\d+,\d+,7 +127\.0\.0\.1$")
        self.assertEqual(len(json.loads(daemon.admin("who", "--json"))), 2)
        say(ann, "<b>hi</b>")
        await_truth(lambda: [line["text"] for line in daemon.read("chat")] == ["<b>hi</b>"])

        daemon.admin("broadcast", "Olá,", "all")
        self.assertEqual([hear(ann, "all"), hear(bob, "all")], ["Olá, all"] * 2)
        self.assertEqual(daemon.admin("kick", "ANN", "--reason", "noise"), "Kicked Ann. Reason: noise\n")
        self.assertEqual(hear(ann, "kicked"), "You have been kicked. Reason: noise")
        ann.until_closed()
        daemon.admin("ban", "bob", "--for", "7d", "--reason", "it's a bot")
        hear(bob, "it's a bot")
        self.assertIn("it's a bot", daemon.refusal("Bob"))
        self.assertEqual([(ban["name"], ban["by"]) for ban in daemon.read("bans")], [("Bob", "token")])
        daemon.admin("unban", "Bob")
        daemon.player("Bob")
        self.assertIn("203.0.113.0/24 for good", daemon.admin("ban", "--address", "203.0.113.9/24"))

        await_truth(lambda: len(daemon.read("audit")["lines"]) == 5)
        newest = daemon.read("audit", text="BAN", count=2)
        self.assertRegex(" | ".join(newest["lines"]), "token .admin.*203.* \\| .*Lifted")
        self.assertTrue(newest["has_more"])
        self.assertIn("Ann was made", daemon.read("audit", of="character", subject="ann")["lines"][-1])
        self.assertIn("Kicked Ann", tessera("audit", "admins", *daemon.options).stdout)
        daemon.stop()

    def test_mistakes_are_named_and_change_nothing(self) -> None:
        daemon = Daemon(self)
        for name, body, answer in [
            ("kick", {}, "400 name is missing"),
            ("kick", {"name": "Ann"}, "404 Nobody called Ann"),
            ("broadcast", {"text": "x" * 256}, "400 text is over 255"),
            ("broadcast", {"text": "a\nb"}, "400 text must be one line"),
            ("ban", {"name": "Zed"}, "400 .*Zed"),
            ("ban", {"name": "Ann", "for": "soon"}, "400 for"),
            ("ban", {"name": "Ann", "address": "10.0.0.1"}, "400 Give a character's name, or else"),
            ("unban", {"address": "nowhere"}, "400 .*nowhere"),
            ("shutdown", {"cancle": True}, "400 cancle is no argument"),
            ("ban", {"name": "Ann", "duration": "1h"}, "400 duration is no argument"),
            ("open", {}, "400 The world is not closed"),
            ("shutdown", {"cancel": True}, "400 No shutdown"),
            ("shutdown", {"in": "-5s"}, "400 in"),
            ("close", {"kick": "perhaps"}, "400 kick"),
        ]:
            self.assertRegex(daemon.post(name, body), answer)
        self.assertEqual(daemon.fetch("/api/audit?of=tile&subject=x")[0], 400)
        self.assertEqual(daemon.fetch("/api/nothing")[0], 404)
        wrong = daemon.attempt("who", "--set", "admin.token=not-the-right-token")
        self.assertEqual((wrong.returncode, "another token" in wrong.stderr), (1, True))
        daemon.player("Ann")
        daemon.stop()
        self.assertNotIn("admin token:", daemon.log())
        self.assertIn("no world answers at 127.0.0.1", daemon.attempt("who").stderr)

    def test_a_reload_answers_with_its_outcome(self) -> None:
        daemon = Daemon(self)
        self.assertRegex(daemon.admin("reload"), "^Reloaded")
        (daemon.pack / "systems/own.lua").write_text("\nend")
        failed = daemon.attempt("reload")
        self.assertEqual(failed.returncode, 1)
        self.assertRegex(failed.stderr, "own.lua:2(.|\n)*Nothing was reloaded")

    def test_a_closed_world_lets_in_only_staff_also_after_a_restart(self) -> None:
        daemon = Daemon(self)
        daemon.account("add", "zeus", "--password", "secret", "--character", "Zeus", "--group", "god")
        (daemon.pack / "pack.yaml").write_text(f"extends: [{ROOT}/tests/packs/harbour, {STAFF}]\n")
        ann = daemon.player("Ann")
        daemon.admin("close", "--reason", "repairs")
        self.assertEqual(daemon.refusal("Bob"), "The world is closed. Reason: repairs")
        ann.catch_up()
        daemon.admin("close", "--kick")
        ann.wait_for("left")
        daemon.restart()
        await_truth(lambda: bool(daemon.read("status")["closed"] == ""))
        self.assertEqual(daemon.refusal("Ann"), "The world is closed.")
        zeus = daemon.player("Zeus")
        for command, answer in [
            ("/open", "is open"),
            ("/shutdown 5m, lunch", "in 5 minutes. Reason: lunch"),
            ("/shutdown cancel", "called off"),
        ]:
            say(zeus, command)
            hear(zeus, answer)
        daemon.player("Ann")
        say(zeus, "/close")
        hear(zeus, "is closed")
        daemon.refusal("Bob")
        daemon.admin("open")
        daemon.player("Bob")
        daemon.stop()

    def test_a_shutdown_counts_down_and_ends_well(self) -> None:
        daemon = Daemon(self)
        ann = daemon.player("Ann")
        daemon.admin("shutdown", "--in", "50s", "--reason", "an upgrade")
        self.assertEqual(hear(ann, "shuts"), "The server shuts down in 50 seconds. Reason: an upgrade")
        self.assertIn("about to shut down", daemon.refusal("Bob"))
        daemon.admin("shutdown", "--cancel")
        daemon.player("Bob")
        daemon.admin("shutdown")
        with (daemon.folder / "world.db").open() as store:
            fcntl.flock(store, fcntl.LOCK_EX | fcntl.LOCK_NB)  # raises while a server has it
        hear(ann, "shuts down now")
        ann.until_closed()
        self.assertEqual([left.reason for left in ann.told("left")], [SHUTDOWN])
        self.assertEqual(daemon.process.wait(PATIENCE), 0)
        daemon.start()
        daemon.player("Ann")
        self.assertIn("shuts down at", daemon.read("audit")["lines"][0])

    def test_a_wait_for_the_stop_ends_when_that_is_called_off(self) -> None:
        daemon = Daemon(self)
        waiting = ThreadPoolExecutor().submit(daemon.attempt, "shutdown", "--in", "1h", "--wait")
        await_truth(lambda: daemon.read("status")["shutdown"] is not None)
        self.assertFalse(waiting.done())
        daemon.admin("shutdown", "--cancel")
        self.assertEqual(waiting.result().returncode, 1)
        self.assertIn("called off", waiting.result().stderr)

    def test_an_act_that_is_answered_outlives_a_crash(self) -> None:
        daemon = Daemon(self, "store.interval=1s")
        daemon.admin("broadcast", "so that the next group is a second away")
        daemon.admin("close", "--reason", "repairs")
        daemon.restart(by_crash=True)
        self.assertEqual(daemon.refusal("Ann"), "The world is closed. Reason: repairs")

    def test_the_command_takes_only_the_servers_own_certificate(self) -> None:
        daemon = Daemon(self, *certificates())
        self.assertRegex(daemon.admin("status"), "phase +running")
        other = daemon.attempt("status").args + ["--set", certificates()[0].replace("chain", "middle")]
        self.assertIn("another certificate", tessera(*other[1:]).stderr)
