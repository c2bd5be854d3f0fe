"""A small TFS server of our own writing: its folder, its database, and dumps of that in many styles."""

import hashlib
import struct
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

Cell = int | str | bytes | None
Row = dict[str, Cell]
Tables = dict[str, list[Row]]

NOW = int(time.time())
DAY = 86400
GRASS, COIN, VIAL, BAG, SWORD, LETTER, TORCH, LIT_TORCH, CHARM, DOOR, OPEN_DOOR, SHELF, CHAIR, BED = range(
    100, 114
)
UNKNOWN = 9999
FIXED, MOVABLE, CARRIED, STACKABLE = 0, 1 << 6, 3 << 5, 1 << 7

# The group and the flags of items.otb, the name, and the keys of items.xml.
TYPES: dict[int, tuple[int, int, str, dict[str, int | str]]] = {
    GRASS: (1, FIXED, "grass", {}),
    COIN: (0, CARRIED | STACKABLE, "gold coin", {"worth": 1}),
    VIAL: (12, CARRIED, "vial", {}),
    BAG: (2, CARRIED, "bag", {"containerSize": 8}),
    SWORD: (0, CARRIED, "sword", {"weaponType": "sword", "attack": 14, "defense": 12}),
    LETTER: (0, CARRIED, "note", {"writeable": 1, "maxTextLen": 99}),
    TORCH: (0, CARRIED, "torch", {"stopduration": 1}),
    LIT_TORCH: (0, CARRIED, "lit torch", {"decayTo": 0, "duration": 600}),
    CHARM: (0, CARRIED, "charm", {"charges": 50}),
    DOOR: (0, 1, "closed door", {"type": "door"}),
    OPEN_DOOR: (0, FIXED, "open door", {"type": "door"}),
    SHELF: (2, FIXED, "shelf", {"containerSize": 8}),
    CHAIR: (0, MOVABLE, "chair", {}),
    BED: (0, FIXED, "bed", {"type": "bed"}),
}

CONFIG = """-- Written for these tests.
serverName = "Old \\"World\\""
motd = "Två\\nlines"
worldType = "no-pvp"
mapName = "small"
local hour = 60 * 60
timeToDecreaseFrags = 12 * hour
whiteSkullTime = 10 * 60 * 1000
houseRentPeriod = "weekly"
rateExp, rateLoot = 5, 2.5
experienceStages = { { minlevel = 1, maxlevel = 8, multiplier = 7 }, { minlevel = 20, multiplier = 3 } }
vipFreeLimit = 5000
emoteSpells = true
mysqlPass = "never-shown"
"""


def text(words: str) -> bytes:
    return struct.pack("<H", len(words)) + words.encode("latin-1")


def attribute(code: int, layout: str, *values: int) -> bytes:
    return struct.pack("<B" + layout, code, *values)


def node(kind: int, data: bytes, *children: bytes) -> bytes:
    escaped = b"".join(bytes([0xFD, byte] if byte >= 0xFD else [byte]) for byte in data)
    return bytes([0xFE, kind]) + escaped + b"".join(children) + b"\xff"


def otb_file() -> bytes:
    types = [
        node(group, struct.pack("<IBHHBHH", flags, 0x10, 2, number, 0x11, 2, number))
        for number, (group, flags, _, _) in TYPES.items()
    ]
    return bytes(4) + node(0, struct.pack("<IBHIII", 0, 1, 140, 3, 57, 1) + bytes(128), *types)


def client_file() -> bytes:
    """The Tibia.dat of those types."""
    items = b""
    for group, flags, _, _ in TYPES.values():
        marks = b"\0\x96\0" if group == 1 else b"\x0a" if group == 12 else b"\5" if flags & STACKABLE else b""
        items += marks + b"\xff" + b"\1" * 7 + bytes(4)
    return struct.pack("<IHHHH", 0, max(TYPES), 0, 0, 0) + items


def map_file() -> bytes:
    """Grass from 10,10 to 14,12. House 1 is the last row: a door, a shelf, a chair, a bed and a bare tile."""

    def thing(number: int, attributes: bytes = b"") -> bytes:
        return node(6, struct.pack("<H", number) + attributes)

    tiles = [node(5, bytes([x, y]), thing(GRASS)) for x in range(10, 15) for y in (10, 11)]
    fixtures = [thing(DOOR, attribute(14, "B", 1)), thing(SHELF), thing(CHAIR), thing(BED), b""]
    tiles += [
        node(14, struct.pack("<BBI", x, 12, 1), thing(GRASS), each) for x, each in enumerate(fixtures, 10)
    ]
    towns = [
        node(13, struct.pack("<I", n) + text(f"Town {n}") + struct.pack("<HHB", 9 + n, 10, 7)) for n in (1, 2)
    ]
    parts = node(2, b"", node(4, struct.pack("<HHB", 0, 0, 7), *tiles), node(12, b"", *towns))
    return bytes(4) + node(0, struct.pack("<IHHII", 2, 256, 256, 3, 57), parts)


def write_server(folder: Path) -> Path:
    items = "".join(
        f'<item id="{number}" name="{name}">'
        + "".join(f'<attribute key="{key}" value="{value}"/>' for key, value in keys.items())
        + "</item>"
        for number, (_, _, name, keys) in TYPES.items()
    )
    files: dict[str, str | bytes] = {
        "config.lua": CONFIG,
        "Tibia.dat": client_file(),
        "data/items/items.otb": otb_file(),
        "data/items/items.xml": f"<items>{items}</items>",
        "data/world/small.otbm": map_file(),
        "data/world/other.otbm": b"only mapName says which map is meant",
        "data/world/small-house.xml": '<houses><house houseid="1" name="Hut" entryx="10" entryy="11"'
        ' entryz="7" rent="30" townid="1"/></houses>',
        "data/XML/vocations.xml": '<vocations><vocation id="0" name="None"/><vocation id="4" clientid="1"'
        ' name="Knight" fromvoc="4" gainhpticks="1" gainhpamount="1"/><vocation id="8" clientid="1"'
        ' name="Elite Knight" fromvoc="4" gainhpticks="1" gainhpamount="1"/></vocations>',
        "data/XML/groups.xml": '<groups><group id="1" access="0"/><group id="2" access="0"/>'
        '<group id="4" access="1"/><group id="6" access="1"/></groups>',
        "data/XML/mounts.xml": '<mounts><mount id="1" clientid="368" name="Mule"/>'
        '<mount id="33" clientid="400" name="Yak"/></mounts>',
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def sha1(password: str, encoding: str = "latin-1") -> str:
    return hashlib.sha1(password.encode(encoding)).hexdigest()


def rows(columns: str, *values: Sequence[Cell]) -> list[Row]:
    return [dict(zip(columns.split(), each, strict=True)) for each in values]


def item_rows(*values: Sequence[Cell]) -> list[Row]:
    return rows("player_id pid sid itemtype count attributes", *values)


def condition(bit: int, milliseconds: int, more: bytes = b"") -> bytes:
    return (
        attribute(1, "I", 1 << bit) + attribute(2, "i", -1) + attribute(3, "i", milliseconds) + more + b"\xfe"
    )


def house_item(number: int, attributes: bytes = b"", contents: Sequence[bytes] | None = None) -> bytes:
    held = b"" if contents is None else attribute(23, "I", len(contents)) + b"".join(reversed(contents))
    return struct.pack("<H", number) + attributes + held + b"\0"


def house_tile(x: int, y: int, *items: bytes) -> Row:
    return {"house_id": 1, "data": struct.pack("<HHBI", x, y, 7, len(items)) + b"".join(items)}


def coins(count: int) -> bytes:
    return attribute(15, "B", count)


def player(number: int, name: str, account: int, **more: Cell) -> Row:
    usual: Row = {
        "id": number,
        "name": name,
        "account_id": account,
        "group_id": 1,
        "level": 1,
        "experience": 0,
    }
    usual |= {"vocation": 0, "health": 150, "healthmax": 150, "maglevel": 0, "manaspent": 0, "sex": 1}
    usual |= {"town_id": 1, "posx": 0, "posy": 0, "posz": 0, "conditions": None, "skull": 0, "skulltime": 0}
    usual |= {"blessings": 0, "balance": 0, "deletion": 0, "lastlogin": 0, "lastip": 0}
    return usual | {"skill_fist": 10, "skill_sword": 10, "skill_sword_tries": 0} | more


def database() -> Tables:
    """As TFS 1.4 has it, without most of the columns that have a default."""
    custom = (
        attribute(34, "Q", 4) + text("Owner") + b"\1" + text("Zoë") + text("kills") + attribute(2, "q", -7)
    )
    custom += text("luck") + b"\3" + struct.pack("<d", 0.5) + text("bound") + b"\4\1"
    sword = (
        attribute(4, "H", 0x5C27) + b"\x18" + text("Biter") + attribute(28, "i", 40) + attribute(36, "H", 9)
    )
    note = (
        b"\6" + text('It\'s a \\ "tëst";\r\n--') + attribute(18, "I", 1_600_000_000) + b"\x13" + text("Bob")
    )
    poison = attribute(10, "iii", 100, -5, 100) * 2 + attribute(10, "iii", 100, -1, 100)
    conditions = condition(0, 300, poison) + condition(4, 500_000, attribute(11, "i", 66))
    conditions += condition(13, 400_000) + condition(26, 2000)
    ann = player(7, "Ann", 1, level=20, experience=99_000, vocation=8, health=100, healthmax=300, sex=0)
    ann |= {
        "maglevel": 3,
        "manaspent": 12,
        "skill_sword": 44,
        "skill_sword_tries": 321,
        "blessings": 0b100101,
    }
    ann |= {
        "posx": 13,
        "posy": 11,
        "posz": 7,
        "town_id": 2,
        "balance": 5_000_000_000,
        "conditions": conditions,
    }
    ann |= {"skull": 4, "skulltime": NOW + DAY + 3600, "lastlogin": NOW - DAY, "lastip": 16777343}
    return {
        "account_bans": rows(
            "account_id reason banned_at expires_at banned_by", (4, "Botting", NOW - 9, 0, 9)
        ),
        "account_ban_history": rows(
            "account_id reason banned_at expired_at banned_by", (1, "Spam", 1000, 2000, 9)
        ),
        "account_storage": rows("account_id key value", (1, 5, 6)),
        "account_viplist": rows("account_id player_id description icon notify", (1, 8, "my pal", 3, 1)),
        "accounts": rows(
            "id name password secret type premium_ends_at email",
            (1, "ann", sha1("secret"), None, 1, NOW + 10 * DAY, "ann@example.org"),
            (2, "Zoë", sha1("pässword"), "ABCDEFGHIJKLMNOP", 1, NOW - DAY, ""),
            (3, "boss", sha1("böss", "utf-8"), None, 6, 0, ""),
            (4, "cheat", sha1("secret"), None, 1, 0, ""),
            (5, "blank", sha1(""), None, 1, 0, ""),
        ),
        "guild_invites": rows("player_id guild_id", (10, 3)),
        "guild_membership": rows(
            "player_id guild_id rank_id nick", (8, 3, 32, "Cook"), (7, 3, 31, ""), (9, 4, 0, "")
        ),
        "guild_ranks": rows("id guild_id name level", (32, 3, "Hand", 1), (31, 3, "Chief", 3)),
        "guild_wars": rows("id guild1 guild2 status ended", (1, 3, 4, 1, 0), (2, 3, 4, 4, 99)),
        "guilds": rows(
            "id name ownerid creationdata motd", (3, "Red Rose", 7, 1000, "Hi"), (4, "Staff", 9, 0, "")
        ),
        "guildwar_kills": rows("warid killerguild", (1, 3), (1, 3), (1, 4)),
        "house_lists": rows("house_id listid list", (1, 256, "Zoë d'Arc\n*@Red Rose"), (1, 1, "Boss")),
        "houses": rows("id owner paid name", (1, 7, NOW + 3 * DAY, "Hut")),
        "ip_bans": rows("ip reason banned_at expires_at banned_by", (0x077100CB, "Flood", NOW, NOW + DAY, 9)),
        "market_history": rows(
            "player_id sale itemtype amount price inserted state", (7, 1, SWORD, 2, 9, NOW, 255)
        ),
        "market_offers": rows(
            "id player_id sale itemtype amount created anonymous price",
            (1, 7, 1, SWORD, 3, NOW, 0, 500),
            (2, 8, 0, CHARM, 2, NOW, 1, 70),
            (3, 8, 0, UNKNOWN, 4, NOW, 0, 25),
        ),
        "player_deaths": rows(
            "player_id time level killed_by is_player mostdamage_by",
            (7, 1000, 9, "a rat", 0, "a rat"),
            (7, 2000, 12, "Boss", 1, "a troll"),
        ),
        "player_depotitems": item_rows(
            (7, 1, 101, BAG, 1, b""), (7, 2, 102, CHARM, 50, b""), (7, 101, 103, COIN, 10, coins(10))
        ),
        "player_inboxitems": item_rows((7, 0, 101, VIAL, 0, coins(0))),
        "player_items": item_rows(
            (7, 101, 108, CHARM, 7, attribute(22, "H", 7)),
            (7, 3, 101, BAG, 1, b""),
            (7, 6, 102, SWORD, 1, sword + custom),
            (7, 101, 103, COIN, 39, coins(39)),
            (7, 101, 104, VIAL, 7, coins(7)),
            (7, 101, 105, LETTER, 1, note),
            (7, 101, 106, TORCH, 1, attribute(16, "i", 5000)),
            (7, 101, 107, LIT_TORCH, 1, attribute(16, "i", 450_000) + attribute(17, "B", 1)),
            (8, 3, 101, UNKNOWN, 1, b""),
            (8, 101, 102, COIN, 250, b""),
            (8, 6, 103, SWORD, 1, attribute(4, "H", 5) + b"\x63\1\2"),
            (13, 3, 101, BAG, 1, b""),
        ),
        "player_namelocks": rows("player_id reason", (11, "Rude")),
        "player_spells": rows("player_id name", (7, "Light Healing")),
        "player_storage": rows(
            "player_id key value",
            (7, 1000, 3),
            (7, 4_000_000_000, -5),
            (7, 10_001_001, 136 << 16 | 3),
            (7, 10_002_001, 1),
            (7, 10_002_002, 2),
            (7, 10_002_011, 33),
        ),
        "players": [
            ann,
            player(8, "Zoë d'Arc", 2, town_id=2, group_id=2),
            player(9, "Boss", 3, group_id=6),
            player(10, "Cheat", 4, group_id=6),
            player(11, "Rude Name", 1),
            player(12, "Leaving", 1, deletion=NOW + DAY),
            player(13, "Gone", 1, deletion=NOW - DAY),
        ],
        "shop_news": rows("id body", (1, "INSERT INTO `players` VALUES (1);\n/* not a comment")),
        "tile_store": [
            house_tile(10, 12, house_item(OPEN_DOOR)),
            house_tile(11, 12, house_item(SHELF, b"", [house_item(LETTER), house_item(COIN, coins(5))])),
            house_tile(13, 12, house_item(BED, attribute(20, "I", 7) + attribute(21, "I", NOW))),
            house_tile(14, 12, house_item(CHAIR), house_item(BAG, b"", [house_item(BAG, b"", [])])),
            house_tile(14, 10, house_item(COIN, coins(2))),
        ],
    }


def quoted(value: bytes) -> bytes:
    for raw, escaped in zip(b"\\\0\n\r\x1a'\"", b"\\0nrZ'\"", strict=True):
        value = value.replace(bytes([raw]), bytes([0x5C, escaped]))
    return b"'" + value + b"'"


@dataclass(frozen=True)
class Style:
    """mysqldump's, unless a field says otherwise."""

    head: str = "-- MySQL dump 10.13\n/*!40101 SET NAMES utf8mb4 */;\n"
    tail: str = "-- Dump completed on 2031-04-09\n"
    encoding: str = "utf-8"
    blob: Callable[[bytes], bytes] = quoted
    words: Callable[[bytes], bytes] = quoted
    number: bytes = b"%d"
    name: str = "`{}`"
    defines: bool = True
    lists_columns: bool = False
    insert: str = "INSERT INTO"
    between_rows: bytes = b","
    rows_at_once: int = 1000

    def cell(self, value: Cell) -> bytes:
        if isinstance(value, int):
            return self.number % value
        if isinstance(value, str):
            return self.words(value.encode(self.encoding))
        return b"NULL" if value is None else self.blob(value)

    def table(self, table: str, content: Iterable[Row]) -> Iterator[bytes]:
        name, count = self.name.format(table), 0
        for count, row in enumerate(content, 1):
            if count == 1 and self.defines:
                lines = "".join(f"  {self.name.format(each)} decimal(9,0) COMMENT 'a, (b',\n" for each in row)
                yield f"DROP TABLE IF EXISTS {name};\n".encode()
                yield f"CREATE TABLE {name} (\n{lines}  KEY `k` (`a`,`b`)\n)".encode()
            if (count - 1) % self.rows_at_once == 0:
                listed = f" ({', '.join(map(self.name.format, row))})" if self.lists_columns else ""
                yield f";\n{self.insert} {name}{listed} VALUES ".encode()
            else:
                yield self.between_rows
            yield b"(" + b",".join(map(self.cell, row.values())) + b")"
        yield b";\n" if count else b""

    def dump(self, tables: Tables) -> bytes:
        parts = (part for table, content in tables.items() for part in self.table(table, content))
        return self.head.encode() + b"".join(parts) + self.tail.encode()


TRIGGER = "DELIMITER $$\nCREATE TRIGGER `t` AFTER INSERT ON `guilds` FOR EACH ROW BEGIN\n"
TRIGGER += "  SET @a = 1;\n  INSERT INTO `guild_ranks` (`name`) VALUES (NEW.`name`);\nEND$$\nDELIMITER ;\n"
PHP_MY_ADMIN = Style(
    head='-- phpMyAdmin SQL Dump\nSET SQL_MODE = "NO_AUTO_VALUE_ON_ZERO";\nSTART TRANSACTION;\n'
    "/*!40101 SET @OLD_CHARACTER_SET_CLIENT=@@CHARACTER_SET_CLIENT */;\n",
    tail=TRIGGER + "ALTER TABLE `players`\n  ADD PRIMARY KEY (`id`);\nCOMMIT;\n"
    "/*!40101 SET CHARACTER_SET_CLIENT=@OLD_CHARACTER_SET_CLIENT */;\n",
    blob=lambda value: b"0x" + value.hex().encode() if value else b"''",
    words=lambda value: quoted(value).replace(b"\\'", b"''"),
    lists_columns=True,
    between_rows=b",\n",
)
STYLES = {
    "latin-1": Style(encoding="latin-1"),
    "hex blobs": Style(blob=lambda value: b"0x" + value.hex().upper().encode()),
    "_binary": Style(blob=lambda value: b"_binary " + quoted(value)),
    "x literals": Style(
        blob=lambda value: b"X'" + value.hex().encode() + b"'", number=b"'%d'", insert="replace into"
    ),
    "unhex": Style(blob=lambda value: b"UNHEX('" + value.hex().encode() + b"')"),
    "row by row": Style(defines=False, lists_columns=True, rows_at_once=1, insert="INSERT IGNORE INTO"),
    "ansi quotes": Style(name='"{}"'),
    "phpMyAdmin": PHP_MY_ADMIN,
}
