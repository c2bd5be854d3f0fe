"""The virtual screen that the client draws on, and pictures of it."""

import os
import struct
import subprocess
import zlib
from contextlib import ExitStack
from pathlib import Path

from verdict import Verdict

WIDTH, HEIGHT = 1024, 768


def stop(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    try:
        process.wait(5)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


def start_display(work: Path, cleanup: ExitStack) -> str:
    reader, writer = os.pipe()
    with open(work / "xvfb.log", "w") as log:
        server = subprocess.Popen(
            [
                "Xvfb",
                "-displayfd",
                str(writer),
                "-nolisten",
                "tcp",
                "-noreset",
                "-fbdir",
                work,
                "-screen",
                "0",
                f"{WIDTH}x{HEIGHT}x24",
            ],
            pass_fds=[writer],
            stdout=log,
            stderr=log,
        )
    cleanup.callback(stop, server)
    os.close(writer)
    with open(reader) as pipe:
        number = pipe.readline().strip()
    if not number:
        raise Verdict("ERROR", "Xvfb did not start: " + (work / "xvfb.log").read_text())
    return ":" + number


def screenshot(work: Path, path: Path) -> None:
    """Turns Xvfb's frame buffer, an XWD file of 32-bit BGR pixels, into a PNG."""
    data = (work / "Xvfb_screen0").read_bytes()
    header = struct.unpack_from(">25I", data)
    start, stride = header[0] + 12 * header[19], header[12]
    rows = bytearray()
    for y in range(HEIGHT):
        line, row = data[start + y * stride : start + y * stride + 4 * WIDTH], bytearray(3 * WIDTH)
        row[0::3], row[1::3], row[2::3] = line[2::4], line[1::4], line[0::4]
        rows += b"\0" + row
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", WIDTH, HEIGHT, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(rows),
        b"IEND",
    ]
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n"
        + b"".join(
            struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
            for chunk in chunks
        )
    )
