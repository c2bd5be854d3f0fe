"""The workloads on which Tessera is compared with TFS. Each yields its figures."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import big_map
from figures import Figure
from rig import (
    ON_TIME_MIN,
    P99_MAX_MS,
    ROOT,
    Report,
    Rig,
    Server,
    Tfs,
    Words,
    await_measuring,
    report_of,
    run,
)

LONGER_GATHER = "net.gather=50ms"
WITH_SCRIPTS = "tfs_scripts.is_on=true"
BOTS_STEP, BOTS_FEWEST, BOTS_MOST = 500, 2000, 5000


@dataclass
class Versus:
    rig: Rig
    tfs: Tfs
    rounds: int
    seconds: int

    def compare(
        self, workload: str, bots: int, settings: Sequence[str] = ()
    ) -> Callable[[str, str, float], Figure]:
        """Runs `compare`. What it returns makes a figure of one of its rows, with a name and a target."""
        roster = self.rig.roster(workload, bots)
        self.rig.new_store(roster)
        with self.tfs.serving(roster) as tfs, self.rig.serving(settings) as tessera:
            command: Words = [ROOT / "tools/loadgen/compare", "--loadgen", self.rig.loadgen]
            command += ["--baseline", f"{tfs.game_port}:{tfs.pid}", "--rounds", str(self.rounds)]
            command += ["--candidate", f"{tessera.game_port}:{tessera.pid}", "--", "--roster", roster]
            command += ["--items", self.rig.data / "items/items.otb", "--workload", workload]
            table = run(*command, "--seconds", str(self.seconds), "--warmup", "3")
            log = tessera.log.read_text(errors="replace")
        if errors := [line for line in log.splitlines() if " error " in line]:
            sys.exit(f"Tessera logged {len(errors)} errors, and so did not do all its work:\n{errors[0]}")
        print(table, file=sys.stderr, flush=True)
        rows = {words[0]: words[1:] for words in map(str.split, table.splitlines())}

        def figure(row: str, name: str, target: float) -> Figure:
            theirs, ours, ratio, *spread = rows[row]
            ends = (ratio, ratio) if spread[0] == "first" else (spread[0], spread[2])
            return Figure(
                name, float(theirs), float(ours), float(ratio), float(ends[0]), float(ends[1]), target
            )

        return figure

    def spread(self) -> Iterator[Figure]:
        figure = self.compare("spread", 1000)
        yield figure("server.cpu_us_per_action", "spread 1000: CPU per action, µs", 2.5)
        yield figure("server.user_us_per_action", "spread 1000: user CPU, µs", 5)
        yield figure("actions.p50_ms", "spread 1000: own action p50, ms", 10)
        yield figure("actions.p99_ms", "spread 1000: own action p99, ms", 4)
        yield figure("watched.p99_ms", "spread 1000: watched p99, ms", 1)
        yield figure("server.rss_before_mb", "memory after boot, MB", 2.5)
        yield figure("logins_per_second", "logins a second", 4)

    def crowd(self) -> Iterator[Figure]:
        figure = self.compare("crowd", 300)
        yield figure("server.cpu_us_per_action", "crowd 300: CPU per action, µs", 2)
        yield figure("server.user_us_per_action", "crowd 300: user CPU, µs", 5)
        yield figure("watched.p99_ms", "crowd 300: watched p99, ms", 1)

    def gathered(self) -> Iterator[Figure]:
        figure = self.compare("crowd", 300, [LONGER_GATHER])
        yield figure("server.cpu_us_per_action", f"crowd 300, {LONGER_GATHER}: CPU per action, µs", 4)
        watched = figure("watched.p99_ms", f"crowd 300, {LONGER_GATHER}: watched p99, ms (at most 55)", 0)
        # Unrounded, so that the target is met exactly when the bound is.
        watched.ratio, watched.target = watched.tfs / watched.tessera, watched.tfs / 55
        yield watched

    def hunt(self) -> Iterator[Figure]:
        figure = self.compare("hunt", 300, [WITH_SCRIPTS])
        yield figure("server.cpu_us_per_action", "hunt 300, with TFS's scripts: CPU per action, µs", 1)

    def most(self) -> Iterator[Figure]:
        """By bisection. Each try is a new server, and must keep all its bots."""

        def holds(is_tfs: bool, bots: int) -> bool:
            roster = self.rig.roster("spread", bots)
            if not is_tfs:
                self.rig.new_store(roster)
            with self.tfs.serving(roster) if is_tfs else self.rig.serving() as server:
                playing = self.rig.bots(server, roster, "spread", warmup=5, seconds=self.seconds)
                report = report_of(playing, may_fail=True)
            print(
                f"{'TFS' if is_tfs else 'Tessera'}, {bots} bots: p99 {report['actions']['p99_ms']} ms,"
                f" watched {report['watched']['p99_ms']} ms, {report['actions']['on_time']} on time,"
                f" server {report['server']['cores']} cores, loadgen {report['loadgen_cores']}",
                file=sys.stderr,
                flush=True,
            )
            actions = report["actions"]
            is_quick = actions["p99_ms"] < P99_MAX_MS and actions["on_time"] > ON_TIME_MIN
            return bool(is_quick and not report["failures"])

        def search(is_tfs: bool, first: int) -> int:
            held, failed, bots = 0, BOTS_MOST + BOTS_STEP, first
            while held + BOTS_STEP < failed:
                held, failed = (bots, failed) if holds(is_tfs, bots) else (held, bots)
                bots = max((max(held, BOTS_FEWEST) + failed) // 2 // BOTS_STEP * BOTS_STEP, held + BOTS_STEP)
                bots = min(bots, failed - BOTS_STEP)
            return held

        theirs, ours = search(True, 3000), search(False, BOTS_MOST)
        if not theirs or not ours:
            sys.exit(f"a server held not even {BOTS_STEP} bots: is the machine busy?")
        capped = " (no more were tried)" if ours == BOTS_MOST else ""
        name = f"most bots with p99 under {P99_MAX_MS} ms{capped}"
        yield Figure.of(name, [theirs], [ours], 2, more_is_better=True)

    def saving(self) -> Iterator[Figure]:
        roster = self.rig.roster("spread", 1000)
        copy = self.rig.work / "copy.db"

        def silence(server: Server, save: Callable[[], object]) -> float:
            bots = self.rig.bots(server, roster, "spread", warmup=3, seconds=self.seconds)
            await_measuring(bots)
            time.sleep(1)
            save()
            if bots.poll() is not None:
                sys.exit("the backup outlasted the measurement: raise --seconds")
            report: Report = report_of(bots)
            return float(report["longest_silence_ms"])

        def back_up() -> None:
            run(self.rig.tessera, "store", "backup", "--store", self.rig.store, "--out", copy)
            copy.unlink()

        self.rig.new_store(roster)
        with self.tfs.serving(roster) as tfs, self.rig.serving() as tessera:
            pairs = [
                (silence(tfs, lambda: os.kill(tfs.pid, signal.SIGUSR1)), silence(tessera, back_up))
                for _ in range(self.rounds)
            ]
        theirs, ours = zip(*pairs, strict=True)
        yield Figure.of("longest silence in a save or backup, ms", theirs, ours, 100)

    def big(self) -> Iterator[Figure]:
        data = big_map.make(self.rig.data, self.rig.work / "big")
        facts = subprocess.run(
            [self.rig.tessera, "check", "--pack", data], capture_output=True, text=True
        ).stdout
        print(
            *(line for line in facts.splitlines() if "tiles" in line or "items" in line),
            sep="\n",
            file=sys.stderr,
        )
        times: tuple[list[float], list[float]] = ([], [])
        sizes: tuple[list[float], list[float]] = ([], [])
        for _ in range(self.rounds):
            self.rig.new_store()
            for side, serving in enumerate([self.tfs.serving(data=data), self.rig.serving(data=data)]):
                with serving as server:
                    times[side].append(server.boot_seconds)
                    sizes[side].append(server.resident_mb())
        yield Figure.of("10 million tiles: memory, MB", *sizes, 10)
        yield Figure.of("10 million tiles: boot, s", *times, 5)
