#!/usr/bin/env python3
"""Fires each script of TFS's pack on Tessera by its real trigger, and lists those that do not run.

Exit status: 0 if 98% ran, 77 without TFS_DIR, 1 otherwise.
"""

import argparse
import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from neighbours import copy_of_data
from theatre import SETTINGS, Outcome, Theatre, furnish, make_it_noon, on_tessera
from triggers import Trigger, listed, triggers_of

SHARE_MIN = 0.98


class Calls:
    """Follows the server's log. An error belongs to the script that it names, or else to the last called."""

    def __init__(self, log: Path, data: Path, scripts: set[str]) -> None:
        self.file, self.prefix, self.scripts = log.open("rb"), f"{data}/", scripts
        self.called: set[str] = set()
        self.errors: dict[str, list[str]] = {}
        self.last, self.unfinished = "", b""

    def follow(self) -> "Calls":
        *lines, self.unfinished = (self.unfinished + self.file.read()).split(b"\n")
        for raw in lines:
            _, _, level, words = (raw.decode(errors="replace").replace(self.prefix, "") + "   ").split(" ", 3)
            if call := re.match(r"calls (.*):\d+", words):
                self.last = call[1]
                self.called.add(self.last)
            elif level == "error":
                named = words.split(":")[0]
                self.errors.setdefault(named if named in self.scripts else self.last, []).append(
                    words.strip()
                )
        return self


def wait_for_the_clock(tessera: Path, data: Path, work: Path, script: str, time: str) -> str:
    """On the virtual clock, which starts at noon. Returns the fault, if there is one."""
    hour, minute, _ = (int(number) for number in time.split(":"))
    steps = [{"restart": f"{(hour + 12) % 24 * 60 + minute - 1}m"}, {"wait": "3m"}]
    scenario = {"steps": [*steps, {"expect": "world", "logged": {"containing": f"{script}:"}}]}
    (data / "scenarios").mkdir(exist_ok=True)
    (data / "scenarios/clock.yaml").write_text(json.dumps(scenario))
    command = [str(tessera), "test", "--pack", str(data), "--set", "tfs_scripts.log_calls=true"]
    command += [word for setting in SETTINGS for word in ("--set", setting)]
    done = subprocess.run(command, cwd=work, env=os.environ | {"TZ": "UTC"}, capture_output=True, text=True)
    return " ".join(done.stdout.split())[:500] or done.stderr[-500:] if done.returncode else ""


def fault_of(trigger: Trigger, outcome: Outcome, calls: Calls) -> str:
    case = trigger.case
    if not case.steps:
        return "nothing triggers it"
    if errors := calls.errors.get(case.name):
        return f"it failed: {errors[0]}"
    if outcome.fault:
        return f"it was not reached: {outcome.fault}"
    if (trigger.through or case.name) not in calls.called:
        return f"it was not called: {' | '.join(outcome.seen)[:300]}"
    if not any(re.search(case.shows, line) for line in outcome.seen):
        return f"it did not show /{case.shows}/: {' | '.join(outcome.seen)[:300]}"
    return ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tessera", type=Path, required=True)
    parser.add_argument("--out", type=Path, help="a folder for the server's log")
    parser.add_argument("pattern", nargs="?", default="", help="only the scripts with such a path")
    args = parser.parse_args()

    make_it_noon()
    with tempfile.TemporaryDirectory(prefix="tessera-tfs-") as folder:
        work, tessera = Path(folder), args.tessera.resolve()
        data = copy_of_data(work)
        triggers = [each for each in triggers_of(data) if re.search(args.pattern, each.case.name)]
        played = [trigger.case for trigger in triggers if trigger.case.steps]
        furnish(data, played)
        with on_tessera(tessera, data, played, work) as server:
            calls = Calls(server.log, data, {trigger.case.name for trigger in triggers})
            theatre = Theatre(server, data, lambda case: case.name in calls.follow().called)
            outcomes = dict(
                zip((case.name for case in played), asyncio.run(theatre.play(played)), strict=True)
            )
        calls.follow()
        faults = {
            each.case.name: fault_of(each, outcomes.get(each.case.name, Outcome()), calls)
            for each in triggers
        }
        for script, event in listed(data, "globalevents"):
            if script in faults and (time := event.get("time")):
                faults[script] = wait_for_the_clock(tessera, data, work, script, time)
        if args.out:
            args.out.mkdir(parents=True, exist_ok=True)
            shutil.copy(server.log, args.out)

    strays = [line for script, lines in calls.errors.items() if script not in faults for line in lines]
    # The log leaves out repeats, which may be those of other scripts.
    strays += [line for lines in calls.errors.values() for line in lines if "not logged again" in line]
    for line in strays[:20]:
        print(f"an error that is not one script's: {line}")
    for script, fault in sorted(faults.items()):
        if fault:
            print(f"{script}: {fault}")
    ran = [trigger for trigger in triggers if not faults[trigger.case.name]]
    switched_on = [trigger.case.name for trigger in ran if trigger.is_switched_on]
    print(f"{len(ran)} of {len(triggers)} scripts ran without error: {len(ran) / len(triggers):.1%}")
    print(f"{len(switched_on)} of them are off in the pack, and were switched on: {', '.join(switched_on)}")
    sys.exit(len(ran) < SHARE_MIN * len(triggers) or bool(strays))


if __name__ == "__main__":
    main()
