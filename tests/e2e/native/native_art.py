"""Art as a browser fetches it, and small packs that have some."""

import gzip
import signal
import struct
import unittest
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from native_clients import Browser
from native_rig import BINARY, HARBOUR, Server, art, folder_of, run

Paint = Callable[[int, int], bytes]  # red, green, blue and alpha, from x and y
CLEAR = bytes(4)
SAMPLE = 2000  # the first number of the samples' items


def pixels(paint: Paint, width: int = 32, height: int = 32) -> bytes:
    return b"".join(paint(x, y) for y in range(height) for x in range(width))


def png(paint: Paint, width: int = 32, height: int = 32) -> bytes:
    def chunk(name: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    rows = b"".join(b"\0" + b"".join(paint(x, y) for x in range(width)) for y in range(height))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def chart(x: int, y: int) -> bytes:
    """No two pixels are alike, but for the clear ones."""
    return CLEAR if (x + 2 * y) % 7 == 0 else bytes((x % 256, y % 256, 16 * (x // 256) + y // 256, 255))


def body_and_feet(x: int, y: int) -> bytes:
    return (CLEAR, b"\xff\0\0\xff", b"\0\0\xff\xff")[y % 32 // 11]


def pack_of(files: Mapping[str, bytes | str]) -> Path:
    return folder_of({"pack.yaml": f"extends: {HARBOUR}\n", **files})


def samples() -> Path:
    """A pack with a look of each shape."""
    prefabs = ("", "", ", stackable: true", ", vessel: true", ", hangable: true", ", animated: true")
    return pack_of(
        {
            "prefabs/samples.yaml": "".join(
                f"sample {index}: {{item: {SAMPLE + index}{more}}}\n" for index, more in enumerate(prefabs)
            ),
            "art/samples.yaml": """
items:
  sample 0: {png: 2x4.png, pattern: [2, 4], elevation: 5}
  sample 1: {png: 2x2.png, offset: [8, 8]}
  sample 2: 4x2.png
  sample 3: 4x2.png
  sample 4: 3x1.png
  sample 5: {png: 3x1.png, frames: 3}
outfits:
  7: {png: 4x3.png, tints: tints.png, frames: 3}
  8: {png: 4x12.png, frames: 3, addons: 1, riding: true}
effects:
  7: {png: 3x1.png, frames: 3}
missiles:
  7: 3x3.png
""",
            "art/tints.png": png(body_and_feet, 4 * 32, 3 * 32),
            **{
                f"art/{across}x{down}.png": png(chart, across * 32, down * 32)
                for across, down in ((2, 2), (2, 4), (3, 1), (3, 3), (4, 2), (4, 3), (4, 12))
            },
        }
    )


def client_files(pack: Path, version: int) -> Path:
    folder = folder_of({})
    run(BINARY, "assets", "--pack", pack, "--version", str(version), "--out", folder)
    return folder


class Viewer(Browser):
    """A browser that has fetched the index."""

    def __init__(self, server: Server) -> None:
        super().__init__(server)
        self.server = server
        self.index = art.ArtIndex.FromString(self.fetch("/art/index"))

    def fetch(self, path: str) -> bytes:
        status, body = self.get(path, Accept_Encoding="gzip")
        assert status == 200, f"{path}: {status}"
        return gzip.decompress(body)

    def path(self, section: str, look: int) -> str:
        page = look // self.index.items_per_page if section == "items" else look
        return f"/art/{self.index.edition}/{section}/{page}"

    def page(self, section: str, look: int) -> dict[int, Any]:
        """The sheets that come with that look."""
        sheets = art.ArtPage.FromString(self.fetch(self.path(section, look))).sheets
        return {sheet.look: sheet for sheet in sheets}

    def sheet(self, section: str, look: int) -> Any:
        return self.page(section, look)[look]

    def reload(self) -> None:
        with self.server.logging("reloaded: "):
            self.server.process.send_signal(signal.SIGHUP)


class ArtCase(unittest.TestCase):
    def view(self, pack: Path, *settings: str) -> Viewer:
        server = Server("web.bytes_per_second=0", "web.idle_timeout=10min", *settings, pack=pack)
        self.addCleanup(server.stop)
        return Viewer(server)
