"""Starts Tessera and TFS on loopback with the same characters, and runs the load generator against them."""

import csv
import json
import os
import random
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
HOST = "127.0.0.1"
PORTS = 10
MB = 1 << 20
P99_MAX_MS = 100
ON_TIME_MIN = 0.97

Words = list[str | Path]
Report = dict[str, Any]


def run(*command: str | Path, feed: str | None = None) -> str:
    done = subprocess.run(command, input=feed, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{Path(command[0]).name} exited with status {done.returncode}\n{done.stderr}{done.stdout}")
    return done.stdout


def free_port() -> int:
    for first in random.sample(range(20000, 32000, PORTS), 100):
        with ExitStack() as sockets:
            try:
                for port in range(first, first + PORTS):
                    sockets.enter_context(socket.socket()).bind((HOST, port))
            except OSError:
                continue
            return first
    sys.exit("found no free port")


@dataclass
class Server:
    pid: int
    game_port: int
    boot_seconds: float
    log: Path

    def resident_mb(self) -> float:
        return int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / MB


@contextmanager
def started(command: Words, folder: Path, port: int, is_ready: Callable[[str], bool]) -> Iterator[Server]:
    """`is_ready` is given the log. The process is killed at the end: its data is scratch."""
    log, start = folder / f"{Path(command[0]).name}.log", time.monotonic()
    with log.open("w") as file:
        process = subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=file, stderr=file)
    try:
        while not is_ready(log.read_text(errors="replace")):
            if process.poll() is not None or time.monotonic() > start + 300:
                sys.exit(f"{command[0]} did not become ready:\n{log.read_text(errors='replace')[-2000:]}")
            time.sleep(0.01)
        yield Server(process.pid, port, time.monotonic() - start, log)
        if process.poll() is not None:
            sys.exit(f"{command[0]} ended by itself:\n{log.read_text(errors='replace')[-2000:]}")
    finally:
        process.kill()
        process.wait()


def write_roster(path: Path, rows: Sequence[dict[str, str]]) -> Path:
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
    return path


def read_roster(path: Path) -> list[dict[str, str]]:
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


@dataclass
class Rig:
    """`data` is TFS 1.4.2's data folder, and `work` is scratch."""

    tessera: Path
    loadgen: Path
    data: Path
    work: Path

    def __post_init__(self) -> None:
        run(ROOT / "tools/loadgen/make_rosters.py", self.data, self.work / "rosters")
        self.store = self.work / "store.db"

    def roster(self, workload: str, bots: int) -> Path:
        rows = read_roster(self.work / f"rosters/{workload}.csv")
        if len(rows) < bots:
            sys.exit(f"the map has room for only {len(rows)} bots of {workload}")
        return write_roster(self.work / f"{workload}-{bots}.csv", rows[:bots])

    def options(self, settings: Sequence[str] = (), data: Path | None = None) -> Words:
        words: Words = ["--pack", data or self.data, "--store", self.store, "--set", "profile=bench"]
        return words + [word for setting in settings for word in ("--set", setting)]

    def new_store(self, *rosters: Path, settings: Sequence[str] = ()) -> None:
        for file in self.work.glob("store.db*"):
            file.unlink()
        for roster in rosters:
            run(self.tessera, "account", "import", roster, *self.options(settings))

    @contextmanager
    def serving(self, settings: Sequence[str] = (), data: Path | None = None) -> Iterator[Server]:
        port = free_port()
        command: Words = [self.tessera, "serve", "--bind", HOST, "--port", str(port)]
        with started(
            command + self.options(settings, data), self.work, port + 1, lambda log: "ready\n" in log
        ) as server:
            yield server

    def bots(self, server: Server, roster: Path, workload: str, **options: int) -> "subprocess.Popen[str]":
        """It writes one line to its stderr when it begins to measure."""
        command: Words = [self.loadgen, "--items", self.data / "items/items.otb", "--roster", roster]
        command += ["--workload", workload, "--port", str(server.game_port), "--server-pid", str(server.pid)]
        for name, value in options.items():
            command += ["--" + name.replace("_", "-"), str(value)]
        return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)

    def play(self, server: Server, roster: Path, workload: str, **options: int) -> Report:
        return report_of(self.bots(server, roster, workload, **options))


def await_measuring(bots: "subprocess.Popen[str]") -> None:
    if bots.stderr is None or (line := bots.stderr.readline()) != "measuring\n":
        sys.exit(f"loadgen did not begin: {line}")


def report_of(bots: "subprocess.Popen[str]", may_fail: bool = False) -> Report:
    output, errors = bots.communicate()
    if bots.returncode > int(may_fail):
        sys.exit(f"loadgen exited with status {bots.returncode}\n{errors}{output}")
    report: Report = json.loads(output)
    return report


class Tfs:
    """A built TFS, with a MariaDB of its own that listens on no port. Its folder is only read."""

    def __init__(self, folder: Path, work: Path, cleanup: ExitStack) -> None:
        self.folder, self.work = folder, work / "tfs"
        programs = [path for path in (folder / "tfs", folder / "build/tfs") if path.is_file()]
        if not programs or not (folder / "schema.sql").is_file():
            sys.exit(f"{folder} must hold schema.sql, and tfs or build/tfs")
        self.program = programs[0]
        path = os.environ["PATH"] + ":/usr/sbin"
        daemon = shutil.which("mariadbd", path=path) or sys.exit("mariadbd is not installed")
        self.work.mkdir()
        self.socket = self.work / "mariadb.sock"
        own = [
            "--no-defaults",
            f"--datadir={self.work / 'tables'}",
            *(["--user=root"] if os.getuid() == 0 else []),
        ]
        run("mariadb-install-db", *own, "--auth-root-authentication-method=normal", "--skip-test-db")
        command: Words = [daemon, *own, f"--socket={self.socket}", "--skip-networking"]
        cleanup.enter_context(started(command, self.work, 0, lambda log: "ready for connections" in log))
        shutil.copy(folder / "key.pem", self.work)

    def sql(self, text: str) -> None:
        run("mariadb", "--no-defaults", f"--socket={self.socket}", "--user=root", feed=text)

    @contextmanager
    def serving(self, *rosters: Path, data: Path | None = None) -> Iterator[Server]:
        """On a new database."""
        characters = run(ROOT / "tools/loadgen/roster_to_sql.py", *rosters) if rosters else ""
        schema = (self.folder / "schema.sql").read_text()
        self.sql(f"DROP DATABASE IF EXISTS tfs; CREATE DATABASE tfs; USE tfs;\n{schema}\n{characters}")
        (self.work / "data").unlink(missing_ok=True)
        (self.work / "data").symlink_to(data or self.folder / "data")
        port = free_port()
        settings = {
            "ip": HOST,
            "bindOnlyGlobalAddress": True,
            "loginProtocolPort": port,
            "statusProtocolPort": port,
            "gameProtocolPort": port + 1,
            "maxPlayers": 0,
            "showPlayerLogInConsole": False,
            "mysqlHost": "localhost",
            "mysqlSock": str(self.socket),
            "mysqlUser": "root",
            "mysqlDatabase": "tfs",
        }
        lines = [f"{name} = {json.dumps(value)}" for name, value in settings.items()]
        (self.work / "config.lua").write_text(
            "\n".join([(self.folder / "config.lua.dist").read_text(), *lines])
        )
        with started([self.program], self.work, port + 1, lambda log: "Server Online" in log) as server:
            yield server
