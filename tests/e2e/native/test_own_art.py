"""An operator's own Tibia.dat and Tibia.spr, and TFS packs. `tessera assets` makes the files."""

import os
import shutil
import struct
import unittest
from functools import cache
from pathlib import Path

from native_art import CLEAR, SAMPLE, ArtCase, Viewer, client_files, pack_of, samples
from native_rig import await_truth, folder_of, tessera

CORPUS = Path(os.environ.get("TESSERA_CORPUS") or "no corpus")
LOOKS = [("items", SAMPLE + n) for n in range(6)] + [("outfits", 7), ("effects", 7), ("missiles", 7)]
RED_DOT = struct.pack("<HH", 1, 1) + b"\xff\0\0"  # the runs of a sprite


def own(folder: Path, version: int) -> tuple[str, str]:
    return f"art.folder={folder}", f"art.version={version}"


@cache
def made_from_samples(version: int) -> Path:
    return client_files(samples(), version)


def sample_files(version: int) -> Path:
    """In a new folder that is named for the version."""
    return Path(shutil.copytree(made_from_samples(version), folder_of({}) / str(version)))


def written_by_hand(item: bytes, runs: bytes = RED_DOT, count_format: str = "H") -> Path:
    """Files with just item 100 and one sprite, for what `tessera assets` never writes."""
    header = b"SIGN" + struct.pack(f"<{count_format}", 1)
    return folder_of(
        {
            "Tibia.dat": b"SIGN" + struct.pack("<4H", 100, 0, 0, 0) + item,
            "Tibia.spr": header + struct.pack("<I3xH", len(header) + 4, len(runs)) + runs,
        }
    )


class OwnFiles(ArtCase):
    def test_they_give_the_pixels_that_they_were_made_from(self) -> None:
        source = self.view(samples())
        for version in (740, 760, 800, 860, 954, 986, 1041, 1056, 1098):
            viewer = self.view(pack_of({}), *own(sample_files(version), version))
            # Older clients have no mounts.
            for look in LOOKS + [("outfits", 8)] * (version >= 870):
                self.assertTrue(viewer.sheet(*look) == source.sheet(*look), (version, look))

    def test_named_ones_come_before_the_packs_art_and_those_under_clients_after_it(self) -> None:
        files = sample_files(860)
        pack = pack_of({"art/own.yaml": "palette: {r: '#ff0000'}\neffects: {7: [{speckle: r}]}"})
        named = self.view(pack, f"art.folder={files}")
        shutil.copytree(files, pack / "clients/860")
        found = self.view(pack)
        self.assertEqual([len(viewer.sheet("effects", 7).frame_ms) for viewer in (named, found)], [3, 1])
        self.assertTrue(found.sheet("outfits", 7) == named.sheet("outfits", 7))

    def test_a_reload_takes_up_other_files(self) -> None:
        files = client_files(pack_of({}), 860)
        viewer = self.view(pack_of({}), *own(files, 860))
        self.assertEqual(len(viewer.sheet("outfits", 7).frame_ms), 1)
        shutil.copytree(sample_files(860), files, dirs_exist_ok=True)
        viewer.reload()
        await_truth(lambda: viewer.get(viewer.path("outfits", 7))[0] == 404)
        self.assertEqual(len(Viewer(viewer.server).sheet("outfits", 7).frame_ms), 3)

    def test_flags_with_values_and_frames_that_swing(self) -> None:
        flags = bytes((30, 1, 1, 33, 2, 2, 35, 3, 3, 16, 0xFE, 0xFF))  # help, slot, action and two plain ones
        durations = struct.pack("<BiB6I", 0, -1, 0, 10, 30, 40, 40, 50, 50)
        files = written_by_hand(
            flags + b"\1" * 6 + b"\3" + durations + struct.pack("<3I", 0, 1, 0), count_format="I"
        )
        sheet = self.view(pack_of({}), *own(files, 1098)).sheet("items", 100)
        self.assertEqual(
            (list(sheet.frame_ms), list(sheet.pixels[4::4096])), ([20, 40, 50, 40], [0, 255, 0, 255])
        )

    def test_an_otfi_file_says_how_they_differ_from_their_version(self) -> None:
        files = written_by_hand(b"\xff" + b"\1" * 7 + struct.pack("<I", 1), RED_DOT + b"\x80", "I")
        (files / "Tibia.otfi").write_text("DatSpr\r\n  extended: true\r\n  transparency: true\r\n")
        sheet = self.view(pack_of({}), *own(files, 860)).sheet("items", 100)
        self.assertEqual(sheet.pixels[:12], CLEAR + b"\xff\0\0\x80" + CLEAR)

    def test_a_damaged_sprite_gets_a_stand_in_and_a_warning(self) -> None:
        files = written_by_hand(b"\xff" + b"\1" * 7 + struct.pack("<H", 2))
        viewer = self.view(pack_of({}), *own(files, 860))
        self.assertTrue(any(viewer.sheet("items", 100).pixels))
        self.assertRegex(
            viewer.server.log(), "stand-in: the Tibia.spr .* item 100: it has no sprite 2, but only 1"
        )


class Faults(unittest.TestCase):
    def refusal(self, *settings: str) -> str:
        checked = tessera("check", "--pack", folder_of({"pack.yaml": ""}), *(f"--set={s}" for s in settings))
        self.assertEqual(checked.returncode, 1)
        return checked.stdout + checked.stderr

    def test_damaged_files(self) -> None:
        whole = sample_files(860)
        dat, spr = (whole / "Tibia.dat").read_bytes(), (whole / "Tibia.spr").read_bytes()
        for name, data, cause in (
            ("Tibia.dat", b"", "its header is cut short"),
            ("Tibia.dat", dat[:-5], "missile 255 is cut short. It is damaged"),
            ("Tibia.dat", dat + b"xy", "2 bytes follow its last missile"),
            ("Tibia.dat", dat[:12] + b"\x63" + dat[13:], "item 100 has the unknown flag 99"),
            ("Tibia.dat", dat[:12] + b"\xff" * 9, r"item 100 has \d+ sprites, and the limit is 4096"),
            ("Tibia.spr", spr[:5], "its header is cut short"),
            ("Tibia.spr", spr[:-5], r"it ends before sprite \d+ does"),
            ("Tibia.spr", spr[:50], r"it ends before sprite \d+ does"),
        ):
            files = folder_of({"Tibia.dat": dat, "Tibia.spr": spr, name: data})
            self.assertRegex(self.refusal(*own(files, 860)), f"{name}: .*version 8.60, {cause}")
        overlong = written_by_hand(b"\xff" + b"\1" * 7 + b"\1\0", struct.pack("<HH", 1024, 1) + b"rgb")
        self.assertIn("sprite 1 is damaged", self.refusal(*own(overlong, 860)))

    def test_files_of_another_version(self) -> None:
        for made, said, advice in ((740, 860, "7.40"), (860, 1098, "8.60"), (1098, 860, "10.98")):
            self.assertRegex(self.refusal(*own(sample_files(made), said)), f"can be read as of .*{advice}")
        mixed = sample_files(1098)
        shutil.copy(sample_files(860) / "Tibia.spr", mixed)
        self.assertRegex(self.refusal(*own(mixed, 1098)), "Tibia.spr: .*version 10.98, ")

    def test_wrong_settings(self) -> None:
        lacking = folder_of({"Tibia.dat": ""})
        self.assertIn("it has no Tibia.spr", self.refusal(*own(lacking, 860)))
        self.assertIn("is no folder", self.refusal(*own(lacking / "absent", 860)))
        self.assertIn("is no client version from 740", self.refusal(*own(lacking, 1200)))
        self.assertIn("so set art.version too", self.refusal(f"art.folder={lacking}"))
        self.assertIn("Set art.folder too", self.refusal("art.version=860"))


@unittest.skipUnless(CORPUS.is_dir(), "TESSERA_CORPUS is not set")
class TfsPacks(ArtCase):
    def test_stand_ins_are_those_of_classic_clients_and_own_files_replace_them(self) -> None:
        pack = CORPUS / "yurots-7.6"
        plain = self.view(pack)
        grounds = plain.page("items", 112)
        self.assertEqual(len(grounds), 16)
        through_files = self.view(pack, *own(client_files(pack, 760), 760)).page("items", 112)
        for look, sheet in grounds.items():
            self.assertTrue(any(sheet.pixels) and through_files[look].pixels.startswith(sheet.pixels), look)

        files = sample_files(760)
        shutil.copy(pack / "items/items.otb", files)
        (files / "ids.yaml").write_text("outfits: {replace: {20: 7}}")
        dressed = self.view(pack, f"clients.folder={files.parent}")
        self.assertEqual([len(viewer.sheet("outfits", 20).frame_ms) for viewer in (plain, dressed)], [1, 3])
