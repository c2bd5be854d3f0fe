"""Finds the scripts of a pack, and from its lists and registrations the act that calls each.

inputs.toml adds what a list cannot say, such as what a tool is to be used on.
"""

import re
import xml.etree.ElementTree as ElementTree
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree.ElementTree import Element

from cases import Case, read_table
from neighbours import Item, read_otb
from theatre import insert_last

ANY_ROLL = [1, 10_000]
CASTERS = 8  # of a monster's spell, since one alone may not cast it for minutes
RING = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
PARTY = ["invite @Bob", "Bob: enlist @Ann"]


@dataclass
class Trigger:
    case: Case  # named by the script's path; without steps if nothing calls it
    through: str = ""  # the script that calls this one, which the server itself never does
    is_switched_on: bool = False  # the pack does not list it, and the copy does


def scripts_of(data: Path) -> list[str]:
    """All Lua files but the libraries, the migrations, and the examples that a # switches off."""
    paths = [path.relative_to(data) for path in data.rglob("*.lua") if path.parent != data]
    paths = [path for path in paths if not {"lib", "migrations"} & set(path.parts) and "#" not in path.name]
    return sorted(str(path) for path in paths)


def listed(data: Path, folder: str) -> Iterator[tuple[str, Element]]:
    for element in ElementTree.parse(data / folder / f"{folder}.xml").getroot():
        if script := element.get("script"):
            yield f"{folder}/scripts/{script}", element


def switch_on(data: Path) -> set[str]:
    """Lists the spells and talkactions that the pack has and does not list, enables one more event, and gives
    an action id to the lever that is not on the map."""
    lever = "quests/annihilator.lua"
    added = {"events/scripts/creature.lua", f"actions/scripts/{lever}"}
    insert_last(data / "actions/actions.xml", f'<action actionid="30015" script="{lever}" />')
    forms = {
        "spells": '<instant name="Spare {0}" words="spare {0}" level="1" needlearn="0" {2} script="{1}" />',
        "talkactions": '<talkaction words="!spare{0}" script="{1}" />',
    }
    for folder, form in forms.items():
        known = dict(listed(data, folder))
        for path in scripts_of(data):
            if path.startswith(folder) and path not in known:
                aim = 'casterTargetOrDirection="1" range="3"'
                insert_last(
                    data / folder / f"{folder}.xml", form.format(len(added), path.split("/", 2)[2], aim)
                )
                added.add(path)
    events = data / "events/events.xml"
    events.write_text(
        events.read_text().replace('"onTargetCombat" enabled="0"', '"onTargetCombat" enabled="1"')
    )
    return added


def first_id(element: Element) -> int:
    return int(element.get("itemid") or element.get("fromid") or element.get("id") or 0)


def using(path: str, item: Item) -> Case:
    if "pickupable" not in item.flags:
        verb = "ground" if "ground" in item.flags else "put"
        return Case(path, ["use 0,1"], f"{verb}({item.server_id}, 0, 1)")
    target = " on 0,1" if "multi_use" in item.flags else ""
    return Case(path, [f"use #{item.server_id}{target}"], f"give({item.server_id})")


def treading(path: str, item: Item) -> Case:
    verb = "ground" if "ground" in item.flags else "put"
    return Case(path, ["step south", "step south"], f"{verb}({item.server_id}, 0, 1)")


def casting(path: str, spell: Element) -> Case:
    vocation = next((each.attrib["name"] for each in spell.iter("vocation")), "Sorcerer")
    stage = f'adept(ann, "{vocation}") ann:addHealth(-500)'
    is_hostile = spell.get("aggressive") != "0"
    stage += ' monster("Dummy", 0, 1)' if is_hostile else ""
    if spell.tag == "rune":
        target = "0,2" if spell.get("needtarget") != "1" else "@Dummy"
        steps = [f"use #{first_id(spell)} on {target if is_hostile else '@Ann'}"]
        return Case(path, steps, f"{stage} give({first_id(spell)}, 3)", rolls=ANY_ROLL)
    stage += " wear(CONST_SLOT_LEFT, 2376)" if spell.get("needweapon") == "1" else ""
    stage += " give(2260)" if "conjuring" in path else ""
    aim = "attack @Dummy; " if spell.get("needtarget") == "1" else ""
    steps = [*(PARTY if "/party/" in path else []), f"{aim}say {spell.get('words')}"]
    return Case(path, steps, stage, shows="^mana -|^missile|^effect.*: (?!3$)", rolls=ANY_ROLL)


def monsters_of(data: Path) -> Iterator[tuple[str, Element]]:
    for entry in ElementTree.parse(data / "monster/monsters.xml").getroot():
        yield entry.attrib["name"], ElementTree.parse(data / "monster" / entry.attrib["file"]).getroot()


def derived(data: Path) -> Iterator[Case]:
    """Of several for one script, the first counts."""
    items = {item.server_id: item for item in read_otb(data / "items/items.otb")}
    casters: dict[str, list[tuple[int, str]]] = {}
    bearers: dict[str, str] = {}
    for name, monster in monsters_of(data):
        for attack in monster.iter("attack"):
            casters.setdefault(attack.get("name", "").lower(), []).append(
                (int(attack.get("chance", 0)), name)
            )
        bearers |= {event.attrib["name"]: name for event in monster.iter("event")}

    for path, spell in listed(data, "spells"):
        if "/monster/" not in path:
            yield casting(path, spell)
        elif able := casters.get(spell.attrib["name"].lower()):
            stage = " ".join(f'monster("{max(able)[1]}", {dx}, {dy})' for dx, dy in RING[:CASTERS])
            yield Case(path, ["linger"], f"ann:setMaxHealth(100000000) refresh(ann) {stage}")
    for path, action in listed(data, "actions"):
        if first_id(action):
            yield using(path, items[first_id(action)])
    for path, movement in listed(data, "movements"):
        yield treading(path, items[first_id(movement)])
    for path, action in listed(data, "talkactions"):
        words = action.attrib["words"].split(";")[0]
        yield Case(path, [f"say {words}"], group="god" if words[0] == "/" else "player")
    for path, weapon in listed(data, "weapons"):
        stage = f"wear(CONST_SLOT_LEFT, 2456) wear(CONST_SLOT_AMMO, {first_id(weapon)}, 20)"
        yield Case(path, ["attack @Dummy", "wait 2"], f'{stage} monster("Dummy", 0, 3)', shows="^missile")
    for path, channel in listed(data, "chatchannels"):
        steps = [f"join {first_id(channel)}", f"chat {first_id(channel)} Good day"]
        vocation = "None" if "rook" in path else "Knight"
        group = "player" if channel.get("public") else "god"
        yield Case(path, steps, f'raise(ann, "{vocation}", 20)', group, shows="Good day")
    for file in sorted((data / "npc").glob("*.xml")):
        path = "npc/scripts/" + ElementTree.parse(file).getroot().get("script", "")
        yield Case(path, ["talk hi", "talk trade", "talk bye"], f'npc("{file.stem}")', shows="^speech 10")

    for path in (path for path in scripts_of(data) if path.startswith("scripts/")):
        source = (data / path).read_text("latin-1")
        ids = re.findall(r":id\((\d+)", source) + re.findall(r"\[(\d{3,})\] =", source)
        if "Action()" in source and ids:
            yield using(path, items[int(ids[0])])
        elif "MoveEvent()" in source and ids:
            yield treading(path, items[int(ids[0])])
        elif talk := re.search(r'TalkAction\("(.+?)"', source):
            yield Case(path, [f"say {talk[1]}"])
        elif (event := re.search(r'CreatureEvent\("(.+?)"', source)) and event[1] in bearers:
            stage = f'adept(ann, "Sorcerer") give(2311) local prey = still("{bearers[event[1]]}", 0, 2)'
            stage += " prey:addHealth(1 - prey:getHealth())"
            yield Case(path, [f"use #2311 on @{bearers[event[1]][:1]}"], stage, shows="^text 23")


def triggers_of(data: Path) -> list[Trigger]:
    """Changes that copy of the pack, by `switch_on`."""
    switched_on, inputs = switch_on(data), read_table("inputs.toml")
    cases = {case.name: case for case in reversed(list(derived(data)))}
    triggers = []
    for path in scripts_of(data):
        given = inputs.pop(path, {})
        through, case = given.pop("through", ""), cases.get(path, Case(path, []))
        case.stage += " " + given.pop("also", "")
        if "with" in given:
            case.steps[-1] = re.sub(r" on \S+$", "", case.steps[-1]) + " " + given.pop("with")
        if "on" in given:
            case.steps[-1] = re.sub(r" on \S+$", "", case.steps[-1]) + " on 0,1"
            case.stage += f" put({given.pop('on')}, 0, 1)"
        case.steps *= given.pop("times", 1)
        triggers.append(Trigger(replace(case, **given), through, path in switched_on))
    if inputs:
        raise LookupError(f"inputs.toml names scripts that the pack lacks: {', '.join(inputs)}")
    # Those that wait for dice start first.
    return sorted(triggers, key=lambda trigger: "linger" not in trigger.case.steps)
