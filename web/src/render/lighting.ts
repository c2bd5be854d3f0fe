// The light that falls on each part of the view: the day's, and that of things that shine.
import { BufferImageSource } from "pixi.js";
import { lightColour } from "../art/colours";
import { TILE } from "../art/look";
import type { Game } from "../model/game";
import { SURFACE } from "../model/places";
import { type Camera, VIEW } from "./camera";
import { type Floors, hasGround } from "./floors";

const CELLS_PER_TILE = 2;
const MARGIN = 1;
const COLUMNS = (VIEW.columns + 1 + 2 * MARGIN) * CELLS_PER_TILE;
const ROWS = (VIEW.rows + 1 + 2 * MARGIN) * CELLS_PER_TILE;

type Rgb = readonly [number, number, number];

// Never quite black, so that one can play with no torch.
const MOONLIGHT: Rgb = [0.2, 0.25, 0.44];
const CAVE_LIGHT: Rgb = [0.17, 0.16, 0.23];
const NIGHT_LEVEL = 40;
const DAY_LEVEL = 250;
const EYES = { level: 3, colour: 129 };
const DUSK_MS = 1500;

interface Shine {
  readonly level: number;
  readonly colour: number;
}

export class Lighting {
  readonly source: BufferImageSource;
  /** The part of the scene that `source` covers, in scene pixels: x, y, width and height. */
  readonly area = new Float32Array([0, 0, (COLUMNS / CELLS_PER_TILE) * TILE, (ROWS / CELLS_PER_TILE) * TILE]);

  private readonly pixels = new Uint8Array(COLUMNS * ROWS * 4).fill(255);
  /** How much of each channel is still dark. Lights add up by multiplying this down. */
  private readonly darkness = new Float32Array(COLUMNS * ROWS * 3);
  /** For each cell, the highest floor that is shown there. What shines under that is hidden. */
  private readonly roofs = new Uint8Array(COLUMNS * ROWS);
  private ambient: Rgb | undefined;
  private wasUnderground = false;
  private isBright = false;

  constructor(
    private readonly game: Game,
    private readonly camera: Camera,
    private readonly floors: Floors,
  ) {
    this.source = new BufferImageSource({
      resource: this.pixels,
      width: COLUMNS,
      height: ROWS,
      format: "rgba8unorm",
      alphaMode: "no-premultiply-alpha",
      scaleMode: "linear",
    });
  }

  beginFrame(elapsedMs: number): void {
    const { centre } = this.camera;
    const { west, north } = this.camera.span(centre.z);
    this.area[0] = this.camera.sceneX(west - MARGIN, centre.z);
    this.area[1] = this.camera.sceneY(north - MARGIN, centre.z);

    const isUnderground = centre.z > SURFACE;
    const goal = isUnderground ? CAVE_LIGHT : this.daylight();
    const from = isUnderground === this.wasUnderground ? (this.ambient ?? goal) : goal;
    const share = Math.min(elapsedMs / DUSK_MS, 1);
    const mix = (channel: 0 | 1 | 2) => from[channel] + (goal[channel] - from[channel]) * share;
    const ambient = (this.ambient = [mix(0), mix(1), mix(2)]);
    this.wasUnderground = isUnderground;
    this.isBright = Math.min(...ambient) > 0.98;
    if (this.isBright) return;

    for (let at = 0; at < this.darkness.length; at += 1) this.darkness[at] = 1 - (ambient[at % 3] ?? 0);
    this.findRoofs(west - MARGIN, north - MARGIN);
    this.add(EYES, centre.x, centre.y, centre.z);
  }

  add({ level, colour }: Shine, x: number, y: number, z: number): void {
    if (this.isBright || !this.floors.shows(z)) return;
    const cellsPerPixel = CELLS_PER_TILE / TILE;
    const middleX = (this.camera.sceneX(x, z) + TILE / 2 - (this.area[0] ?? 0)) * cellsPerPixel - 0.5;
    const middleY = (this.camera.sceneY(y, z) + TILE / 2 - (this.area[1] ?? 0)) * cellsPerPixel - 0.5;
    const reach = (level + 0.75) * CELLS_PER_TILE;
    const strength = Math.min(0.45 + level * 0.13, 1);
    const [red, green, blue] = lightColour(colour);
    const { darkness, roofs } = this;
    const lastColumn = Math.min(middleX + reach, COLUMNS - 1);
    for (
      let row = Math.max(Math.ceil(middleY - reach), 0);
      row <= Math.min(middleY + reach, ROWS - 1);
      row += 1
    ) {
      for (let column = Math.max(Math.ceil(middleX - reach), 0); column <= lastColumn; column += 1) {
        const cell = row * COLUMNS + column;
        const near = 1 - ((column - middleX) ** 2 + (row - middleY) ** 2) / (reach * reach);
        if (near <= 0 || (roofs[cell] ?? 0) < z) continue;
        const light = near * near * strength;
        darkness[cell * 3] = (darkness[cell * 3] ?? 0) * (1 - light * red);
        darkness[cell * 3 + 1] = (darkness[cell * 3 + 1] ?? 0) * (1 - light * green);
        darkness[cell * 3 + 2] = (darkness[cell * 3 + 2] ?? 0) * (1 - light * blue);
      }
    }
  }

  upload(): void {
    if (this.isBright) this.pixels.fill(255);
    for (let at = 0; !this.isBright && at < this.darkness.length; at += 1) {
      this.pixels[at + Math.floor(at / 3)] = 255 * (1 - (this.darkness[at] ?? 0));
    }
    this.source.update();
  }

  // Dusk is warm, since the blue comes up last.
  private daylight(): Rgb {
    const { level = DAY_LEVEL, colour = 215 } = this.game.last("daylight")?.light ?? {};
    const day = Math.min(Math.max((level - NIGHT_LEVEL) / (DAY_LEVEL - NIGHT_LEVEL), 0), 1);
    const sun = lightColour(colour);
    const channel = (index: 0 | 1 | 2, lag: number) =>
      MOONLIGHT[index] + (sun[index] - MOONLIGHT[index]) * day ** lag;
    return [channel(0, 0.7), channel(1, 1.05), channel(2, 1.9)];
  }

  private findRoofs(west: number, north: number): void {
    const { z: own } = this.camera.centre;
    const { highest, lowest } = this.floors;
    for (let row = 0; row < ROWS; row += CELLS_PER_TILE) {
      for (let column = 0; column < COLUMNS; column += CELLS_PER_TILE) {
        const [x, y] = [west + column / CELLS_PER_TILE, north + row / CELLS_PER_TILE];
        let z = highest;
        while (z < lowest && !hasGround(this.game.terrain.stackAt(x + own - z, y + own - z, z))) z += 1;
        for (let line = row; line < row + CELLS_PER_TILE; line += 1) {
          this.roofs.fill(z, line * COLUMNS + column, line * COLUMNS + column + CELLS_PER_TILE);
        }
      }
    }
  }
}
