#!/usr/bin/env python3
"""Plays the real client at many versions against one running server.

At each main version it plays smoke.txt, wander.txt and, with a partner of another version, tour.txt.
At the others it plays smoke.txt.
Exit status: 0 if every run passed, 77 if the client is missing, 1 otherwise.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from play import HOST, OUR_PACKS, ROOT, Words, need_client, run, serving, write_assets

MAIN = [740, 760, 772, 781, 792, 800, 810, 822, 854, 860, 910, 986, 1010, 1076, 1098]
RIG = ROOT / "tools/realclient"
# For the two who tour together.
PLACES = [{"seat": "99,107,7", "floor": "98,107,7", "field": "108,106,7", "turn": "shopped"},
          {"seat": "101,107,7", "floor": "102,107,7", "field": "100,112,7", "turn": "climbed"}]


@dataclass(frozen=True)
class Run:
    version: int
    scenario: str
    account: int

    @property
    def character(self) -> str:
        return "Guest " + "".join(chr(ord("a") + int(digit)) for digit in str(self.account)).capitalize()


def offered_versions() -> list[int]:
    table = (ROOT / "protocol/classic/version.cpp").read_text().partition("numbers =")[2].partition(";")[0]
    return [int(number) for number in re.findall(r"\b\d{3,4}\b", table)]


class Matrix:
    def __init__(self, out: Path, work: Path, port: int) -> None:
        self.out, self.work, self.port = out, work, port

    def folder(self, one: Run) -> Path:
        return self.out / f"{one.version}-{one.scenario}-{one.account}"

    def play(self, one: Run, more: Words) -> bool:
        command: Words = [RIG / "realclient", RIG / f"scenarios/{one.scenario}.txt", *more]
        command += ["--version", str(one.version), "--host", HOST, "--port", str(self.port)]
        command += ["--account", str(one.account), "--password", "secret", "--character", one.character]
        command += ["--assets", self.work / str(one.version), "--out", self.folder(one), "--patience", "20"]
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        print(f"{one.scenario:7}{done.stdout.strip().splitlines()[-1]}", flush=True)
        return done.returncode == 0

    def tour(self, one: Run, partner: Run, places: dict[str, str]) -> bool:
        more: Words = ["--partner", self.folder(partner), "--set", f"partner={partner.character}"]
        for name, place in places.items():
            more += ["--set", f"{name}={place}"]
        return self.play(one, more)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tessera", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True, help="the folder for logs and screenshots")
    parser.add_argument("--only", nargs="+", default=["smoke", "wander", "tour"], metavar="SCENARIO")
    parser.add_argument("--jobs", type=int, default=4, help="clients at a time, outside the tours")
    parser.add_argument("versions", type=int, nargs="*", help="default: all")
    args = parser.parse_args()
    need_client()
    versions = args.versions or offered_versions()
    main_ones = [version for version in versions if version in MAIN]

    accounts = iter(range(1001, 9999))
    alone = [Run(version, "smoke", next(accounts)) for version in versions if "smoke" in args.only]
    alone += [Run(version, "wander", next(accounts)) for version in main_ones if "wander" in args.only]
    # The oldest with the newest, and so on inwards.
    pairs = [[Run(version, "tour", next(accounts)) for version in (main_ones[index], main_ones[-1 - index])]
             for index in range((len(main_ones) + 1) // 2) if "tour" in args.only]

    shutil.rmtree(args.out, ignore_errors=True)
    args.out.mkdir(parents=True)
    with tempfile.TemporaryDirectory(prefix="tessera-versions-") as name:
        work = Path(name)
        options: Words = ["--pack", OUR_PACKS["harbour"], "--store", work / "store.db"]
        options += ["--set", "flood.lines=0"]
        options += ["--set", "movement.first_speed=700", "--set", "accounts.hash_memory_kib=1024"]
        # So that one run leaves nothing that changes under the next.
        options += ["--set", "systems.off=[decay]", "--set", "pvp.block=1s"]
        rows = [f"{one.account},secret,{one.character}\n" for one in alone]
        rows += [f"{one.account},secret,{one.character},,,,god\n" for pair in pairs for one in pair]
        (work / "roster.csv").write_text("".join(rows))
        run(args.tessera, "account", "import", work / "roster.csv", *options)
        for version in versions:
            write_assets(args.tessera, str(version), work / str(version))

        with serving(args.tessera, options, args.out, show_log=False) as (port, _):
            matrix = Matrix(args.out, work, port)
            with ThreadPoolExecutor(2) as pool:
                passed = [ok for pair in pairs for ok in pool.map(matrix.tour, pair, pair[::-1], PLACES)]
            with ThreadPoolExecutor(args.jobs) as pool:
                passed += pool.map(lambda one: matrix.play(one, []), alone)
    print(f"{sum(passed)} of {len(passed)} runs passed")
    sys.exit(0 if passed and all(passed) else 1)


if __name__ == "__main__":
    main()
