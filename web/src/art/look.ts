// One sheet of the art: which of its cells shows what.
import { type Item, type Sheet, Sheet_Choice } from "../protocol";

export const TILE = 32;

const PILE_COUNTS = [1, 2, 3, 4, 5, 10, 25, 50];

/** What a wall has for hanging things on, as the cell of such a thing. */
export enum Hook {
  None,
  South,
  East,
}

export class Look {
  readonly frames: number;
  readonly cells: number;
  /** Of all its frames together. */
  readonly lengthMs: number;
  private firstInkedRow: number | undefined;

  constructor(
    readonly sheet: Sheet,
    private readonly fluidCells: readonly number[],
  ) {
    this.frames = Math.max(sheet.frameMs.length, 1);
    this.cells = sheet.columns * sheet.rows;
    this.lengthMs = sheet.frameMs.reduce((sum, ms) => sum + ms, 0);
  }

  get isSound(): boolean {
    const { width, height, pixels, hasRidingFrames } = this.sheet;
    const bytes = width * height * 4 * this.cells * this.frames * (hasRidingFrames ? 2 : 1);
    return bytes > 0 && pixels.length === bytes;
  }

  /** From its tile's north-west corner to its own. */
  get left(): number {
    return TILE - this.sheet.width - this.sheet.west;
  }

  get top(): number {
    return TILE - this.sheet.height - this.sheet.north;
  }

  /** From its tile's top to the highest pixel of its first row of cells, standing. */
  get crown(): number {
    const { width, height, columns } = this.sheet;
    this.firstInkedRow ??= Math.min(
      ...Array.from({ length: columns }, (_, cell) => {
        const at = this.pixels(cell).findIndex((value, index) => index % 4 === 3 && value > 0);
        return at < 0 ? height : Math.floor(at / 4 / width);
      }),
    );
    return this.top + this.firstInkedRow;
  }

  /** The pixels of a picture. Pictures count cell after cell, frame after frame. */
  pixels(picture: number): Uint8Array {
    const size = this.sheet.width * this.sheet.height * 4;
    return this.sheet.pixels.subarray(picture * size, (picture + 1) * size);
  }

  itemCell(item: Item | undefined, x: number, y: number, hook: Hook): number {
    const { choice, columns, rows } = this.sheet;
    if (choice === Sheet_Choice.BY_POSITION) return (y % rows) * columns + (x % columns);
    const cell =
      choice === Sheet_Choice.BY_COUNT
        ? PILE_COUNTS.findLastIndex((count) => count <= (item?.count || 1))
        : choice === Sheet_Choice.BY_FLUID
          ? (this.fluidCells[item?.fluid ?? 0] ?? 0)
          : hook;
    return cell % this.cells;
  }

  /** Among the first `count` frames, which loop. */
  frameAt(ms: number, count = this.frames): number {
    if (count <= 1) return 0;
    const times = this.sheet.frameMs;
    let length = 0;
    for (let frame = 0; frame < count; frame += 1) length += times[frame] ?? 0;
    let left = ms % length;
    for (let frame = 0; frame < count; frame += 1) if ((left -= times[frame] ?? 0) < 0) return frame;
    return 0;
  }

  /** The picture of an outfit's body; each addon's is `columns` further. `stride` is in tiles walked. */
  outfitPicture(facing: number, stride: number | undefined, ms: number, isRiding: boolean): number {
    const idle = Math.min(Math.max(this.sheet.idleFrames, 1), this.frames);
    const walking = this.frames - idle;
    const frame =
      stride === undefined || walking === 0
        ? this.frameAt(ms, idle)
        : idle + (Math.floor(stride * 4) % walking);
    const pose = isRiding && this.sheet.hasRidingFrames ? this.frames : 0;
    return (pose + frame) * this.cells + (facing % this.sheet.columns);
  }
}
