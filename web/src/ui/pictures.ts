// Items and creatures as small canvases, for slots and lists. Each fills in when its art has come.
import { TINTS } from "../art/colours";
import { eachPicture, type Pose } from "../art/figures";
import type { Library } from "../art/library";
import { Hook, type Look, TILE } from "../art/look";
import { Direction, type Item, type Outfit } from "../protocol";
import { h } from "./dom";

// The tile is in the south-east corner of this.
const SIDE = 3 * TILE;
const STANDING: Pose = { facing: Direction.SOUTH, stride: undefined, ms: 0 };

type Draw = (look: Look, picture: number, tints?: readonly number[]) => void;

function lay(image: ImageData, look: Look, picture: number, tints: readonly number[]): void {
  const pixels = look.pixels(picture);
  const { width } = look.sheet;
  for (let from = 0; from < pixels.length; from += 4) {
    const x = SIDE - TILE + look.left + ((from / 4) % width);
    const y = SIDE - TILE + look.top + Math.floor(from / 4 / width);
    const alpha = pixels[from + 3] ?? 0;
    const to = (y * SIDE + x) * 4;
    const tint = alpha <= 4 ? TINTS[tints[alpha - 1] ?? 0] : undefined;
    const isShadow = alpha > 4 && alpha < 255;
    if (alpha === 0 || x < 0 || y < 0 || (isShadow && image.data[to + 3])) continue;
    for (let channel = 0; channel < 3; channel += 1) {
      image.data[to + channel] =
        ((pixels[from + channel] ?? 0) * (((tint ?? 0xffffff) >> (16 - 8 * channel)) & 255)) / 255;
    }
    image.data[to + 3] = isShadow ? alpha : 255;
  }
}

/** The square around what is opaque, a tile at least. */
function squareAround({ data }: ImageData): { left: number; top: number; side: number } {
  let [left, top, right, bottom] = [SIDE, SIDE, 0, 0];
  for (let at = 0; at < SIDE * SIDE; at += 1) {
    if (data[at * 4 + 3] !== 255) continue;
    const [x, y] = [at % SIDE, Math.floor(at / SIDE)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
  }
  const side = Math.max(right - left, bottom - top, TILE);
  return { left: Math.round((left + right - side) / 2), top: Math.round((top + bottom - side) / 2), side };
}

export class Pictures {
  private readonly painters = new WeakMap<Element, () => void>();

  constructor(private readonly art: Library) {
    art.changed.on(() => {
      for (const canvas of document.querySelectorAll("canvas.picture")) this.painters.get(canvas)?.();
    });
  }

  item(number: number, item?: Item): HTMLCanvasElement {
    return this.canvas((draw) => {
      const look = number === 0 ? undefined : this.art.get("items", number);
      if (look) draw(look, look.itemCell(item, 0, 0, Hook.None));
    });
  }

  /** With `side`, it shows that many pixels around the tile, so that the frames of a walk line up. */
  figure(outfit: Outfit | undefined, pose = STANDING, side?: number): HTMLCanvasElement {
    return this.canvas((draw) => {
      if (!outfit) return;
      const tints = [outfit.head, outfit.body, outfit.legs, outfit.feet];
      eachPicture(this.art, outfit, pose, (look, picture) => draw(look, picture, tints));
    }, side);
  }

  private canvas(compose: (draw: Draw) => void, fixedSide?: number): HTMLCanvasElement {
    const canvas = h("canvas", { className: "picture", width: TILE, height: TILE });
    let shown: Look[] = [];
    const paint = () => {
      const parts: Parameters<Draw>[] = [];
      compose((...part) => parts.push(part));
      if (parts.every(([look], at) => look === shown[at])) return;
      shown = parts.map(([look]) => look);
      const image = new ImageData(SIDE, SIDE);
      for (const [look, picture, tints = []] of parts) lay(image, look, picture, tints);
      const { left, top, side } = fixedSide
        ? { left: SIDE - (TILE + fixedSide) / 2, top: SIDE + 2 - fixedSide, side: fixedSide }
        : squareAround(image);
      canvas.width = canvas.height = side;
      canvas.classList.toggle("shrunk", !fixedSide && side > TILE);
      canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, -left, -top);
    };
    this.painters.set(canvas, paint);
    paint();
    return canvas;
  }
}
