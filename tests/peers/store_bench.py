#!/usr/bin/env python3
"""Measures the store under the load generator, on TFS 1.4.2's pack. docs/performance.md has the figures.

Every character is made by a real login. It takes some minutes, and about 1 GB in the temporary folder.
"""

import argparse
import json
import sqlite3
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from play import HOST, ROOT, Words, run, serving

BOTS = 1000
SECONDS = 12
LOGINS_AT_ONCE = 2500
MB = 1e6


class Bench:
    def __init__(self, args: argparse.Namespace, work: Path) -> None:
        self.args, self.work, self.store = args, work, work / "store.db"
        self.options: Words = ["--pack", args.pack, "--store", self.store, "--set", "profile=bench"]
        self.serve_options: Words = [*self.options, "--set", "log.level=error"]
        run(ROOT / "tools/loadgen/make_rosters.py", args.pack, work)
        self.header, *self.rows = (work / "spread.csv").read_text().splitlines()
        self.rounds = 0

    def add_roster(self) -> Path:
        """Imports accounts that nobody has used yet, on the same tiles as the last."""
        self.rounds += 1
        surname = "".join(chr(ord("a") + int(digit)) for digit in str(self.rounds))
        lines = [self.header]
        for row in self.rows[:LOGINS_AT_ONCE]:
            account, password, character, place = row.split(",", 3)
            lines.append(f"{account}{surname},{password},{character} {surname},{place}")
        roster = self.work / "roster.csv"
        roster.write_text("\n".join(lines) + "\n")
        subprocess.run([self.args.tessera, "account", "import", roster, *self.options],
                       check=True, capture_output=True)
        return roster

    def play(self, port: int, pid: int, bots: int, seconds: int) -> Any:
        command: Words = [self.args.loadgen, "--items", self.args.pack / "items/items.otb", "--host", HOST]
        command += ["--roster", self.work / "roster.csv", "--workload", "spread", "--bots", str(bots)]
        command += ["--warmup", "0", "--seconds", str(seconds), "--port", str(port + 1)]
        command += ["--server-pid", str(pid)]
        return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)

    def number(self, sql: str) -> int:
        with closing(sqlite3.connect(self.store, timeout=30)) as database:
            return int(database.execute(sql).fetchone()[0] or 0)

    def grow_to(self, characters: int) -> None:
        with serving(self.args.tessera, self.serve_options, self.work) as (port, pid):
            while self.rounds * LOGINS_AT_ONCE < characters:
                self.add_roster()
                self.play(port, pid, LOGINS_AT_ONCE, 1)

    def report_boot(self) -> None:
        times = []
        for _ in range(5):
            start = time.monotonic()
            with serving(self.args.tessera, self.serve_options, self.work) as (_port, pid):
                times.append(time.monotonic() - start)
                pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        characters = self.number("SELECT count(*) FROM entities WHERE shelf IS NOT NULL")
        state = self.number("SELECT sum(pgsize) FROM dbstat WHERE name NOT IN"
                            " ('journal', 'mentions', 'earlier_entities', 'earlier_marks')")
        print(f"= {characters} characters: boot {statistics.median(times):.2f} s, {pages * 4096 / MB:.0f} MB"
              f" resident; store {self.store.stat().st_size / MB:.1f} MB, {state / MB:.1f} without history")

    def stall(self) -> None:
        with closing(sqlite3.connect(self.store, timeout=30, isolation_level=None)) as database:
            database.execute("BEGIN IMMEDIATE")
            time.sleep(5)

    def back_up(self) -> None:
        start = time.monotonic()
        run(self.args.tessera, "store", "backup", "--store", self.store, "--out", self.work / "copy.db")
        print(f"= the backup took {time.monotonic() - start:.1f} s")

    def journal_rate(self) -> None:
        size = "SELECT sum(length(body)) FROM journal WHERE number > {}"
        first, start = self.number("SELECT max(number) FROM journal"), time.monotonic()
        time.sleep(5)
        per_second = self.number(size.format(first)) / (time.monotonic() - start)
        print(f"= the journal gains {per_second * 3600 / BOTS / 1000:.0f} kB per player-hour")

    def report_play(self, name: str, meanwhile: Callable[[], None]) -> None:
        with serving(self.args.tessera, self.serve_options, self.work) as (port, pid):
            aside = threading.Timer(4, meanwhile)
            aside.start()
            report = self.play(port, pid, BOTS, SECONDS)
            aside.join()
        print(f"= {name}: longest silence {report['longest_silence_ms']:.0f} ms,"
              f" p99 {report['actions']['p99_ms']:.1f} ms, on time {report['actions']['on_time']:.4f},"
              f" {report['steps']['confirmed']} steps")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tessera", type=Path, default=ROOT / "build/release/tessera")
    parser.add_argument("--loadgen", type=Path, default=ROOT / "build/release/loadgen")
    parser.add_argument("--pack", type=Path, required=True)
    parser.add_argument("--characters", type=int, nargs="+", default=[10_000, 100_000])
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="tessera-bench-") as work:
        bench = Bench(args, Path(work))
        for characters in [0, *sorted(args.characters)]:
            bench.grow_to(characters)
            bench.report_boot()
        bench.report_play("undisturbed", bench.journal_rate)
        bench.report_play("storage stalled for 5 s", bench.stall)
        bench.report_play("during a backup", bench.back_up)


if __name__ == "__main__":
    main()
