#!/usr/bin/env python3
"""Writes items/items.otb from the `otb` fields of items/items.xml. The argument is a copy of this pack."""

import struct
import sys
from pathlib import Path
from xml.etree import ElementTree

GROUPS = {"ground": 1, "container": 2, "splash": 11, "vessel": 12}
FLAGS = ("solid", "opaque", "avoided", "high", "tool", "portable", "movable", "stackable")
BITS = {word: bit for bit, word in enumerate(FLAGS)}
ORDERS = {"border": 1, "bottom": 2, "top": 3}
ON_TOP = 13


def node(kind: int, data: bytes, children: bytes = b"") -> bytes:
    escaped = b"".join(bytes([0xFD, byte] if byte >= 0xFD else [byte]) for byte in data)
    return bytes([0xFE, kind]) + escaped + children + b"\xff"


def field(key: int, value: bytes) -> bytes:
    return struct.pack("<BH", key, len(value)) + value


def item_type(number: int, words: list[str]) -> bytes:
    if unknown := set(words) - {*GROUPS, *BITS, *ORDERS}:
        sys.exit(f"item {number}: {', '.join(unknown)} is none of {', '.join([*GROUPS, *BITS, *ORDERS])}")
    group, order = (max((table.get(word, 0) for word in words), default=0) for table in (GROUPS, ORDERS))
    flags = sum(1 << BITS[word] for word in words if word in BITS) | (bool(order) << ON_TOP)
    identity = struct.pack("<H", number)
    data = struct.pack("<I", flags) + field(0x10, identity) + field(0x11, identity)
    return node(group, data + field(0x14, struct.pack("<H", 100)) + field(0x2B, bytes([order])))


def main() -> None:
    items = (Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent) / "items"
    types = b"".join(
        item_type(int(item.attrib["id"]), item.attrib["otb"].split())
        for item in ElementTree.parse(items / "items.xml").getroot()
        if "otb" in item.attrib
    )
    version = field(1, struct.pack("<III", 3, 57, 1) + bytes(128))
    (items / "items.otb").write_bytes(bytes(4) + node(0, bytes(4) + version, types))


if __name__ == "__main__":
    main()
