"""A pack's art, on its way to browsers and to classic clients."""

import random
import re
import select
import shutil
import struct
from pathlib import Path

from native_art import CLEAR, SAMPLE, ArtCase, Viewer, chart, client_files, pack_of, pixels, png, samples
from native_clients import HTTP, Client, Peer
from native_rig import ROOT, art, folder_of, tessera

# The first of each layout of the two files, and the last.
VERSIONS = (740, 755, 780, 860, 870, 940, 960, 1000, 1050, 1057, 1098)
GEM = {"prefabs/gem.yaml": f"gem: {{item: {SAMPLE}}}\n"}
GENERATORS = """local function filled(pixel)
  local picture = { width = 32, height = 32 }
  for index = 1, 1024 do picture[index] = pixel end
  return picture
end
return {
  fill = function(cell, with) return filled(0x1000000 + with.rgb + cell.column + 16 * cell.frame) end,
  slow = function() for _ = 1, 5e7 do end return filled(0) end,
  endless = function() while true do end end,
  broken = function(cell) return cell.size.x end,
  small = function() return { width = 8, height = 8 } end,
}
"""


def first_item_pixels(folder: Path, version: int) -> bytes:
    """Of an item that has one sprite, and no flag with a value. It shares no code with the server."""
    dat, spr = (folder / "Tibia.dat").read_bytes(), (folder / "Tibia.spr").read_bytes()
    grid, sizes = dat[dat.index(0xFF, 12) + 1 :], 7 if version >= 755 else 6
    assert grid[:sizes] == b"\1" * sizes
    id_bytes = 4 if version >= 960 else 2
    sprite = int.from_bytes(grid[sizes : sizes + id_bytes], "little")
    (start,) = struct.unpack_from("<I", spr, 4 + id_bytes + 4 * (sprite - 1))
    runs, out = spr[start + 5 :][: struct.unpack_from("<H", spr, start + 3)[0]], b""
    while runs:
        clear, painted = struct.unpack_from("<HH", runs)
        out += CLEAR * clear + b"".join(runs[4 + 3 * n : 7 + 3 * n] + b"\xff" for n in range(painted))
        runs = runs[4 + 3 * painted :]
    return out.ljust(32 * 32 * 4, b"\0")


class Pages(ArtCase):
    def test_the_default_pack_has_a_whole_sheet_for_each_entry(self) -> None:
        viewer = self.view(ROOT / "data")
        items = [sheet for look in range(96, 2000, 16) for sheet in viewer.page("items", look).values()]
        others = [viewer.sheet("outfits", look) for look in range(1, 200)]
        others += [
            viewer.sheet(section, look) for section in ("effects", "missiles") for look in range(1, 60)
        ]
        self.assertGreater(len(items), 300)
        for sheet in items + others:
            cells = sheet.columns * sheet.rows * len(sheet.frame_ms) * (1 + sheet.has_riding_frames)
            self.assertEqual(len(sheet.pixels), 4 * sheet.width * sheet.height * cells, sheet.look)
            self.assertTrue(any(sheet.pixels[3::4]), sheet.look)
        guide = viewer.sheet("outfits", 150)
        self.assertEqual((guide.columns, guide.idle_frames, len(guide.frame_ms)), (4, 1, 5))
        self.assertLessEqual({1, 2, 3, 4}, set(guide.pixels[3::4]))
        self.assertNotIn("stand-in", viewer.server.log())

    def test_a_sheet_says_how_it_is_cut_and_chosen_from(self) -> None:
        viewer = self.view(samples())
        page = viewer.page("items", SAMPLE)
        self.assertEqual(
            [(s.width, s.columns, s.rows, s.choice, list(s.frame_ms)) for s in page.values()],
            [
                (32, 2, 4, art.Sheet.BY_POSITION, [500]),
                (64, 1, 1, art.Sheet.BY_POSITION, [500]),
                (32, 4, 2, art.Sheet.BY_COUNT, [500]),
                (32, 4, 2, art.Sheet.BY_FLUID, [500]),
                (32, 3, 1, art.Sheet.BY_HOOK, [500]),
                (32, 1, 1, art.Sheet.BY_POSITION, [500] * 3),
            ],
        )
        self.assertEqual((page[SAMPLE].elevation, page[SAMPLE + 1].west, page[SAMPLE + 1].north), (5, 8, 8))
        self.assertEqual(page[SAMPLE].pixels[-4096:], pixels(lambda x, y: chart(32 + x, 96 + y)))
        alphas = viewer.sheet("outfits", 7).pixels[3::4]
        self.assertEqual([set(alphas[32 * y : 32 * y + 32]) - {0} for y in (0, 11, 22)], [{255}, {2}, {4}])
        self.assertEqual(list(viewer.index.fluid_cells[:6]), [0, 1, 7, 3, 3, 2])

    def test_a_page_is_kept_for_ever_and_the_index_is_checked(self) -> None:
        viewer = self.view(samples())
        self.assertEqual(viewer.headers["Cache-Control"], "no-cache")
        tag = viewer.headers["ETag"]
        self.assertEqual(viewer.get("/art/index", If_None_Match=tag, Accept_Encoding="gzip"), (304, b""))
        path = viewer.path("items", SAMPLE)
        self.assertEqual(viewer.get(path), (200, viewer.fetch(path)))
        self.assertIn("immutable", viewer.headers["Cache-Control"])

    def test_a_page_has_one_address(self) -> None:
        viewer = self.view(pack_of({}))
        self.assertEqual((viewer.page("items", 65535), viewer.page("effects", 256)), ({}, {}))
        for rest in (
            "items/4096",
            "outfits/65536",
            "items/07",
            "items/-1",
            "items/",
            "items/7/",
            "hats/7",
            "",
        ):
            self.assertEqual(viewer.get(f"/art/{viewer.index.edition}/{rest}")[0], 404, rest)
        self.assertEqual(viewer.get("/art/0123456789abcdef/items/7")[0], 404)

    def test_what_the_cache_has_dropped_is_drawn_again(self) -> None:
        dice = random.Random(1)
        entries = "".join(f"  {number}: {{png: noise.png, frames: 16}}\n" for number in range(1, 9))
        noise = png(lambda x, y: dice.randbytes(3) + b"\xff", 64, 1024)
        pack = pack_of({"art/noise.png": noise, "art/noise.yaml": "effects:\n" + entries})
        viewer = self.view(pack, "art.cache_megabytes=1")
        self.assertEqual(len({viewer.sheet("effects", 1 + turn % 8).pixels for turn in range(24)}), 1)

    def test_play_and_a_stop_do_not_wait_for_the_drawing(self) -> None:
        numbers = range(SAMPLE, SAMPLE + 16)
        entries = "".join(f"  gem {n}: {{draw: gems.slow, pattern: [8, 4]}}\n" for n in numbers)
        viewer = self.view(
            pack_of(
                {
                    "prefabs/gems.yaml": "".join(f"gem {n}: {{item: {n}}}\n" for n in numbers),
                    "art/gems.lua": GENERATORS,
                    "art/gems.yaml": "items:\n" + entries,
                }
            )
        )
        waiting = [Peer(viewer.server, HTTP) for _ in range(6)]
        for peer in waiting:
            peer.write(f"GET {viewer.path('items', SAMPLE)} HTTP/1.1\r\n\r\n".encode())
        player = Client(viewer.server)
        player.enter("Ann")
        player.catch_up()
        self.assertEqual(select.select([peer.socket for peer in waiting], [], [], 0)[0], [])
        viewer.server.stop()
        for peer in waiting:
            self.assertNotIn(b"200 OK", peer.rest())
        self.assertNotIn("stand-in", viewer.server.log())


class Editions(ArtCase):
    def test_the_same_art_has_the_same_edition_wherever_it_lies(self) -> None:
        self.assertEqual(self.view(samples()).index.edition, self.view(samples()).index.edition)

    def test_a_reload_tells_players_of_changed_art_and_of_nothing_else(self) -> None:
        entry = "items: {gem: {draw: gems.fill, with: {rgb: %s}}}"
        pack = pack_of({**GEM, "art/gems.lua": GENERATORS, "art/gems.yaml": entry % "0x102030"})
        viewer = self.view(pack)
        player = Client(viewer.server)
        player.enter("Ann")
        self.assertEqual(viewer.sheet("items", SAMPLE).pixels[:4], b"\x10\x20\x30\xff")
        viewer.reload()
        player.catch_up()
        self.assertEqual((player.told("art_changed"), viewer.get(viewer.path("items", SAMPLE))[0]), ([], 200))

        for name, data, pixel in (
            ("gems.yaml", (entry % "0x405060").encode(), b"\x40\x50\x60\xff"),
            ("gems.lua", GENERATORS.replace("with.rgb", "with.rgb + 1").encode(), b"\x40\x50\x61\xff"),
            ("gems.yaml", b"items: {gem: gem.png}", b"\1\2\3\xff"),
            ("gem.png", png(lambda x, y: b"\4\5\6\xff"), b"\4\5\6\xff"),
        ):
            (pack / "art/gem.png").write_bytes(png(lambda x, y: b"\1\2\3\xff"))
            (pack / "art" / name).write_bytes(data)
            viewer.reload()
            player.wait_for("art_changed")
            self.assertEqual(viewer.get(viewer.path("items", SAMPLE))[0], 404)
            viewer = Viewer(viewer.server)
            self.assertEqual(viewer.sheet("items", SAMPLE).pixels[:4], pixel)


class Authors(ArtCase):
    def test_a_png_and_one_line_reach_the_browser_and_every_classic_client(self) -> None:
        files: dict[str, bytes | str] = {"art/gem.png": png(chart), "art/mine.yaml": "items: {gem: gem.png}"}
        on_the_default = pack_of({**GEM, **files, "pack.yaml": "extends: default"})
        self.assertEqual(self.view(on_the_default).sheet("items", SAMPLE).pixels, pixels(chart))
        alone = folder_of({**files, "pack.yaml": "", "prefabs/gem.yaml": "gem: {item: 100}"})
        for version in VERSIONS:
            self.assertEqual(first_item_pixels(client_files(alone, version), version), pixels(chart), version)

    def test_exported_pngs_read_back_as_the_same_art(self) -> None:
        pack, copy = samples(), samples()
        shutil.rmtree(copy / "art")
        self.assertEqual(tessera("assets", "--pack", pack, "--png", copy / "art").returncode, 0)
        first, second = client_files(pack, 1098), client_files(copy, 1098)
        for name in ("Tibia.dat", "Tibia.spr"):
            self.assertTrue((first / name).read_bytes() == (second / name).read_bytes(), name)

    def test_a_generator_is_told_its_cell(self) -> None:
        entry = "effects: {9: {draw: gems.fill, with: {rgb: 0}, pattern: [2, 1], frames: 2, frame_time: 1s}}"
        sheet = self.view(pack_of({"art/gems.lua": GENERATORS, "art/gems.yaml": entry})).sheet("effects", 9)
        self.assertEqual((list(sheet.pixels[2::4096]), list(sheet.frame_ms)), ([0, 1, 16, 17], [1000, 1000]))

    def test_a_check_names_each_fault_and_a_server_shows_a_stand_in(self) -> None:
        at_load = {
            "absent.png": "there is no",
            "../../outside.png": "outside the pack",
            "{draw: gem.fill}": 'no art/gem.lua. Did you mean "gems"?',
        }
        in_drawing = {
            "{draw: gems.fil}": 'no function "fil". Did you mean "fill"?',
            "{draw: gems.broken}": "gems.lua:10: attempt to index",
            "{draw: gems.endless}": "instructions",
            "{draw: gems.small}": "width is 8, and not 32 or 64",
            "text.png": "no PNG file",
            "cut.png": "it is damaged",
            "wide.png": "is 100 x 32",
        }
        pack = pack_of(
            {
                "art/gems.lua": GENERATORS,
                "art/text.png": "text",
                "art/cut.png": png(chart)[:100],
                "art/wide.png": png(chart, 100),
            }
        )
        (pack.parent / "outside.png").write_bytes(png(chart))
        for faults in (at_load, in_drawing):
            entries = "".join(f"  {number}: {entry}\n" for number, entry in enumerate(faults, 2))
            (pack / "art/gems.yaml").write_text("outfits:\n" + entries)
            checked = tessera("check", "--pack", pack)
            self.assertEqual(checked.returncode, 1)
            for line, cause in enumerate(faults.values(), 2):
                expected = rf"gems.yaml:{line}: .*outfit {line}: .*{re.escape(cause)}"
                self.assertRegex(checked.stdout + checked.stderr, expected)
        viewer = self.view(pack)
        self.assertTrue(any(viewer.sheet("outfits", 3).pixels))
        self.assertRegex(viewer.server.log(), "shown a stand-in: .*outfit 3: .*gems.lua:10: ")
