"""A case: how its stage is set, what its players do, and what must come of it."""

import re
import tomllib
from dataclasses import dataclass, field
from typing import Any

from neighbours import HERE

# Any line but a step, a refusal with its puff of smoke, and the echo of what was said.
NO_REFUSAL = r"^(?!>|text 21|effect at 0,0: 3$|speech 1 |to Bob: speech 1 )"


@dataclass
class Case:
    name: str
    steps: list[str]
    stage: str = ""  # Lua, with the functions of props/stage.lua
    group: str = "player"
    shows: str = NO_REFUSAL  # a pattern that a line of what was seen must match
    when: str = "any time"  # "in turn" on the pack's own map; "alone" if it disturbs the whole world
    otclient: bool = False
    rolls: list[int] = field(default_factory=list)  # the least and the most of a random hit or cure
    masks: list[str] = field(default_factory=list)  # patterns for what else is random, or tells the time
    differs: str = ""  # why the two servers are known to disagree

    def partners(self) -> list[str]:
        """Those whom it names, beside Ann."""
        words = re.findall(r"\w+", " ".join([self.stage, *self.steps]).title())
        return [name for name in ("Bob", "Cid", "Dee") if name in words]


def read_table(name: str) -> dict[str, dict[str, Any]]:
    return tomllib.loads((HERE / name).read_text())
