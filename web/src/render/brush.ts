// Puts looks into batches, by way of the atlas.
import type { Library } from "../art/library";
import { Hook, type Look } from "../art/look";
import type { Stack } from "../model/terrain";
import type { Atlas, Region } from "./atlas";
import { OPAQUE, type Quads } from "./quads";

// A loop's frames lie in one row of the atlas, and a vertex has a byte for their width.
const LOOP_PIXELS_MAX = 2048;
const LOOP_WIDTH_MAX = 255;

export function hookOf(stack: Stack): Hook {
  if (stack.some(({ type }) => type.hasSouthHook)) return Hook.South;
  return stack.some(({ type }) => type.hasEastHook) ? Hook.East : Hook.None;
}

export class Brush {
  constructor(
    readonly art: Library,
    readonly atlas: Atlas,
  ) {}

  /** On the tile whose north-west corner is at x and y. */
  picture(quads: Quads, look: Look, picture: number, x: number, y: number, colour = OPAQUE, tints = 0): void {
    const region = this.atlas.find(look, picture) ?? this.pack(look, picture, [picture]);
    quads.picture(region, x + look.left, y + look.top, colour, tints);
  }

  /** The first `count` things of a tile, which must be flat. False if some of their art has yet to come. */
  flats(
    quads: Quads,
    stack: Stack,
    count: number,
    tile: { x: number; y: number },
    x: number,
    y: number,
  ): boolean {
    let isWhole = true;
    for (let at = 0; at < count; at += 1) {
      const thing = stack[at];
      const look = thing && this.art.get("items", thing.type.look);
      if (look) this.loop(quads, look, look.itemCell(thing.item, tile.x, tile.y, Hook.None), x, y);
      else isWhole = false;
    }
    return isWhole;
  }

  private loop(quads: Quads, look: Look, cell: number, x: number, y: number): void {
    const { width } = look.sheet;
    if (look.frames === 1 || width > LOOP_WIDTH_MAX) return this.picture(quads, look, cell, x, y);
    const frames = Math.min(look.frames, Math.floor(LOOP_PIXELS_MAX / width));
    const region =
      this.atlas.find(look.sheet, cell) ??
      this.pack(
        look,
        cell,
        Array.from({ length: frames }, (_, frame) => frame * look.cells + cell),
        look.sheet,
      );
    quads.loop(region, x + look.left, y + look.top, frames, Math.round(look.lengthMs / look.frames));
  }

  private pack(look: Look, number: number, pictures: readonly number[], owner: object = look): Region {
    const { width, height } = look.sheet;
    return this.atlas.add(owner, number, { width, height, frames: pictures.map((at) => look.pixels(at)) });
  }
}
