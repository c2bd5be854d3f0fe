#!/usr/bin/python3
"""`tessera reference` and `tessera new`, as an author runs them. The schema is judged by a real validator."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import jsonschema  # type: ignore[import]
import yaml  # type: ignore[import]

DECLARATIONS = """
-- Takes a fee | for <b>passing</b>.
attribute("toll", {
  price = integer(10, 0, 99), -- in coins
  gate = entity,
  hours = list(choice("day", "night")),
})
attribute("visits", { by = map(text, { times = 0 }) })
event("rang", { times = 1 })
request("bribe", { sum = 1, note = "" })
command("polish", function() end)
"""

RIGHT = [
    "light: 3",
    "light: {colour: 5}",
    "{light: true, movable: false}",
    "movable: null",
    "floor_change: north",
    "floor_change: [north, east]",
    "floor_change: {ways: down}",
    "teleport: [100, 100, 7]",
    "decays: {after: 1.5min, into: apple}",
    "{extends: [base loose item, bag], name: 12}",
    "{extends: bag, contains: apple}",
    "{extends: bag, contains: [apple, {prefab: bag, slot: 2, contains: {prefab: coin, count: 3}}]}",
    "toll: {price: 99, hours: day}",
    "visits: {by: {Ann: {times: 2}, Bob: 3}}",
]

WRONG = [
    "lihgt: 3",
    "light: 300",
    "light: {color: 5}",
    "light: bright",
    "movable: 3",
    "floor_change: [north, up]",
    "teleport: [100, 100]",
    "decays: {after: 5}",
    "extends: {a: b}",
    "prefab: apple",
    "contains: [{prefab: coin, cuont: 3}]",
    "contains: [{prefab: bag, contains: [{extends: coin}]}]",
    "toll: 5",
    "toll: {price: 100}",
    "visits: {by: {Ann: {times: often}}}",
]


def tessera(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    command = [os.environ.get("TESSERA_BINARY", "build/release/tessera"), *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False, timeout=300)


class Authoring(unittest.TestCase):
    def setUp(self) -> None:
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.pack = self.scratch / 'Ann\'s: "first" #1'
        self.succeed("new", self.pack)

    def succeed(self, *arguments: str | Path) -> str:
        finished = tessera(*arguments)
        self.assertEqual(finished.returncode, 0, finished.stdout + finished.stderr)
        self.assertNotIn("warning", finished.stderr)
        return finished.stdout

    def declare(self) -> Path:
        (self.pack / "systems/toll.lua").write_text(DECLARATIONS)
        self.succeed("reference", "--pack", self.pack, "--out", self.pack / "reference")
        return self.pack / "reference"

    def faults(self, folder: Path, text: str) -> list[str]:
        schema = json.loads((folder / "prefabs.schema.json").read_text())
        jsonschema.Draft7Validator.check_schema(schema)
        errors = jsonschema.Draft7Validator(schema).iter_errors(yaml.safe_load(text))
        return [f"{list(error.path)}: {error.message}" for error in errors]

    def test_all_that_scripts_are_given_is_annotated(self) -> None:
        self.assertNotIn("has no annotation", tessera("reference").stderr)

    def test_the_manual_has_the_current_reference(self) -> None:
        is_current = self.succeed("reference") == Path("docs/reference.md").read_text()
        self.assertTrue(is_current, "Run: build/release/tessera reference > docs/reference.md")

    def test_a_new_pack_passes_its_checks(self) -> None:
        self.assertIn(f"{self.pack.name}: ", self.succeed("check", "--pack", self.pack))
        self.assertIn("ok", self.succeed("test", "--pack", self.pack))
        self.assertEqual(json.loads((self.pack / ".luarc.json").read_text())["runtime.version"], "LuaJIT")
        editor = json.loads((self.pack / ".vscode/settings.json").read_text())
        for schema, files in editor["yaml.schemas"].items():
            [prefabs] = self.pack.glob(files)
            self.assertEqual(self.faults((self.pack / schema).parent, prefabs.read_text()), [])

    def test_new_takes_only_a_folder_that_is_new_or_empty(self) -> None:
        (self.scratch / "empty/.git").mkdir(parents=True)
        (self.scratch / "edited").mkdir()
        (self.scratch / "edited/.luarc.json").write_text("mine")
        self.succeed("new", self.scratch / "empty")
        (self.pack / "pack.yaml").write_text("mine")
        for taken in (self.pack, self.pack / "pack.yaml", self.scratch / "edited"):
            finished = tessera("new", taken)
            self.assertEqual(finished.returncode, 1)
            self.assertIn("is there already", finished.stderr)
        self.assertEqual((self.pack / "pack.yaml").read_text(), "mine")

    def test_comments_and_defaults_reach_the_page_and_the_stubs(self) -> None:
        folder = self.declare()
        page, stubs = (folder / "reference.md").read_text(), (folder / "tessera.d.lua").read_text()
        for line in (
            "Takes carried coins, the smallest first, and gives change.",
            "`payer:pay(amount, may_drop)`",
            "| `all.centre` | position | `[0, 0, 0]` | of its area |",
            "| `all.choices.chance` | integer, 0 to 100 | `100` |",
            "Takes a fee \\| for \\<b>passing\\</b>.\n\nFrom `systems/toll.lua`.",
            "| `price` | integer, 0 to 99 | `10` | in coins |",
            "`target:bribe({note = ..., sum = ...})`",
            "### find.at(at, filter)",
        ):
            self.assertTrue(line in page, line)
        for line in (
            "---@field public toll attribute.toll|nil",
            '---@field public hours ("day"|"night")[]',
            '---@overload fun(event: "rang", handler: fun(event: event.rang): any)',
            "function Entity:pay(amount, may_drop) end",
            "function Entity:rang(times) end",
            "function Entity:bribe(fields) end",
            "function Entity:polish() end",
            "function try(body, ...) end",
            '|"wishing well"|',
        ):
            self.assertTrue(line in stubs, line)
        self.assertFalse("Entity:load_character" in stubs, "scripts cannot run what is sealed")

    def test_the_schema_takes_the_prefabs_of_every_pack_here(self) -> None:
        for pack in (Path("data"), *(file.parent for file in Path().glob("examples/*/pack.yaml"))):
            self.succeed("reference", "--pack", pack, "--out", self.scratch)
            files = list(pack.glob("prefabs/**/*.yaml"))
            self.assertTrue(files)
            for file in files:
                self.assertEqual(self.faults(self.scratch, file.read_text()), [], file)

    def test_the_schema_and_the_server_agree(self) -> None:
        folder = self.declare()
        for body in RIGHT + WRONG:
            with self.subTest(body):
                text = f"thing:\n  {body}\n"
                (self.pack / "prefabs/thing.yaml").write_text(text)
                faults, checked = self.faults(folder, text), tessera("check", "--pack", self.pack)
                self.assertEqual(not faults, body in RIGHT, faults)
                self.assertEqual(checked.returncode == 0, body in RIGHT, checked.stderr)


if __name__ == "__main__":
    unittest.main()
