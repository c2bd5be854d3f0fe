"""Plays cases on Tessera or on TFS, many at once, each with new characters on a stage of its own."""

import asyncio
import hashlib
import os
import re
import shutil
import string
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from actor import Actor, Stuck
from cases import Case
from line import OTCLIENT, WINDOWS, Line, Position
from neighbours import HERE, HOST, Server, Tfs, Words, free_port, read_otb, run, started, write_roster

PASSWORD = "secret"
LOBBY = (489, 384, 4)  # out of sight of every case
AT_ONCE = 32
# Seconds after a step, for what the servers put off: a rest, a walk, an NPC's answer.
PAUSES = {"talk": 1.8, "use": 1.1, "step": 0.8, "move": 0.5, "say": 0.5}
PAUSE = 0.3
# Of TFS's config.lua.dist, with the hashes and the limits on connections of a load test.
SETTINGS = [
    "profile=bench",
    "tfs.test_character=false",
    "rules=tfs",
]


@dataclass
class Outcome:
    seen: list[str] = field(default_factory=list)  # each step as "> step", and then its lines
    fault: str = ""


def name_of(first: str, number: int) -> str:
    letters = (string.ascii_lowercase[number // 26**place % 26] for place in (2, 1, 0))
    return f"{first} {''.join(letters).capitalize()}"


def cast(number: int, case: Case) -> dict[str, str]:
    """The group of each character."""
    return {name_of("Ann", number): case.group} | {
        name_of(name, number): "player" for name in case.partners()
    }


def account_of(character: str) -> str:
    return character.replace(" ", "").lower()


def insert_last(path: Path, elements: str) -> None:
    head, mark, tail = path.read_text("latin-1").rpartition("</")
    path.write_text(f"{head}{elements}\n{mark}{tail}", "latin-1")


def furnish(data: Path, cases: list[Case]) -> None:
    """Adds to a copy of the pack the script that sets the stages, and two monsters that stand still."""
    stages = "".join(
        f"\nstages[{n}] = function(ann, bob, cid, dee)\n{case.stage}\nend\n" for n, case in enumerate(cases)
    )
    (data / "scripts/stage.lua").write_text((HERE / "props/stage.lua").read_text() + stages)
    for name in ("dummy", "scarecrow"):
        shutil.copy(HERE / f"props/{name}.xml", data / "monster")
        insert_last(data / "monster/monsters.xml", f'<monster name="{name.title()}" file="{name}.xml" />')


def make_it_noon() -> None:
    """For the servers that start after this. The pack shuts its server down at ten, local time."""
    os.environ["TZ"] = f"NOON{time.gmtime().tm_hour - 12:+}"


@contextmanager
def on_tessera(tessera: Path, data: Path, cases: list[Case], work: Path) -> Iterator[Server]:
    options: Words = ["--pack", data, "--store", work / "store.db"]
    options += [word for setting in [*SETTINGS, "tfs_scripts.log_calls=true"] for word in ("--set", setting)]
    rows = [
        {"account": account_of(name), "password": PASSWORD, "character": name}
        | {axis: str(value) for axis, value in zip("xyz", LOBBY, strict=True)}
        | {"group": group}
        for number, case in enumerate(cases)
        for name, group in cast(number, case).items()
    ]
    run(tessera, "account", "import", write_roster(work / "roster.csv", rows), *options)
    port = free_port()
    command: Words = [tessera, "serve", "--bind", HOST, "--port", str(port), *options]
    with started(command, work, port + 1, lambda log: "ready\n" in log) as server:
        yield server


@contextmanager
def on_tfs(tfs: Tfs, data: Path, cases: list[Case]) -> Iterator[Server]:
    """Its characters are like those that Tessera makes."""
    digest = hashlib.sha1(PASSWORD.encode()).hexdigest()
    lines = ["USE tfs; START TRANSACTION;"]
    for number, case in enumerate(cases):
        for name, group in cast(number, case).items():
            rank = 6 if group == "god" else 1
            lines += [
                "INSERT INTO accounts (name, password, type)",
                f"VALUES ('{account_of(name)}', '{digest}', {rank});",
                "INSERT INTO players",
                "(name, account_id, group_id, sex, looktype, mana, manamax, posx, posy, posz)",
                f"VALUES ('{name}', LAST_INSERT_ID(), {rank}, 1, 128, 55, 55, {str(LOBBY)[1:-1]});",
            ]
    with tfs.serving(data=data) as server:
        tfs.sql("\n".join([*lines, "COMMIT;"]))
        yield server


class Theatre:
    """`has_run` says whether the server has called a case's script, for the step `linger`."""

    def __init__(self, server: Server, data: Path, has_run: Callable[[Case], bool] = lambda _: True) -> None:
        self.server, self.has_run = server, has_run
        self.items = read_otb(data / "items/items.otb")
        self.types = {kind.client_id: kind for kind in reversed(self.items)}

    async def enter(self, name: str, case: Case, origin: Position = LOBBY) -> Actor:
        system = OTCLIENT if case.otclient else WINDOWS
        line = await Line.open(self.server.game_port, account_of(name), PASSWORD, name, system)
        actor = Actor(name, line, self.items, self.types)
        actor.sight.origin = origin
        if not await actor.until(lambda: actor.sight.tiles and actor.sight.figures):
            raise Stuck(f"{name} cannot log in: {actor.sight.events}")
        return actor

    async def set_stage(self, number: int, actors: list[Actor]) -> None:
        ann = actors[0]
        await ann.act(f"say !stage {number}")
        if not await ann.until(lambda: "text 22: The stage is set." in ann.sight.events, 2):
            raise Stuck("the stage was not set")
        for actor in actors:
            await actor.catch_up()
            await actor.act("use #1988")
            actor.sight.origin = ann.sight.centre
        await asyncio.sleep(3.2)  # for so long after a teleport, nobody may attack
        for actor in actors:
            await actor.catch_up()
            actor.news()

    async def take(self, step: str, case: Case, actors: list[Actor]) -> None:
        actor = actors[-1] if step.startswith("Bob: ") else actors[0]
        step = step.removeprefix("Bob: ").replace("Ann", actors[0].name).replace("Bob", actors[-1].name)
        step = step.replace(f"@{actors[0].name}", "@Ann").replace(f"@{actors[-1].name}", "@Bob")
        verb, _, rest = step.partition(" ")
        if verb == "wait":
            await asyncio.sleep(float(rest))
        elif verb == "until":
            await actor.until(lambda: any(re.search(rest, event) for event in actor.sight.events), 20)
        elif verb == "linger":
            await actor.until(lambda: self.has_run(case), 120)
        elif verb == "login":
            actor.leave()
            again = actors[actors.index(actor)] = await self.enter(actor.name, case, actor.sight.origin)
            again.shown, again.figures = actor.shown, actor.figures
        else:
            await actor.act(step)

    async def perform(self, number: int, case: Case) -> Outcome:
        outcome, names = Outcome(), list(cast(number, case))
        actors: list[Actor] = []
        try:
            for name in names:
                actors.append(await self.enter(name, case))
            await self.set_stage(number, actors)
            for step in case.steps:
                outcome.seen.append(f"> {step}")
                for part in step.split("; "):
                    await self.take(part, case, actors)
                await asyncio.sleep(PAUSES.get(part.removeprefix("Bob: ").split()[0], PAUSE))
                for actor, prefix in zip(actors, ("", "to Bob: "), strict=False):
                    await actor.catch_up()
                    outcome.seen += [prefix + line for line in actor.news() if "New record: " not in line]
        except (Stuck, OSError, asyncio.IncompleteReadError) as error:
            outcome.fault = str(error) or repr(error)
        for actor in actors:
            actor.line.send(actor.message(f"say !strike {number}"))
            await asyncio.wait([actor.listening], timeout=1)
            actor.leave()
        for name in names:
            outcome.seen = [line.replace(name, name.split()[0]) for line in outcome.seen]
        return outcome

    async def play(self, cases: list[Case]) -> list[Outcome]:
        outcomes = [Outcome() for _ in cases]

        async def work_off(queue: Iterator[int]) -> None:
            for number in queue:
                outcomes[number] = await self.perform(number, cases[number])

        def those(when: str) -> Iterator[int]:
            return (number for number, case in enumerate(cases) if case.when == when)

        shared = those("any time")
        await asyncio.gather(work_off(those("in turn")), *(work_off(shared) for _ in range(AT_ONCE)))
        await work_off(those("alone"))
        return outcomes
