"""`tessera import tfs` on dumps of our own writing, and the server on what it makes."""

import gzip
import json
import re
import resource
import signal
import sqlite3
import subprocess
import unittest
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

import old_server as old
from old_server import DAY, NOW, Style, Tables
from worlds_rig import (
    ENVIRONMENT,
    PATIENCE,
    VISITOR,
    WORK,
    Program,
    Realm,
    Visitor,
    await_truth,
    command_line,
    failure,
    must,
    serial,
)

SERVER = old.write_server(WORK / "old")
Entity = dict[str, Any]


class Import:
    """One run, in a folder of its own."""

    def __init__(
        self, dump: bytes, *options: str | Path, file_bytes_max: int = resource.RLIM_INFINITY
    ) -> None:
        self.folder = WORK / f"import{next(serial)}"
        self.folder.mkdir()
        self.store = self.folder / "tessera.db"
        (self.folder / "dump.sql").write_bytes(dump)
        self.file_bytes_max = file_bytes_max
        self.done = self.run("import", "tfs", "dump.sql", *options)

    def run(self, *words: str | Path, settings: tuple[str, ...] = ()) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            command_line(words, ("tfs.map=small", *settings) if words[0] != "import" else settings, SERVER),
            capture_output=True,
            text=True,
            env=ENVIRONMENT,
            cwd=self.folder,
            timeout=PATIENCE,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (self.file_bytes_max,) * 2),
        )

    def files(self) -> list[str]:
        return sorted(path.name for path in self.folder.iterdir())

    def sql(self, query: str) -> list[Any]:
        with closing(sqlite3.connect(f"file:{self.store}?mode=ro", uri=True)) as database:
            return database.execute(query).fetchall()

    def entities(self) -> list[Entity]:
        must(self.done)
        lines = map(json.loads, must(self.run("store", "export")).splitlines())
        return [line for line in lines if line["kind"] == "entity"]

    def serve(self, *settings: str) -> Program:
        must(self.done)
        return Program("serve", "--config", self.folder / "tessera.yaml", settings=settings, pack=SERVER)


class World:
    def __init__(self, made: Import) -> None:
        self.all = made.entities()

    def having(self, attribute: str) -> list[Entity]:
        return [each for each in self.all if attribute in each["attributes"]]

    def character(self, name: str) -> Entity:
        return next(each for each in self.having("character") if each["attributes"]["name"]["text"] == name)

    def inside(self, holder: Entity, slot: int | None = None) -> list[Entity]:
        """The first is in front."""
        place = {"in": {"#": holder["id"]}} | ({} if slot is None else {"slot": slot})
        return sorted(
            (each for each in self.all if each["place"] == place), key=lambda each: -int(each["arrival"])
        )

    def at(self, x: int, y: int) -> list[Entity]:
        return sorted(
            (each for each in self.all if each["place"] == [x, y, 7]), key=lambda each: int(each["arrival"])
        )

    def outline(self, things: list[Entity]) -> list[object]:
        """An item is its type, a pile (type, count), and what holds something (type, contents)."""

        def one(thing: Entity) -> object:
            more = self.outline(self.inside(thing)) or thing["attributes"].get("count", {}).get("number")
            number = int(thing["prefab"].removeprefix("item "))
            return (number, more) if more else number

        return [one(thing) for thing in things]

    def stored(self, name: str, slot: int) -> list[object]:
        return self.outline(self.inside(self.inside(self.character(name), slot)[0]))


class Player(Visitor):
    def __init__(self, account: str, password: str = "secret") -> None:
        self.credentials = {"account": account, "password": password}
        command = [VISITOR, "1098", str(SERVER / "Tibia.dat")]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        unittest.addModuleCleanup(self.process.communicate)


def plain_dump(**tables: list[old.Row]) -> bytes:
    return Style().dump(old.database() | tables)


@cache
def usual() -> Import:
    return Import(plain_dump())


def essence(made: Import) -> object:
    """Without what depends on the moment of the import."""
    things = re.sub(r'"(until|at)": \d+', "", json.dumps(made.entities()))
    people = made.sql("SELECT id, name, premium_until FROM accounts") + made.sql("SELECT * FROM characters")
    return things, people, made.sql("SELECT * FROM bans")


class Contents(unittest.TestCase):
    def setUp(self) -> None:
        self.world = World(usual())
        self.ann = self.world.character("Ann")

    def assert_has(self, thing: Entity, **attributes: object) -> None:
        self.assertEqual({name: thing["attributes"].get(name) for name in attributes}, attributes)

    def test_a_character(self) -> None:
        self.assert_has(
            self.ann,
            character={"id": 7},
            level={"number": 20, "experience": 99_000},
            vocation={"name": "knight", "client_id": 1},
            promoted={},
            health={"now": 100, "max": 300},
            sex={"kind": "female"},
            offline={"position": [13, 11, 7]},
            home_town={"id": 2},
            bank_balance={"gold": 5_000_000_000},
            blessings={"names": ["blessing 1", "blessing 3"], "twist_of_fate": True},
            skull={"colour": "red", "until": (NOW + DAY + 3600) * 1000},
            quest_values={
                "all": [{"quest": 1000, "value": 3}, {"quest": 4_000_000_000 - 2**32, "value": -5}]
            },
            wardrobe={"all": [{"look": 136, "addons": 3}]},
            stable={"looks": [368, 400]},
            rider={"look": 400, "wants_to_ride": False},
            fed={"until": "400s"},
        )
        has = self.ann["attributes"]
        self.assertEqual(has["skills"]["sword"], {"level": 44, "tries": 321})
        self.assertEqual(has["skills"]["magic"], {"level": 3, "tries": 12})
        self.assertEqual(len(has["kills"]["all"]), 3)
        self.assertEqual([each["killer"] for each in has["deaths"]["all"]], ["Boss", "a rat"])
        self.assertIn({"key": "spell:light healing", "value": 1}, has["script_values"]["numbers"])
        poison, haste = has["conditions"]["all"]
        self.assertEqual(poison["what"]["hits"], [{"damage": 5, "times": 2}, {"damage": 1, "times": 1}])
        self.assertEqual((haste["what"]["speed"]["plus"], haste["due"]), (66, "500s"))
        self.assert_has(self.world.character("Zoë d'Arc"), offline={"position": [11, 10, 7]})

    def test_items_keep_their_order_and_attributes(self) -> None:
        [bag], [sword] = self.world.inside(self.ann, 3), self.world.inside(self.ann, 6)
        held = [(old.COIN, 39), old.VIAL, old.LETTER, old.TORCH, old.LIT_TORCH, old.CHARM]
        self.assertEqual(self.world.outline([bag]), [(old.BAG, held)])
        _, vial, note, torch, lit_torch, charm = self.world.inside(bag)
        self.assert_has(vial, liquid={"fluid": "mana"})
        words = 'It\'s a \\ "tëst";\r\n--'
        self.assert_has(note, inscription={"text": words, "writer": "Bob", "written_at": 1_600_000_000_000})
        self.assert_has(torch, time_kept={"left": "5s"})
        self.assertEqual(
            [(each["event"], each["left"]) for each in lit_torch["timers"]], [("decay", 450_000)]
        )
        self.assert_has(charm, charges={"number": 7})
        self.assert_has(sword, action={"id": 0x5C27}, name={"text": "Biter"}, weapon={"attack": 40})
        values = {
            each["key"]: each["value"]
            for kind in sword["attributes"]["script_values"].values()
            for each in kind
        }
        self.assertEqual(values, {"owner": "Zoë", "kills": -7, "luck": 0.5, "bound": "@true", "@wrapid": 9})
        self.assertEqual(self.world.stored("Ann", 100), [(old.BAG, [(old.COIN, 10)]), old.CHARM])

    def test_what_has_no_place_goes_to_the_inbox(self) -> None:
        self.assertEqual(self.world.stored("Ann", 102), [(old.COIN, 2), old.VIAL])
        self.assertCountEqual(self.world.stored("Zoë d'Arc", 102), [(old.COIN, n) for n in (100, 100, 50)])
        self.assert_has(self.world.inside(self.world.character("Zoë d'Arc"), 6)[0], action={"id": 5})

    def test_a_house(self) -> None:
        [estate] = self.world.having("estate")
        self.assert_has(estate, estate={"house": 1}, householder={"character": 7})
        self.assertEqual(estate["attributes"]["tenancy"]["paid_until"], (NOW + 3 * DAY) * 1000)
        lists = [each["attributes"]["house_list"] for each in self.world.inside(estate)]
        self.assertEqual(
            [(*each["name"].values(), each["text"]) for each in lists],
            [("guests", 0, "Zoë d'Arc\n*@Red Rose"), ("door", 1, "Boss")],
        )
        tiles = [self.world.outline(self.world.at(x, 12)) for x in range(10, 15)]
        shelf, floor = (old.SHELF, [old.LETTER, (old.COIN, 5)]), [old.CHAIR, (old.BAG, [old.BAG])]
        self.assertEqual(tiles, [[old.OPEN_DOOR], [shelf], [], [], floor])
        claims = {
            key: value != "0"
            for key, value in usual().sql("SELECT key, value FROM marks WHERE key LIKE 'map %'")
        }
        names = [
            f"map {x},12,7 0 item {item}" for x, item in ((10, old.DOOR), (11, old.SHELF), (12, old.CHAIR))
        ]
        self.assertEqual(claims, dict(zip(names, (True, True, False), strict=True)))

    def test_guilds_friends_and_the_market(self) -> None:
        hall = self.world.having("guild")[0]
        guild, seats = hall["attributes"]["guild"], self.world.inside(hall)
        self.assertEqual([rank["name"] for rank in guild["ranks"]], ["Chief", "Vice Leader", "Hand"])
        self.assertEqual(
            [tuple(seat["attributes"]["guild_seat"].values()) for seat in seats],
            [(7, "Ann", 31, ""), (8, "Zoë d'Arc", 32, "Cook")],
        )
        self.assertEqual(
            [guild["leader"], self.ann["attributes"]["in_guild"]["seat"]], [{"#": seats[0]["id"]}] * 2
        )
        self.assertEqual(
            self.world.character("Cheat")["attributes"]["guild_invitations"]["all"][0]["guild"], 3
        )
        [war] = (each["attributes"]["guild_war"] for each in self.world.having("guild_war"))
        self.assertEqual((war["challenger"]["kills"], war["challenged"]["kills"], war["is_on"]), (2, 1, True))
        pal = {"id": 8, "name": "Zoë d'Arc", "description": "my pal", "icon": 3, "notifies": True}
        self.assert_has(self.world.having("friend")[0], friend=pal)

        offers = [each["attributes"]["market_offer"] for each in self.world.having("market_offer")]
        self.assertEqual(
            [(each["side"], each["amount"], each["price"], each["name"], each["ends"]) for each in offers],
            [("sell", 3, 500, "Ann", (NOW + 30 * DAY) * 1000), ("buy", 2, 70, "", (NOW + 30 * DAY) * 1000)],
        )
        self.assert_has(self.world.character("Zoë d'Arc"), bank_balance={"gold": 100})
        self.assertEqual(
            self.world.having("market_record")[0]["attributes"]["market_record"]["fate"], "accepted"
        )
        self.assert_has(self.world.all[0], guilds_founded={"count": 4}, offers_made={"number": 2})

    def test_accounts_and_bans(self) -> None:
        groups = dict(usual().sql("SELECT name, group_name FROM characters WHERE id < 11"))
        self.assertEqual(
            groups, {"Ann": "player", "Zoë d'Arc": "player", "Boss": "god", "Cheat": "gamemaster"}
        )
        self.assertEqual(
            usual().sql("SELECT premium_until / 1000 FROM accounts WHERE id < 3"), [(NOW + 10 * DAY,), (0,)]
        )
        self.assertEqual(
            usual().sql("SELECT account_id, network, ends_at / 1000, reason, given_by FROM bans"),
            [
                (1, None, 2000, "Spam", "Boss"),
                (4, None, None, "Botting", "Boss"),
                (None, "203.0.113.7", NOW + DAY, "Flood", "Boss"),
            ],
        )
        self.assertNotIn(old.sha1("secret").encode(), usual().store.read_bytes())
        self.assertEqual(usual().store.stat().st_mode & 0o777, 0o600)

    def test_the_settings(self) -> None:
        given = must(usual().run("config", "--given", "--config", "tessera.yaml"))
        for line in (
            'bundle: "tfs"',
            'world_name: "Old \\"World\\""',
            'motd: "Två\\nlines"',
            'world: "optional"',
            'forget_every: "43200s"',
            'block_after_kill: "600s"',
            'rent_period: "604800s"',
            "loot: 2.5",
            "stages: [{from_level: 1, rate: 7}, {from_level: 9, rate: 5}, {from_level: 20, rate: 3}]",
        ):
            self.assertIn(line, given)

    def test_the_report_names_what_is_left_behind(self) -> None:
        report = usual().done.stdout
        for part in (
            r"\b6  characters\n",
            r"\b306  gold in coins\n",
            r"\b5000000100  gold in the bank\n",
            r"shop_news: 1 rows",
            r"accounts.email: 1 values",
            r"day of deletion has passed.*\n +Gone\n",
            r"player_items: 1 with player_id 13",
            r"not in items.otb.*\n +item 9999 of Zoë d'Arc",
            r"number 99 on item 104 of Zoë d'Arc",
            r"authenticator.*\n +Zoë\n",
            r"no SHA-1.*\n +blank\n",
            r"cooldowns.*\n.* of Ann",
            r"vipFreeLimit: .*5000",
            r"no setting.*\n +emoteSpells\n",
        ):
            self.assertRegex(report, part)
        self.assertNotIn("never-shown", report + (usual().folder / "tessera.yaml").read_text())


class Serving(unittest.TestCase):
    def test_players_log_in_with_their_old_passwords_and_play_on(self) -> None:
        made = Import(plain_dump())
        hashes = "SELECT substr(password_hash, 1, 9) FROM accounts WHERE id <= 3"
        server = made.serve()
        for account, wrong in (
            ("ann", "Secret"),
            ("ann", old.sha1("secret")),
            ("blank", ""),
            ("blank", "x" * 40),
        ):
            self.assertIn("refused", Player(account, wrong).ask(server))
        self.assertEqual(made.sql(hashes), [("$sha1$arg",)] * 3)
        self.assertIn("Botting", Player("cheat").ask(server)["refused"])
        Player("zoë", "pässword").log_in(server, "Zoë d'Arc").say("!guild info", "Red Rose")
        Player("boss", "böss").log_in(server, "Boss")
        ann = Player("ann").log_in(server, "Ann")
        self.assertTrue(ann.ask(server)["premium"])
        self.assertEqual(made.sql(hashes), [("$argon2id",)] * 3)

        def is_poison_over() -> bool:
            return len(World(made).character("Ann")["attributes"]["conditions"]["all"]) == 1

        await_truth(is_poison_over)
        for name, notice in ("Rude Name", "locked. Reason: Rude"), ("Leaving", "deletion"):
            self.assertIn(
                notice, Player("ann").order("enter", port=server.port + 1, character=name)["refused"]
            )
        server.stop()
        self.assertNotRegex(server.log(), r" error |warning.*(store|saved|no longer|out of play)")

        server = made.serve("login_locks.lifted=[rude name]")
        Player("ann").log_in(server, "Rude Name")
        server.stop()
        must(made.run("store", "verify"))
        must(made.run("store", "restore", "--to", "0s ago", "--out", "restored.db"))
        before, after = World(usual()), World(made)
        self.assertEqual(
            [each["attributes"]["name"]["text"] for each in after.having("login_lock")], ["Leaving"]
        )
        for slot in 3, 100, 102:
            self.assertEqual(after.stored("Ann", slot), before.stored("Ann", slot))
        self.assertEqual(after.having("estate"), before.having("estate"))
        self.assertIn("conditions_due", [timer["event"] for timer in after.character("Ann")["timers"]])

    def test_old_passwords_work_in_postgresql_too(self) -> None:
        made, realm = Import(plain_dump()), Realm("worlds.name=alpha")
        self.assertIn("world adopt", failure(made.run("import", "tfs", "dump.sql", settings=realm.settings)))
        must(made.run("world", "adopt", settings=realm.settings))
        server = made.serve(*realm.settings)
        self.assertIn("refused", Player("ann", "wrong").ask(server))
        self.assertRegex(realm.sql("SELECT password_hash FROM accounts WHERE id = 1"), r"^\$sha1\$argon2id")
        Player("ann").log_in(server, "Ann")
        self.assertRegex(realm.sql("SELECT password_hash FROM accounts WHERE id = 1"), r"^\$argon2id")
        server.stop()


class Dialects(unittest.TestCase):
    def test_every_style_of_dump_gives_the_same_store(self) -> None:
        dumps = {name: style.dump(old.database()) for name, style in old.STYLES.items()}
        dumps["Windows"] = b"\xef\xbb\xbf" + dumps["phpMyAdmin"].replace(b"\n", b"\r\n")
        dumps["gzip"] = gzip.compress(plain_dump())
        shuffled: Tables = {
            table: [{"added": "x"} | dict(reversed(row.items())) for row in rows]
            for table, rows in reversed(old.database().items())
        }
        dumps["more columns, in another order"] = Style().dump(shuffled)
        wanted = essence(usual())
        self.assertIn("Biter", str(wanted))
        for name, dump in dumps.items():
            with self.subTest(name):
                self.assertEqual(essence(Import(dump)), wanted)

    def test_the_schema_of_1_2(self) -> None:
        columns = "id name password type premdays lastday"
        accounts = old.rows(
            columns, (1, "ann", old.sha1("a"), 1, 12, NOW - 2 * DAY), (3, "boss", old.sha1("b"), 5, 0, 0)
        )
        made = Import(plain_dump(accounts=accounts))
        self.assertEqual(World(made).character("Boss")["attributes"]["staff"], {"group": "god"})
        self.assertEqual(made.sql("SELECT premium_until / 1000 FROM accounts"), [(NOW + 10 * DAY,), (0,)])

    def test_a_community_manager_is_no_god(self) -> None:
        columns = "id name password type premium_ends_at"
        accounts = old.rows(columns, (1, "ann", old.sha1("a"), 1, 0), (3, "boss", old.sha1("b"), 5, 0))
        made = Import(plain_dump(accounts=accounts))
        self.assertEqual(World(made).character("Boss")["attributes"]["staff"], {"group": "gamemaster"})

    def test_the_schema_of_1_6(self) -> None:
        addresses = [bytes([203, 0, 113, 7]), bytes.fromhex("20010db8" + "00" * 11 + "01")]
        made = Import(
            plain_dump(
                ip_bans=[{"ip": each} for each in addresses],
                players=[old.player(7, "Ann", 1, currentmount=1)],
                player_storage=[],
                player_outfits=old.rows("player_id outfit_id addons", (7, 140, 2)),
                player_mounts=old.rows("player_id mount_id", (7, 1)),
                market_offers=old.rows(
                    "id player_id sale itemtype amount price", (1, 7, 0, old.SWORD, 2, 3 * 10**9)
                ),
            )
        )
        ann = World(made).character("Ann")["attributes"]
        self.assertEqual(ann["wardrobe"]["all"], [{"look": 140, "addons": 2}])
        self.assertEqual((ann["stable"]["looks"], ann["rider"]["look"]), ([368], 368))
        self.assertEqual(ann["bank_balance"], {"gold": 6 * 10**9})
        self.assertEqual(
            made.sql("SELECT network FROM bans WHERE network > ''"), [("203.0.113.7",), ("2001:db8::1",)]
        )

    def test_no_bag_is_lost_to_depth_or_a_loop(self) -> None:
        chain = [(7, 3 if n == 101 else n - 1, n, old.BAG, 1, b"") for n in range(101, 401)]
        loop = [(7, 501, 500, old.BAG, 1, b""), (7, 500, 501, old.BAG, 1, b"")]
        nest = old.house_item(old.BAG)
        for _ in range(199):
            nest = old.house_item(old.BAG, b"", [nest])
        tiles = [old.house_tile(14, 12, nest)]
        made = Import(
            plain_dump(player_items=old.item_rows(*chain, *loop), player_depotitems=[], tile_store=tiles)
        )
        self.assertEqual(sum(each["prefab"] == f"item {old.BAG}" for each in made.entities()), 502)
        must(made.run("store", "verify"))

    def test_many_accounts_share_a_budget_for_hashing(self) -> None:
        accounts = old.rows("id name password", *((n, f"a{n}", old.sha1("a")) for n in range(1, 8001)))
        cost = ("--set", "accounts.hash_memory_kib=19456", "--set", "accounts.hash_passes=2")
        made = Import(plain_dump(accounts=accounts), "--dry-run")
        for options, told in ((), "9728 KiB and 1 pass"), (("--full-hashes",), "19456 KiB and 2 passes"):
            command = [*command_line(("import", "tfs", "dump.sql", "--dry-run", *options), (), SERVER), *cost]
            self.assertIn(told, subprocess.check_output(command, cwd=made.folder, env=ENVIRONMENT, text=True))


class Refusals(unittest.TestCase):
    def assert_refused(self, made: Import, pattern: str) -> None:
        self.assertRegex(failure(made.done), pattern)
        self.assertEqual(made.files(), ["dump.sql"])

    def test_a_dump_that_is_cut_off_is_refused_by_line(self) -> None:
        for dump in plain_dump(), old.PHP_MY_ADMIN.dump(old.database()):
            between_statements = dump.index(b"DROP TABLE IF EXISTS `tile_store`")
            for size in (
                between_statements,
                *range(300, len(dump) - 80, 1500),
            ):
                with self.subTest(size):
                    line = dump[: size - 1].count(b"\n") + 1
                    self.assert_refused(Import(dump[:size]), rf"dump.sql:{line}: the dump is cut off")
        self.assert_refused(Import(gzip.compress(plain_dump())[:-900]), r"dump.sql:\d+: the dump is cut off")

    def test_what_cannot_be_read_is_refused_with_its_cause(self) -> None:
        dump, tables = plain_dump(), old.database()
        skills = old.rows("player_id skillid", (7, 0))
        for broken, cause in (
            (b"", "no table `accounts`"),
            (b"PK\3\4rest", "archive"),
            (dump.decode("latin-1").encode("utf-16"), "UTF-16"),
            (b"<html>Error</html>", "dump.sql:1: a statement"),
            (dump + dump, r":\d+: the table `account_bans` comes a second time"),
            (Style(defines=False).dump(tables), "--complete-insert"),
            (dump.replace(b"(7,1000,3)", b"(7,1000)"), r":\d+: a row of `player_storage` has 2 values for 3"),
            (dump.replace(b"(7,1000,3)", b"(7,'x',3)"), r":\d+: `player_storage`.`key` is no whole number"),
            (plain_dump(players=tables["players"] * 2), "the id 7 twice"),
            (plain_dump(accounts=[{"id": 1, "password": "x"}]), "no column `name`"),
            (
                plain_dump(players=[{"id": 7, "name": "Ann", "account_id": 1}], player_skills=skills),
                "TFS 0.x",
            ),
        ):
            with self.subTest(cause):
                self.assert_refused(Import(broken), cause)

    def test_a_broken_config_is_refused_by_line(self) -> None:
        for source, cause in (
            ("a = 1\nb = = 2", "broken.lua:2"),
            ("while true do end", "broken.lua:1"),
            ("", "sets nothing"),
        ):
            (WORK / "broken.lua").write_text(source)
            self.assert_refused(Import(plain_dump(), "--tfs-config", WORK / "broken.lua"), cause)

    def test_a_write_that_fails_leaves_nothing(self) -> None:
        many = old.item_rows(*((7, 1, n, old.SWORD, 1, b"") for n in range(101, 9000)))
        self.assert_refused(
            Import(plain_dump(player_depotitems=many), file_bytes_max=400_000), "nothing was imported"
        )

    def test_an_interruption_leaves_nothing(self) -> None:
        accounts = old.rows("id name password", *((n, f"a{n}", old.sha1("a")) for n in range(1, 2001)))
        made = Import(plain_dump(accounts=accounts), "--dry-run")
        command = [
            *command_line(("import", "tfs", "dump.sql"), (), SERVER),
            "--set",
            "accounts.hash_memory_kib=65536",
        ]
        with subprocess.Popen(
            command, cwd=made.folder, env=ENVIRONMENT, stderr=subprocess.PIPE, text=True
        ) as process:
            await_truth(lambda: len(made.files()) > 1 or process.poll() is not None)
            process.send_signal(signal.SIGINT)
            self.assertIn("it was interrupted", process.communicate()[1])
        self.assertEqual((process.returncode, made.files()), (1, ["dump.sql"]))

    def test_a_dry_run_reports_the_same_and_writes_nothing(self) -> None:
        dry = Import(plain_dump(), "--dry-run")
        self.assertEqual(
            must(dry.done).split("This was a dry run")[0], usual().done.stdout.split("Wrote ")[0]
        )
        self.assertEqual(dry.files(), ["dump.sql"])

    def test_nothing_is_written_over(self) -> None:
        before = usual().store.read_bytes()
        self.assertIn("tessera.db exists", failure(usual().run("import", "tfs", "dump.sql")))
        again = usual().run("import", "tfs", "dump.sql", "--store", "new.db", "--settings", "tessera.yaml")
        self.assertIn("tessera.yaml exists", failure(again))
        self.assertEqual(usual().store.read_bytes(), before)
        self.assertNotIn("new.db", usual().files())
