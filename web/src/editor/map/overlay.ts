// What the editor draws over the map: things with no look, places, the selection, and what a click would place.
import { create } from "@bufbuild/protobuf";
import { eachPicture } from "../../art/figures";
import { Hook, TILE } from "../../art/look";
import { Direction, OutfitSchema } from "../../protocol";
import type { Brush } from "../../render/brush";
import type { Camera } from "../../render/camera";
import { type Quads, withAlpha } from "../../render/quads";
import type { Spot, Summary } from "../api";
import type { Area, Bench } from "../bench";
import type { Mark } from "./feed";
import type { Pointer } from "./pointer";

const ZONES: Record<string, number> = {
  protection: 0x3fd060,
  no_pvp: 0x40b0ff,
  pvp: 0xff4030,
  no_logout: 0xffd040,
  house: 0xc060ff,
};
const BADGES: Record<string, number> = {
  spawner: 0xff7030,
  entry: 0xc060ff,
  temple: 0xffffff,
  waypoint: 0x40e0e0,
};
const GOLD = 0xe9bf5c;
const SKY = 0x9fd8ff;
const GHOST = withAlpha(0xffffff, 0.7);
const GHOSTS_MAX = 20_000;

export class Overlay {
  constructor(
    private readonly quads: Quads,
    private readonly brush: Brush,
    private readonly camera: Camera,
  ) {}

  marks(marks: readonly Mark[], showsZones: boolean): void {
    for (const { at, kind } of marks) {
      const [x, y] = this.corner(at);
      const zone = ZONES[kind];
      if (zone !== undefined) {
        this.quads.box(x, y, TILE, TILE, withAlpha(zone, showsZones ? 0.4 : 0.1));
        continue;
      }
      this.quads.box(x + 1, y + 1, 10, 10, withAlpha(0x100e16));
      this.quads.box(x + 3, y + 3, 6, 6, withAlpha(BADGES[kind] ?? SKY));
    }
  }

  selection({ area, highlights }: Bench): void {
    for (const at of highlights.named) this.frame({ from: at, to: at }, SKY);
    if (highlights.own) this.frame({ from: highlights.own, to: highlights.own }, GOLD);
    if (area.value) this.frame(area.value, GOLD);
  }

  hand(bench: Bench, pointer: Pointer): void {
    const { tiles, area } = pointer;
    const ghosts = bench.picking ? [] : pointer.ghosts;
    const anchors =
      ghosts.length > 1 ? (pointer.tile.value ? [pointer.tile.value] : []) : tiles.slice(0, GHOSTS_MAX);
    for (const anchor of anchors) {
      for (const ghost of ghosts) this.ghost(ghost, anchor);
      if (bench.tool.value === "erase")
        this.quads.box(...this.corner(anchor), TILE, TILE, withAlpha(0xff4030, 0.35));
    }
    const at = pointer.tile.value;
    if (area) this.frame(area, 0xffffff);
    else if (at) this.frame({ from: at, to: at }, bench.picking ? SKY : 0xffffff);
  }

  private corner([x, y, z]: Spot): [number, number] {
    return [this.camera.sceneX(x, z), this.camera.sceneY(y, z)];
  }

  private ghost({ look, outfit, at }: Summary, anchor: Spot): void {
    const [dx = 0, dy = 0, dz = 0] = at ?? [];
    if (dz !== 0) return;
    const tile: Spot = [anchor[0] + dx, anchor[1] + dy, anchor[2]];
    const [x, y] = this.corner(tile);
    const { art } = this.brush;
    if (outfit) {
      const pose = { facing: Direction.SOUTH, stride: undefined, ms: 0 };
      eachPicture(art, create(OutfitSchema, { look: outfit.look }), pose, (sheet, picture) =>
        this.brush.picture(this.quads, sheet, picture, x, y, GHOST),
      );
    }
    const sheet = look ? art.get("items", look) : undefined;
    if (sheet)
      this.brush.picture(
        this.quads,
        sheet,
        sheet.itemCell(undefined, tile[0], tile[1], Hook.None),
        x,
        y,
        GHOST,
      );
  }

  private frame({ from, to }: Area, colour: number): void {
    if (from[2] !== this.camera.centre.z) return;
    const [x, y] = this.corner(from);
    const [width, height] = [(to[0] - from[0] + 1) * TILE, (to[1] - from[1] + 1) * TILE];
    const line = 2 / this.camera.zoom;
    for (const far of [0, 1]) {
      this.quads.box(x, y + far * (height - line), width, line, withAlpha(colour));
      this.quads.box(x + far * (width - line), y, line, height, withAlpha(colour));
    }
  }
}
