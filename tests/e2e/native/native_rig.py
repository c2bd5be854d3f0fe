"""The real program on loopback, with certificates and the Python of the .proto files."""

import atexit
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
HARBOUR = ROOT / "tests/packs/harbour"
BINARY = os.environ.get("TESSERA_BINARY", str(ROOT / "build/release/tessera"))
WORK = Path(tempfile.mkdtemp(prefix="tessera-native-"))
atexit.register(shutil.rmtree, WORK)
HOST = "127.0.0.1"
PATIENCE = 60  # seconds; only a failing test waits them out
# All tests come from one address, and most are not about that.
BASE = (
    "accounts.hash_memory_kib=8",
    "accounts.hash_passes=1",
    "net.connections_per_address=0",
    "net.connects_per_minute=0",
)


def tessera(*words: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([BINARY, *words], stdin=subprocess.DEVNULL, capture_output=True, text=True)


def await_truth(holds: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline, "it did not come about"
        time.sleep(0.05)


def folder_of(files: Mapping[str, bytes | str]) -> Path:
    folder = Path(tempfile.mkdtemp(dir=WORK))
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def run(*command: str | Path) -> None:
    done = subprocess.run(command, cwd=WORK, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode != 0:
        raise RuntimeError(f"{command}: {done.stderr}")


PROTOS = ROOT / "protocol/native"
run("protoc", "-I", PROTOS, f"--python_out={WORK}", *PROTOS.glob("*.proto"))
sys.path.append(str(WORK))
session = import_module("session_pb2")
art = import_module("art_pb2")


def options(settings: tuple[str, ...], pack: Path = HARBOUR) -> list[str]:
    return ["--pack", str(pack), *(f"--set={setting}" for setting in BASE + settings)]


@cache
def certificates() -> tuple[str, ...]:
    """Writes root.pem, leaf.key, and chain.pem with the two certificates between. Gives the settings."""
    signer: list[str] = []
    for name in ("root", "middle", "leaf"):
        command = [
            "openssl",
            "req",
            "-x509",
            "-newkey",
            "ec",
            "-pkeyopt",
            "ec_paramgen_curve:P-256",
            "-nodes",
        ]
        command += ["-subj", f"/CN={name}", "-keyout", f"{name}.key", "-out", f"{name}.pem"]
        run(*command, *signer, "-addext", f"subjectAltName=IP:{HOST}")
        signer = ["-CA", f"{name}.pem", "-CAkey", f"{name}.key"]
    (WORK / "chain.pem").write_text((WORK / "leaf.pem").read_text() + (WORK / "middle.pem").read_text())
    return f"tls.certificate={WORK}/chain.pem", f"tls.key={WORK}/leaf.key"


@cache
def first_store() -> Path:
    """Its accounts ann, bob and cid have the password "secret", and the characters Ann, Bob and Cid."""
    (WORK / "first").mkdir()
    (WORK / "roster.csv").write_text("ann,secret,Ann\nbob,secret,Bob\ncid,secret,Cid\n")
    run(BINARY, "account", "import", "roster.csv", "--store", "first/world.db", *options(()))
    return WORK / "first"


class BootError(Exception):
    """With the server's status and its log."""


class Server:
    def __init__(self, *settings: str, pack: Path = HARBOUR) -> None:
        self.has_tls = any(setting.startswith("tls.") for setting in settings)
        self.ready = '"ready"' if "log.format=json" in settings else "ready\n"
        self.folder = Path(tempfile.mkdtemp(dir=WORK))
        shutil.copytree(first_store(), self.folder, dirs_exist_ok=True)
        self.options = [*options(settings, pack), "--store", str(self.folder / "world.db")]
        self.start()

    def start(self) -> None:
        # Tests run side by side, so a port may turn out to be taken.
        for _ in range(20):
            self.port = random.randrange(20_000, 30_000, 10)
            with (self.folder / "log").open("w") as log:
                command = [BINARY, "serve", "--port", str(self.port), *self.options]
                self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
            if self.wait_for_log(self.ready):
                return
            self.process.kill()
            if "cannot listen" not in self.log():
                break
        raise BootError(self.process.wait(), self.log())

    def log(self) -> str:
        return (self.folder / "log").read_text()

    def wait_for_log(self, part: str, start: int = 0) -> bool:
        deadline = time.monotonic() + PATIENCE
        while part not in self.log()[start:] and self.process.poll() is None and time.monotonic() < deadline:
            time.sleep(0.005)
        return part in self.log()[start:]

    @contextmanager
    def logging(self, part: str) -> Iterator[None]:
        """Expects that what is done within leads to a new line with that text."""
        start = len(self.log())
        yield
        assert self.wait_for_log(part, start), f"{part!r} is not in:\n{self.log()[start:]}"

    def account(self, *words: str) -> None:
        run(BINARY, "account", *words, *self.options)

    def restart(self, by_crash: bool = False) -> None:
        """On the same store, and another port."""
        if by_crash:
            self.process.kill()
            self.process.wait()
        else:
            self.stop()
        self.start()

    def stop(self) -> None:
        """Expects a clean exit, which under a sanitizer also means no report."""
        self.process.terminate()
        try:
            assert self.process.wait(PATIENCE) == 0 and " error " not in self.log(), self.log()
        finally:
            self.process.kill()


@cache
def serve(*settings: str) -> Server:
    """A module's tests share the servers of equal settings."""
    server = Server(*settings)
    unittest.addModuleCleanup(server.stop)
    unittest.addModuleCleanup(serve.cache_clear)
    return server
