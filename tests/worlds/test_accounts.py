"""Accounts in PostgreSQL: the commands, what worlds share, and which store goes with which world."""

import re
import subprocess
import unittest

from worlds_rig import (
    ENVIRONMENT,
    PASSWORD,
    WORK,
    Program,
    Realm,
    Visitor,
    await_truth,
    command_line,
    failure,
    must,
    postgres,
    tessera,
)

MARKUP = "x'); DROP TABLE bans;-- $1 %s"


class Commands(unittest.TestCase):
    def test_each_says_what_it_says_on_sqlite(self) -> None:
        roster = WORK / "roster.csv"
        roster.write_text(f'Zoë,secret,Zoë Åberg,100,100,7,god\n007,secret,Bond\nzoë,secret,"{MARKUP}"\n')
        script = [
            ("import", str(roster)),
            ("import", str(roster)),
            ("add", "lone", "--password=secret"),
            ("add", "LONE", "--password=secret"),
            ("add", "7", "--password=secret", "--character", "ZOË ÅBERG"),
            ("add", "007", "--character", "Q", "--group", "gamemaster"),
            ("password", "007", "--password=other"),
            ("add", "007", "--password=secret", "--character", "M"),
            ("password", "nobody", "--password=other"),
            ("premium", "007", "--add", "30"),
            ("premium", "--character", "bond", "--take", "10"),
            ("premium", "007", "--history"),
            ("ban", "007", "--for", "7d", "--reason", MARKUP),
            ("ban", "--character", "Bond", "--reason", "Again"),
            ("ban", "--address", "203.0.113.0/24", "--until", "2099-01-01 00:00Z"),
            ("bans", "--csv"),
            ("unban", "007"),
            ("unban", "007"),
            ("unban", "--address", "203.0.113.0/24"),
            ("bans", "--all", "--csv"),
        ]
        realm = Realm()
        must(realm.run("world", "add", "alpha"))

        def outcome(done: subprocess.CompletedProcess[str]) -> tuple[int, str]:
            # The two runs may lie on either side of a minute, or of midnight.
            moments = r"(?!2099)\d{4}-\d\d-\d\d|\d\d:\d\d[:.\d]*"
            return done.returncode, re.sub(moments, "", done.stdout + done.stderr)

        statuses = []
        for words in script:
            shared = outcome(realm.run("account", *words, world="alpha"))
            self.assertEqual(shared, outcome(tessera("account", *words, "--store", "alone.db")), words)
            statuses.append(shared[0])
        self.assertEqual([index for index, status in enumerate(statuses) if status], [3, 4, 7, 8, 17])
        alone = must(tessera("account", "list", "--csv", "--store", "alone.db")).splitlines()
        worlds = ["world", "alpha", "alpha", "", "alpha", "alpha"]
        listed = must(realm.run("account", "list", "--csv")).splitlines()
        self.assertEqual(listed, [f"{row},{world}" for row, world in zip(alone, worlds, strict=True)])
        self.assertIn(MARKUP, realm.sql("SELECT reason FROM bans"))

    def test_a_character_needs_a_world_and_nothing_is_half_added(self) -> None:
        realm = Realm()
        words = ("account", "add", "ann", "--password=secret", "--character=Ann")
        self.assertIn("worlds.name=NAME", failure(realm.run(*words)))
        self.assertIn("letters of ASCII", failure(realm.run(*words, world="a b")))
        self.assertIn("letters of ASCII", failure(realm.run("world", "add", "a b")))
        must(realm.run("world", "add", "alpha"))
        roster = WORK / "ann.csv"
        roster.write_text("ann,secret,Ann\n")
        for mistyped in words, ("account", "import", str(roster)):
            self.assertIn('"alhpa", and there is no such world', failure(realm.run(*mistyped, world="alhpa")))
        self.assertEqual(realm.table("account", "list"), [])
        self.assertEqual([row["world"] for row in realm.table("world", "list")], ["alpha"])
        must(realm.run(*words, world="ALPHA"))

    def test_programs_that_start_at_once_make_the_tables_once_and_newer_ones_are_refused(self) -> None:
        realm = Realm()
        commands = [
            command_line(("account", "add", f"n{n}", "--password=x"), realm.settings) for n in range(6)
        ]
        started = [subprocess.Popen(each, env=ENVIRONMENT, stdout=subprocess.DEVNULL) for each in commands]
        self.assertEqual([process.wait() for process in started], [0] * 6)
        self.assertEqual(
            realm.sql("SELECT version, (SELECT count(*) FROM accounts) FROM tessera_schema"), "1|6"
        )
        realm.sql("UPDATE tessera_schema SET version = 2")
        self.assertIn("are at version 2", failure(realm.run("account", "list")))

    def test_a_scenario_makes_no_real_account(self) -> None:
        realm, scenario = Realm(), WORK / "scenario.yaml"
        scenario.write_text(
            "players: {Ann: {at: [100, 100, 7]}}\nsteps: [{expect: Ann, at: [100, 100, 7]}]\n"
        )
        must(realm.run("test", "--protocol", "1098", scenario, world="alpha"))
        self.assertEqual(realm.table("account", "list"), [])

    def test_a_wrong_address_is_named_and_never_quoted(self) -> None:
        port = postgres().port
        for address, words in {
            f"postgresql://tessera:{PASSWORD}@127.0.0.1:{port}/postgres": "PGPASSWORD",
            f"postgresql://tessera:{PASSWORD}/x@127.0.0.1:{port}/postgres": "PGPASSWORD",
            f"host=127.0.0.1 port={port} password={PASSWORD}": "PGPASSWORD",
            f"host=127.0.0.1 port={port} {PASSWORD}": "neither a URI",
            f"host=127.0.0.1 port={port} user=stranger": "password authentication failed",
            postgres().address("absent"): '"absent" does not exist',
        }.items():
            self.assertIn(
                words, failure(tessera("account", "list", settings=(f"worlds.database={address}",)))
            )


class Worlds(unittest.TestCase):
    def test_they_share_keys_bans_and_premium_time_but_not_characters(self) -> None:
        realm = Realm()
        realm.add("ann", Ann="alpha", Anna="beta")
        alpha, beta = realm.world("alpha"), realm.world("beta")
        ann, anna = Visitor("ann"), Visitor("ann")
        listed = ann.ask(alpha)
        self.assertEqual((list(listed["characters"]), listed["premium"]), (["Ann"], False))
        self.assertEqual(
            ann.order("enter", port=alpha.port + 1, character="Anna", key=listed["key"]),
            {"refused": "This account has no character of that name."},
        )
        await_truth(lambda: realm.sql("SELECT count(*) FROM session_keys") == "1")
        entered = anna.order("enter", port=beta.port + 1, character="Anna", key=listed["key"])
        self.assertEqual(entered, {"entered": "Anna"})

        ann.log_in(alpha, "Ann").say("!mail Anna")
        await_truth(lambda: '"Anna", who is no character' in alpha.log())
        ann.say("!premium")
        await_truth(lambda: anna.ask(beta)["premium"])

        must(realm.run("account", "ban", "ann", "--reason=Spam"))
        for visitor, world in (ann, alpha), (anna, beta):
            self.assertIn("Your account is banned for good. Reason: Spam", visitor.order("end")["texts"])
            self.assertIn("Spam", visitor.ask(world)["refused"])
        must(realm.run("account", "unban", "ann"))
        must(realm.run("account", "ban", "--address", "127.0.0.0/8"))
        self.assertIn("Your address is banned", ann.ask(beta)["refused"])
        must(realm.run("account", "unban", "--address", "127.0.0.0/8"))
        must(realm.run("account", "password", "ann", "--password=other"))
        refusal = anna.order("enter", port=beta.port + 1, character="Anna", key=listed["key"])
        self.assertEqual(refusal, {"refused": "Your session has ended. Please log in again."})

        alpha.stop()
        beta.stop()
        must(realm.run("store", "verify", "--store", realm.store("alpha")))
        audit = realm.run("audit", "belongings", "Ann", "--store", realm.store("alpha"), world="alpha")
        self.assertIn("backpack", must(audit))

    def test_a_store_serves_only_its_own_world_and_database(self) -> None:
        realm, other = Realm(), Realm()
        realm.world("alpha").stop()
        store = realm.store("alpha")
        self.assertIn("needs a name", failure(realm.run("serve", "--store", store)))
        self.assertIn('of the world "alpha"', failure(realm.run("serve", "--store", store, world="beta")))
        self.assertIn("Set worlds.database", failure(tessera("account", "list", "--store", store)))
        with self.assertRaisesRegex(AssertionError, "does not know this store"):
            Program("serve", "--store", store, settings=(*other.settings, "worlds.name=alpha"))
        store.rename(WORK / "lost.db")
        with self.assertRaisesRegex(AssertionError, "has another store"):
            realm.world("alpha")
        self.assertIn("add --yes", failure(realm.run("world", "release", "alpha")))
        must(realm.run("world", "release", "alpha", "--yes"))
        world = realm.world("alpha")
        self.assertIn("is online", failure(realm.run("world", "release", "alpha", "--yes")))
        world.stop()

    def test_a_world_that_has_run_alone_is_adopted(self) -> None:
        realm = Realm()
        store = ("--store", realm.store("alpha"))
        for name in "Bob", "Ann":
            must(tessera("account", "add", name, "--password=secret", "--character", name, *store))
        must(tessera("account", "premium", "Ann", "--add", "5", *store))
        must(tessera("account", "ban", "Bob", "--reason=Spam", *store))
        alone = Program("serve", *store, settings=())
        Visitor("Ann").log_in(alone, "Ann").say("!make amulet")
        self.assertIn("another server", failure(realm.run("world", "adopt", *store, world="alpha")))
        alone.stop()

        with self.assertRaisesRegex(AssertionError, "tessera world adopt"):
            realm.world("alpha")
        taken = Realm()
        taken.add("cid", Cid="beta")
        self.assertIn("has accounts or bans", failure(taken.run("world", "adopt", *store, world="alpha")))
        self.assertIn("alpha now", must(realm.run("world", "adopt", *store, world="alpha")))
        self.assertIn("alpha already", must(realm.run("world", "adopt", *store, world="alpha")))
        realm.add("cid", Cid="alpha")
        world = realm.world("alpha")
        self.assertTrue(Visitor("Ann").log_in(world, "Ann").ask(world)["premium"])
        self.assertIn("Spam", Visitor("Bob").ask(world)["refused"])
        Visitor("cid").log_in(world, "Cid")
        world.stop()
        self.assertIn("amulet", must(realm.run("audit", "belongings", "Ann", *store)))
        self.assertNotIn("amulet", must(realm.run("audit", "belongings", "Cid", *store)))
