#!/usr/bin/env python3
"""Print SQL that (re)creates the characters of the given rosters in the TFS 1.4 schema.

usage: roster_to_sql.py ROSTER.csv... | mariadb SCRATCH_DATABASE

Accounts with the rosters' names are deleted first, so use a scratch database.
"""

import csv
import hashlib
import re
import sys
from collections.abc import Iterator

# An unarmed level 100 knight who cannot be killed within a run and kills slowly, so fights last.
CHARACTER = {
    "level": 100,
    "experience": 15694800,
    "vocation": 4,
    "health": 1000000,
    "healthmax": 1000000,
    "mana": 500,
    "manamax": 500,
    "cap": 2700,
    "sex": 1,
    "looktype": 128,
    "town_id": 1,
    "lastlogin": 1,
}
# (parent, own number, item id, count); parents 1 to 10 are equipment slots.
# Helmet, backpack, armour, legs and boots, and 20 stacks of gold in the backpack.
ITEMS = [(1, 101, 2461, 1), (3, 102, 1988, 1), (4, 103, 2467, 1), (7, 104, 2649, 1), (8, 105, 2643, 1)]
ITEMS += [(102, 106 + n, 2148, 100) for n in range(20)]


def quoted(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9 ]+", text):
        sys.exit(f"names may hold only letters, digits and spaces: {text!r}")
    return f"'{text}'"


def statements(row: dict[str, str]) -> Iterator[str]:
    account = quoted(row["account"])
    digest = hashlib.sha1(row["password"].encode()).hexdigest()
    columns: dict[str, object] = {
        "name": quoted(row["character"]),
        "account_id": "LAST_INSERT_ID()",
        **CHARACTER,
        **{"pos" + axis: int(row[axis]) for axis in "xyz"},
    }
    items = ",".join(f"(@player,{parent},{own},{item},{count},'')" for parent, own, item, count in ITEMS)
    yield f"DELETE FROM accounts WHERE name={account};"
    yield f"INSERT INTO accounts (name,password) VALUES ({account},'{digest}');"
    yield f"INSERT INTO players ({','.join(columns)}) VALUES ({','.join(map(str, columns.values()))});"
    yield "SET @player=LAST_INSERT_ID();"
    yield f"INSERT INTO player_items (player_id,pid,sid,itemtype,count,attributes) VALUES {items};"


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    lines = ["START TRANSACTION;"]
    for path in sys.argv[1:]:
        with open(path, newline="") as file:
            for row in csv.DictReader(file):
                lines.extend(statements(row))
    # Otherwise every login sets a new record, which the stock datapack announces to everyone.
    lines.append("REPLACE INTO server_config (config,value) VALUES ('players_record','100000');")
    print("\n".join(lines + ["COMMIT;"]))


if __name__ == "__main__":
    main()
