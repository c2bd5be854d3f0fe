"""Backups, on request and on a schedule."""

import shutil
import unittest
from pathlib import Path

from admin_rig import Daemon
from native_rig import BootError, await_truth, folder_of, tessera


class Backups(unittest.TestCase):
    def test_a_requested_one_has_the_last_act_and_can_be_served(self) -> None:
        daemon = Daemon(self)
        daemon.admin("close", "--reason", "as in the backup")
        self.assertRegex(daemon.admin("backup"), r"^Wrote .*/world.db.backups/world-.*Z-requested.db.$")
        daemon.admin("open")
        (backup,) = [Path(each["file"]) for each in daemon.read("backups")]
        self.assertEqual(backup.parent.stat().st_mode & 0o777, 0o700)
        self.assertEqual(tessera("store", "verify", "--store", backup).returncode, 0)
        daemon.stop()
        for ending in ("-wal", "-shm"):
            (daemon.folder / f"world.db{ending}").unlink(missing_ok=True)
        shutil.copy(backup, daemon.folder / "world.db")
        daemon.start()
        self.assertIn("as in the backup", daemon.refusal("Ann"))

    def test_only_the_oldest_scheduled_ones_go(self) -> None:
        folder = folder_of({})
        other = Daemon(self, f"backup.folder={folder}", "backup.every=1h")
        self.assertTrue(other.wait_for_log("backup: Wrote"))
        daemon = Daemon(self, f"backup.folder={folder}", "backup.keep=2")
        daemon.admin("backup")
        prefix = Path(daemon.read("backups")[0]["file"]).name[: len("world-12345678-")]
        old, future = f"{prefix}2020-01-01T00-00-00.000Z", f"{prefix}2099-01-01T00-00-00.000Z"
        for name in ("notes.txt", f"{old}-requested.db", f"other{old}.db", f"{old}.db.gz", f"{future}.db"):
            (folder / name).touch()
        foreign = {each.name for each in folder.iterdir()}
        for name in (f"{old}.db", f"{old}.db.77.partial"):
            (folder / name).touch()
        daemon.options.append("--set=backup.every=300ms")
        daemon.restart()
        await_truth(lambda: daemon.log().count("backup: Wrote") >= 3)
        self.assertGreater(daemon.metrics()["tessera_last_backup_timestamp_seconds"], 1.7e9)
        daemon.stop()
        names = {each.name for each in folder.iterdir()}
        self.assertLessEqual(foreign, names)
        self.assertEqual([old in name for name in names - foreign], [False, False], names)

    def test_a_restart_makes_none_before_its_time(self) -> None:
        daemon = Daemon(self, "backup.every=1h")
        self.assertTrue(daemon.wait_for_log("backup: Wrote"))
        daemon.restart()
        daemon.admin("backup")
        self.assertEqual([each["is_requested"] for each in daemon.read("backups")], [True, False])

    def test_a_folder_that_cannot_be_written_is_named(self) -> None:
        folder = folder_of({"file": ""}) / "file/backups"
        with self.assertRaisesRegex(BootError, "backups cannot be written to .*file/backups"):
            Daemon(self, f"backup.folder={folder}", "backup.every=1h")
        daemon = Daemon(self, f"backup.folder={folder}")
        self.assertRegex(daemon.post("backup", {}), "400 backups cannot be written")
        self.assertEqual(daemon.metrics()["tessera_backup_failures_total"], 1)
