"""Moving characters between worlds. TESSERA_TRANSFERS is the trial's length, and TESSERA_SEED its dice."""

import json
import os
import random
import shutil
import sqlite3
import subprocess
import time
import unittest
from collections import Counter
from contextlib import closing
from functools import partial
from pathlib import Path
from signal import SIGCONT, SIGSTOP
from typing import Any

from worlds_rig import (
    ENVIRONMENT,
    PACK,
    WORK,
    Realm,
    Visitor,
    await_truth,
    command_line,
    failure,
    must,
    postgres,
    serial,
)

OF_ITS_WORLD = ("offline", "passage")
WORLD_OF_ANN = "SELECT w.name FROM worlds w JOIN characters c ON c.world_id = w.id WHERE c.name = 'Ann'"


def copies(realm: Realm, world: str, name: str) -> list[Any]:
    """The saved characters of that name, each as a tree in which no number of the store is left."""
    exported = must(realm.run("store", "export", "--store", realm.store(world))).splitlines()
    rows = sorted(
        (row for row in map(json.loads, exported) if "place" in row), key=lambda row: int(row["arrival"])
    )
    prefabs = {row["id"]: row["prefab"] for row in rows}

    def plain(value: Any) -> Any:
        if isinstance(value, list):
            return [plain(item) for item in value]
        if not isinstance(value, dict):
            return value
        return (
            f"a {prefabs[value['#']]}" if "#" in value else {key: plain(item) for key, item in value.items()}
        )

    def tree(row: Any) -> Any:
        held = [r for r in rows if isinstance(r["place"], dict) and r["place"]["in"] == {"#": row["id"]}]
        return {
            "prefab": row["prefab"],
            "attributes": plain({k: v for k, v in row["attributes"].items() if k not in OF_ITS_WORLD}),
            "timers": sorted(plain(row.get("timers", [])), key=str),
            "slots": {r["place"]["slot"]: tree(r) for r in held if "slot" in r["place"]},
            "list": [tree(r) for r in held if "slot" not in r["place"]],
        }

    return [tree(row) for row in rows if row["attributes"].get("name", {}).get("text") == name]


def saved_offline(realm: Realm, world: str, name: str) -> Any:
    """Its one copy, once its logout is in the store."""
    await_truth(lambda: "last_seen" in str(copies(realm, world, name)))
    [copy] = copies(realm, world, name)
    return copy


def poorer_pack() -> Path:
    """It lacks what "!stock" gives."""
    poorer = WORK / "poorer"
    poorer.mkdir(exist_ok=True)
    (poorer / "pack.yaml").write_text(f"extends: {PACK.parents[1] / 'packs/harbour'}\n")
    return poorer


class Transfers(unittest.TestCase):
    maxDiff = None

    def setUp(self) -> None:
        self.realm = Realm("store.linger=0")
        self.realm.add("ann", Ann="alpha", Newt="alpha")
        bob = ("account", "add", "bob", "--password=secret", "--character=Bob", "--group=gamemaster")
        must(self.realm.run(*bob, world="alpha"))
        self.worlds = {"alpha": self.realm.world("alpha")}
        self.gateway = self.realm.gateway()
        self.addCleanup(self.stop_all)

    def stop_all(self) -> None:
        for program in *self.worlds.values(), self.gateway:
            program.stop()

    def play(self, account: str, character: str, *words: str) -> None:
        visitor = Visitor(account).log_in(self.gateway, character)
        for word in words:
            visitor.say(word)
        visitor.log_out()

    def test_a_character_goes_with_all_that_it_has_and_comes_back(self) -> None:
        realm = self.realm
        self.worlds["beta"] = realm.world("beta")
        self.play("ann", "Ann", "!stock", "!mail Ann")
        before = saved_offline(realm, "alpha", "Ann")
        for part in "'a lit torch'", "'stockings': 1", "ripen", "decay", "1234":
            self.assertIn(part, str(before))
        self.assertEqual(before["slots"][102]["list"][0]["prefab"], "sword")

        self.assertEqual(must(realm.run("world", "move", "ann", "BETA")), "Moved Ann from alpha to beta.\n")
        self.assertEqual((copies(realm, "alpha", "Ann"), copies(realm, "beta", "Ann")), ([], [before]))
        self.assertIn("is on beta already", failure(realm.run("world", "move", "Ann", "beta")))
        ann = Visitor("ann")
        self.assertIn("refused", ann.order("enter", port=self.worlds["alpha"].port + 1, character="Ann"))
        # A login that had read the accounts before the transfer began must not make the character anew.
        put_on = (
            "UPDATE characters SET world_id = (SELECT id FROM worlds WHERE name = '{}') WHERE name = 'Ann'"
        )
        realm.sql(put_on.format("alpha"))
        late = ann.order("enter", port=self.worlds["alpha"].port + 1, character="Ann")
        self.assertEqual(late, {"refused": "That character has been moved to another world."})
        realm.sql(put_on.format("beta"))
        self.play("bob", "Bob", "!mail Ann")
        await_truth(lambda: '"Ann", who is no character' in self.worlds["alpha"].log())

        self.assertEqual(ann.ask(self.gateway)["characters"]["Ann"]["world"], "beta")
        self.play("ann", "Ann", "!make amulet")
        must(realm.run("world", "move", "Ann", "alpha"))
        self.assertEqual(copies(realm, "beta", "Ann"), [])
        self.assertIn("amulet", str(copies(realm, "alpha", "Ann")))
        self.play("ann", "Ann")

        must(realm.run("world", "move", "Newt", "beta"))
        self.play("ann", "Newt")
        self.assertEqual([len(copies(realm, world, "Newt")) for world in self.worlds], [0, 1])
        self.assertEqual([row["stage"] for row in realm.table("world", "transfers")], ["done"] * 3)
        self.assertNotIn(" error ", self.worlds["alpha"].log() + self.worlds["beta"].log())

        self.stop_all()
        for world, listed in (
            ("alpha", [("Ann", "player"), ("Bob", "gamemaster")]),
            ("beta", [("Newt", "player")]),
        ):
            with closing(sqlite3.connect(realm.store(world))) as store:
                rows = store.execute('SELECT name, "group" FROM web_characters WHERE level = 1 ORDER BY name')
                self.assertEqual(rows.fetchall(), listed)
                self.assertEqual(store.execute("SELECT count(*) FROM web_highscores").fetchall(), [(1,)])
                self.assertEqual(store.execute("SELECT * FROM web_online").fetchall(), [])

    def test_what_cannot_move_is_refused_and_stays_as_it_was(self) -> None:
        realm = self.realm
        self.worlds["beta"] = realm.world("beta", pack=poorer_pack())

        def refusal(character: str, world: str = "beta", *more: str) -> str:
            return failure(realm.run("world", "move", character, world, *more))

        self.assertIn('no character "Nobody"', refusal("Nobody"))
        self.assertIn('no world "gamma"', refusal("Ann", "gamma"))
        self.assertIn("--wait", refusal("Ann", "beta", "--wait=soon"))
        bob = Visitor("bob").log_in(self.gateway, "Bob")
        self.assertIn("Bob stays on alpha. It is online", refusal("Bob"))
        for word in "!stock", "!house", "!offer":
            bob.say(word)
        bob.say("!guild found Larks", "Larks")
        bob.log_out()
        told = refusal("Bob")
        for tie in "owns a house", "guild Larks", "offers in the market":
            self.assertIn(tie, told)
        self.play("ann", "Newt", "!bind")
        self.assertIn("It is bound, and cannot go to beta.", refusal("Newt"))

        self.play("ann", "Ann", "!stock")
        before = saved_offline(realm, "alpha", "Ann")
        self.assertIn('beta cannot take it: its pack has no attribute "keepsake"', refusal("Ann"))
        self.assertEqual((copies(realm, "alpha", "Ann"), copies(realm, "beta", "Ann")), ([before], []))
        self.play("ann", "Ann")
        self.play("bob", "Bob")

    def test_it_waits_for_a_world_and_nobody_reaches_the_character_meanwhile(self) -> None:
        realm = self.realm
        self.worlds["beta"] = realm.world("beta")
        self.play("bob", "Bob")
        self.worlds["beta"].kill()
        self.assertIn("goes on by itself", failure(realm.run("world", "move", "Bob", "beta", "--wait=0s")))
        await_truth(lambda: realm.sql("SELECT stage FROM transfers") == "sent")
        bob = Visitor("bob")
        self.assertIn("Bob is being moved", bob.ask(self.gateway)["refused"])
        self.assertIn("refused", bob.order("enter", port=self.worlds["alpha"].port + 1, character="Bob"))
        self.assertIn(
            "being moved to another world already", failure(realm.run("world", "move", "Bob", "alpha"))
        )
        self.play("ann", "Ann", "!mail Bob")
        await_truth(lambda: '"Bob", who is no character' in self.worlds["alpha"].log())
        self.worlds["beta"].start()
        await_truth(lambda: realm.sql("SELECT stage FROM transfers") == "done")
        self.play("bob", "Bob")

    def back_up(self, world: str) -> Path:
        backup = WORK / f"{next(serial)}.db"
        must(self.realm.run("store", "backup", "--store", self.realm.store(world), "--out", backup))
        return backup

    def restore(self, world: str, backup: Path) -> None:
        self.worlds[world].stop()
        for ending in "-wal", "-shm":
            Path(f"{self.realm.store(world)}{ending}").unlink(missing_ok=True)
        shutil.copy(backup, self.realm.store(world))

    def test_stores_that_are_restored_to_before_a_transfer_take_it_again(self) -> None:
        realm, worlds = self.realm, self.worlds
        worlds["beta"] = realm.world("beta")
        self.play("ann", "Ann", "!stock")
        before = saved_offline(realm, "alpha", "Ann")
        backups = {world: self.back_up(world) for world in worlds}
        must(realm.run("world", "move", "Ann", "beta"))
        for world, backup in backups.items():
            self.restore(world, backup)
        self.assertEqual((copies(realm, "alpha", "Ann"), copies(realm, "beta", "Ann")), ([before], []))

        # This one does not get round to it, and keeps the character out.
        worlds["beta"].start("worlds.poll_interval=1m")
        early = Visitor("ann").order("enter", port=worlds["beta"].port + 1, character="Ann")
        self.assertEqual(early, {"refused": "Your character is not ready yet. Try again in a moment."})
        worlds["beta"].stop()
        with postgres().killed():
            for program in worlds.values():
                program.start()
        await_truth(lambda: (copies(realm, "alpha", "Ann"), copies(realm, "beta", "Ann")) == ([], [before]))
        for program in worlds.values():
            self.assertIn("from before the transfer of Ann from alpha to beta", program.log())

        # It comes back richer, to a store that has it as it first was.
        self.await_entry("Ann")
        self.play("ann", "Ann", "!make amulet")
        must(realm.run("world", "move", "Ann", "alpha"))
        self.restore("alpha", backups["alpha"])
        worlds["alpha"].start()
        self.await_entry("Ann")
        [copy] = copies(realm, "alpha", "Ann")
        self.assertIn("amulet", str(copy))

        # A store that has missed nothing is left alone, also when its last transfer was refused.
        ann = Visitor("ann").log_in(self.gateway, "Ann")
        self.assertIn("It is online", failure(realm.run("world", "move", "Ann", "beta")))
        ann.say("!make sword")
        for program in worlds.values():
            program.stop()
            program.start()
        self.play("ann", "Ann")
        must(realm.run("world", "move", "Ann", "beta"))
        self.assertEqual([each.log().count("from before the transfer") for each in worlds.values()], [2, 1])
        self.assertIn("sword", str(copies(realm, "beta", "Ann")))

    def await_entry(self, character: str) -> None:
        visitor = Visitor("ann")
        port = visitor.ask(self.gateway)["characters"][character]["port"]
        await_truth(lambda: "entered" in visitor.order("enter", port=port, character=character))
        visitor.log_out()

    def test_a_transfer_that_cannot_be_taken_again_keeps_the_character_out_until_it_can(self) -> None:
        realm, worlds = self.realm, self.worlds
        worlds["beta"] = realm.world("beta", pack=poorer_pack())
        worlds["beta"].stop()
        backup, poorer = self.back_up("beta"), worlds["beta"]
        richer = worlds["beta"] = realm.world("beta")
        self.play("ann", "Ann", "!stock")
        before = saved_offline(realm, "alpha", "Ann")
        must(realm.run("world", "move", "Ann", "beta"))
        self.restore("beta", backup)
        poorer.start()
        await_truth(lambda: "Ann cannot play until this is mended" in poorer.log())
        self.assertIn("refused", Visitor("ann").order("enter", port=poorer.port + 1, character="Ann"))
        poorer.stop()
        richer.start()
        await_truth(lambda: copies(realm, "beta", "Ann") == [before])
        self.await_entry("Ann")

    def test_a_store_that_is_restored_to_within_a_declined_transfer_thaws_the_character(self) -> None:
        realm, worlds = self.realm, self.worlds
        worlds["beta"] = realm.world("beta", pack=poorer_pack())
        self.play("ann", "Ann", "!stock")
        worlds["beta"].kill()
        failure(realm.run("world", "move", "Ann", "beta", "--wait=0s"))
        await_truth(lambda: realm.sql("SELECT stage FROM transfers") == "sent")
        backup = self.back_up("alpha")
        worlds["beta"].start()
        await_truth(lambda: realm.sql("SELECT stage FROM transfers") == "refused")
        self.restore("alpha", backup)
        worlds["alpha"].start()
        self.await_entry("Ann")
        self.assertIn("keepsake", str(copies(realm, "alpha", "Ann")))

    def test_transfers_that_are_killed_at_random_points_leave_one_copy(self) -> None:
        realm, worlds = self.realm, self.worlds
        worlds["beta"] = realm.world("beta")
        self.play("ann", "Ann", "!stock", "!mail Ann")
        before = saved_offline(realm, "alpha", "Ann")
        seed = int(os.environ.get("TESSERA_SEED", random.randrange(10**9)))
        dice = random.Random(seed)
        hits: Counter[str] = Counter()
        home, other = worlds
        victims = [("old",), ("new",), ("database",), ("old", "new"), ("old", "new", "database")]

        def stage(number: int) -> str:
            return realm.sql(f"SELECT stage FROM transfers ORDER BY asked_at OFFSET {number}")

        # The worlds are held up, and let run for moments, so that the kills fall all over a transfer.
        def run_on_to(number: int, goal: int) -> str:
            stages = ["asked", "sent", "arrived", "done"]
            while stages.index(reached := stage(number)) < goal:
                run_for(0.02)
            run_for(dice.uniform(0, 0.08))
            return stage(number) or reached

        def run_for(seconds: float) -> None:
            signal_worlds(SIGCONT)
            time.sleep(seconds)
            signal_worlds(SIGSTOP)

        def signal_worlds(number: int) -> None:
            for world in worlds.values():
                world.process.send_signal(number)

        rounds = int(os.environ.get("TESSERA_TRANSFERS", 5))
        # One that is done before its kill does not count.
        while (number := hits.total()) - hits["done"] < rounds:
            signal_worlds(SIGSTOP)
            command = command_line(("world", "move", "Ann", other), realm.settings)
            with subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.DEVNULL) as asker:
                await_truth(partial(stage, number))
                hits[run_on_to(number, dice.randrange(3))] += 1
                asker.kill()
            chosen = victims[number % len(victims)]
            killed = [worlds[name] for role, name in (("old", home), ("new", other)) if role in chosen]
            for world in killed:
                world.kill()
            if "database" in chosen:
                postgres().kill()
            signal_worlds(SIGCONT)
            if "database" in chosen:
                postgres().start()
            for world in killed:
                world.start()
            await_truth(lambda: realm.sql("SELECT count(*) FROM transfers WHERE stage <> 'done'") == "0")

            note = f"transfer {number} of seed {seed}"
            self.assertEqual((copies(realm, home, "Ann"), copies(realm, other, "Ann")), ([], [before]), note)
            self.assertEqual(realm.sql(WORLD_OF_ANN), other, note)
            home, other = other, home
        for name in worlds:
            must(realm.run("store", "verify", "--store", realm.store(name)))
        self.play("ann", "Ann")
        print(f"{hits.total()} transfers of seed {seed}, by the stage at the kill: {dict(hits)}")
