#!/usr/bin/env python3
"""Reloads a server's scripts and prefabs again and again while the load generator plays on TFS 1.4.2's map.

It fails if a bot is disconnected, a handler runs twice or in an old version, or memory grows.
Exit status: 0, 1, or 77 if TESSERA_CORPUS is not set.
"""

import argparse
import json
import os
import re
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from play import HOST, ROOT, Words, run, serving, skip

GROWTH_MAX = 1.03

# A step passes `first.lua` and then `second.lua`, so a handler that ran twice would put them out of step.
FIRST = """
attribute("trial", { ahead = 0, version = 0 }, { saved = false })
local ballast = {}
for index = 1, 20000 do ballast[index] = { index } end
on("reloaded", function() world.trial = { version = VERSION } end)
after("step", "character", function(step)
  step.actor.trial = { ahead = (step.actor.trial and step.actor.trial.ahead or 0) + 1 }
  assert(#ballast > 0 and (VERSION == 0 or world.trial.version == VERSION), "an old handler ran")
  wait(5)
end)
local began, runs = nil, 0
every(0.05, function()
  began, runs = began or now(), runs + 1
  assert(VERSION == 0 or world.trial.version == VERSION, "an old task ran")
  assert(runs <= (now() - began) / 0.05 + 3, "a task ran twice")
end)
"""
SECOND = """
local steps = 0
after("step", "character", function(step)
  assert(step.actor.trial.ahead == 1, "a handler ran twice")
  step.actor.trial.ahead = 0
  steps = steps + 1
  if steps == 1 then print("checked a step") end
end)
"""


def write_version(pack: Path, version: int) -> None:
    (pack / "systems/first.lua").write_text(FIRST.replace("VERSION", str(version)))
    (pack / "systems/second.lua").write_text(SECOND)
    (pack / "prefabs/trial.yaml").write_text(f"trial stone: {{weight: {version}}}\n")


def resident_mb(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def await_lines(log: Path, part: str, count: int) -> None:
    deadline = time.monotonic() + 120
    while log.read_text(errors="replace").count(part) < count:
        if time.monotonic() > deadline:
            sys.exit(f'the log never had {count} lines with "{part}"')
        time.sleep(0.02)


def trial(args: argparse.Namespace, corpus: Path, work: Path) -> None:
    pack, log = work / "pack", work / "server.log"
    for folder in ("systems", "prefabs"):
        (pack / folder).mkdir(parents=True)
    (pack / "pack.yaml").write_text(f"extends: {json.dumps(str(corpus))}\n")
    write_version(pack, 0)
    options: Words = ["--pack", pack, "--store", work / "store.db", "--set", "profile=bench"]
    run(ROOT / "tools/loadgen/make_rosters.py", corpus, work)
    roster = work / "spread.csv"
    roster.write_text("".join(roster.read_text().splitlines(keepends=True)[: 1 + args.bots]))
    run(args.tessera, "account", "import", roster, *options)

    command: Words = [args.loadgen, "--items", corpus / "items/items.otb", "--roster", roster, "--host", HOST]
    command += ["--workload", "spread", "--warmup", "0", "--seconds", str(args.seconds)]
    memory = []
    with serving(args.tessera, options, work) as (port, pid):
        command += ["--port", str(port + 1), "--server-pid", str(pid)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bots:
            await_lines(log, "logged in", args.bots)
            for version in range(1, args.reloads + 1):
                write_version(pack, version)
                os.kill(pid, signal.SIGHUP)
                await_lines(log, "reloaded: ", version)
                if "logged out" in log.read_text():
                    sys.exit(f"a bot left by reload {version}. If their time was up, give more --seconds")
                await_lines(log, "checked a step", version + 1)
                memory.append(resident_mb(pid))
            output = bots.communicate()[0]
        errors = re.findall(r"^\S+ \S+ error .*", log.read_text(), re.MULTILINE)
    if bots.returncode or errors:
        sys.exit(f"loadgen exited with status {bots.returncode}; the server logged {len(errors)} errors")

    quarter = max(len(memory) // 4, 1)
    early, late = statistics.median(memory[quarter : 2 * quarter]), statistics.median(memory[-quarter:])
    report = json.loads(output)
    print(f"= {args.reloads} reloads under {args.bots} bots: {report['steps']['confirmed']} steps,"
          f" longest silence {report['longest_silence_ms']:.0f} ms; resident {early:.1f} MB in the second"
          f" quarter, {late:.1f} MB in the last")
    # A few reloads say nothing of memory, and neither does a sanitizer's allocator.
    if args.reloads >= 40 and late > early * GROWTH_MAX:
        sys.exit("memory grew")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tessera", type=Path, default=ROOT / "build/release/tessera")
    parser.add_argument("--loadgen", type=Path, default=ROOT / "build/release/loadgen")
    parser.add_argument("--bots", type=int, default=500)
    parser.add_argument("--reloads", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=150, help="how long the bots play")
    args = parser.parse_args()
    corpus = Path(os.environ.get("TESSERA_CORPUS") or skip("TESSERA_CORPUS is not set")) / "tfs-1.4.2"
    with tempfile.TemporaryDirectory(prefix="tessera-reloads-") as work:
        trial(args, corpus.resolve(), Path(work))


if __name__ == "__main__":
    main()
