#!/usr/bin/env python3
"""Write the spread, crowd and hunt rosters for a map.

usage: make_rosters.py DATA_DIR OUT_DIR [--map forgotten] [--seed 1]

DATA_DIR is a datapack in the TFS layout (items/, world/, movements/). Every
position written is the north-west corner of a "pen": 2x2 tiles of plain floor,
outside houses, that a bot may walk on without anything else happening. Any
prefix of a roster is a valid smaller roster.
"""

import argparse
import csv
import random
import re
import struct
import xml.etree.ElementTree as ET
from collections.abc import Iterable
from pathlib import Path

Position = tuple[int, int, int]
Node = tuple[bytearray, list["Node"]]

SLOWEST_GROUND = 160  # a level 100 character crosses such a tile in at most 350 ms
PEN = [(0, 0), (1, 0), (0, 1), (1, 1)]
LIMITS = {"spread": 5000, "crowd": 300, "hunt": 400}


def read_tree(path: Path) -> Node:
    """Return the root of an OTB or OTBM file as (payload, children); payload[0] is the node type."""
    stack: list[Node] = [(bytearray(), [])]
    for token in re.findall(rb"\xfd.|[\xfe\xff]|[^\xfd-\xff]+", path.read_bytes()[4:], re.S):
        if token == b"\xfe":
            node: Node = (bytearray(), [])
            stack[-1][1].append(node)
            stack.append(node)
        elif token == b"\xff":
            stack.pop()
        else:
            stack[-1][0].extend(token[1:] if token[0] == 0xFD else token)
    return stack[0][1][0]


def ids_of(element: ET.Element, single: str) -> Iterable[int]:
    if element.get(single):
        return [int(element.attrib[single])]
    if element.get("fromid"):
        return range(int(element.attrib["fromid"]), int(element.attrib["toid"]) + 1)
    return []


def read_items(data: Path) -> tuple[set[int], set[int]]:
    """Return (ids of quick ground, ids of items that spoil a tile)."""
    ground, spoils = set(), set()
    for body, _ in read_tree(data / "items/items.otb")[1]:
        group, flags = struct.unpack_from("<BI", body)
        attributes, at = {}, 5
        while at < len(body):
            kind, size = struct.unpack_from("<BH", body, at)
            attributes[kind] = int.from_bytes(body[at + 3 : at + 3 + size], "little")
            at += 3 + size
        if group == 1 and attributes.get(0x14, 0) <= SLOWEST_GROUND:
            ground.add(attributes[0x10])
        if flags & 0b1101:  # blocks walking, blocks paths, or has height
            spoils.add(attributes[0x10])
    for item in ET.parse(data / "items/items.xml").getroot():
        if any(a.get("key", "").lower() in ("floorchange", "type", "field", "blocking") for a in item):
            spoils.update(ids_of(item, "id"))
    for event in ET.parse(data / "movements/movements.xml").getroot():
        if event.get("event") in ("StepIn", "StepOut"):
            spoils.update(ids_of(event, "itemid"))
    return ground, spoils


def read_map(path: Path, ground: set[int], spoils: set[int]) -> tuple[set[Position], set[Position]]:
    """Return (plain tiles, protection-zone tiles)."""
    plain, protected = set(), set()
    for body, children in read_tree(path)[1][0][1]:
        if body[0] != 4:  # not a tile area
            continue
        base_x, base_y, z = struct.unpack_from("<HHB", body, 1)
        for tile, items in children:
            if tile[0] != 5:  # a house tile
                continue
            position, flags, at = (base_x + tile[1], base_y + tile[2], z), 0, 3
            ids = [struct.unpack_from("<H", item, 1)[0] for item, _ in items]
            while at < len(tile):
                if tile[at] == 3:
                    flags, at = struct.unpack_from("<I", tile, at + 1)[0], at + 5
                else:
                    ids.append(struct.unpack_from("<H", tile, at + 1)[0])
                    at += 3
            if flags & 1:
                protected.add(position)
            if ground.intersection(ids) and not spoils.intersection(ids) and not flags & 8:  # 8: no logout
                plain.add(position)
    return plain, protected


def read_spawns(path: Path) -> tuple[list[Position], list[Position]]:
    found: dict[str, list[Position]] = {"monster": [], "npc": []}
    for spawn in ET.parse(path).getroot():
        x, y, z = (int(spawn.attrib["center" + axis]) for axis in "xyz")
        for who in spawn:
            found["npc" if who.tag == "npc" else "monster"].append(
                (x + int(who.attrib["x"]), y + int(who.attrib["y"]), z)
            )
    return found["monster"], found["npc"]


def around(positions: Iterable[Position], reach: int) -> set[Position]:
    span = range(-reach, reach + 1)
    return {(x + dx, y + dy, z) for x, y, z in positions for dx in span for dy in span}


def apart(candidates: Iterable[Position], gap: int) -> list[Position]:
    """Keep, in order, the candidates that lie more than `gap` tiles from every one kept before."""
    kept = []
    taken: set[Position] = set()
    for position in candidates:
        if position not in taken:
            kept.append(position)
            taken |= around([position], gap)
    return kept


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--map", default="forgotten")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    plain, protected = read_map(args.data / f"world/{args.map}.otbm", *read_items(args.data))
    monsters, npcs = read_spawns(args.data / f"world/{args.map}-spawn.xml")
    plain -= around(npcs, 3) | set(monsters)
    pens = sorted(p for p in plain if all((p[0] + dx, p[1] + dy, p[2]) in plain for dx, dy in PEN))
    random.Random(args.seed).shuffle(pens)
    danger = around(monsters, 12)
    calm = [p for p in pens if p not in danger]

    # The square is the most open calm ground on the surface.
    # Bots fill every second tile from its centre outwards.
    chequered = {p for p in calm if p[2] == 7 and (p[0] + p[1]) % 2 == 0}
    cx, cy, _ = max(sorted(chequered), key=lambda p: len(around([p], 12) & chequered))
    crowd = sorted(chequered, key=lambda p: ((p[0] - cx) ** 2 + (p[1] - cy) ** 2, p))

    near_monsters = around(monsters, 3) - protected
    rosters = {
        "spread": apart(calm, 1),
        "crowd": crowd,
        "hunt": apart([p for p in pens if p in near_monsters], 4),
    }
    args.out.mkdir(parents=True, exist_ok=True)
    for name, positions in rosters.items():
        positions = positions[: LIMITS[name]]
        with open(args.out / f"{name}.csv", "w", newline="") as file:
            writer = csv.writer(file, lineterminator="\n")
            writer.writerow(["account", "password", "character", "x", "y", "z"])
            for number, position in enumerate(positions):
                letters = "".join(chr(97 + number // 26**place % 26) for place in (2, 1, 0))
                writer.writerow(
                    [f"{name}{number}", "loadgen", f"{name.title()} {letters.title()}", *position]
                )
        print(f"{name}: {len(positions)} bots, first at {positions[0]}")


if __name__ == "__main__":
    main()
