// One texture that holds every picture in use, so that a batch of any things is one draw call.
import { BufferImageSource } from "pixi.js";
import { TINTS } from "../art/colours";

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** All of that size. They are laid side by side, so that a shader can step through them. */
  readonly frames: readonly (Uint8Array | Uint8ClampedArray)[];
  /** The pixel that goes where it is drawn; without one, its north-west corner. */
  readonly origin?: { x: number; y: number };
}

/** A bitmap's first frame in the atlas, with its clear margins cut off. */
export interface Region {
  readonly u: number;
  readonly v: number;
  readonly width: number;
  readonly height: number;
  /** From the bitmap's origin. */
  readonly left: number;
  readonly top: number;
}

const NOTHING: Region = { u: 0, v: 0, width: 0, height: 0, left: 0, top: 0 };
const SHELF_STEP = 8;

function inkedPart({ width, height, frames }: Bitmap): Omit<Region, "u" | "v"> {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (const pixels of frames) {
    for (let y = 0; y < height; y += 1) {
      for (let x = 0; x < width; x += 1) {
        if (pixels[(y * width + x) * 4 + 3] === 0) continue;
        left = Math.min(left, x);
        right = Math.max(right, x + 1);
        top = Math.min(top, y);
        bottom = Math.max(bottom, y + 1);
      }
    }
  }
  return { left, top, width: Math.max(right - left, 0), height: Math.max(bottom - top, 0) };
}

/** Its first row holds the outfits' tints, the first of which is white. */
export class Atlas {
  readonly source: BufferImageSource;
  /** Grows when it is emptied, which voids all its regions. */
  generation = 0;

  private readonly pixels: Uint8Array;
  private regions = new WeakMap<object, (Region | undefined)[]>();
  private readonly shelves = new Map<number, { u: number; v: number }>();
  private bottom = 1;
  private isFull = false;
  private changedRows = { from: 0, to: 1 };

  constructor(private readonly side: number) {
    this.pixels = new Uint8Array(side * side * 4);
    TINTS.forEach((tint, index) =>
      this.pixels.set([tint >> 16, (tint >> 8) & 255, tint & 255, 255], index * 4),
    );
    this.source = new BufferImageSource({
      resource: this.pixels,
      width: side,
      height: side,
      format: "rgba8unorm",
      alphaMode: "no-premultiply-alpha",
      scaleMode: "nearest",
    });
  }

  /** The region that was added for that owner under that number. */
  find(owner: object, number: number): Region | undefined {
    return this.regions.get(owner)?.[number];
  }

  /** If there is no room the region is empty, and `beginFrame` makes some. */
  add(owner: object, number: number, bitmap: Bitmap): Region {
    const region = this.pack(bitmap);
    const regions = this.regions.get(owner) ?? [];
    regions[number] = region;
    this.regions.set(owner, regions);
    return region;
  }

  beginFrame(): void {
    if (this.isFull) this.clear();
  }

  clear(): void {
    this.regions = new WeakMap();
    this.shelves.clear();
    this.bottom = 1;
    this.isFull = false;
    this.generation += 1;
  }

  upload(): void {
    const { from, to } = this.changedRows;
    if (from < to) this.source.update(from * this.side, to * this.side);
    this.changedRows = { from: this.side, to: 0 };
  }

  private pack(bitmap: Bitmap): Region {
    const part = inkedPart(bitmap);
    const length = part.width * bitmap.frames.length;
    if (length === 0 || length > this.side) return NOTHING;
    const height = Math.ceil(part.height / SHELF_STEP) * SHELF_STEP;
    let shelf = this.shelves.get(height);
    if (!shelf || shelf.u + length > this.side) {
      this.isFull ||= this.bottom + height > this.side;
      if (this.isFull) return NOTHING;
      this.shelves.set(height, (shelf = { u: 0, v: this.bottom }));
      this.bottom += height;
    }
    const { x = 0, y = 0 } = bitmap.origin ?? {};
    const region = {
      u: shelf.u,
      v: shelf.v,
      width: part.width,
      height: part.height,
      left: part.left - x,
      top: part.top - y,
    };
    shelf.u += length;
    bitmap.frames.forEach((pixels, frame) => {
      for (let row = 0; row < part.height; row += 1) {
        const from = ((part.top + row) * bitmap.width + part.left) * 4;
        const to = ((region.v + row) * this.side + region.u + frame * part.width) * 4;
        this.pixels.set(pixels.subarray(from, from + part.width * 4), to);
      }
    });
    this.changedRows.from = Math.min(this.changedRows.from, region.v);
    this.changedRows.to = Math.max(this.changedRows.to, region.v + part.height);
    return region;
  }
}
