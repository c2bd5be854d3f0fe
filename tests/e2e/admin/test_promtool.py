"""The metrics and the dashboard, as Prometheus's own checker sees them."""

import json
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from admin_rig import STATIC, Daemon, say
from native_rig import WORK, await_truth

CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
PROMTOOL = shutil.which("promtool") or shutil.which("promtool", path=CACHE / "tessera/promtool/usr/bin")


def check(*words: str, text: str = "") -> tuple[int, str]:
    done = subprocess.run([str(PROMTOOL), "check", *words], input=text, capture_output=True, text=True)
    return done.returncode, done.stderr


@unittest.skipUnless(PROMTOOL, "there is no promtool; tools/setup unpacks one")
class Promtool(unittest.TestCase):
    def test_it_accepts_the_metrics_and_the_queries_of_the_dashboard(self) -> None:
        daemon = Daemon(self, script='chat_command("!refuse", function() refuse("No.") end)')
        say(daemon.player("Ann"), "!refuse")
        await_truth(lambda: "tessera_refusals_total{" in daemon.fetch("/metrics")[1])
        metrics = daemon.fetch("/metrics")[1]
        self.assertEqual(check("metrics", text=metrics), (0, ""))
        self.assertNotEqual(check("metrics", text=metrics + "no metric\n")[0], 0)

        panels = json.loads((STATIC / "grafana.json").read_text())["panels"]
        queries = [each["expr"].replace("$__rate_interval", "1m") for p in panels for each in p["targets"]]
        rules = [{"record": f"query_{index}", "expr": query} for index, query in enumerate(queries)]
        (WORK / "rules.json").write_text(json.dumps({"groups": [{"name": "all", "rules": rules}]}))
        self.assertEqual(check("rules", str(WORK / "rules.json")), (0, ""))
        asked = set(re.findall(r"(?:tessera|process)_\w+", " ".join(queries)))
        self.assertGreater(len(asked), 10)
        self.assertEqual(asked - {name.split("{")[0] for name in daemon.metrics()}, set())
