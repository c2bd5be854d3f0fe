"""Reads from an items.otb what a client must know of each item."""

import struct
import xml.etree.ElementTree as ElementTree
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

FIRST_ITEM = 100
STAIRS_COLOUR = 210  # the minimap's yellow; the rig's `wander` heads for it

# items.otb: node type -> flag, and bit number -> flag.
OTB_GROUPS = {1: "ground", 2: "container", 6: "charges", 11: "splash", 12: "fluid"}
OTB_BITS = {
    0: "blocking",
    1: "blocks_missiles",
    2: "avoid",
    3: "elevation",
    4: "multi_use",
    5: "pickupable",
    7: "stackable",
    15: "rotatable",
    16: "hangable",
    17: "hook_east",
    18: "hook_south",
    22: "charges",
    23: "look_through",
    24: "animated",
    26: "force_use",
}
OTB_TOP_ORDER = {1: "border", 2: "bottom", 3: "top"}


class AssetError(Exception):
    pass


@dataclass
class Item:
    server_id: int = 0
    client_id: int = 0
    flags: set[str] = field(default_factory=set)
    speed: int = 0
    light: tuple[int, ...] = (0, 0)
    minimap: int = 0


def otb_nodes(data: bytes) -> Iterator[bytes]:
    """Yields each child of the root node, unescaped: its type byte, then its properties."""
    depth, node, stream = 0, bytearray(), iter(data[4:])
    for byte in stream:
        if byte == 0xFE:
            depth, node = depth + 1, bytearray()
        elif byte == 0xFF:
            depth -= 1
            if depth == 0:
                return
            if depth == 1:
                yield bytes(node)
        else:
            node.append(next(stream, 0) if byte == 0xFD else byte)
    raise AssetError("it ends inside a node")


def parse_item(node: bytes) -> Item:
    group, bits = struct.unpack_from("<BI", node)
    item = Item(flags={name for bit, name in OTB_BITS.items() if bits >> bit & 1})
    if group in OTB_GROUPS:
        item.flags.add(OTB_GROUPS[group])
    if not bits >> 6 & 1:
        item.flags.add("fixed")
    top_order, at = 0, 5
    while at < len(node):
        kind, size = struct.unpack_from("<BH", node, at)
        value = node[at + 3 : at + 3 + size]
        number = int.from_bytes(value, "little")
        at += 3 + size
        if kind == 0x10:
            item.server_id = number
        elif kind == 0x11:
            item.client_id = number
        elif kind == 0x14:
            item.speed = number
        elif kind == 0x21:
            item.minimap = number
        elif kind == 0x2A:
            item.light = struct.unpack("<HH", value)
        elif kind == 0x2B:
            top_order = number
    if bits >> 13 & 1 and "ground" not in item.flags:
        item.flags.add(OTB_TOP_ORDER.get(top_order, "bottom"))
    return item


def read_otb(path: Path) -> list[Item]:
    """The items of an items.otb. Floor changes are taken from an items.xml beside it, if any."""
    try:
        data = path.read_bytes()
        if data[:5] not in (b"\0\0\0\0\xfe", b"OTBI\xfe"):
            raise AssetError("it does not start like an items.otb")
        items = [parse_item(node) for node in otb_nodes(data)]
    except (OSError, struct.error, AssetError) as error:
        raise AssetError(f"cannot read {path}: {error}") from None
    if not any("top" in item.flags for item in items):  # before 7.55 there is no layer for borders
        for item in items:
            item.flags = {{"border": "bottom", "bottom": "top"}.get(flag, flag) for flag in item.flags}
    stairs = floor_changes(path.with_suffix(".xml"))
    for item in items:
        if item.server_id in stairs:
            item.minimap = STAIRS_COLOUR
    items = [item for item in items if item.client_id >= FIRST_ITEM]
    if not items:
        raise AssetError(f"{path} holds no item with a client id")
    return items


def floor_changes(path: Path) -> set[int]:
    try:
        root = ElementTree.parse(path).getroot()
    except (OSError, ElementTree.ParseError):
        return set()
    ids: set[int] = set()
    for item in root:
        if any(child.get("key", "").lower() == "floorchange" for child in item):
            first = item.get("id") or item.get("fromid") or "0"
            ids.update(range(int(first), int(item.get("toid") or first) + 1))
    return ids
