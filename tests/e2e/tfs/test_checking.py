"""What `tessera check` says of a pack's TFS scripts."""

import json
import shutil
import unittest

from native_rig import tessera
from tfs_rig import data_with

FAULTY = """\
function ownHelper() end
function Player:ownMethod() end
command("!faulty", function(player, name)
  ownHelper(player:ownMethod(), player:getName():upper(), maybeUnset, Game.getPlayers())
  doMissingThing(MESSAGE_OF_NO_KIND)
  player:getMissingThing()
  os.execute("true")
  coroutine.wrap(ownHelper)
  db.query("UPDATE `players` SET `balance` = `balance` + " .. (#name + 1) * 2 .. " WHERE `id` = " .. #name)
  db.query(("DELETE FROM `player_storage` WHERE `key` = %d"):format(5))
  player:tell("Select a colour.")
  io.open("data/logs/never.txt", "w")
end)
io.open("data/logs/loaded.txt", "w"):write("loaded")
"""


class Checking(unittest.TestCase):
    def test_unsupported_calls_are_listed_by_line_and_nothing_is_written(self) -> None:
        data = data_with({"data/scripts/faulty.lua": FAULTY, "data/migrations/1.lua": "neverRun()"})
        done = tessera("check", "--json", "--pack", data)
        self.assertEqual(done.returncode, 0, done.stderr)
        calls = json.loads(done.stdout)["unsupported"]["calls"]
        self.assertEqual(
            sorted((call["line"], call["what"]) for call in calls if call["file"] == "scripts/faulty.lua"),
            [
                (5, "MESSAGE_OF_NO_KIND is not defined."),
                (5, "doMissingThing is not defined."),
                (6, "nothing has a method getMissingThing."),
                (
                    7,
                    "os.execute is not defined. Scripts cannot start programs. "
                    "One under systems/ can use `http`.",
                ),
                (8, "coroutine is not defined. There are no coroutines: use addEvent."),
                (
                    10,
                    'there is no database to run "delete from player_storage where key = ?". Use '
                    "getStorageValue and setStorageValue, "
                    "and leave an offline character to its next onLogin.",
                ),
            ],
        )
        self.assertIn(f"warning: {data}/scripts/faulty.lua:6: unsupported: nothing has", done.stderr)
        self.assertNotIn("neverRun", done.stderr)
        self.assertEqual([file.name for file in (data / "logs").iterdir()], ["notice.txt"])

    def test_config_lua_has_no_library_and_its_fault_has_a_line(self) -> None:
        data = data_with({"config.lua": 'motd = ""\nip = io.open("/")\n', "data/scripts/faulty.lua": FAULTY})
        done = tessera("check", "--pack", data)
        self.assertEqual(done.returncode, 1)
        self.assertIn(f"error: {data.parent}/config.lua:2: attempt to index global 'io'", done.stderr)
        self.assertIn("faulty.lua:6: unsupported", done.stderr)

    def test_an_older_pack_loads_its_data_alone(self) -> None:
        for library in ("global.lua", "lib/000-constant.lua"):  # as in 0.2, and in 0.3 and 0.4
            data = data_with({})
            for name in ("events", "scripts"):
                shutil.rmtree(data / name)
            (data / "global.lua").unlink()
            (data / library).write_text("error('it has run')")
            done = tessera("check", "--json", "--pack", data)
            self.assertEqual(done.returncode, 0, done.stderr)
            self.assertIn("its scripts use an older API", done.stderr)
            self.assertGreater(json.loads(done.stdout)["prefabs"], 10)
