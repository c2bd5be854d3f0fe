"""Trials of Tessera by itself. Each prints what it measured, and says whether that is within its bound."""

import statistics
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from string import ascii_lowercase

import big_map
from rig import (
    ON_TIME_MIN,
    P99_MAX_MS,
    Report,
    Rig,
    Server,
    await_measuring,
    read_roster,
    report_of,
    run,
    write_roster,
)

FLAT = 1.2
GROWTH_MAX = 1.03
REAL_HASHES = ["accounts.hash_memory_kib=19456", "accounts.hash_passes=2"]
LOGINS_AT_ONCE = 2500
GAUGES = 50
AWAY = "logged in away from home"


def cost(report: Report) -> float:
    return float(report["server"]["cpu_us_per_action"])


@dataclass
class Alone:
    rig: Rig
    rounds: int
    seconds: int
    warmup: int
    bots: int
    characters: int
    soak_minutes: float

    def cost_on(self, roster: Path, data: Path | None = None) -> float:
        with self.rig.serving(data=data) as server:
            return cost(self.rig.play(server, roster, "spread", warmup=self.warmup, seconds=self.seconds))

    @staticmethod
    def judge_flat(name: str, small: list[float], large: list[float]) -> bool:
        ratios = [after / before for before, after in zip(small, large, strict=True)]
        print(
            f"{name}: {statistics.median(small):.0f} and {statistics.median(large):.0f} µs per action,"
            f" a ratio of {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        )
        return statistics.median(ratios) <= FLAT

    def tiles(self) -> bool:
        roster = self.rig.roster("spread", self.bots)
        scattered = big_map.scatter(roster, self.rig.work / "scattered.csv")
        data = big_map.make(self.rig.data, self.rig.work / "large")
        costs: tuple[list[float], list[float]] = ([], [])
        for _ in range(self.rounds):
            self.rig.new_store(roster)
            costs[0].append(self.cost_on(roster))
            self.rig.new_store(scattered)
            costs[1].append(self.cost_on(scattered, data))
        return self.judge_flat("0.3 and 10 million tiles", *costs)

    def stored(self) -> bool:
        """Each character is made by a real login. Those who play are picked evenly from all."""
        homes = read_roster(self.rig.roster("spread", min(LOGINS_AT_ONCE, self.characters)))
        batches = []
        for batch in range(self.characters // len(homes)):
            surname = "".join(ascii_lowercase[int(digit)] for digit in str(batch))
            batches.append(
                [
                    {**row, "account": row["account"] + surname, "character": f"{row['character']} {surname}"}
                    for row in homes
                ]
            )
        players = [batches[index % len(batches)][index] for index in range(self.bots)]
        roster = write_roster(self.rig.work / "players.csv", players)
        stores = [self.rig.work / "small.db", self.rig.work / "large.db"]
        for self.rig.store, groups in zip(stores, [[players], batches], strict=True):
            with self.rig.serving() as server:
                for rows in groups:
                    newcomers = write_roster(self.rig.work / "newcomers.csv", rows)
                    run(self.rig.tessera, "account", "import", newcomers, *self.rig.options())
                    bots = self.rig.bots(server, newcomers, "spread", warmup=0, seconds=1, logins_at_once=64)
                    # A monster may have strayed onto a home. That character is made all the same.
                    if failures := report_of(bots, may_fail=True)["failures"].keys() - {AWAY}:
                        sys.exit(f"not all characters were made: {', '.join(failures)}")
        costs: tuple[list[float], list[float]] = ([], [])
        for _ in range(self.rounds):
            for self.rig.store, side in zip(stores, costs, strict=True):
                side.append(self.cost_on(roster))
        self.rig.store = self.rig.work / "store.db"
        return self.judge_flat(f"{self.bots} and {self.characters} characters", *costs)

    def storm(self) -> bool:
        """As many as are playing connect at one moment, with the default cost of a hash."""
        rows = read_roster(self.rig.roster("spread", 2 * self.bots + GAUGES))
        playing = write_roster(self.rig.work / "playing.csv", rows[: self.bots])
        coming = write_roster(self.rig.work / "coming.csv", rows[self.bots : -GAUGES])
        few = write_roster(self.rig.work / "few.csv", rows[-GAUGES:])
        self.rig.new_store(playing)
        for roster in (coming, few):
            run(self.rig.tessera, "account", "import", roster, *self.rig.options(REAL_HASHES))
        with self.rig.serving() as server:
            # The window is as long as the hashes take, by a trial of a few others.
            rate = self.rig.play(server, few, "spread", warmup=0, seconds=1)["logins_per_second"]
            window = max(round(self.bots / rate), 1)
            players = self.rig.bots(server, playing, "spread", warmup=self.warmup, seconds=window)
            await_measuring(players)
            storm = self.rig.play(server, coming, "spread", warmup=0, seconds=1, logins_at_once=self.bots)
            actions = report_of(players)["actions"]
        print(
            f"{self.bots} logins at once took {self.bots / storm['logins_per_second']:.1f} s."
            f" In the first {window} s, {self.bots} players had a p99 of {actions['p99_ms']:.1f} ms,"
            f" at worst {actions['max_ms']:.0f} ms, and {actions['on_time']:.1%} of their actions on time"
        )
        return bool(actions["p99_ms"] <= P99_MAX_MS and actions["on_time"] > ON_TIME_MIN)

    def soak(self) -> bool:
        """Six in ten walk throughout. The others, in a crowd or hunting, log in anew twice a minute."""
        walkers, visitors = self.bots * 6 // 10, self.bots * 2 // 10
        shares = {"spread": walkers, "crowd": visitors, "hunt": visitors}
        rosters = {workload: self.rig.roster(workload, bots) for workload, bots in shares.items()}
        self.rig.new_store(*rosters.values())
        seconds = round(60 * self.soak_minutes)
        sizes: list[float] = []
        with self.rig.serving() as server:
            walking = self.rig.bots(server, rosters["spread"], "spread", warmup=0, seconds=seconds)
            await_measuring(walking)
            end, kills, logins, tries = time.monotonic() + seconds, 0, 0, 0
            while time.monotonic() < end or len(sizes) < 4:
                reports = self.visit(server, rosters, min(25, max(seconds // 4, 1)), sizes)
                kills += sum(report["seen"]["kills"] for report in reports)
                logins += sum(report["bots_at_end"] for report in reports)
                tries += 2 * visitors
            steps = report_of(walking)["steps"]["confirmed"]
            errors = server.log.read_text(errors="replace").count(" error ")
        quarters = [
            statistics.median(sizes[len(sizes) * part // 4 : len(sizes) * (part + 1) // 4])
            for part in range(4)
        ]
        print(
            f"{self.soak_minutes:g} minutes, {steps} steps of the walkers, {logins} whole visits of {tries},"
            f" {kills} kills, {errors} errors."
            f" Resident MB by quarter: {', '.join(f'{size:.1f}' for size in quarters)}"
        )
        was_played = kills > 0 and logins > tries / 2
        return was_played and errors == 0 and quarters[-1] <= quarters[1] * GROWTH_MAX

    def visit(
        self, server: Server, rosters: dict[str, Path], seconds: int, sizes: list[float]
    ) -> list[Report]:
        visits = [
            self.rig.bots(server, rosters[name], name, warmup=0, seconds=seconds)
            for name in ("crowd", "hunt")
        ]
        time.sleep(seconds)
        sizes.append(server.resident_mb())
        # A bot fails that a monster has pushed, or that finds its tile taken.
        return [report_of(bots, may_fail=True) for bots in visits]
