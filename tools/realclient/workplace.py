"""The folder that the client runs in: its settings, assets, and the Lua module with its job."""

import argparse
import json
import shutil
import socket
from pathlib import Path

import standin_assets
from display import HEIGHT, WIDTH
from items_otb import Item
from scenario import Step

HERE = Path(__file__).resolve().parent
SETTINGS = f"""locale: en
window-size: {WIDTH} {HEIGHT}
window-pos: 0 0
enableAudio: false
enableLights: false
foregroundFrameRate: 4
backgroundFrameRate: 4
"""


def to_lua(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ",".join(f"[{to_lua(k)}]={to_lua(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "{" + ",".join(map(to_lua, value)) + "}"
    if isinstance(value, str):
        return '"' + "".join(f"\\{byte:03}" for byte in value.encode("latin-1", "replace")) + '"'
    return "nil" if value is None else json.dumps(value)


def expected_flags(items: list[Item], version: int) -> list[list[int | str]]:
    """For --check-assets: each client id with the letters that mod/steps.lua must find."""
    letters = {
        "stackable": "s",
        "fluid": "f",
        "splash": "p",
        "animated": "a",
        "ground": "g",
        "border": "1" if version >= 755 else "2",
        "bottom": "2",
        "top": "3",
        "container": "c",
        "blocking": "b",
    }
    first = {item.client_id: item for item in reversed(items)}
    return [
        [id, "".join(letter for flag, letter in letters.items() if flag in item.flags)]
        for id, item in first.items()
    ]


def lay_out(
    work: Path, client: Path, args: argparse.Namespace, items: list[Item], steps: list[Step], out: Path
) -> None:
    """Makes `work` a folder OTClient can run in, so that its checkout is only ever read."""
    for name in ("init.lua", "data", "modules"):
        (work / name).symlink_to(client / name)
    shutil.copytree(HERE / "mod", work / "mods/realclient", copy_function=shutil.copyfile)
    (work / "mods/realclient").chmod(0o755)
    (work / "home/.otclient").mkdir(parents=True)
    (work / "home/.otclient/config.otml").write_text(SETTINGS)
    things = work / f"mods/things/{args.version}"
    if args.assets:
        things.parent.mkdir()
        things.symlink_to(Path(args.assets).resolve())
    else:
        standin_assets.write_assets(items, args.version, things)
    hosts = {args.host, socket.gethostbyname(args.host), args.game_host or args.host}
    job = {
        name: getattr(args, name)
        for name in ("host", "port", "version", "account", "password", "character", "seed", "rsa", "os")
    }
    job |= {
        "patience": int(args.patience * 1000),
        "pace": int(args.pace * 1000),
        "out": str(out),
        "partner": str(Path(args.partner).resolve()) if args.partner else "",
        "gameHosts": sorted(hosts | ({"localhost"} if "127.0.0.1" in hosts else set())),
        "steps": [step.for_lua() for step in steps],
        "events": sorted({str(step.arguments[0]) for step in steps if step.verb == "expect event"}),
        "flags": expected_flags(items, args.version) if args.check_assets else [],
    }
    (work / "mods/realclient/job.lua").write_text(f"job = {to_lua(job)}\n")
