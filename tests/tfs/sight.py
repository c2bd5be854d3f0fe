"""What a client of 10.98 shows, from the messages of either server.

The project's bot knows only what Tessera sends. This also knows TFS's changes of floor, and keeps each kind
of text and speech as its number on the wire.
"""

from dataclasses import dataclass, field

from line import Position, Reader
from neighbours import Item

LAYERS = ("ground", "border", "bottom", "top")
CREATURE, LOOSE = 4, 5
SIDES = {0x65: (0, -1), 0x66: (1, 0), 0x67: (0, 1), 0x68: (-1, 0)}
# Read and not kept: the login, the world's light, helpers, a creature's type, walking through, fight modes.
UNSHOWN = {0x0A: "", 0x0F: "", 0x82: "2B", 0x92: "IB", 0x94: "IH", 0x95: "IB", 0xA7: "4B", 0xD3: "IB"}
STATS = (
    "health,most health,capacity,most capacity,experience,level,,,,,,,mana,most mana,magic level,,,soul,"
    "stamina,base speed,,,,"
)


@dataclass
class Thing:
    layer: int
    number: int  # an item's client id, or a creature's id
    name: str = ""  # of an item: its server id and count
    count: int = 1


@dataclass
class Creature:
    name: str
    looks: dict[str, object] = field(default_factory=dict)


class Sight:
    def __init__(self, types: dict[int, Item]) -> None:
        self.types = types
        self.player = 0
        self.centre: Position = (0, 0, 0)
        self.origin: Position = (0, 0, 0)  # events name tiles from here
        self.tiles: dict[Position, list[Thing]] = {}
        self.creatures: dict[int, Creature] = {}
        self.slots: dict[int, Thing] = {}
        self.windows: dict[int, tuple[str, list[Thing]]] = {}
        self.figures: dict[str, int] = {}
        self.panels: dict[str, str] = {}
        self.events: list[str] = []
        self.pings = self.pongs = 0

    def spot(self, position: Position) -> str:
        x, y, z = (one - other for one, other in zip(position, self.origin, strict=True))
        return f"{x},{y}" + (f",{z}" if z else "") if max(abs(x), abs(y)) < 20 else str(list(position))

    def item(self, data: Reader) -> Thing:
        kind = self.types[data.numbers("HB")[0]]
        layer = next((rank for rank, name in enumerate(LAYERS) if name in kind.flags), LOOSE)
        thing = Thing(layer, kind.client_id, str(kind.server_id))
        if kind.flags & {"stackable", "fluid", "splash"}:
            thing.count = data.number()
            thing.name += f"x{thing.count}"
        data.at += "animated" in kind.flags
        return thing

    def outfit(self, data: Reader) -> tuple[int, ...]:
        look = data.number("H")
        return look, *data.numbers("5BH" if look else "HH")

    def thing(self, data: Reader) -> Thing:
        if data.peek() not in (0x61, 0x62, 0x63):
            return self.item(data)
        form, number = data.numbers("HI")
        if form == 0x61:
            number = data.numbers("IB")[0]
            self.creatures[number] = Creature(data.text())
        looks = self.creatures[number].looks
        if form == 0x63:
            looks["direction"] = data.numbers("BB")[0]
            return Thing(CREATURE, number)
        looks["health"], looks["direction"] = data.numbers("BB")
        looks["outfit"], looks["light"] = self.outfit(data), self.light(data)
        looks["speed"], looks["skull"], looks["shield"] = data.numbers("HBB")
        data.at += 6 + (form == 0x61)
        return Thing(CREATURE, number)

    def light(self, data: Reader) -> tuple[int, ...]:
        level, colour = data.numbers("BB")
        return (level, colour) if level else ()

    def area(self, data: Reader, spots: list[Position]) -> None:
        empty = 0
        for spot in spots:
            self.tiles[spot] = []
            if empty:
                empty -= 1
                continue
            while data.peek() < 0xFF00:
                data.at += 0 if self.tiles[spot] else 2
                if data.peek() < 0xFF00:
                    self.tiles[spot].append(self.thing(data))
            empty = data.numbers("BB")[0]

    def in_view(self, xs: range, ys: range, floors: range | None = None) -> list[Position]:
        x, y, z = self.centre
        if floors is None:
            floors = range(7, -1, -1) if z <= 7 else range(z - 2, min(z + 2, 15) + 1)
        return [(x + dx + z - at, y + dy + z - at, at) for at in floors for dx in xs for dy in ys]

    def view(self, floors: range | None = None) -> list[Position]:
        return self.in_view(range(-8, 10), range(-6, 8), floors)

    def row(self, data: Reader, dx: int, dy: int) -> None:
        x, y, z = self.centre
        self.centre = x + dx, y + dy, z
        xs = {-1: range(-8, -7), 0: range(-8, 10), 1: range(9, 10)}[dx]
        self.area(data, self.in_view(xs, {-1: range(-6, -5), 0: range(-6, 8), 1: range(7, 8)}[dy]))

    def change_floor(self, data: Reader, down: int) -> None:
        x, y, z = self.centre
        self.centre = x - down, y - down, (z := z + down)
        if down < 0:
            floors = range(5, -1, -1) if z == 7 else range(z - 2, z - 1) if z > 7 else range(0)
        else:
            floors = range(8, 11) if z == 8 else range(z + 2, z + 3) if 8 < z < 14 else range(0)
        self.area(data, self.view(floors))

    def whereabouts(self, creature: int) -> tuple[Position, int] | None:
        for spot, things in self.tiles.items():
            for index, thing in enumerate(things):
                if thing.layer == CREATURE and thing.number == creature:
                    return spot, index
        return None

    def place(self, data: Reader) -> tuple[Position, int]:
        if data.peek() != 0xFFFF:
            return data.position(), data.number()
        if found := self.whereabouts(data.numbers("HI")[1]):
            return found
        raise LookupError("a creature that is on no tile")

    def add(self, spot: Position, thing: Thing, index: int = 255) -> None:
        things = self.tiles.setdefault(spot, [])
        if index == 255:
            index = sum(other.layer <= min(thing.layer, CREATURE) for other in things)
        things.insert(index, thing)
        del things[10:]

    def take(self, data: Reader) -> Thing:
        spot, index = self.place(data)
        return self.tiles[spot].pop(index)

    def forget_the_unseen(self) -> None:
        self.tiles = {spot: self.tiles.get(spot, []) for spot in self.view()}

    def read(self, data: Reader) -> None:
        centre = self.centre
        while data.at < len(data.data):
            code = data.number()
            if code in UNSHOWN:
                data.numbers(UNSHOWN[code])
            elif not (self.of_map(code, data) or self.of_player(code, data) or self.of_events(code, data)):
                raise LookupError(f"the unknown message {code:02X}")
        if centre != self.centre:
            self.forget_the_unseen()

    def of_map(self, code: int, data: Reader) -> bool:
        if code == 0x64:
            self.centre, self.tiles = data.position(), {}
            self.area(data, self.view())
        elif code in SIDES:
            self.row(data, *SIDES[code])
        elif code in (0xBE, 0xBF):
            self.change_floor(data, 1 if code == 0xBF else -1)
        elif code == 0x69:
            self.area(data, [data.position()])
        elif code == 0x6A:
            spot, index = data.position(), data.number()
            self.add(spot, self.thing(data), index)
        elif code == 0x6B:
            spot, index = self.place(data)
            self.tiles[spot][index] = self.thing(data)
        elif code == 0x6C:
            self.take(data)
        elif code == 0x6D:
            (start, index), goal = self.place(data), data.position()
            walker = self.tiles[start].pop(index)
            self.add(goal, walker)
            if (dx := goal[0] - start[0]) or goal[1] != start[1]:
                way = (1 if dx > 0 else 3) if dx else (2 if goal[1] > start[1] else 0)
                self.creatures[walker.number].looks["direction"] = way
        elif 0x8C <= code <= 0x91:
            looks = self.creatures.get(data.number("I"), Creature("")).looks
            if code == 0x8D:
                looks["light"] = self.light(data)
            elif code == 0x8E:
                looks["outfit"] = self.outfit(data)
            elif code == 0x8F:
                looks["speed"] = data.numbers("HH")[1]
            else:
                looks[{0x8C: "health", 0x90: "skull", 0x91: "shield"}[code]] = data.number()
        else:
            return False
        return True

    def of_player(self, code: int, data: Reader) -> bool:
        match code:
            case 0x17:
                self.player = data.numbers("IH18B")[0]
                data.text(), data.number("H")
            case 0x1D:
                self.pings += 1
            case 0x1E:
                self.pongs += 1
            case 0x32:
                data.number(), data.text()
            case 0x6E:
                number, _, name = data.number(), self.item(data), data.text()
                places, *_, count = data.numbers("4BHHB")
                self.windows[number] = f"{name} of {places}", [self.item(data) for _ in range(count)]
            case 0x6F:
                self.windows.pop(data.number(), None)
            case 0x70:
                number, index = data.numbers("BH")
                self.windows[number][1].insert(index, self.item(data))
            case 0x71:
                number, index = data.numbers("BH")
                self.windows[number][1][index] = self.item(data)
            case 0x72:
                number, index = data.numbers("BH")
                del self.windows[number][1][index]
                self.windows[number][1].append(self.item(data)) if data.peek() else data.number("H")
            case 0x78:
                number = data.number()
                self.slots[number] = self.item(data)
            case 0x79:
                self.slots.pop(data.number(), None)
            case 0x7A:
                self.panels["shop"] = data.text()
                for _ in range(data.number("H")):
                    (kind, fluid), name, (weight, *prices) = (
                        data.numbers("HB"),
                        data.text(),
                        data.numbers("3I"),
                    )
                    self.panels["shop"] += f"; {self.types[kind].server_id}/{fluid} {name} {weight} {prices}"
            case 0x7B:
                money, count = data.numbers("QB")
                goods = [data.numbers("HB") for _ in range(count)]
                self.panels["goods"] = f"{money} {sorted((self.types[k].server_id, n) for k, n in goods)}"
            case 0x7C:
                self.panels.pop("shop", None), self.panels.pop("goods", None)
            case 0x9F:
                premium, _, vocation, spells = data.numbers("BIBH")
                self.panels |= {"premium": str(premium), "vocation": str(vocation)}
                data.at += spells
            case 0xA0:
                values = zip(STATS.split(","), data.numbers("HHIIQHB5HHH4B5HB")[:24], strict=True)
                self.figures = {name: value for name, value in values if name}
            case 0xA1:
                self.panels["skills"] = str(data.numbers("HHB" * 7 + "HH" * 6)[:21:3])
            case 0xA2:
                self.panels["icons"] = f"{data.number('H'):#x}"
            case 0xF5:
                data.numbers("HBH" * data.number("H"))
            case _:
                return False
        return True

    def of_events(self, code: int, data: Reader) -> bool:
        match code:
            case 0x14 | 0x15 | 0x16:
                event = f"box: {data.text()}"
                data.at += code == 0x16
            case 0x28:
                event = f"death {data.numbers('BB')}"
            case 0x7D | 0x7E:
                event = f"trade of {data.text()}: {[self.item(data).name for _ in range(data.number())]}"
            case 0x7F:
                event = "trade closes"
            case 0x83:
                event = f"effect at {self.spot(data.position())}: {data.number()}"
            case 0x85:
                event = (
                    f"missile {self.spot(data.position())} to {self.spot(data.position())}: {data.number()}"
                )
            case 0x93:
                event = f"frame {data.numbers('IBB')[2]}"
            case 0x96:
                _, item, _, words = data.number("I"), self.item(data), data.number("H"), data.text()
                event = f"page of {item.name}: {words} ({data.text()})"
                data.text()
            case 0x97:
                data.numbers("BI")
                event = f"list: {data.text()}"
            case 0xA3:
                data.number("I")
                event = "target is dropped"
            case 0xA4 | 0xA5:
                event = f"cooldown of {'spell' if code == 0xA4 else 'group'} {data.numbers('BI')}"
            case 0xAA:
                _, speaker, (level, kind) = data.number("I"), data.text(), data.numbers("HB")
                where = f" in {data.number('H')}" if kind in (6, 7, 8, 14) else ""
                if not where and kind not in (4, 13, 15):
                    where = f" at {self.spot(data.position())}"
                event = f"speech {kind} of {speaker} [{level}]{where}: {data.text()}"
            case 0xAB:
                event = f"channels {[(data.number('H'), data.text()) for _ in range(data.number())]}"
            case 0xAC | 0xB2:
                event = f"channel {data.number('H')}: {data.text()}"
                for _ in range(2):
                    [data.text() for _ in range(data.number("H"))]
            case 0xB3:
                event = f"channel {data.number('H')} closes"
            case 0xB4:
                event = f"text {(kind := data.number())}"
                if 23 <= kind <= 29:
                    event += f" at {self.spot(data.position())}"
                    amounts = [data.numbers("IB") for _ in range(2 if kind in (23, 24, 27) else 1)]
                    event += "".join(f" shows {value} in colour {hue}" for value, hue in amounts if value)
                elif 33 <= kind <= 35:
                    event += f" in {data.number('H')}"
                event += f": {data.text()}"
            case 0xB5:
                self.creatures[self.player].looks["direction"] = data.number()
                event = "step is cancelled"
            case 0xC8:
                self.outfit(data)
                outfits = [(data.number("H"), data.text(), data.number()) for _ in range(data.number())]
                event = f"outfits {outfits} {[(data.number('H'), data.text()) for _ in range(data.number())]}"
            case 0xF3:
                event = f"channel {data.number('H')} has {data.text()} {data.number()}"
            case _:
                return False
        self.events.append(event)
        return True

    def picture(self) -> dict[str, str]:
        """All that lasts, but for the figures."""
        shown = self.panels | {"position": self.spot(self.centre)}
        shown |= {f"slot {number}": thing.name for number, thing in self.slots.items()}
        for number, (name, things) in self.windows.items():
            shown[f"window {number}"] = f"{name}: " + " ".join(thing.name for thing in things)
        for spot, things in self.tiles.items():
            if things:
                shown[f"tile {self.spot(spot)}"] = " ".join(one.name for one in things if one.name)
            for one in (one for one in things if one.layer == CREATURE):
                creature = self.creatures[one.number]
                for name, value in (creature.looks | {"place": self.spot(spot)}).items():
                    if (one.number, name) != (self.player, "health"):
                        shown[f"{creature.name}'s {name}"] = str(value)
        return shown
