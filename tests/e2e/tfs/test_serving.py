"""What only a served world shows: config.lua, the disk, real accounts and crashes."""

import unittest
from pathlib import Path

from admin_rig import hear, say
from native_clients import Client, log_in
from native_rig import BINARY, PATIENCE, Server, await_truth, run
from tfs_rig import data_with

CONFIG = """
serverName = "Reed" .. "by"
rateLoot = 3 * 2
freePremium = true
mysqlPass = "hunter2"
experienceStages = { { minlevel = 1, maxlevel = 8, multiplier = 7 } }
"""
DIARY = """
for _, kind in ipairs({ "startup", "shutdown" }) do
  local event = GlobalEvent("Diary")
  event:type(kind)
  event:onStartup(function()
    io.open("data/logs/diary.log", "a"):write(kind, configManager.getString(configKeys.MYSQL_PASS), "\\n")
  end)
  event:register()
end
"""


class Serving(unittest.TestCase):
    def serve(self, data: Path, *settings: str) -> Server:
        server = Server(*settings, pack=data)
        self.addCleanup(lambda: server.process.wait())
        self.addCleanup(lambda: server.process.kill())
        return server

    def enter(self, server: Server, name: str) -> Client:
        client = Client(server)
        client.enter(name)
        return client

    def answer(self, client: Client, line: str, expected: str) -> None:
        say(client, line)
        hear(client, expected)

    def test_config_lua_gives_way_to_settings_and_is_watched(self) -> None:
        data = data_with({"config.lua": CONFIG, "config.lua.dist": 'serverName = "Other"'})
        server = self.serve(data, "pvp.block=5s", "server.watch=true")
        ann = self.enter(server, "ann")
        self.answer(ann, "!config", "Reedby: 6 5000 true 7 5")
        with server.logging("reloaded"):
            (data.parent / "config.lua").write_text("rateLoot = 9")
        self.answer(ann, "!config", ": 9 5000 false 5 5")
        with server.logging("reloaded"):
            (data / "scripts/new.lua").write_text('command("!new", function(who) who:tell("Fresh.") end)')
        self.answer(ann, "!new", "Fresh.")

    def test_committed_writes_reach_the_disk_until_a_script_stops_the_server(self) -> None:
        data = data_with({"config.lua": CONFIG, "data/scripts/diary.lua": DIARY})
        server = self.serve(data, "flood.lines=100")
        ann = self.enter(server, "ann")
        for line in ("!note one", "!blot two", "!note three"):
            say(ann, line)
        await_truth(lambda: (data / "logs/notice.txt").read_text() == "Mind the reeds.\none\nthree\n")
        self.answer(ann, "!patch", "true")
        say(ann, "!state SHUTDOWN")
        self.assertEqual(server.process.wait(PATIENCE), 0)
        self.assertEqual(
            {file.name: file.read_text() for file in (data / "logs").iterdir()},
            {"notice.txt": "12 Apples\nrest", "diary.log": "startup\nshutdown\n"},
        )

    def test_a_scenario_over_tcp_writes_nothing(self) -> None:
        steps = '[say: "!note one", say: "!notes", {expect: Ann, told: Mind the reeds./one}]'
        data = data_with({"data/scenarios/note.yaml": f"players: {{Ann: {{}}}}\nsteps: {steps}\n"})
        run(BINARY, "test", "--pack", data, "--protocol", "1098")
        self.assertEqual((data / "logs/notice.txt").read_text(), "Mind the reeds.\n")

    def test_a_link_is_not_followed_and_is_logged_once(self) -> None:
        data = data_with({"outside.txt": "mine"})
        (data / "logs/notice.txt").unlink()
        (data / "logs/notice.txt").symlink_to("../../outside.txt")
        server = self.serve(data)
        ann = self.enter(server, "ann")
        say(ann, "!note one")
        say(ann, "!note two")
        say(ann, "!notes")
        self.assertEqual(hear(ann, "one/"), "one/two")
        server.stop()
        self.assertEqual((data.parent / "outside.txt").read_text(), "mine")
        self.assertEqual(server.log().count("notice.txt cannot be written"), 1)

    def test_money_for_one_who_has_never_played_outlasts_a_crash(self) -> None:
        rich = 'command("!rich", function(player) player:tell("Rich", player:setBankBalance(100)) end)'
        server = self.serve(data_with({"data/scripts/rich.lua": rich}), "flood.lines=100")
        ann = self.enter(server, "ann")
        self.answer(ann, "!rich", "Rich true")
        self.answer(ann, "!wire Cid", "Now 30")
        # A backup waits until all that came before it is saved.
        run(BINARY, "admin", "backup", "--port", str(server.port), *server.options)
        server.restart(by_crash=True)
        self.answer(self.enter(server, "cid"), "!who Cid", "1 30")
        self.answer(self.enter(server, "bob"), "!who Ann", "1 70")

    def test_a_ban_by_query_puts_a_player_out_and_keeps_it_out(self) -> None:
        server = self.serve(data_with({}), "flood.lines=100")
        ann, bob = self.enter(server, "ann"), self.enter(server, "bob")
        self.answer(ann, "!outlaw Bob", "Outlawed.")
        bob.until_closed()
        again = Client(server)
        again.greet(log_in("bob"))
        self.assertIn("Bob's \\ fault", again.refusal()[1])
        say(ann, "!pardon Bob")

        def is_pardoned() -> bool:
            say(ann, "!why Bob")
            return hear(ann, "fa") == "false"

        await_truth(is_pardoned)
        self.enter(server, "bob")
