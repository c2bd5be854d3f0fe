#!/usr/bin/env python3
"""Boots an untouched copy of TFS's data folder, and lets OTClient play the tour on it as a new god.

Exit status: 0 if the tour passed and no script had an error, 77 if a peer is missing, 1 otherwise.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from neighbours import HOST, ROOT, Words, copy_of_data, free_port, run, skip, started
from theatre import make_it_noon


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tessera", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True, help="the folder for logs and screenshots")
    parser.add_argument("--boot-only", action="store_true", help="needs no client")
    args = parser.parse_args()

    if not args.boot_only and not (os.environ.get("OTCLIENT_DIR") and shutil.which("Xvfb")):
        skip("OTCLIENT_DIR is not set, or Xvfb is not installed (tools/setup peers)")
    make_it_noon()
    args.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="tessera-tfs-") as folder:
        work, tessera, port = Path(folder), args.tessera.resolve(), free_port()
        data = copy_of_data(work)
        options: Words = ["--pack", data, "--store", work / "store.db", "--set", "tfs_scripts.log_calls=true"]
        god = ["--password", "secret", "--character", "Keeper"]
        run(tessera, "account", "add", "keeper", *god, "--group", "god", *options)
        serve: Words = [tessera, "serve", "--bind", HOST, "--port", str(port), *options]
        rig = ROOT / "tools/realclient"
        client: Words = [rig / "realclient", rig / "scenarios/tfs-tour.txt", "--version", "1098", *god]
        client += ["--host", HOST, "--port", str(port), "--account", "keeper", "--out", args.out]
        client += ["--otb", data / "items/items.otb"]
        with started(serve, work, port + 1, lambda log: "ready\n" in log) as server:
            status = 0 if args.boot_only else subprocess.run(client).returncode
        log = Path(shutil.copy(server.log, args.out)).read_text(errors="replace")
    faults = re.findall(r"^\S+ \S+ (?:error .*|warning .*\.lua.*)$", log, re.MULTILINE)
    if "startup.lua:" not in log:
        faults.append("the pack's script for the start was not called")
    print("\n".join(faults) or "no script had an error")
    sys.exit(status or bool(faults))


if __name__ == "__main__":
    main()
