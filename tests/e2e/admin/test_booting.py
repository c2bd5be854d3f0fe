"""Settings from the environment, boots that cannot be, and one that is slow."""

import os
import random
import resource
import socket
import subprocess
import threading
import unittest
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from admin_rig import Daemon
from native_rig import BINARY, HARBOUR, HOST, PATIENCE, certificates, folder_of, options


def run(*words: str, **more: Any) -> subprocess.CompletedProcess[str]:
    return subprocess.run([BINARY, *words], capture_output=True, text=True, timeout=PATIENCE, **more)


@contextmanager
def own_ports() -> Iterator[int]:
    """The first of ten that are free. The sixth, which no program uses, is held as tests/worlds holds it."""
    while True:
        first = random.randrange(30_000, 32_700, 10)
        with suppress(OSError), ExitStack() as sockets:
            held = [sockets.enter_context(socket.create_server((HOST, first + n))) for n in range(10)]
            claim = held[5].dup()
            break
    with claim:
        yield first


class Booting(unittest.TestCase):
    def test_the_environment_lies_between_the_file_and_the_flags(self) -> None:
        file = folder_of({"a.yaml": "net: {motd: file, world_name: file, public_address: file}"}) / "a.yaml"
        variables = {
            "CONFIG": str(file),
            "PACK": str(HARBOUR),
            "NET_WORLD_NAME": "a=b",
            "NET_MOTD": "environment",
            "NATIVE_PORTS_TCP": "false",
            "SYSTEMS_OFF": "[yelling]",
            "NET_MODT": "x",
            "SERVER_PORT": "tcp://10.0.0.1:7171",
            "SERVER_SERVICE_HOST": "10.0.0.1",
        }
        environment = os.environ | {f"TESSERA_{name}": value for name, value in variables.items()}
        shown = run("config", "--given", "--set", "net.motd=flag", env=environment)
        for line in (
            f'public_address: "file"  # {file}:1',
            'world_name: "a=b"  # $TESSERA_NET_WORLD_NAME',
            'motd: "flag"  # --set',
            "tcp: false  # $TESSERA_NATIVE_PORTS_TCP",
            'off: ["yelling"]',
        ):
            self.assertIn(line, shown.stdout)
        self.assertRegex(shown.stderr, r'^[^\n]*TESSERA_NET_MODT[^\n]*"TESSERA_NET_MOTD"\?\n$')
        wrong = run("config", env=os.environ | {"TESSERA_SERVER_PORT": "many"})
        self.assertEqual(wrong.returncode, 1)
        self.assertRegex(wrong.stderr, r"\$TESSERA_SERVER_PORT.*server.port")

    def test_secrets_are_not_printed(self) -> None:
        secrets = "admin.token=hush-hush-hush-hush", "worlds.database=postgresql://ann:hush@localhost/tessera"
        shown = run("config", *(f"--set={each}" for each in secrets))
        self.assertNotIn("hush", shown.stdout)
        self.assertIn("# token is a secret, from --set admin.token\n", shown.stdout)
        file = folder_of({"a.yaml": run("config", "--given", f"--set={secrets[0]}").stdout}) / "a.yaml"
        self.assertEqual(run("config", "--config", str(file)).returncode, 0)

    def test_config_refuses_what_serve_refuses(self) -> None:
        folder = folder_of({})
        shared = "worlds.database=host=127.0.0.1 port=1"
        for settings, cause in [
            (("admin.token=short",), "admin.token must have at least 16"),
            (certificates()[:1], "tls.key is needed too"),
            ((certificates()[0], f"tls.key={folder}/absent"), "tls.key: cannot read"),
            (("net.public_address=example.org:7171",), "with no port"),
            (("server.bind=nowhere",), "no IP address"),
            (("proxy.trusted=[nowhere]",), "proxy.trusted"),
            ((shared, "worlds.name=a b"), "letters of ASCII"),
            ((shared, "worlds.offline_after=1s"), "at least twice"),
        ]:
            for command in "config", "serve":
                done = run(command, *options(settings), "--store", f"{folder}/world.db")
                self.assertEqual((done.returncode, cause in done.stderr), (1, True), done)
        sound = run("config", *options((*certificates(), "admin.token=sixteen-letters!")), cwd=folder_of({}))
        self.assertEqual((sound.returncode, sound.stderr), (0, ""))

    def test_what_keeps_it_from_serving_gets_one_line(self) -> None:
        folder = folder_of({"file": ""})
        with own_ports() as busy, own_ports() as idle, socket.create_server((HOST, busy + 7)):
            port, free = ["--port", str(busy)], ["--port", str(idle)]
            for words, files, cause in [
                (port, 20_000, "admin server cannot listen on .* Address already in use"),
                ([*port, "--store", f"{folder}/file/world.db"], 20_000, "file/world.db"),
                (free, 200, "limit on open files is 200, and net.connections_max needs 10064"),
                ([*free, "--set", "net.connections_max=5000"], 4096, "limit on open files is 4096"),
            ]:
                most = min(files, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
                done = run(
                    *("serve", *options(()), "--store", f"{folder}/world.db", *words),
                    preexec_fn=lambda most=most: resource.setrlimit(resource.RLIMIT_NOFILE, (most, most)),
                )
                errors = [line for line in done.stderr.splitlines() if " error " in line]
                self.assertEqual((done.returncode, len(errors)), (1, 1), done.stderr)
                self.assertRegex(errors[0], cause)
        unlogged = run("serve", *options((f"log.file={folder}/file/log",)), "--store", f"{folder}/world.db")
        self.assertRegex(unlogged.stderr, "log.file: .*file/log")

    def test_a_long_load_says_what_it_is_at(self) -> None:
        daemon = Daemon(self)
        daemon.stop()
        # A pipe in place of the settings keeps the boot waiting.
        settings = daemon.folder / "settings.yaml"
        os.mkfifo(settings)
        daemon.options += ["--config", str(settings)]

        is_up = threading.Event()
        self.addCleanup(is_up.set)

        # A boot is tried again if its port is taken.
        def feed() -> None:
            fed = daemon.process
            while not is_up.wait(0.05):
                if (booting := daemon.process) is not fed and "still " in daemon.log():
                    fed = booting
                    settings.write_text("{}")

        threading.Thread(target=feed, daemon=True).start()
        daemon.start()
        self.assertRegex(daemon.log(), r"info still starting after \d+ s")
