"""A player who takes the steps of a case, and notes what it sees. README.md lists the steps."""

import asyncio
import struct
from collections.abc import Callable

from line import Line, Position, text
from neighbours import Item
from sight import CREATURE, LOOSE, Sight, Thing

PATIENCE = 60  # seconds; only a failure waits so long
WAYS = {"north": 0, "east": 1, "south": 2, "west": 3}
OFF_MAP = 0xFFFF


class Stuck(Exception):
    """A case cannot go on."""


class Actor:
    def __init__(self, name: str, line: Line, items: list[Item], types: dict[int, Item]) -> None:
        self.name, self.line, self.items, self.sight = name, line, items, Sight(types)
        self.fault = ""
        self.listening = asyncio.create_task(self.listen())
        self.shown: dict[str, str] = {}
        self.figures: dict[str, int] = {}

    async def listen(self) -> None:
        try:
            while True:
                data = await self.line.receive()
                try:
                    self.sight.read(data)
                except (LookupError, struct.error) as error:
                    self.fault = f"{self.name} cannot follow the server: {error!r} at byte {data.at}"
                    return
                for _ in range(self.sight.pings):
                    self.line.send(b"\x1e")
                self.sight.pings = 0
        except (asyncio.IncompleteReadError, ConnectionError):
            self.sight.events.append("the connection ends")

    def leave(self) -> None:
        self.listening.cancel()
        self.line.writer.close()

    async def until(self, is_done: Callable[[], object], seconds: float = PATIENCE) -> bool:
        deadline = asyncio.get_running_loop().time() + seconds
        while not is_done() and not self.listening.done() and asyncio.get_running_loop().time() < deadline:
            await asyncio.sleep(0.05)
        if self.fault:
            raise Stuck(self.fault)
        return bool(is_done())

    async def catch_up(self) -> None:
        """The server has then dealt with all that was sent. The dead get no answer."""
        wanted = self.sight.pongs + 1
        self.line.send(b"\x1d")
        await self.until(lambda: self.sight.pongs >= wanted or self.sight.figures.get("health") == 0)

    def news(self) -> list[str]:
        """Since the last call: texts and speech, each in its order, other events, and what has changed."""
        events, self.sight.events = self.sight.events, []
        lines = [event for kind in ("text", "speech") for event in events if event.startswith(kind)]
        lines += sorted(event for event in events if not event.startswith(("text", "speech")))
        shown, figures = self.sight.picture(), self.sight.figures
        for key in sorted(shown.keys() | self.shown.keys()):
            if key.startswith("tile") and not (key in shown and key in self.shown):
                continue  # it has come into view, or left it
            if "'s " in key and key not in shown and not key.endswith("place"):
                continue
            if shown.get(key) != self.shown.get(key):
                lines.append(f"{key}: {shown.get(key, 'none')}")
        changes = {name: value - self.figures.get(name, 0) for name, value in figures.items()}
        self.shown, self.figures = shown, figures
        return lines + [f"{name} {change:+}" for name, change in changes.items() if change]

    def creature(self, word: str) -> int:
        """`@Dummy` is the one in view whose name starts so."""
        for number, creature in self.sight.creatures.items():
            if creature.name.lower().startswith(word[1:].lower()) and self.sight.whereabouts(number):
                return number
        raise Stuck(f"{self.name} does not see {word[1:]}")

    def spot(self, word: str) -> Position:
        if word.startswith("slot:"):
            return OFF_MAP, int(word[5:]), 0
        dx, dy, dz = (int(number) for number in (word + ",0").split(",")[:3])
        x, y, z = self.sight.origin
        return x + dx, y + dy, z + dz

    def find(self, word: str) -> tuple[Position, Thing, int]:
        if word.startswith("#"):
            carried = {(OFF_MAP, slot, 0): thing for slot, thing in self.sight.slots.items()}
            for number, (_, things) in self.sight.windows.items():
                carried |= {(OFF_MAP, 0x40 + number, index): thing for index, thing in enumerate(things)}
            for spot, thing in carried.items():
                if thing.number == self.client_id(word[1:]):
                    return spot, thing, spot[2]
            raise Stuck(f"{self.name} carries no {word[1:]}")
        if word.startswith("@") and (found := self.sight.whereabouts(self.creature(word))):
            return found[0], Thing(CREATURE, 99), found[1]
        things = self.sight.tiles.get(self.spot(word), [])
        items = [index for index, thing in enumerate(things) if thing.layer != CREATURE]
        if not items:
            raise Stuck(f"{self.name} sees nothing at {word}")
        top = next((index for index in items if things[index].layer == LOOSE), items[-1])
        return self.spot(word), things[top], top

    def pick(self, word: str) -> bytes:
        spot, thing, index = self.find(word)
        return struct.pack("<HHBHB", *spot, thing.number, index)

    def client_id(self, word: str) -> int:
        return next(kind.client_id for kind in self.items if kind.server_id == int(word))

    def message(self, step: str) -> bytes:
        rest = step.partition(" ")[2]
        match step.split():
            case ["say", *_]:
                return b"\x96\x01" + text(rest)
            case ["talk", *_]:
                return b"\x96\x0c" + text(rest)
            case ["join", channel]:
                return struct.pack("<BH", 0x98, int(channel))
            case ["chat", channel, *words]:
                return struct.pack("<BBH", 0x96, 7, int(channel)) + text(" ".join(words))
            case ["step", way]:
                return bytes([0x65 + WAYS[way]])
            case ["turn", way]:
                return bytes([0x6F + WAYS[way]])
            case ["use", thing]:
                return b"\x82" + self.pick(thing) + bytes([len(self.sight.windows)])
            case ["use", tool, "on", target] if target.startswith("@"):
                return b"\x84" + self.pick(tool) + struct.pack("<I", self.creature(target))
            case ["use", tool, "on", target]:
                return b"\x83" + self.pick(tool) + self.pick(target)
            case ["move", thing, "to", goal]:
                count = self.find(thing)[1].count
                return b"\x78" + self.pick(thing) + struct.pack("<HHBB", *self.spot(goal), max(count, 1))
            case ["look", thing]:
                return b"\x8c" + self.pick(thing)
            case ["inspect" | "invite" | "enlist" as verb, creature]:
                code = {"inspect": 0x8D, "invite": 0xA3, "enlist": 0xA4}[verb]
                return struct.pack("<BI", code, self.creature(creature))
            case ["attack", creature]:
                return struct.pack("<BII", 0xA1, self.creature(creature), 1)
            case ["share"]:
                return b"\xa8\x01"
            case ["buy", count, item]:
                return struct.pack("<BHBBBB", 0x7A, self.client_id(item), 0, int(count), 0, 0)
            case ["sell", count, item]:
                return struct.pack("<BHBBB", 0x7B, self.client_id(item), 0, int(count), 1)
            case ["bug", *_]:
                return b"\xe6\x03" + text(rest)
            case ["report", *_]:
                return b"\xf2\x02\x00" + text(rest) + text("A bot.")
            case ["opcode", number, data]:
                return bytes([0x32, int(number)]) + text(data)
            case ["logout"]:
                return b"\x14"
        raise ValueError(f"{step!r} is no step")

    async def act(self, step: str) -> None:
        if self.listening.done():
            raise Stuck(self.fault or f"{self.name} has lost the connection")
        self.line.send(self.message(step))
        await self.catch_up()
