// The items on the tiles that the client knows, in sectors of 16 x 16.
import { type Chunk, type Item, type ItemType, Layer, type Tile } from "../protocol";
import { NOWHERE, type Place } from "./places";

export const SECTOR = 16;

export interface Thing {
  readonly type: ItemType;
  /** Scenery has none. */
  readonly item?: Item;
}

/** From the bottom. */
export type Stack = readonly Thing[];

const EMPTY: Stack = [];
const REMEMBERED_MAX = 1024;

/** Of the tile's ground, if one can stand there. */
export function slownessOf(stack: Stack): number | undefined {
  if (stack.some(({ type }) => type.blocksWalking)) return undefined;
  return stack.find(({ type }) => type.slowness > 0)?.type.slowness;
}

/** How many things at the bottom are ground and borders that a batch can hold. */
export function countFlat(stack: Stack): number {
  let count = 0;
  for (const { type, item } of stack) {
    if (type.layer > Layer.BORDER || type.animation || item?.fadedPercent) break;
    count += 1;
  }
  return count;
}

export function sectorKey(x: number, y: number, z: number): number {
  return (z << 24) | ((y >> 4) << 12) | (x >> 4);
}

export function tileIndex(x: number, y: number): number {
  return ((y & 15) << 4) | (x & 15);
}

export class Sector {
  /** Row by row. */
  readonly stacks = new Array<Stack>(SECTOR * SECTOR).fill(EMPTY);
  /** These count the changes to its flat things, and to anything. */
  groundEdition = 0;
  edition = 0;

  private readonly scenery = new Array<Stack>(SECTOR * SECTOR).fill(EMPTY);
  private readonly extras = new Map<number, { things: Stack; hidesScenery: boolean }>();

  constructor(readonly origin: Place) {}

  setScenery(index: number, things: Stack): void {
    this.scenery[index] = things;
    this.restack(index);
  }

  setExtras(index: number, things: Stack, hidesScenery: boolean): void {
    this.extras.set(index, { things, hidesScenery });
    this.restack(index);
  }

  private restack(index: number): void {
    const before = this.stacks[index] ?? EMPTY;
    const extras = this.extras.get(index);
    const scenery = extras?.hidesScenery ? EMPTY : (this.scenery[index] ?? EMPTY);
    const after = [...scenery, ...(extras?.things ?? EMPTY)].sort((a, b) => a.type.layer - b.type.layer);
    this.stacks[index] = after;
    this.edition += 1;
    const flat = countFlat(after);
    if (flat !== countFlat(before) || after.some(({ type }, at) => at < flat && type !== before[at]?.type)) {
      this.groundEdition += 1;
    }
  }
}

export class Terrain {
  private readonly sectors = new Map<number, Sector>();
  private readonly remembered = new Map<number, Sector>();
  private readonly plain = new Map<number, Thing>();

  clear(): void {
    for (const { origin } of this.sectors.values()) this.dropChunk(origin);
    this.plain.clear();
  }

  type(number: number): ItemType | undefined {
    return this.plain.get(number)?.type;
  }

  sectorAt(x: number, y: number, z: number): Sector | undefined {
    return x < 0 || y < 0 ? undefined : this.sectors.get(sectorKey(x, y, z));
  }

  stackAt(x: number, y: number, z: number): Stack {
    return this.sectorAt(x, y, z)?.stacks[tileIndex(x, y)] ?? EMPTY;
  }

  /** As `sectorAt`, or else as it was when the player was last near. */
  recallSector(x: number, y: number, z: number): Sector | undefined {
    return this.sectorAt(x, y, z) ?? this.remembered.get(sectorKey(x, y, z));
  }

  recall({ x, y, z }: Place): Stack {
    return this.recallSector(x, y, z)?.stacks[tileIndex(x, y)] ?? EMPTY;
  }

  learnType(type: ItemType): void {
    this.plain.set(type.number, { type });
  }

  setChunk({ origin, heights, types }: Chunk): void {
    const sector = this.sectorFor(origin ?? NOWHERE);
    let next = 0;
    heights.forEach((height, index) => {
      const things = types.slice(next, (next += height)).flatMap((number) => this.plain.get(number) ?? []);
      sector.setScenery(index, things);
    });
  }

  dropChunk({ x, y, z }: Place): void {
    const key = sectorKey(x, y, z);
    const sector = this.sectors.get(key);
    if (!sector) return;
    this.sectors.delete(key);
    this.remembered.delete(key);
    this.remembered.set(key, sector);
    if (this.remembered.size > REMEMBERED_MAX)
      this.remembered.delete(this.remembered.keys().next().value ?? key);
  }

  setTile({ position, items, hidesScenery }: Tile): void {
    const { x, y, z } = position ?? NOWHERE;
    const things = items.flatMap((item) => {
      const type = this.type(item.type);
      return type ? { type, item } : [];
    });
    const sector = things.length > 0 ? this.sectorFor({ x, y, z }) : this.sectorAt(x, y, z);
    sector?.setExtras(tileIndex(x, y), things, hidesScenery);
  }

  private sectorFor({ x, y, z }: Place): Sector {
    const sector = this.sectorAt(x, y, z) ?? new Sector({ x: x & ~15, y: y & ~15, z });
    this.sectors.set(sectorKey(x, y, z), sector);
    return sector;
  }
}
