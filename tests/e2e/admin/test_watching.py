"""Metrics, probes, the watchdog and the log."""

import json
import resource
import unittest
from concurrent.futures import ThreadPoolExecutor

from admin_rig import ADMIN, HTTP, Daemon, say
from native_clients import Peer
from native_rig import WORK, await_truth

SCRIPT = """
chat_command("!fail", function() error('a "quote"') end)
chat_command("!refuse", function() refuse("No.") end)
chat_command("!hang", function() while true do end end)
chat_command("!talk", function() for _ = 1, 400 do print(("x"):rep(900)) end end)
"""


class Watching(unittest.TestCase):
    def test_the_metrics_follow_play(self) -> None:
        daemon = Daemon(self, script=SCRIPT)
        self.assertEqual(daemon.fetch("/metrics", token="")[0], 401)
        self.assertEqual(daemon.fetch("/metrics", port=HTTP)[0], 404)
        await_truth(lambda: daemon.metrics()["process_start_time_seconds"] > 0)  # the first sample
        before = daemon.metrics()
        ann = daemon.player("Ann")
        say(ann, "!fail")
        say(ann, "!refuse")
        ann.catch_up()
        Peer(daemon, 0).write(b"\xff" * 9)
        await_truth(lambda: daemon.metrics().get('tessera_refusals_total{event="say"}') == 2)
        await_truth(lambda: daemon.metrics()['tessera_connection_refusals_total{how="dropped"}'] == 1)
        after = daemon.metrics()
        self.assertEqual((before["tessera_players"], after["tessera_players"]), (0, 1))
        self.assertEqual(after['tessera_system_errors_total{system="own.lua"}'], 1)
        self.assertGreater(after['tessera_system_seconds_total{system="own.lua"}'], 0)
        for name in ('network_bytes_total{direction="in"}', 'network_bytes_total{direction="out"}'):
            self.assertGreater(after[f"tessera_{name}"], before[f"tessera_{name}"])
        turns = after["tessera_loop_turn_seconds_count"]
        self.assertGreater(turns, before["tessera_loop_turn_seconds_count"])
        self.assertEqual(after['tessera_loop_turn_seconds_bucket{le="+Inf"}'], turns)
        await_truth(lambda: daemon.metrics()["tessera_connections"] == 2)
        self.assertEqual(daemon.read("load")[-1]["players"], 1)
        self.assertRegex(daemon.read("log", level="error")[0]["text"], 'own.lua:2: a "quote"')
        self.assertEqual(Daemon(self, "admin.open_metrics=true").fetch("/metrics", token="")[0], 200)

    def test_a_hang_is_named_and_fails_the_probes(self) -> None:
        settings = "server.watchdog=100ms", "lua.instructions=2000000000", "flood.lines=0"
        daemon = Daemon(self, *settings, script=SCRIPT)
        for port in (ADMIN, HTTP):
            for path in ("/healthz", "/readyz"):
                await_truth(lambda: daemon.fetch(path, port=port, token="") == (200, "ok\n"))  # noqa: B023
        ann = daemon.player("Ann")
        # Each ends when its budget is spent, which takes seconds. Together they outlast the test.
        with daemon.logging("held mostly by the system own.lua"):
            for _ in range(20):
                say(ann, "!hang")
        await_truth(lambda: "stood still" in daemon.fetch("/readyz", port=HTTP)[1])
        await_truth(lambda: daemon.fetch("/healthz", port=HTTP)[0] == 503)
        await_truth(lambda: daemon.metrics()["tessera_loop_held_seconds"] > 1)
        await_truth(lambda: bool(daemon.read("status")["held_seconds"] > 1))

    def test_a_full_disk_shows_as_lag_and_as_not_ready(self) -> None:
        # The limit holds for the log's file too.
        daemon = Daemon(self, "store.unsaved_time_max=300ms")
        limits = resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, (1, limits[1]))
        closing = ThreadPoolExecutor().submit(daemon.post, "close", {})
        await_truth(lambda: "paused" in daemon.fetch("/readyz")[1])
        await_truth(lambda: daemon.metrics()["tessera_journal_lag_seconds"] > 0.3)
        self.assertEqual((daemon.fetch("/healthz")[0], daemon.read("status")["phase"]), (200, "paused"))
        self.assertFalse(closing.done())
        resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, limits)
        await_truth(lambda: daemon.fetch("/readyz")[0] == 200)
        self.assertEqual(closing.result(), "200 Closed the world.")

    def test_the_log_is_json_and_rotates(self) -> None:
        file = WORK / "logs/tessera.log"
        settings = f"log.file={file}", "log.format=json", "log.megabytes=1", "log.older_files=1"
        daemon = Daemon(self, *settings, "flood.lines=0", script=SCRIPT)
        ann = daemon.player("Ann")
        for line in ["!talk"] * 7 + ["!fail"]:
            say(ann, line)
            ann.catch_up()
        daemon.process.terminate()
        daemon.process.wait()
        self.assertEqual({each.name for each in file.parent.iterdir()}, {"tessera.1.log", "tessera.log"})
        self.assertLessEqual(max(each.stat().st_size for each in file.parent.iterdir()), 1 << 20)
        for text in (file.read_text(), daemon.log()):
            (error,) = [line for line in map(json.loads, text.splitlines()) if line["level"] == "error"]
            self.assertIn('a "quote"', error["message"])
            self.assertRegex(error["time"], r"^20.*T.*Z$")
