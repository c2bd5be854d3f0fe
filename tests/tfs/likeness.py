#!/usr/bin/env python3
"""Plays the same cases on real TFS and on Tessera, with one data folder, and compares what players see.

Exit status: 0 if they agree as scenarios.toml says, 77 if a peer is missing, 1 otherwise.
"""

import argparse
import asyncio
import difflib
import os
import re
import shutil
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from cases import Case, read_table
from neighbours import Tfs, copy_of_data, skip, tfs_folder
from theatre import Outcome, Theatre, furnish, make_it_noon, on_tessera, on_tfs
from triggers import triggers_of

ALIKE_MIN = 40
ROLL = re.compile(r"(?<=shows )\d+|\d+(?= (?:hitpoint|mana))|(?:(?<=health [+-])|(?<=mana [+-]))\d+")


def masked(case: Case, outcome: Outcome) -> list[str]:
    def range_of(roll: re.Match[str]) -> str:
        low, high = case.rolls
        return f"{low}..{high}" if low <= int(roll[0]) <= high else roll[0]

    lines = [ROLL.sub(range_of, line) if case.rolls else line for line in outcome.seen]
    for mask in case.masks:
        lines = [re.sub(mask, "...", line) for line in lines]
    lines = [line.replace("\n", "\\n") for line in lines if line != "..."]
    return lines + [f"stuck: {outcome.fault}"] * bool(outcome.fault)


def judge(case: Case, theirs: Outcome, ours: Outcome, is_verbose: bool) -> str:
    """A case that shows nothing on TFS is `faulty`, and so is a known difference that has gone."""
    left, right = masked(case, theirs), masked(case, ours)
    is_shown = any(re.search(case.shows, line) for line in theirs.seen)
    if theirs.fault or not is_shown or (case.differs and left == right):
        verdict = "faulty"
    else:
        verdict = "alike" if left == right else "known" if case.differs else "DIFFER"
    print(f"{verdict:7}{case.name}" + (f": {case.differs}" if case.differs else ""))
    if verdict != "alike" or is_verbose:
        for line in difflib.ndiff(left, right):
            if line[0] in "+-" or line[2] == ">" or (line[0] == " " and (is_verbose or verdict == "faulty")):
                print(f"{'':7}{ {'-': 'TFS', '+': 'Tessera'}.get(line[0], ''):8}{line[2:]}")
    return verdict


async def play_both(theatres: list[Theatre], cases: list[Case]) -> list[list[Outcome]]:
    return await asyncio.gather(*(theatre.play(cases) for theatre in theatres))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tessera", type=Path, required=True)
    parser.add_argument("--out", type=Path, help="a folder for the servers' logs")
    parser.add_argument("--verbose", action="store_true", help="print all that was seen")
    parser.add_argument("--triggers", action="store_true", help="play every script's trigger, dice and all")
    parser.add_argument("pattern", nargs="?", default="", help="only the cases with such a name")
    args = parser.parse_args()

    folder = tfs_folder()
    if not any((folder / name).is_file() for name in ("tfs", "build/tfs")):
        skip(f"TFS is not built in {folder}")
    if not shutil.which("mariadbd", path=os.environ["PATH"] + ":/usr/sbin"):
        skip("MariaDB is not installed")
    make_it_noon()
    with ExitStack() as cleanup:
        work = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="tessera-tfs-")))
        data = copy_of_data(work)
        cases = [Case(name, **fields) for name, fields in read_table("scenarios.toml").items()]
        cases = [trigger.case for trigger in triggers_of(data)] if args.triggers else cases
        cases = [case for case in cases if case.steps and re.search(args.pattern, case.name)]
        furnish(data, cases)
        twin = Path(shutil.copytree(data, work / "twin"))
        servers = [cleanup.enter_context(on_tfs(Tfs(folder, work, cleanup), twin, cases))]
        servers.append(cleanup.enter_context(on_tessera(args.tessera.resolve(), data, cases, work)))
        theirs, ours = asyncio.run(play_both([Theatre(server, data) for server in servers], cases))
        for server in servers if args.out else []:
            args.out.mkdir(parents=True, exist_ok=True)
            shutil.copy(server.log, args.out)
    verdicts = [judge(*each, args.verbose) for each in zip(cases, theirs, ours, strict=True)]
    alike, known = verdicts.count("alike"), verdicts.count("known")
    print(f"{alike} of {len(cases)} cases are alike, and {known} differ in a known way")
    sys.exit(alike + known < len(cases) or alike < (1 if args.pattern else ALIKE_MIN))


if __name__ == "__main__":
    main()
