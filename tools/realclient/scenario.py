"""Reads a scenario file into steps for the Lua module. docs/tools.md lists the verbs."""

import difflib
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

DIRECTIONS = ["north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest"]
SLOTS = ["head", "neck", "back", "body", "right", "left", "legs", "feet", "ring", "ammo", "purse"]

# verb -> its arguments. `?` is optional; `text` takes the rest of the line as it stands.
VERBS = {
    "login": "",
    "logout": "",
    "relog": "",
    "refused": "text",
    "resync": "loose?",
    "may disconnect": "",
    "walk": "direction number?",
    "bump": "direction",
    "goto": "position",
    "turn": "facing",
    "wander": "number",
    "say": "text",
    "whisper": "text",
    "yell": "text",
    "npc": "text",
    "tell": "name text",
    "join": "number",
    "channel": "number text",
    "look": "place",
    "use": "place",
    "usewith": "place place",
    "move": "place place number?",
    "open": "place",
    "close": "number",
    "attack": "name",
    "follow": "name",
    "stop": "",
    "kill": "name",
    "loot": "number item",
    "useon": "item name",
    "buy": "item number?",
    "sell": "item number?",
    "offer": "place name",
    "accept": "",
    "invite": "name",
    "enlist": "name",
    "list": "text",
    "meet": "word",
    "wait": "seconds",
    "patience": "seconds",
    "mark": "word position?",
    "dump": "word",
    "screenshot": "word",
    "lua": "text",
    "expect position": "position",
    "expect direction": "facing",
    "expect tile": "position item number?",
    "expect inventory": "slot item number?",
    "expect container": "number item? number?",
    "expect no": "place item?",
    "expect message": "text",
    "expect listed": "name name",
    "expect creature": "name position?",
    "expect shield": "name number",
    "expect gone": "name",
    "expect health": "range",
    "expect mana": "range",
    "expect level": "range",
    "expect event": "word",
    "expect lua": "text",
    "expect disconnect": "",
}
OFFLINE = {
    "login",
    "refused",
    "wait",
    "meet",
    "patience",
    "screenshot",
    "lua",
    "check assets",
    "expect message",
    "expect event",
    "expect lua",
    "expect disconnect",
}


class ScenarioError(Exception):
    pass


@dataclass
class Step:
    where: str
    text: str
    verb: str
    arguments: list[object]

    def for_lua(self) -> dict[str, object]:
        return {
            "verb": self.verb.replace(" ", "_"),
            "arguments": self.arguments,
            "online": self.verb not in OFFLINE,
        }


def choose(word: str, choices: Collection[str], what: str) -> int:
    if word not in choices:
        near = difflib.get_close_matches(word, choices, 1)
        raise ScenarioError(f"unknown {what} '{word}'" + (f"; did you mean '{near[0]}'?" if near else ""))
    return list(choices).index(word)


def match(pattern: str, word: str, what: str) -> re.Match[str]:
    found = re.fullmatch(pattern, word)
    if not found:
        raise ScenarioError(f"'{word}' is not {what}")
    return found


def position(word: str) -> Mapping[str, object]:
    if found := re.fullmatch(r"(\d+),(\d+),(\d+)", word):
        return dict(zip("xyz", map(int, found.groups()), strict=True))
    if re.fullmatch(r"@\w+", word):
        word += "~0,0"
    found = match(
        r"(?:@(\w+))?~(-?\d+),(-?\d+)(?:,(-?\d+))?", word, "a position (X,Y,Z or ~DX,DY[,DZ] or @MARK)"
    )
    return {"mark": found[1], "dx": int(found[2]), "dy": int(found[3]), "dz": int(found[4] or 0)}


def argument(kind: str, word: str, client_ids: dict[int, int]) -> object:
    if kind == "direction":
        return choose(word, DIRECTIONS, "direction")
    if kind == "facing":
        return choose(word, DIRECTIONS[:4], "direction")
    if kind == "number":
        return int(match(r"\d+", word, "a whole number")[0])
    if kind == "seconds":
        return float(match(r"\d+(\.\d+)?", word, "a number of seconds")[0])
    if kind == "word":
        return match(r"\w[\w-]*", word, "a plain word")[0]
    if kind == "loose":
        return choose(word, ["loose"], "option") == 0
    if kind == "range":
        found = match(r"(\d+)|(\d*)\.\.(\d*)", word, "a number or LOW..HIGH")
        return [int(found[1] or found[2] or 0), int(found[1] or found[3] or 2**32)]
    if kind == "item":
        found = match(r"(s?)(\d+)", word, "an item (a client id, or s and a server id)")
        if found[1] and int(found[2]) not in client_ids:
            raise ScenarioError(f"server id {found[2]} needs an --otb that holds it")
        return client_ids[int(found[2])] if found[1] else int(found[2])
    if kind == "slot" or kind == "place" and word.startswith("slot:"):
        return {"slot": choose(word.removeprefix("slot:"), SLOTS, "slot") + 1}
    if kind == "place" and word.startswith("bag:"):
        found = match(r"bag:(\d+):(\d+)", word, "bag:WINDOW:INDEX")
        return {"bag": int(found[1]), "index": int(found[2])}
    return position(word) if kind in ("place", "position") else word


def parse_line(line: str, client_ids: dict[int, int]) -> tuple[str, list[object]]:
    words = line.split() or [""]
    verb = " ".join(words[: 2 if words[0] in ("expect", "may") else 1])
    choose(verb, VERBS, "step")
    rest, arguments = "".join(line.split(None, len(verb.split()))[len(verb.split()) :]), []
    for kind in VERBS[verb].split():
        if not rest and kind.endswith("?"):
            break
        if not rest:
            raise ScenarioError(f"expected: {verb} {VERBS[verb].upper()}")
        found = re.match(r"(.*)" if kind == "text" else r'"([^"]*)"\s*|(\S+)\s*', rest)
        assert found and found.lastindex  # the rest starts with a word
        arguments.append(argument(kind.rstrip("?"), found[found.lastindex], client_ids))
        rest = rest[found.end() :]
    if rest:
        raise ScenarioError(f"'{rest}' is too much for: {verb} {VERBS[verb].upper()}")
    return verb, arguments


def read(path: str, version: int, variables: dict[str, str], client_ids: dict[int, int]) -> list[Step]:
    """The steps that apply to this version. Reports every faulty line at once."""

    def variable(found: re.Match[str]) -> str:
        if found[1] not in variables:
            raise ScenarioError(f"no value for {found[0]}; give --set {found[1]}=VALUE")
        return variables[found[1]]

    steps, faults = [], []
    for number, line in enumerate(Path(path).read_text(encoding="utf-8").splitlines(), 1):
        line, where = line.strip(), f"{Path(path).name}:{number}"
        if not line or line.startswith("#"):
            continue
        low, high, line = match(r"(?:\[(\d*)\.\.(\d*)\]\s*(?=\S))?(.*)", line, "a step").groups()
        if not int(low or 0) <= version <= int(high or 9999):
            continue
        try:
            line = re.sub(r"\$\{(\w+)\}", variable, line)
            steps.append(Step(where, line, *parse_line(line, client_ids)))
        except ScenarioError as error:
            faults.append(f"{where}: {error}")
    if faults or not steps:
        raise ScenarioError("\n".join(faults) or f"{path} has no step for version {version}")
    if steps[0].verb not in ("login", "refused"):
        steps.insert(0, Step("start", "login", "login", []))
    return steps
