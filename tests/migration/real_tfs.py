#!/usr/bin/env python3
"""Has bots play on a real TFS, dumps its MariaDB in several ways, and imports each dump.

The items and the gold in each store must equal what MariaDB and TFS themselves count. The bots then log in
with their old passwords. TFS_DIR names a built TFS 1.4.2; without it, this is skipped.
"""

import argparse
import json
import os
import re
import shutil
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parents[1] / "tools/speed"))
from rig import HOST, Rig, Tfs, free_port, run, started  # noqa: E402

SKIPPED = 77
BOTS = 12
COINS = {2148: 1, 2152: 100, 2160: 10_000}
DUMPS: dict[str, list[str]] = {
    "plain": [],
    "hex": ["--hex-blob", "--complete-insert", "--skip-extended-insert"],
    "latin1": ["--default-character-set=latin1", "--databases"],
    "compact": ["--compact", "--compatible=ansi", "--replace"],
}
# What a web site would have written. The bots cannot read a VIP list, so that is another account's.
SOCIETY = """USE tfs; SET NAMES utf8mb4;
INSERT INTO guilds (name, ownerid, creationdata, motd) VALUES ('Röda Rosen', 1, 1600000000, 'Hej då');
INSERT INTO guild_membership SELECT id, 1, least(id, 3), '' FROM players WHERE id <= 5;
INSERT INTO accounts (id, name, password) VALUES (99, 'absent', sha1('never used'));
INSERT INTO account_viplist (account_id, player_id) VALUES (99, 2), (99, 3);
INSERT INTO market_offers (player_id, sale, itemtype, amount, created, price)
  VALUES (1, 1, 2376, 3, unix_timestamp(), 500), (2, 0, 2400, 2, unix_timestamp(), 70000);
ALTER TABLE players ADD COLUMN comment text AFTER name;
"""
Census = tuple[Counter[int], int]  # the units of each type, and the gold that is in no coin


def furnished_data(folder: Path, work: Path) -> Path:
    data = work / "data"
    data.mkdir()
    for part in (folder / "data").iterdir():
        if part.name != "scripts":
            (data / part.name).symlink_to(part)
    shutil.copytree(folder / "data/scripts", data / "scripts")
    shutil.copy(HERE / "furnish.lua", data / "scripts")
    return data


def census_of_tfs(tfs: Tfs, log: str) -> Census:
    def select(query: str) -> list[list[int]]:
        lines = run(
            "mariadb", "--no-defaults", f"--socket={tfs.socket}", "--user=root", "-N", "tfs", feed=query
        )
        return [[int(cell) for cell in line.split()] for line in lines.splitlines()]

    stacks = {int(number) for number in re.findall(r"^stacks\t(\d+)", log, re.M)}
    items: Counter[int] = Counter()
    for table in "items", "depotitems", "inboxitems", "storeinboxitems":
        found = select(f"SELECT itemtype, count(*), sum(count) FROM player_{table} GROUP BY itemtype")
        assert found, f"play has left player_{table} empty"
        items.update({number: total if number in stacks else rows for number, rows, total in found})
    in_houses = re.findall(r"^in a house\t(\d+)\t(\d+)", log, re.M)
    assert in_houses, "play has left the houses empty"
    for number, count in in_houses:
        items[int(number)] += int(count)
    for number, amount in select("SELECT itemtype, sum(amount) FROM market_offers WHERE sale GROUP BY 1"):
        items[number] += amount
    gold = select(
        "SELECT sum(balance) FROM players"
        " UNION ALL SELECT sum(price * amount) FROM market_offers WHERE NOT sale"
    )
    return items, sum(row[0] for row in gold)


def census_of_store(things: list[dict[str, Any]]) -> Census:
    items: Counter[int] = Counter()
    gold = 0
    for thing in things:
        has = thing["attributes"]
        # With no arrival, it is a fixture of the map.
        if thing["prefab"].startswith("item ") and thing["arrival"] > 0:
            items[int(thing["prefab"][5:])] += has.get("count", {}).get("number", 1)
        gold += has.get("bank_balance", {}).get("gold", 0)
        if (offer := has.get("market_offer")) and offer["side"] == "sell":
            items[int(offer["ware"][5:])] += offer["amount"]
        elif offer:
            gold += offer["price"] * offer["amount"]
    return items, gold


def check_details(things: list[dict[str, Any]]) -> None:
    """What furnish.lua gave, as TFS has written it."""

    def each(attribute: str) -> list[Any]:
        return [thing["attributes"][attribute] for thing in things if attribute in thing["attributes"]]

    swords = [thing["attributes"] for thing in things if thing["attributes"].get("name") == {"text": "Biter"}]
    assert len(swords) > 5 * BOTS, len(swords)
    for sword in swords:
        values = {one["key"]: one["value"] for kind in sword["script_values"].values() for one in kind}
        assert values == {"maker": "Ann", "luck": 0.5, "bound": "@true"}, values
        assert (sword["action"], sword["weapon"]) == ({"id": 0x5C27}, {"attack": 77}), sword
    assert each("inscription").count({"text": 'It\'s a \\ "tëst";\n--'}) == len(swords)
    assert [guild["name"] for guild in each("guild")] == ["Röda Rosen"], each("guild")
    assert each("wardrobe") == [{"all": [{"look": 134, "addons": 2}]}] * BOTS, each("wardrobe")
    assert [len(each(name)) for name in ("estate", "house_list", "stable", "fed", "conditions")] == [BOTS] * 5
    # A monster may have replaced a condition, but not everybody's.
    under = [one["what"] for conditions in each("conditions") for one in conditions["all"]]
    assert any(one["kind"] == "haste" and one["speed"]["plus"] == 66 for one in under)
    assert any(one["kind"] == "poison" and one["hits"][-1]["damage"] == 2 for one in under)
    assert (129, 11, 44) in [tuple(one["outfit"][part] for part in ("look", "head", "feet")) for one in under]
    assert [{"skill": "axe", "plus": 9, "percent": 100}] in [one["bonus"]["skills"] for one in under]


def play_and_dump(rig: Rig, folder: Path, roster: Path) -> Census:
    with ExitStack() as cleanup:
        tfs = Tfs(folder, rig.work, cleanup)
        with tfs.serving(roster, data=furnished_data(folder, rig.work)) as server:
            rig.play(server, roster, "hunt", warmup=0, seconds=10, login_pause=520)
            # TFS keeps a character whose connection drops in a fight for about a minute.
            deadline = time.monotonic() + 300
            while "the census is done" not in (log := server.log.read_text(errors="replace")):
                assert time.monotonic() < deadline, log[-2000:]
                time.sleep(0.2)
        assert "furnish.lua" not in log, log[-3000:]
        tfs.sql(SOCIETY)
        for name, options in DUMPS.items():
            target = f"--result-file={rig.work / name}.sql"
            run(
                "mariadb-dump",
                "--no-defaults",
                f"--socket={tfs.socket}",
                "--user=root",
                target,
                *options,
                "tfs",
            )
        census = census_of_tfs(tfs, log)
    return census


def count_old_hashes(store: Path) -> int:
    with closing(sqlite3.connect(store)) as database:
        return int(database.execute("SELECT sum(password_hash LIKE '$sha1$%') FROM accounts").fetchone()[0])


def trial(rig: Rig, folder: Path, has_scripts: bool) -> None:
    roster = rig.roster("hunt", BOTS)
    items, gold = play_and_dump(rig, folder, roster)
    coins = sum(items[number] * worth for number, worth in COINS.items())
    print(f"TFS has {items.total()} units of {len(items)} types, {coins} gold in coins and {gold} elsewhere")
    for name in DUMPS:
        store = rig.work / f"{name}.db"
        options: list[str | Path] = [
            "--pack",
            rig.data,
            "--tfs-config",
            rig.work / "tfs/config.lua",
            "--store",
            store,
        ]
        report = run(rig.tessera, "import", "tfs", rig.work / f"{name}.sql", *options)
        lines = map(json.loads, run(rig.tessera, "store", "export", "--store", store).splitlines())
        things = [line for line in lines if line["kind"] == "entity"]
        ours, our_gold = census_of_store(things)
        assert (ours, our_gold) == (items, gold), (name, ours - items, items - ours, our_gold, report)
        assert f" {coins}  gold in coins" in report, report
        check_details(things)
        print(f"{name}: equal")
    print(report)

    port = free_port()
    command: list[str | Path] = [
        rig.tessera,
        "serve",
        "--pack",
        rig.data,
        "--config",
        store.with_suffix(".yaml"),
    ]
    command += ["--set", f"tfs_scripts.is_on={json.dumps(has_scripts)}"]
    assert count_old_hashes(store) == BOTS + 1
    with started(
        [*command, "--bind", HOST, "--port", str(port)], rig.work, port + 1, lambda log: "ready\n" in log
    ) as server:
        rig.play(server, roster, "hunt", warmup=0, seconds=3)
    assert count_old_hashes(store) == 1
    log = server.log.read_text()
    assert not re.search(r"warning.*(the store|a saved|no longer|out of play|in the depot of)", log), log
    run(rig.tessera, "store", "verify", "--store", store)
    print(f"all {BOTS} have logged in with their old passwords, and have new hashes")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tessera", type=Path, required=True)
    parser.add_argument("--loadgen", type=Path, required=True)
    parser.add_argument("--work", type=Path, help="a new folder, in which the dumps and stores stay")
    parser.add_argument("--scripts", action="store_true", help="serve the result with the pack's Lua")
    arguments = parser.parse_args()
    if not os.environ.get("TFS_DIR") or not shutil.which("mariadb-dump"):
        print("SKIPPED: no dump of a real TFS was imported. That needs TFS_DIR and MariaDB.")
        sys.exit(SKIPPED)
    folder = Path(os.environ["TFS_DIR"]).resolve()
    with tempfile.TemporaryDirectory(prefix="tessera-import-") as scratch:
        work = (arguments.work or Path(scratch)).resolve()
        work.mkdir(exist_ok=True)
        trial(
            Rig(arguments.tessera.resolve(), arguments.loadgen.resolve(), folder / "data", work),
            folder,
            arguments.scripts,
        )


if __name__ == "__main__":
    main()
