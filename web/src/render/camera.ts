// Which part of the world is shown, and where on the screen.
import { TILE } from "../art/look";
import type { Place } from "../model/places";

/** The most that the server's view covers, in tiles. */
export const VIEW = { columns: 15, rows: 11 };

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Tiles of one floor, both ends included. */
export interface Span {
  readonly west: number;
  readonly north: number;
  readonly east: number;
  readonly south: number;
}

/** "Scene pixels" are those of the art, from the north-west corner of the whole view. */
export class Camera {
  /** The tile in the middle, between tiles during a step. */
  centre: Place = { x: 0, y: 0, z: 0 };
  /** Of the element that shows the view, in CSS pixels. */
  width = 1;
  height = 1;
  /** Scene pixels are drawn on a grid this much finer, for smooth steps. */
  fineness = 1;

  /** In tiles. The editor's is as large as its window. */
  view = VIEW;

  /** CSS pixels to a scene pixel. The view covers the element, and what does not fit is cut off. */
  get zoom(): number {
    return Math.max(this.width / (this.view.columns * TILE), this.height / (this.view.rows * TILE));
  }

  lookAt({ x, y, z }: Place): void {
    this.centre = { x: this.snap(x), y: this.snap(y), z };
  }

  /** A position in tiles, moved onto the grid. */
  snap(tiles: number): number {
    return Math.round(tiles * TILE * this.fineness) / (TILE * this.fineness);
  }

  /** These two: of a tile's north-west corner, in scene pixels. */
  sceneX(x: number, z: number): number {
    return (x + z - this.centre.z - this.centre.x + (this.view.columns - 1) / 2) * TILE;
  }

  sceneY(y: number, z: number): number {
    return (y + z - this.centre.z - this.centre.y + (this.view.rows - 1) / 2) * TILE;
  }

  /** The tiles of that floor whose pictures may show. Large ones reach in from the south and east. */
  span(z: number): Span {
    const west = Math.floor(-this.sceneX(0, z) / TILE);
    const north = Math.floor(-this.sceneY(0, z) / TILE);
    return { west, north, east: west + this.view.columns + 1, south: north + this.view.rows + 1 };
  }

  /** Of the middle of a tile, in the element. */
  toScreen({ x, y, z }: Place): Point {
    const up = z - this.centre.z;
    const size = TILE * this.zoom;
    return {
      x: this.width / 2 + (x + up - this.centre.x) * size,
      y: this.height / 2 + (y + up - this.centre.y) * size,
    };
  }

  /** On that floor, in tiles and their fractions: a tile runs from its own x and y up to the next. */
  fromScreen({ x, y }: Point, z: number): Point {
    const up = z - this.centre.z;
    const size = TILE * this.zoom;
    return {
      x: (x - this.width / 2) / size + this.centre.x - up + 0.5,
      y: (y - this.height / 2) / size + this.centre.y - up + 0.5,
    };
  }
}
