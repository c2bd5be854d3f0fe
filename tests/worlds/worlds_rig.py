"""PostgreSQL, worlds and gateways as real programs on loopback, and the classic bot."""

import atexit
import csv
import json
import os
import pwd
import random
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
BUILD = HERE.parents[1] / "build/release"
BINARY = os.environ.get("TESSERA_BINARY", str(BUILD / "tessera"))
VISITOR = os.environ.get("TESSERA_VISITOR", str(BUILD / "tests/worlds/visitor"))
PACK = HERE / "pack"
HOST = "127.0.0.1"
PATIENCE = 60  # seconds; only a failing test waits them out
PASSWORD = "known-to-no-log"  # of the database
WORK = Path(tempfile.mkdtemp(prefix="tessera-worlds-"))
atexit.register(shutil.rmtree, WORK)
# No limit in time is short enough for a busy machine to reach it. A test that is about one sets its own.
BASE = (
    "accounts.hash_memory_kib=8",
    "accounts.hash_passes=1",
    "accounts.failures_max=0",
    "net.connections_per_address=0",
    "net.connects_per_minute=0",
    "net.handshake_timeout=1m",
    "net.silence_timeout=10m",
    "membership.poll_interval=50ms",
    "store.interval=20ms",
    "store.unsaved_time_max=10m",
    "worlds.offline_after=1h",
    "worlds.poll_interval=30ms",
    "worlds.timeout=1m",
)
ENVIRONMENT = {k: v for k, v in os.environ.items() if not k.startswith(("PG", "TESSERA_"))} | {
    "PGPASSWORD": PASSWORD
}
serial = count()


def await_truth(holds: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline, "it did not come about"
        time.sleep(0.02)


def free_ports() -> int:
    """The first of ten. Other tests take theirs below 30,000, and the system its own above 32,767."""
    while True:
        first = random.randrange(30_000, 32_700, 10)
        # One that no program uses is held to the end, so the ten stay free while their program is down.
        claim = socket.socket()
        atexit.register(claim.close)
        with suppress(OSError):
            claim.bind((HOST, first + 5))
            for port in {*range(first, first + 10)} - {first + 5}:
                socket.create_server((HOST, port)).close()
            return first


class Postgres:
    """A server of its own, which asks for the password."""

    def __init__(self) -> None:
        # Debian keeps these programs off the path.
        folders = [*map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"))), os.environ["PATH"]]
        initdb = shutil.which("initdb", path=os.pathsep.join(folders))
        assert initdb, "PostgreSQL is not installed: run tools/setup"
        self.programs = Path(initdb).resolve().parent
        self.folder = Path(tempfile.mkdtemp(prefix="tessera-postgres-"))
        self.owner: dict[str, Any] = {"cwd": self.folder, "env": ENVIRONMENT}
        if os.geteuid() == 0:  # as whom it does not run
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            self.owner |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        (self.folder / "password").write_text(PASSWORD)
        (self.folder / "password").chmod(0o644)
        options = ["-U", "tessera", "--pwfile=password", "--auth=scram-sha-256", "--no-sync", "-E", "UTF8"]
        subprocess.run(
            [initdb, *options, "--locale=C", "data"], check=True, capture_output=True, **self.owner
        )
        self.port = free_ports()
        self.start()

    def start(self) -> None:
        # Only processes are killed, so nothing needs to reach the disk.
        settings = ["-h", HOST, "-p", str(self.port), "-k", "", "-F"]
        with (WORK / "postgres.log").open("a") as log:
            command = [str(self.programs / "postgres"), "-D", "data", *settings]
            self.process = subprocess.Popen(command, stdout=log, stderr=log, **self.owner)
        await_truth(lambda: self.process.poll() is not None or self.psql("postgres", "").returncode == 0)
        assert self.process.poll() is None, (WORK / "postgres.log").read_text()

    def signal_all(self, number: int) -> list[int]:
        """To the server and its children, which it gives."""
        self.process.send_signal(signal.SIGSTOP)  # so that it starts no more
        listed = subprocess.run(["ps", "-o", "pid=", "--ppid", str(self.process.pid)], capture_output=True)
        children = [int(pid) for pid in listed.stdout.split()]
        for pid in (*children, self.process.pid):
            with suppress(ProcessLookupError):
                os.kill(pid, number)
        return children

    def kill(self) -> None:
        children = self.signal_all(signal.SIGKILL)
        self.process.wait()

        def is_gone(pid: int) -> bool:
            with suppress(FileNotFoundError, ProcessLookupError):
                return "zombie" in Path(f"/proc/{pid}/status").read_text()
            return True

        await_truth(lambda: all(map(is_gone, children)))

    @contextmanager
    def killed(self) -> Iterator[None]:
        self.kill()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Its connections stay open, and nothing is answered."""
        self.signal_all(signal.SIGSTOP)
        try:
            yield
        finally:
            self.signal_all(signal.SIGCONT)

    def remove(self) -> None:
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()
        shutil.rmtree(self.folder)

    def address(self, database: str) -> str:
        return f"postgresql://tessera@{HOST}:{self.port}/{database}"

    def psql(self, database: str, sql: str) -> subprocess.CompletedProcess[str]:
        command = [str(self.programs / "psql"), "-XAtq", "-d", self.address(database), "-c", sql]
        return subprocess.run(command, capture_output=True, text=True, env=ENVIRONMENT)


@cache
def postgres() -> Postgres:
    server = Postgres()
    unittest.addModuleCleanup(server.remove)
    unittest.addModuleCleanup(postgres.cache_clear)
    return server


def command_line(words: tuple[str | Path, ...], settings: tuple[str, ...], pack: Path = PACK) -> list[str]:
    return [BINARY, *map(str, words), "--pack", str(pack), *(f"--set={each}" for each in BASE + settings)]


def tessera(*words: str | Path, settings: tuple[str, ...] = ()) -> subprocess.CompletedProcess[str]:
    command = command_line(words, settings)
    done = subprocess.run(
        command, input="", capture_output=True, text=True, env=ENVIRONMENT, cwd=WORK, timeout=PATIENCE * 2
    )
    assert PASSWORD not in done.stdout + done.stderr, done
    return done


def must(done: subprocess.CompletedProcess[str]) -> str:
    assert done.returncode == 0, done.stderr
    return done.stdout


def failure(done: subprocess.CompletedProcess[str]) -> str:
    assert done.returncode == 1, done
    return done.stderr


class Program:
    """A world or a gateway. It keeps its ports over a restart."""

    def __init__(
        self,
        *words: str | Path,
        settings: tuple[str, ...],
        pack: Path = PACK,
        environment: dict[str, str] = ENVIRONMENT,
    ) -> None:
        self.environment = environment
        self.port = free_ports()
        self.command = command_line((*words, "--port", str(self.port)), settings, pack)
        self.log_file = WORK / f"{next(serial)}.log"
        self.log_file.touch()
        self.start()

    def start(self, *settings: str) -> None:
        """Those settings are for this run alone."""
        boots = self.log().count(" ready\n")
        command = [*self.command, *(f"--set={each}" for each in settings)]
        with self.log_file.open("a") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=self.environment, cwd=WORK)
        unittest.addModuleCleanup(self.kill)
        await_truth(lambda: self.log().count(" ready\n") > boots or self.process.poll() is not None)
        assert self.process.poll() is None, self.log()

    def log(self) -> str:
        text = self.log_file.read_text()
        assert PASSWORD not in text, text
        return text

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def stop(self) -> None:
        self.process.terminate()
        assert self.process.wait(PATIENCE) == 0, self.log()

    def probe(self, path: str) -> int:
        connection = HTTPConnection(HOST, self.port + 9, timeout=PATIENCE)
        connection.request("GET", path)
        status = connection.getresponse().status
        connection.close()
        return status


class Realm:
    """An empty database, and the programs on it."""

    def __init__(self, *settings: str) -> None:
        self.database = f"realm{next(serial)}"
        must(postgres().psql("postgres", f"CREATE DATABASE {self.database}"))
        self.settings = (f"worlds.database={postgres().address(self.database)}", *settings)

    def sql(self, sql: str) -> str:
        return must(postgres().psql(self.database, sql)).strip()

    def run(self, *words: str | Path, world: str = "") -> subprocess.CompletedProcess[str]:
        return tessera(*words, settings=(*self.settings, f"worlds.name={world}"))

    def table(self, *words: str) -> list[dict[str, str]]:
        return list(csv.DictReader(must(self.run(*words, "--csv")).splitlines()))

    def add(self, account: str, **worlds: str) -> None:
        """With the password "secret", and a character on each world that is given."""
        for character, world in worlds.items():
            must(self.run("world", "add", world))
            must(
                self.run(
                    "account", "add", account, "--password=secret", "--character", character, world=world
                )
            )

    def store(self, world: str) -> Path:
        return WORK / f"{self.database}-{world}.db"

    def world(self, name: str, *settings: str, pack: Path = PACK) -> Program:
        own = (*self.settings, f"worlds.name={name}", *settings)
        return Program("serve", "--store", self.store(name), settings=own, pack=pack)

    def gateway(self, *settings: str) -> Program:
        return Program("gateway", settings=self.settings + settings)


@cache
def item_types() -> Path:
    must(tessera("assets", "--version", "1098", "--out", WORK / "assets"))
    return WORK / "assets/Tibia.dat"


class Visitor:
    """A classic client. Its answers are as visitor.cpp gives them."""

    def __init__(self, account: str, version: int = 1098, password: str = "secret") -> None:
        self.credentials = {"account": account, "password": password}
        command = [VISITOR, str(version), str(item_types())]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        unittest.addModuleCleanup(self.process.communicate)

    def order(self, verb: str, **fields: object) -> Any:
        assert self.process.stdin and self.process.stdout
        print(json.dumps({"do": verb} | self.credentials | fields), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def ask(self, server: Program) -> Any:
        return self.order("list", port=server.port)

    def log_in(self, server: Program, character: str) -> "Visitor":
        listed = self.ask(server)
        assert character in listed.get("characters", ()), listed
        port = listed["characters"][character]["port"]
        answer = self.order("enter", port=port, character=character, key=listed["key"])
        assert answer == {"entered": character}, answer
        return self

    def say(self, text: str, awaited: str = "Done.") -> None:
        answer = self.order("say", text=text, **{"await": awaited})
        assert "broken" not in answer, answer

    def still_plays(self) -> bool:
        return "broken" not in self.order("say", text=f"line {next(serial)}")

    def log_out(self) -> None:
        assert "broken" not in self.order("leave")
