#!/usr/bin/env python3
"""Times `tessera import tfs` on a made-up dump for the pack of TFS 1.4.2, which TFS_DIR names.

Each account has two characters. Each has 60 items, a third of them in its depot, and 20 storage values.
"""

import argparse
import os
import subprocess
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import old_server as old
from old_server import Cell, Row

Item = tuple[int, int, int, bytes]  # its parent, type, count and attributes
WORN: list[Item] = [
    (3, 1988, 1, b""),
    (1, 2461, 1, b""),
    (4, 2467, 1, b""),
    (7, 2649, 1, b""),
    (8, 2643, 1, b""),
]
GOODS = [
    (2148, 100, old.coins(100)),
    (2152, 39, old.coins(39)),
    (2268, 13, old.coins(13)),
    (2197, 3, old.attribute(22, "H", 3)),
    (2376, 1, b""),
    (2120, 1, b""),
    (2597, 1, b"\6" + old.text("Meet me at the depot.")),
]


def items(characters: range, first: list[Item], count: int) -> Iterator[Row]:
    """The rest is in bags of 17."""
    own = list(first)
    while len(own) < count:
        bag = 101 + len(own)
        own += [(101, 1988, 1, b""), *((bag, *GOODS[n % len(GOODS)]) for n in range(17))]
    for character in characters:
        values: list[tuple[Cell, ...]] = [
            (character, item[0], sid, *item[1:]) for sid, item in enumerate(own[:count], 101)
        ]
        yield from old.item_rows(*values)


def write_dump(file: Path, count: int) -> None:
    characters, style = range(1, count + 1), old.Style()
    tables: dict[str, Iterable[Row]] = {
        "accounts": (
            {"id": n, "name": f"a{n}", "password": old.sha1(f"p{n}")} for n in range(1, (count + 1) // 2 + 1)
        ),
        "player_depotitems": items(characters, [(1, 1988, 1, b"")], 20),
        "player_items": items(characters, WORN, 40),
        "player_storage": (
            {"player_id": n, "key": 1000 + k, "value": k} for n in characters for k in range(20)
        ),
        "players": (
            old.player(n, f"Player {n}", (n + 1) // 2, conditions=old.condition(13, 9000)) for n in characters
        ),
    }
    with file.open("wb") as out:
        out.write(style.head.encode())
        for table, rows in tables.items():
            out.writelines(style.table(table, rows))
        out.write(style.tail.encode())


def measure(command: list[str | Path]) -> str:
    start = time.monotonic()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, status
    seconds, cpu = time.monotonic() - start, usage.ru_utime + usage.ru_stime
    return f"{seconds:.1f} s, {cpu:.1f} s of CPU, {usage.ru_maxrss / 1024:.0f} MiB at its peak"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tessera", type=Path, default=Path("build/release/tessera"))
    parser.add_argument("characters", type=int)
    arguments = parser.parse_args()
    folder = Path(os.environ.get("TFS_DIR") or parser.error("TFS_DIR is not set"))
    with tempfile.TemporaryDirectory(prefix="tessera-import-") as scratch:
        dump, store = Path(scratch, "dump.sql"), Path(scratch, "tessera.db")
        write_dump(dump, arguments.characters)
        command = [arguments.tessera, "import", "tfs", dump, "--pack", folder, "--store", store]
        command += ["--tfs-config", folder / "config.lua.dist"]
        print(f"dump: {dump.stat().st_size >> 20} MiB")
        print("dry run:", measure([*command, "--dry-run"]))
        print("import:", measure(command))
        print(f"store: {store.stat().st_size >> 20} MiB")
        print("verify:", measure([arguments.tessera, "store", "verify", "--store", store]))


if __name__ == "__main__":
    main()
