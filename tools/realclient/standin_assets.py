#!/usr/bin/env python3
"""Writes a stand-in Tibia.dat and Tibia.spr for one client version from an items.otb.

A client cannot parse a map without a .dat: whether an item is followed by a count byte or an
animation byte, and where it lands in a tile's stack, is written there and not on the wire.
This takes those facts from the server's items.otb and draws plain coloured shapes for them.
Nothing in the output comes from CipSoft's files. Standard library only.
"""

import argparse
import colorsys
import struct
import sys
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from items_otb import FIRST_ITEM, STAIRS_COLOUR, AssetError, Item, read_otb

OUTFITS, EFFECTS, MISSILES = 1500, 255, 255
SIGNATURE = 0x54455353

# .dat flag numbers of 8.60-9.86. The other layouts are derived from these in flag_numbers().
DAT_FLAGS = {
    "ground": 0,
    "border": 1,
    "bottom": 2,
    "top": 3,
    "container": 4,
    "stackable": 5,
    "force_use": 6,
    "multi_use": 7,
    "fluid": 10,
    "splash": 11,
    "blocking": 12,
    "fixed": 13,
    "blocks_missiles": 14,
    "avoid": 15,
    "pickupable": 16,
    "hangable": 17,
    "hook_south": 18,
    "hook_east": 19,
    "rotatable": 20,
    "light": 21,
    "elevation": 25,
    "minimap": 28,
    "look_through": 31,
}
FLAG_NAMES = sorted({*DAT_FLAGS, "charges", "animated"})
WIRE_FLAGS = {"ground", "border", "bottom", "top", "stackable", "fluid", "splash", "charges", "animated"}


def flag_numbers(version: int) -> dict[str, int]:
    """Flag name -> its byte in this version's .dat. A flag the version lacks is left out."""
    numbers = dict(DAT_FLAGS)
    if version < 780:
        del numbers["look_through"]
    if version >= 1000:
        return {name: n + (n >= 16) for name, n in numbers.items()}
    if 780 <= version < 860:
        return {name: n + (n >= 8) for name, n in numbers.items()} | {"charges": 8}
    if version < 755:  # borders and walls are one layer here
        return {name: n - 1 for name, n in numbers.items() if 2 <= n <= 16} | {
            "ground": 0,
            "border": 1,
            "multi_use": 5,
            "force_use": 6,
            "light": 16,
            "elevation": 19,
            "minimap": 22,
            "rotatable": 23,
            "hangable": 25,
            "hook_south": 26,
            "hook_east": 27,
        }
    return numbers


Colour = tuple[int, ...]

SHAPES: dict[str, Callable[[int, int], bool]] = {  # is the pixel (x, y) of a 32 x 32 sprite painted?
    "floor": lambda x, y: True,
    "stairs": lambda x, y: y % 8 < 6,
    "border": lambda x, y: min(x, y, 31 - x, 31 - y) < 2,
    "block": lambda x, y: 2 <= x < 30 and 2 <= y < 30,
    "arch": lambda x, y: y < 6 or x < 4 or x > 27,
    "box": lambda x, y: 8 <= x < 24 and 10 <= y < 24,
    "puddle": lambda x, y: (x - 16) ** 2 + 4 * (y - 18) ** 2 < 150,
    "disc": lambda x, y: (x - 16) ** 2 + (y - 16) ** 2 < 49,
    "diamond": lambda x, y: abs(x - 16) + abs(y - 16) < 8,
    "ring": lambda x, y: 100 < (x - 16) ** 2 + (y - 16) ** 2 < 170,
    "dart": lambda x, y: abs(x - 16) + abs(y - 16) < 4,
    "north": lambda x, y: 3 < y < 29 and 2 * abs(x - 16) < y - 3,
    "east": lambda x, y: 3 < x < 29 and 2 * abs(y - 16) < 29 - x,
    "south": lambda x, y: 3 < y < 29 and 2 * abs(x - 16) < 29 - y,
    "west": lambda x, y: 3 < x < 29 and 2 * abs(y - 16) < x - 3,
}


class Sprites:
    """Hands out one sprite id for each shape and colour."""

    def __init__(self) -> None:
        self.ids: dict[tuple[str, Colour], int] = {}

    def get(self, shape: str, colour: Colour) -> int:
        return self.ids.setdefault((shape, colour), len(self.ids) + 1)

    @staticmethod
    def encode(shape: str, colour: Colour) -> bytes:
        painted = SHAPES[shape]
        fill, edge = bytes(colour), bytes(c * 3 // 4 for c in colour)
        body, gap, run = bytearray(), 0, []
        for index in range(32 * 32 + 1):
            x, y = index % 32, index // 32
            if y < 32 and painted(x, y):
                inner = x < 31 and y < 31 and painted(x + 1, y) and painted(x, y + 1)
                run.append(fill if inner else edge)
                continue
            if run:
                body += struct.pack("<HH", gap, len(run)) + b"".join(run)
                gap, run = 0, []
            gap += 1
        return b"\xff\x00\xff" + struct.pack("<H", len(body)) + body

    def file(self, version: int) -> bytes:
        head = struct.pack("<II" if version >= 960 else "<IH", SIGNATURE, len(self.ids))
        bodies = [self.encode(*key) for key in self.ids]
        offsets, at = bytearray(), len(head) + 4 * len(bodies)
        for body in bodies:
            offsets += struct.pack("<I", at)
            at += len(body)
        return head + offsets + b"".join(bodies)


def hue(number: int, saturation: float = 0.7, value: float = 0.95) -> Colour:
    return tuple(int(255 * c) for c in colorsys.hsv_to_rgb(number * 7 % 24 / 24, saturation, value))


def item_sprite(item: Item, sprites: Sprites) -> int:
    if item.minimap == STAIRS_COLOUR:
        return sprites.get("stairs", (255, 255, 0))
    mapped = tuple(item.minimap // n % 6 * 40 + 20 for n in (36, 6, 1)) if 0 < item.minimap < 216 else None
    if "ground" in item.flags:
        return sprites.get("floor", mapped or hue(item.client_id, 0.2, 0.5))
    for flag, shape in (
        ("border", "border"),
        ("top", "arch"),
        ("container", "box"),
        ("blocking", "block"),
        ("splash", "puddle"),
        ("stackable", "disc"),
    ):
        if flag in item.flags:
            return sprites.get(shape, mapped or hue(item.client_id))
    return sprites.get("diamond", hue(item.client_id))


def frames(version: int, sprite_ids: list[int], phases: int = 1) -> bytes:
    """One tile, one layer, a pattern column for each sprite id; every phase looks the same."""
    out = bytes([1, 1, 1, len(sprite_ids), 1] + [1] * (version >= 755) + [phases])
    if phases > 1 and version >= 1050:
        out += struct.pack("<Bib", 0, 0, 0) + struct.pack("<II", 250, 250) * phases
    ids = sprite_ids * phases
    return out + struct.pack(f"<{len(ids)}{'I' if version >= 960 else 'H'}", *ids)


def item_record(item: Item, version: int, numbers: dict[str, int], sprites: Sprites) -> bytes:
    flags = item.flags | {name for name, has in (("light", item.light[0]), ("minimap", item.minimap)) if has}
    values = {"ground": (item.speed,), "light": item.light, "elevation": (8,), "minimap": (item.minimap,)}
    out = bytearray()
    for number, name in sorted((numbers[name], name) for name in flags if name in numbers):
        words = values.get(name, ())
        out += struct.pack(f"<B{len(words)}H", number, *words)
    return out + b"\xff" + frames(version, [item_sprite(item, sprites)], 2 if "animated" in flags else 1)


def write_assets(
    items: list[Item], version: int, out: Path, flips: Iterable[tuple[int, str]] = ()
) -> list[int]:
    """Writes both files into `out`. `flips` holds (client id, flag) pairs to get wrong on purpose.

    Returns the client ids whose server items disagree on a flag that shows on the wire.
    """
    if not 740 <= version <= 1099:
        raise AssetError(f"version {version} is outside 740..1099")
    by_client: dict[int, Item] = {}
    conflicts = set()
    for item in items:
        if (by_client.setdefault(item.client_id, item).flags ^ item.flags) & WIRE_FLAGS:
            conflicts.add(item.client_id)
    for client_id, flag in flips:
        if client_id not in by_client:
            raise AssetError(f"no item has client id {client_id}")
        item = by_client[client_id]
        by_client[client_id] = replace(item, flags=item.flags ^ {flag})

    sprites, numbers, last = Sprites(), flag_numbers(version), max(by_client)
    dat = bytearray(struct.pack("<IHHHH", SIGNATURE, last, OUTFITS, EFFECTS, MISSILES))
    for client_id in range(FIRST_ITEM, last + 1):
        dat += item_record(by_client.get(client_id) or Item(client_id=client_id), version, numbers, sprites)
    for outfit in range(1, OUTFITS + 1):
        facing = [sprites.get(way, hue(outfit, 0.45, 1)) for way in ("north", "east", "south", "west")]
        dat += b"\xff" + (b"\x01\x00" if version >= 1057 else b"") + frames(version, facing)
    for effect in range(1, EFFECTS + 1):
        dat += b"\xff" + frames(version, [sprites.get("ring", hue(effect))], 3)
    for missile in range(1, MISSILES + 1):
        dat += b"\xff" + frames(version, [sprites.get("dart", hue(missile))])

    out.mkdir(parents=True, exist_ok=True)
    (out / "Tibia.dat").write_bytes(dat)
    (out / "Tibia.spr").write_bytes(sprites.file(version))
    return sorted(conflicts)


def flip(text: str) -> tuple[int, str]:
    client_id, _, flag = text.partition(":")
    if not client_id.isdigit() or flag not in FLAG_NAMES:
        raise argparse.ArgumentTypeError(f"expected CLIENT_ID:FLAG, the flag one of {', '.join(FLAG_NAMES)}")
    return int(client_id), flag


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("otb", type=Path, help="the server's items.otb")
    parser.add_argument("--version", type=int, required=True, help="client version, 740..1099")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument(
        "--flip",
        type=flip,
        action="append",
        default=[],
        metavar="CLIENT_ID:FLAG",
        help="invert a flag, to show that a test notices",
    )
    args = parser.parse_args()
    try:
        items = read_otb(args.otb)
        conflicts = write_assets(items, args.version, args.out, args.flip)
    except (AssetError, OSError) as error:
        sys.exit(f"standin_assets: {error}")
    if conflicts:
        print(
            f"warning: server items that share a client id disagree; the first wins: {conflicts}",
            file=sys.stderr,
        )
    print(f"wrote Tibia.dat and Tibia.spr for {args.version} ({len(items)} items) in {args.out}")


if __name__ == "__main__":
    main()
