"""A connection to a game port of version 10.98 on loopback: the login, the frames and their cipher."""

import asyncio
import random
import struct
import zlib

from neighbours import HOST

VERSION = 1098
WINDOWS, OTCLIENT = 2, 10
# The standard Open Tibia key.
MODULUS = int(
    "9B646903B45B07AC956568D87353BD7165139DD7940703B03E6DD079399661B4"
    "A837AA60561D7CCB9452FA0080594909882AB5BCA58A1A1B35F8B1059B72B121"
    "2611C6152AD3DBB3CFBEE7ADC142A75D3D75971509C321C5C24A5BD51FD460F0"
    "1B4E15BEB0DE1930528A5D3F15C1E3CBF5C401D6777E10ACAAB33DBE8D5B7FF5",
    16,
)
DELTA, WORD = 0x9E3779B9, 0xFFFFFFFF

Position = tuple[int, int, int]


def text(words: str) -> bytes:
    return struct.pack("<H", len(words)) + words.encode("latin-1")


def xtea(data: bytes, key: list[int], decrypts: bool) -> bytes:
    """Works on all blocks at once: each is 64 bits of one long number."""
    ones = int.from_bytes(b"\1\0\0\0\0\0\0\0" * (len(data) // 8), "little")
    mask, whole = ones * WORD, int.from_bytes(data, "little")
    halves = [whole & mask, whole >> 32 & mask]
    for turn in reversed(range(64)) if decrypts else range(64):
        side, total = turn % 2, DELTA * ((turn + 1) // 2) & WORD
        other, secret = halves[1 - side], total + key[total >> 11 * side & 3] & WORD
        mixed = (((other << 4 ^ other >> 5) & mask) + other ^ ones * secret) & mask
        halves[side] = (halves[side] + ((ones << 32) - mixed if decrypts else mixed)) & mask
    return (halves[0] | halves[1] << 32).to_bytes(len(data), "little")


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data, self.at = data, 0

    def numbers(self, layout: str) -> tuple[int, ...]:
        values = struct.unpack_from("<" + layout, self.data, self.at)
        self.at += struct.calcsize("<" + layout)
        return values

    def number(self, layout: str = "B") -> int:
        return self.numbers(layout)[0]

    def peek(self) -> int:
        return int.from_bytes(self.data[self.at : self.at + 2], "little")

    def position(self) -> Position:
        x, y, z = self.numbers("HHB")
        return x, y, z

    def text(self) -> str:
        size = self.number("H")
        self.at += size
        return self.data[self.at - size : self.at].decode("latin-1")


class Line:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer
        self.key = [random.getrandbits(32) for _ in range(4)]

    @classmethod
    async def open(cls, port: int, account: str, password: str, character: str, system: int) -> "Line":
        line = cls(*await asyncio.open_connection(HOST, port))
        challenge = (await line.frame())[-5:]
        secret = struct.pack("<B4IB", 0, *line.key, 0) + text(f"{account}\n{password}\n\n0")
        secret = (secret + text(character) + challenge).ljust(128, b"\0")
        sealed = pow(int.from_bytes(secret, "big"), 65537, MODULUS).to_bytes(128, "big")
        line.write(struct.pack("<BHHIBH", 0x0A, system, VERSION, VERSION, 0, 0) + sealed)
        return line

    def write(self, body: bytes) -> None:
        if not self.writer.is_closing():
            self.writer.write(struct.pack("<HI", len(body) + 4, zlib.adler32(body)) + body)

    async def frame(self) -> bytes:
        size = int.from_bytes(await self.reader.readexactly(2), "little")
        return (await self.reader.readexactly(size))[4:]

    def send(self, payload: bytes) -> None:
        plain = struct.pack("<H", len(payload)) + payload
        self.write(xtea(plain + bytes(-len(plain) % 8), self.key, decrypts=False))

    async def receive(self) -> Reader:
        plain = xtea(await self.frame(), self.key, decrypts=True)
        return Reader(plain[2 : 2 + int.from_bytes(plain[:2], "little")])
