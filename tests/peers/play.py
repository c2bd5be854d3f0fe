#!/usr/bin/env python3
"""Starts a server, lets the real client or the load generator play on it, and stops it.

Exit status: 0 if the rig passed and the server then stopped cleanly, 77 if a peer is missing, 1 otherwise.
"""

import argparse
import json
import os
import random
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[2]
HOST = "127.0.0.1"
VERSION = "1098"
# The corpus packs, each with its own version.
PACKS = {"tfs": ("tfs-1.4.2", VERSION), "tfs860": ("tfs-0.4-8.60", "860"), "tfs740": ("tfs-7.4", "740"),
         "yurots": ("yurots-7.6", "760")}
OUR_PACKS = {"default": ROOT / "data", "harbour": ROOT / "tests/packs/harbour"}
BOTS = 20
PORTS = 10  # a server may use this many, from the login port on
SKIPPED = 77

Words = list[str | Path]


def skip(reason: str) -> NoReturn:
    print(f"SKIP: {reason}, so nothing was checked")
    sys.exit(SKIPPED)


def run(*command: str | Path) -> None:
    if status := subprocess.run(command).returncode:
        sys.exit(f"{Path(command[0]).name} exited with status {status}")


def free_port() -> int:
    """Picks from below the ranges of tests/worlds and of the kernel's outgoing connections."""
    for first in random.sample(range(20000, 30000, PORTS), 100):
        try:
            with ExitStack() as sockets:
                for port in range(first, first + PORTS):
                    sockets.enter_context(socket.socket()).bind((HOST, port))
            return first
        except OSError:
            continue
    sys.exit("found no free port")


@contextmanager
def serving(tessera: Path, options: Words, out: Path, show_log: bool = True) -> Iterator[tuple[int, int]]:
    """Yields the login port and the process id of a server that is ready."""
    port, log = free_port(), out / "server.log"
    with log.open("w") as file:
        command: Words = [tessera, "serve", "--bind", HOST, "--port", str(port), *options]
        server = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=file, stderr=file)
    try:
        deadline = time.monotonic() + 120
        while not any(line.endswith(b"ready") for line in log.read_bytes().splitlines()):
            if server.poll() is not None or time.monotonic() > deadline:
                sys.exit("the server did not become ready")
            time.sleep(0.01)
        yield port, server.pid
        if server.poll() is not None:
            sys.exit(f"the server ended by itself, with status {server.returncode}")
        server.terminate()
        if status := server.wait(60):
            sys.exit(f"the server stopped with status {status}")
    finally:
        server.kill()
        server.wait()
        if show_log:
            print(f"-- the server's log\n{log.read_text(errors='replace')}", flush=True)


def need_client() -> None:
    if not os.environ.get("OTCLIENT_DIR"):
        skip("OTCLIENT_DIR is not set")
    if not shutil.which("Xvfb"):
        skip("Xvfb is not installed (tools/setup peers)")


def corpus_pack(name: str) -> Path:
    pack = Path(os.environ.get("TESSERA_CORPUS") or skip("TESSERA_CORPUS is not set")) / PACKS[name][0]
    if not pack.is_dir():
        skip(f"{pack} is missing")
    return pack


def write_assets(tessera: Path, version: str, out: Path) -> None:
    """Harbour has no art, and its items are the default pack's."""
    run(tessera, "assets", "--pack", OUR_PACKS["default"], "--version", version, "--out", out)


def play_scenario(args: argparse.Namespace, pack: Path, work: Path) -> None:
    need_client()
    options: Words = ["--pack", pack, "--store", work / "store.db"]
    start = ["--position", "160,54,7"] if args.pack == "yurots" else []  # its map has no temple
    character = ["--character", "Alice", *start]
    run(args.tessera, "account", "add", "111111", "--password", "secret", *character, *options)
    if args.case == "hunt":
        options += ["--set", "rates.experience=10"]  # so that one kill makes a level
    rig = ROOT / "tools/realclient"
    command: Words = [rig / "realclient", rig / f"scenarios/{args.case}.txt", "--version", args.version]
    command += ["--host", HOST, "--out", args.out, "--account", "111111", "--character", "Alice"]
    command += ["--password", "wrong" if args.case == "refused" else "secret"]
    if args.art:
        (work / "clients" / args.version).mkdir(parents=True)
        items = shutil.copy(corpus_pack(args.art) / "items/items.otb", work / "clients" / args.version)
        options += ["--set", f"clients.folder={work / 'clients'}"]
        command += ["--otb", items]
    elif args.pack in PACKS:
        command += ["--otb", pack / "items/items.otb"]
    else:
        write_assets(args.tessera, args.version, work / "assets")
        command += ["--assets", work / "assets"]
    with serving(args.tessera, options, args.out) as (port, _):
        run(*command, "--port", str(port))


def play_together(args: argparse.Namespace, pack: Path, work: Path) -> None:
    """Two clients at once, each with its half of the story."""
    need_client()
    options: Words = ["--pack", pack, "--store", work / "store.db", "--set", "houses.price_per_tile=0"]
    options += ["--set", "houses.rent_period=0s", "--set", "flood.lines=0"]
    write_assets(args.tessera, VERSION, work / "assets")
    partners = {"Alice": "Bruno", "Bruno": "Alice"}
    for name, start in zip(partners, ["104,117,7", "105,117,7"], strict=True):
        shutil.rmtree(args.out / name, ignore_errors=True)
        character = ["--character", name, "--position", start]
        run(args.tessera, "account", "add", name, "--password", "secret", *character, *options)
    rig = ROOT / "tools/realclient"
    with serving(args.tessera, options, args.out) as (port, _):
        clients = []
        for name, partner in partners.items():
            command: Words = [rig / "realclient", rig / f"scenarios/together_{name.lower()}.txt"]
            command += ["--version", VERSION, "--host", HOST, "--port", str(port), "--patience", "20"]
            command += ["--account", name, "--password", "secret", "--character", name]
            command += ["--assets", work / "assets"]
            command += ["--out", args.out / name, "--partner", args.out / partner]
            clients.append(subprocess.Popen(command))
        if any(statuses := [client.wait() for client in clients]):
            sys.exit(f"the clients exited with the statuses {statuses}")


def play_load(args: argparse.Namespace, pack: Path, work: Path) -> None:
    options: Words = ["--pack", pack, "--store", work / "store.db", "--set", "profile=bench"]
    run(ROOT / "tools/loadgen/make_rosters.py", pack, work)
    roster = work / "crowd.csv"
    roster.write_text("".join(roster.read_text().splitlines(keepends=True)[: 1 + BOTS]))
    run(args.tessera, "account", "import", roster, *options)
    command: Words = [args.loadgen, "--items", pack / "items/items.otb", "--roster", roster]
    command += ["--workload", "crowd", "--warmup", "0", "--seconds", "2", "--host", HOST]
    with serving(args.tessera, options, args.out) as (port, pid):
        command += ["--port", str(port + 1), "--server-pid", str(pid)]
        done = subprocess.run(command, stdout=subprocess.PIPE, text=True)
        print(done.stdout, flush=True)
        if done.returncode:
            sys.exit(f"loadgen exited with status {done.returncode}")
        # Bots that are never answered also stay to the end.
        report = json.loads(done.stdout)
        for kind in ("steps", "lines", "watched"):
            if report[kind]["confirmed"] == 0:
                sys.exit(f"{kind}: the server confirmed none")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tessera", type=Path, required=True)
    parser.add_argument("--loadgen", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True, help="the folder for logs and screenshots")
    parser.add_argument("pack", choices=[*OUR_PACKS, *PACKS])
    parser.add_argument("--art", choices=list(PACKS), help="the client has that pack's version and items")
    parser.add_argument("case", help="a scenario's name, `together` or `load`")
    args = parser.parse_args()

    pack = corpus_pack(args.pack) if args.pack in PACKS else OUR_PACKS[args.pack]
    args.version = PACKS[args.art or args.pack][1] if args.art or args.pack in PACKS else VERSION
    args.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="tessera-peers-") as work:
        {"load": play_load, "together": play_together}.get(args.case, play_scenario)(args, pack, Path(work))


if __name__ == "__main__":
    main()
