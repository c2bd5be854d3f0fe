"""Makes a data folder whose map has about 10 million tiles: TFS's own, and 29 bare copies of it."""

import re
import struct
import sys
from pathlib import Path

from rig import read_roster, write_roster

sys.path.append(str(Path(__file__).resolve().parents[1] / "loadgen"))
from make_rosters import Node, read_tree  # noqa: E402

COPIES, COLUMNS, PITCH = 30, 6, 2048
AREA, TILE, ITEM, HOUSE_TILE = 4, 5, 6, 14
SCATTERED_SQUARE = 128


def node(body: bytes | bytearray, children: bytes = b"") -> bytes:
    return b"\xfe" + re.sub(rb"([\xfd-\xff])", b"\xfd\\1", bytes(body)) + children + b"\xff"


def whole(tree: Node) -> bytes:
    return node(tree[0], b"".join(map(whole, tree[1])))


def bare_tile(tile: Node) -> bytes:
    """With its zones, ground and items, but not its house, nor any item's attributes or contents."""
    body, items = tile
    attributes = body[7:] if body[0] == HOUSE_TILE else body[3:]
    return node(bytes([TILE]) + body[1:3] + attributes, b"".join(node(item[:3]) for item, _ in items))


def offset_of(copy: int) -> tuple[int, int]:
    return copy % COLUMNS * PITCH, copy // COLUMNS * PITCH


def make(data: Path, out: Path) -> Path:
    (out / "world").mkdir(parents=True)
    for entry in [*data.iterdir(), *(data / "world").glob("*.xml")]:
        if entry.name != "world":
            (out / entry.relative_to(data)).symlink_to(entry)
    source = data / "world/forgotten.otbm"
    header, [(description, parts)] = read_tree(source)
    struct.pack_into("<HH", header, 5, COLUMNS * PITCH, COLUMNS * PITCH)
    areas = [(body, b"".join(map(bare_tile, tiles))) for body, tiles in parts if body[0] == AREA]
    copies = []
    for dx, dy in map(offset_of, range(1, COPIES)):
        for body, tiles in areas:
            x, y, z = struct.unpack_from("<HHB", body, 1)
            copies.append(node(struct.pack("<BHHB", AREA, x + dx, y + dy, z), tiles))
    content = node(header, node(description, b"".join([*copies, *map(whole, parts)])))
    (out / "world/forgotten.otbm").write_bytes(source.read_bytes()[:4] + content)
    return out


def scatter(roster: Path, out: Path) -> Path:
    """Moves the bots of each square of the map to another copy, so that nearly all keep their neighbours."""
    rows = read_roster(roster)
    for row in rows:
        x, y = int(row["x"]), int(row["y"])
        dx, dy = offset_of((x // SCATTERED_SQUARE * 7 + y // SCATTERED_SQUARE) % COPIES)
        row.update(x=str(x + dx), y=str(y + dy))
    return write_roster(out, rows)
