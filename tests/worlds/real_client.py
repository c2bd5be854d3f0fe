"""OTClient logs in at two gateways, and enters two worlds. TESSERA_OUT gets its logs and screenshots."""

import os
import shutil
import subprocess
import unittest
from pathlib import Path

from worlds_rig import BINARY, HERE, HOST, WORK, Realm

ROOT = HERE.parents[1]
RIG = ROOT / "tools/realclient"
OUT = Path(os.environ.get("TESSERA_OUT", WORK))


@unittest.skipUnless(os.environ.get("OTCLIENT_DIR"), "OTCLIENT_DIR is not set, so NOTHING was checked")
@unittest.skipUnless(shutil.which("Xvfb"), "there is no Xvfb (tools/setup peers), so NOTHING was checked")
class RealClient(unittest.TestCase):
    def test_it_sees_the_characters_of_both_worlds_and_enters_each(self) -> None:
        realm = Realm()
        realm.add("111111", Ann="alpha", Anna="beta")
        alpha = realm.world("alpha", "login.greeting=This is alpha.")
        beta = realm.world("beta", "login.greeting=This is beta.", "net.world_name=The Second")
        gateways = [realm.gateway(), realm.gateway()]
        # The first has a ticket, and the second gives its password again.
        for version in "1098", "860":
            assets = WORK / version
            draw = ["assets", "--pack", str(ROOT / "data"), "--version", version, "--out", str(assets)]
            subprocess.run([BINARY, *draw], check=True)
            gateways.reverse()
            for gateway, character, world in zip(gateways, ("Ann", "Anna"), ("alpha", "beta"), strict=True):
                command: list[str | Path] = [RIG / "realclient", RIG / "scenarios/worlds.txt"]
                command += ["--version", version, "--assets", assets, "--out", OUT / f"{version}-{world}"]
                command += ["--host", HOST, "--port", str(gateway.port), "--patience", "30"]
                command += ["--account", "111111", "--password", "secret", "--character", character]
                with self.subTest(version=version, world=world):
                    self.assertEqual(subprocess.run([*command, "--set", f"world={world}"]).returncode, 0)
        for program in alpha, beta, *gateways:
            program.stop()
