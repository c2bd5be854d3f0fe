#!/usr/bin/env python3
"""Measures what sleeping monsters cost: the CPU time of an idle server with them, beside one without."""

import argparse
import tempfile
import time
from pathlib import Path

from play import ROOT, Words, serving
from reload_trial import resident_mb

WIDTH = 250
PREFABS = """
grass: {item: 100, layer: 0, ground: 150}
wolf: {creature: monster, layer: 4, speed: 200, health: 50, brain: {}, melee: 10}
den: {layer: 9, spawner: wolf}
"""
CENSUS = """
task(function()
  wait(1)
  print(#find.all("asleep") .. " asleep")
end)
"""


def cpu_seconds(pid: int) -> float:
    """Of all threads, to the nanosecond."""
    threads = Path(f"/proc/{pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def measure(tessera: Path, monsters: int, seconds: float, work: Path) -> None:
    for folder in ("prefabs", "maps", "systems"):
        (work / folder).mkdir(parents=True)
    tiles = "d" * monsters + "." * WIDTH
    rows = "".join(f"    - '{tiles[start : start + WIDTH]}'\n" for start in range(0, len(tiles), WIDTH))
    (work / "pack.yaml").write_text("name: sleepers\n")
    (work / "prefabs/all.yaml").write_text(PREFABS)
    (work / "maps/field.yaml").write_text(f"legend: {{'.': grass, d: [grass, den]}}\nfloors:\n  7:\n{rows}")
    (work / "systems/census.lua").write_text(CENSUS)
    options: Words = ["--pack", work, "--store", work / "store.db", "--set", "lua.instructions=100000000"]
    start = time.monotonic()
    with serving(tessera, options, work) as (_, pid):
        boot = time.monotonic() - start
        time.sleep(5)
        if f": {monsters} asleep" not in (work / "server.log").read_text():
            raise SystemExit(f"the log does not say that {monsters} monsters sleep")
        before = cpu_seconds(pid)
        time.sleep(seconds)
        share = 100 * (cpu_seconds(pid) - before) / seconds
        memory = resident_mb(pid)
        print(f"= {monsters} monsters: {share:.3f}% of a core, {memory:.0f} MB, ready in {boot:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tessera", type=Path, default=ROOT / "build/release/tessera")
    parser.add_argument("--monsters", type=int, default=50_000)
    parser.add_argument("--seconds", type=float, default=60)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="tessera-sleepers-") as work:
        for monsters in (0, args.monsters):
            measure(args.tessera, monsters, args.seconds, Path(work) / str(monsters))


if __name__ == "__main__":
    main()
