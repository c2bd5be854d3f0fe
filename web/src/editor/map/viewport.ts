// Where the editor looks, and where it has been. The browser remembers both.
import { TILE } from "../../art/look";
import { DEEPEST, SURFACE } from "../../model/places";
import { Camera, type Point } from "../../render/camera";
import { Signal } from "../../signal";
import type { Spot } from "../api";
import { type Bench, Watched } from "../bench";

const ZOOMS = [0.25, 0.5, 1, 1.5, 2, 3];
const XY_MAX = 65534;
const RECENT_MAX = 12;

function isSpot(value: unknown): value is Spot {
  return Array.isArray(value) && value.length === 3 && value.every(Number.isFinite);
}

function clamp(value: number, most: number): number {
  return Math.min(Math.max(value, 0), most);
}

export class Viewport {
  readonly camera = new Camera();
  readonly moved = new Signal();
  readonly recent: Watched<Spot[]>;
  readonly isRemembered: boolean;
  zoom = 1;

  private centre: Spot = [0, 0, SURFACE];
  private keeping: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly bench: Bench) {
    const [centre, zoom, recent] = ["centre", "zoom", "recent"].map((name) => bench.preferences.get(name));
    this.isRemembered = isSpot(centre);
    this.zoom = ZOOMS.find((each) => each === zoom) ?? 1;
    this.recent = new Watched(Array.isArray(recent) ? recent.filter(isSpot) : []);
    this.lookAt(isSpot(centre) ? centre : this.centre);
    bench.wantsPlace.on((at) => this.goTo(at));
    addEventListener("pagehide", () => this.keep());
  }

  get floor(): number {
    return this.centre[2];
  }

  /** The tile in the middle. */
  get tile(): Spot {
    return [Math.round(this.centre[0]), Math.round(this.centre[1]), this.floor];
  }

  /** From the lowest: what lies open below the floor in hand shows through. */
  get floors(): number[] {
    const lowest = Math.max(this.floor, Math.min(this.floor + 2, SURFACE));
    return Array.from({ length: lowest - this.floor + 1 }, (_, up) => lowest - up);
  }

  tileAt(point: Point): Spot {
    const { x, y } = this.camera.fromScreen(point, this.floor);
    return [clamp(Math.floor(x), XY_MAX), clamp(Math.floor(y), XY_MAX), this.floor];
  }

  resize(width: number, height: number): void {
    this.camera.width = Math.max(width, 1);
    this.camera.height = Math.max(height, 1);
    this.lookAt(this.centre);
  }

  goTo(at: Spot): void {
    this.lookAt(at);
    const others = this.recent.value.filter((each) => String(each) !== String(this.tile));
    this.recent.value = [this.tile, ...others].slice(0, RECENT_MAX);
    this.keep();
  }

  /** In CSS pixels. */
  pan(right: number, down: number): void {
    const [x, y, z] = this.centre;
    this.lookAt([x + right / (TILE * this.zoom), y + down / (TILE * this.zoom), z]);
  }

  climb(floors: number): void {
    const [x, y, z] = this.centre;
    this.lookAt([x, y, z + floors]);
  }

  /** The map under `around` stays where it is. */
  zoomBy(steps: number, around: Point = { x: this.camera.width / 2, y: this.camera.height / 2 }): void {
    const before = this.zoom;
    this.zoom = ZOOMS[clamp(ZOOMS.indexOf(before) + steps, ZOOMS.length - 1)] ?? 1;
    const share = this.zoom / before - 1;
    this.pan((around.x - this.camera.width / 2) * share, (around.y - this.camera.height / 2) * share);
  }

  private lookAt([x, y, z]: Spot): void {
    this.centre = [clamp(x, XY_MAX), clamp(y, XY_MAX), clamp(Math.round(z), DEEPEST)];
    const { area } = this.bench;
    if (area.value && area.value.from[2] !== this.floor) area.value = undefined;
    const { camera } = this;
    camera.view = { columns: camera.width / (TILE * this.zoom), rows: camera.height / (TILE * this.zoom) };
    // Tiles that begin between two pixels would show seams.
    camera.fineness = this.zoom;
    camera.lookAt({ x: this.centre[0], y: this.centre[1], z: this.floor });
    clearTimeout(this.keeping);
    this.keeping = setTimeout(() => this.keep(), 300);
    this.moved.emit();
  }

  private keep(): void {
    this.bench.preferences.set("centre", this.centre);
    this.bench.preferences.set("zoom", this.zoom);
    this.bench.preferences.set("recent", this.recent.value);
  }
}
