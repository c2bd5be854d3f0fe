"""How many of the functions that TFS 1.4.2 gives its scripts the adapter has. TFS_DIR names a checkout."""

import os
import re
import sys
import unittest
from pathlib import Path

from native_rig import ROOT, folder_of, run, tessera

TFS_DIR = Path(os.environ.get("TFS_DIR", ""))
PROBE = """
for name in ([[%s]]):gmatch("%%S+") do
  local holder, key = name:match("^(.-)%%.(.*)$")
  if not (holder and _G[holder] and _G[holder][key] or _G[name]) then
    debugPrint("lacks " .. name)
  end
end
debugPrint("probed")
"""


def registered_names() -> set[str]:
    """As "Player.getName" or "addEvent"."""
    source = re.sub(r"//.*", "", (TFS_DIR / "src/luascript.cpp").read_text())
    names = {".".join(pair) for pair in re.findall(r'registerMethod\("(\w+)", "(\w+)"', source)}
    names.update(re.findall(r'(?:lua_register\(luaState, |registerGlobalMethod\()"(\w+)"', source))
    for holder, table in re.findall(r'luaL_register\(luaState, "(\w+)", \w+::(\w+)\)', source):
        entries = source.split(f"{table}[] = {{")[1].split("};")[0]
        names.update(f"{holder}.{key}" for key in re.findall(r'\{"(\w+)"', entries))
    return names


def lacking(names: set[str]) -> set[str]:
    """In a pack without TFS's libraries, which define some of them again."""
    data = folder_of({"global.lua": "", "scripts/probe.lua": PROBE % " ".join(sorted(names))})
    (data / "items").mkdir()
    for name in ("pack.yaml", "make_otb.py", "items/items.xml"):
        (data / name).write_bytes((ROOT / "tests/packs/tfs_style" / name).read_bytes())
    (data / "maps").symlink_to(ROOT / "tests/packs/tfs_style/maps")
    run(sys.executable, data / "make_otb.py")
    done = tessera("check", "--pack", data)
    assert done.returncode == 0 and "probed" in done.stderr, done.stderr
    return set(re.findall(r"lacks (\S+)", done.stderr))


@unittest.skipUnless((TFS_DIR / "src/luascript.cpp").exists(), "TFS_DIR names no checkout of TFS 1.4.2")
class Names(unittest.TestCase):
    def test_the_adapter_has_nearly_all(self) -> None:
        names = registered_names()
        scripts = [file for file in (TFS_DIR / "data").rglob("*.lua") if "migrations" not in file.parts]
        words = {word for file in scripts for word in re.findall(r"(\w+)\s*\(", file.read_text("latin-1"))}
        called = {name for name in names if name.split(".")[-1] in words}
        missing = lacking(names)
        print(f"\nof {len(names)} that TFS registers, the adapter has {len(names - missing)}")
        print(f"of {len(called)} with a name that its pack calls, {len(called - missing)}")
        print("missing, and called:", *sorted(missing & called))
        print("missing, and not called:", *sorted(missing - called))
        self.assertGreater(len(called), 450)
        self.assertLessEqual(len(missing & called), len(called) // 100)
        self.assertLessEqual(len(missing), len(names) // 20)
