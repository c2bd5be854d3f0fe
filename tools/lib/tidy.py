#!/usr/bin/env python3
"""Runs clang-tidy on the files that have not yet passed with the same includes, flags, checks and version.

Nearly all its time goes into the library headers, so neighbouring files are checked as one text wherever
they compile that way. A file with a finding is checked again by itself, which is what is reported.
tools/lint calls this, once it has configured the builds.
"""

import argparse
import hashlib
import json
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BATCH_MAX = 16


@dataclass(frozen=True)
class Source:
    path: Path
    flags: tuple[str, ...]
    passed: Path  # exists once it has


def run(*command: str | Path) -> tuple[bool, str]:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
    return done.returncode == 0, done.stdout


def tidy(path: Path, flags: tuple[str, ...]) -> tuple[bool, str]:
    return run("clang-tidy-16", "--quiet", path, "--", *flags)


def compile_only(path: Path, flags: tuple[str, ...]) -> tuple[bool, str]:
    return run("clang++-16", *flags, "-w", "-fsyntax-only", "-ferror-limit=0", path)


def read_flags() -> dict[Path, tuple[str, ...]]:
    flags = {}
    for preset in ("fuzz", "lint"):
        for entry in json.loads((ROOT / "build" / preset / "compile_commands.json").read_text()):
            words = shlex.split(entry["command"])
            flags[Path(entry["file"])] = tuple(words[1 : words.index("-o")])
    return flags


def describe(path: Path, flags: tuple[str, ...], checks: str, cache: Path) -> Source:
    """Includes are pasted in but no more, since comments and macros matter to the checks."""
    _, text = run("clang++-16", *flags, "-w", "-E", "-frewrite-includes", path)
    # Without the root's name, all checkouts share the cache.
    key = "\n".join([checks, *flags, text]).replace(str(ROOT), "")
    return Source(path, flags, cache / hashlib.sha256(key.encode()).hexdigest())


def blame(batch: list[Source], tool: Callable[[Path, tuple[str, ...]], tuple[bool, str]]) -> set[Source]:
    """Those that fail as part of one text. All of them, if a failure is in none."""
    owners: list[Source] = []  # by line
    with tempfile.NamedTemporaryFile("w", dir=ROOT / "build", suffix=".cpp", encoding="utf-8") as joined:
        for source in batch:
            text = source.path.read_text(encoding="utf-8") + "\n"
            joined.write(text)
            owners += [source] * text.count("\n")
        joined.flush()
        is_clean, output = tool(Path(joined.name), batch[0].flags)
    if is_clean:
        return set()
    errors = re.findall(r"^(.*?):(\d+):\d+: (?:fatal )?error:", output, re.MULTILINE)
    if not errors or any(file != joined.name for file, _ in errors):
        return set(batch)
    return {owners[min(int(line), len(owners)) - 1] for _, line in errors}


def check(batch: list[Source]) -> bool:
    if len(batch) == 1:
        is_clean, output = tidy(batch[0].path, batch[0].flags)
        if is_clean:
            batch[0].passed.touch()
        else:
            print(re.sub(r".*warnings generated\.\n", "", output), file=sys.stderr, flush=True)
        return is_clean

    if clashing := blame(batch, compile_only):
        rest = [source for source in batch if source not in clashing] or batch[::2]
        parts = [rest, [source for source in batch if source not in rest]]
    else:
        suspects = blame(batch, tidy)
        for source in set(batch) - suspects:
            source.passed.touch()
        parts = [[source] for source in batch if source in suspects]
    outcomes = [check(part) for part in parts]
    return all(outcomes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, required=True)
    parser.add_argument("--jobs", type=int, required=True)
    parser.add_argument("files", nargs="+", help="relative to the project's root")
    args = parser.parse_args()
    args.cache.mkdir(parents=True, exist_ok=True)
    flags = read_flags()
    if unknown := [file for file in args.files if ROOT / file not in flags]:
        sys.exit(f"no target compiles {', '.join(unknown)}")
    version = re.findall(r".*version.*", run("clang-tidy-16", "--version")[1])
    checks = f"{version}{(ROOT / '.clang-tidy').read_text()}"

    with ThreadPoolExecutor(args.jobs) as pool:
        paths = [ROOT / file for file in args.files]
        alike = defaultdict(list)
        for source in pool.map(lambda path: describe(path, flags[path], checks, args.cache), paths):
            if not source.passed.exists():
                alike[source.flags].append(source)
        batches = [group[start : start + BATCH_MAX]
                   for group in alike.values() for start in range(0, len(group), BATCH_MAX)]
        outcomes = list(pool.map(check, batches))
    sys.exit(0 if all(outcomes) else 1)


if __name__ == "__main__":
    main()
