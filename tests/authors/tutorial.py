#!/usr/bin/python3
"""Usage: tutorial.py PAGE

Follows a page of the manual in an empty folder, block by block:
  ```lua or ```yaml   is saved under the path in the comment on its first line
  ```console          each "$ " line is run, and must print the lines under it, where "..." is any text

A command must succeed, unless a line under it starts with "error" or "FAIL". `tessera serve` runs on,
on a port of its own, and a console block with no command holds lines that it must come to log.
"""

import os
import re
import shlex
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

BINARY = Path(os.environ.get("TESSERA_BINARY", "build/release/tessera")).resolve()
PATIENCE_SECONDS = 120


def missing(lines: list[str], output: str) -> list[str]:
    patterns = {line: ".*".join(map(re.escape, line.strip().split("..."))) for line in lines}
    return [line for line, pattern in patterns.items() if not re.search(pattern, output)]


def free_port() -> int:
    """The first of a server's ten, below those that the system hands out."""
    for first in range(20_000 + os.getpid() % 1000 * 10, 32_000, 10):
        with ExitStack() as held:
            try:
                for port in range(first, first + 10):
                    held.enter_context(socket.create_server(("127.0.0.1", port)))
            except OSError:
                continue
            return first
    sys.exit("no ten ports are free")


class Reader:
    def __init__(self, folder: Path, cleanup: ExitStack) -> None:
        self.folder = folder
        self.cleanup = cleanup
        self.log = folder / "serve.log"
        self.server: subprocess.Popen[bytes] | None = None
        self.commands = 0

    def save(self, text: str) -> None:
        named = re.match(r"(?:--|#) (\S+\.(?:lua|yaml))\n", text)
        if not named:
            sys.exit(f"this block does not say which file it is:\n{text}")
        path = self.folder / named[1]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def run(self, command: str, shown: list[str]) -> None:
        program, *arguments = shlex.split(command, comments=True)
        if program != "tessera":
            sys.exit(f"$ {command}\nis no command of tessera")
        self.commands += 1
        if arguments[0] == "serve":
            with self.log.open("w") as log:
                self.server = subprocess.Popen(
                    [BINARY, *arguments, "--port", str(free_port())], cwd=self.folder, stderr=log
                )
            self.cleanup.enter_context(self.server)
            self.cleanup.callback(self.server.terminate)
            self.await_log(shown)
            return
        finished = subprocess.run(
            [BINARY, *arguments],
            cwd=self.folder,
            capture_output=True,
            text=True,
            check=False,
            timeout=PATIENCE_SECONDS,
        )
        output = finished.stdout + finished.stderr
        status = int(any(line.startswith(("error", "FAIL")) for line in shown))
        lacking = missing(shown, output)
        if finished.returncode != status or lacking:
            sys.exit(f"$ {command}\nended with {finished.returncode}, without {lacking}:\n{output}")

    def await_log(self, shown: list[str]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while lacking := missing(shown, self.log.read_text()):
            if not self.server or self.server.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"the server did not log {lacking}:\n{self.log.read_text()}")
            time.sleep(0.05)

    def follow(self, language: str, text: str) -> None:
        if language in ("lua", "yaml"):
            self.save(text)
        elif language != "console":
            sys.exit(f"this block would go untested:\n{text}")
        elif not text.startswith("$ "):
            self.await_log(text.splitlines())
        else:
            for part in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
                command, *shown = part.splitlines()
                self.run(command, shown)


def main() -> None:
    blocks = re.findall(r"^```(\w*)\n(.*?)^```$", Path(sys.argv[1]).read_text(), re.MULTILINE | re.DOTALL)
    with ExitStack() as cleanup:
        reader = Reader(Path(cleanup.enter_context(tempfile.TemporaryDirectory())), cleanup)
        for language, text in blocks:
            reader.follow(language, text)
    if reader.commands == 0:
        sys.exit("the page has no command")
    print(f"{len(blocks)} blocks, {reader.commands} commands")


if __name__ == "__main__":
    main()
