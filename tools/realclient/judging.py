"""Follows the client's log and the Lua module's reports to a verdict."""

import argparse
import json
import queue
import re
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from display import screenshot
from scenario import Step
from verdict import Verdict

# Any other ERROR or WARNING in the client's log fails the run. These are not the server's doing.
HARMLESS = [
    r"Unable to send extended opcode 1, ",  # it offers its locale to every server
    # Parsed well; its interface shows them nowhere.
    r"Unhandled onTextMessage message mode (39|40|41|50):",
    r"unable to open audio device|unable to create audio context",
]


def lines_of(process: subprocess.Popen[bytes], seconds: float) -> Iterator[str]:
    lines: queue.Queue[str | None] = queue.Queue()
    deadline = time.monotonic() + seconds

    def pump() -> None:
        for line in process.stdout or ():
            lines.put(line.decode("latin-1").rstrip())
        lines.put(None)

    threading.Thread(target=pump, daemon=True).start()
    while (left := deadline - time.monotonic()) > 0:
        try:
            line = lines.get(timeout=left)
        except queue.Empty:
            break
        if line is None:
            return
        yield line
    raise TimeoutError


def judge(
    process: subprocess.Popen[bytes],
    args: argparse.Namespace,
    steps: list[Step],
    work: Path,
    out: Path,
    log: TextIO,
    packets: TextIO,
) -> str:
    """Follows the client's output to the end. Returns the summary of a pass, or raises a Verdict."""
    harmless = re.compile("|".join(HARMLESS + args.allow))
    doing, opcodes, messages = None, set(), 0

    def failure(reason: str) -> Verdict:
        screenshot(work, out / "failure.png")
        return Verdict("FAIL", f"{doing or 'loading'}: {reason}")

    try:
        for line in (lines := lines_of(process, args.timeout)):
            if not line.startswith("@realclient "):
                print(line, file=log)
                if re.match(r"(FATAL )?ERROR|WARNING", line) and not harmless.search(line):
                    verdict = failure("client log: " + line)
                    process.kill()
                    rest = [more for more in lines if not more.startswith("@realclient ")]
                    print(*rest, sep="\n", file=log)
                    verdict.reason += " " + rest[0] if line.endswith(":") and rest else ""
                    raise verdict
                continue
            kind, value = json.loads(line.partition(" ")[2])
            if kind == "step":
                doing = (
                    f"{steps[value - 1].where} `{steps[value - 1].text}`" if value else "after the last step"
                )
                for file in (sys.stdout, log, packets):
                    print(f"-- {doing}", file=file, flush=True)
            elif kind == "note":
                print(f"   {value}", flush=True)
            elif kind == "heard":
                print(f"heard: {value}", file=log)
            elif kind == "packet":
                print(f"packet {value}", file=packets)
            elif kind == "opcode":
                opcodes.add(value[0])
                messages += 1
                print(f"  0x{value[0]:02X} at byte {value[1]}", file=packets)
            elif kind == "dump":
                (out / f"{value[0]}.json").write_text(json.dumps(value[1], sort_keys=True) + "\n")
            elif kind == "screenshot":
                screenshot(work, out / f"{value}.png")
            elif kind == "fail":
                raise failure(value)
            elif kind == "pass":
                if opcodes:
                    print("opcodes parsed:", " ".join(f"{opcode:02X}" for opcode in sorted(opcodes)))
                parsed = f"{messages} server messages of {len(opcodes)} kinds"
                return f"{len(steps)} steps, {parsed}, a clean client log"
    except TimeoutError:
        raise failure(f"not finished within {args.timeout:g} s") from None
    raise Verdict(
        "FAIL" if doing else "ERROR", f"{doing or 'starting'}: the client exited with status {process.wait()}"
    )
