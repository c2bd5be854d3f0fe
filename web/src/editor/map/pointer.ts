// What the mouse does on the map, with each tool.
import type { Point } from "../../render/camera";
import { Signal } from "../../signal";
import { type Handle, type Spot, type Summary, toPlace } from "../api";
import { type Area, type Bench, Watched } from "../bench";
import { areaBetween, lineBetween, tilesOf } from "./shapes";
import type { Viewport } from "./viewport";

const WHEEL_REST_MS = 120;

interface Stroke {
  readonly start: Spot;
  readonly trail: Map<string, Spot>;
  readonly seen: number;
  readonly movesThing: boolean;
  end: Spot;
  isShifted: boolean;
}

export class Pointer {
  readonly tile = new Watched<Spot | undefined>(undefined);
  readonly changed = new Signal();
  /** What a click would place, with offsets for positions. */
  ghosts: Summary[] = [];

  private stroke: Stroke | undefined;
  private panningFrom: Point | undefined;
  private wheeledAt = 0;
  private previews = 0;

  constructor(
    private readonly bench: Bench,
    private readonly viewport: Viewport,
  ) {
    const preview = () => void this.preview();
    bench.tool.watch(preview);
    bench.prefab.watch(preview);
    bench.copied.on(preview);
    let { reload } = bench.status.value;
    bench.status.watch((status) => {
      if (reload !== status.reload) preview();
      reload = status.reload;
    });
  }

  /** The tiles that the drag in hand would change, or else the one under the pointer. */
  get tiles(): Spot[] {
    const { stroke } = this;
    const tool = this.bench.tool.value;
    if (!stroke) return this.tile.value ? [this.tile.value] : [];
    if (tool === "brush" || (tool === "erase" && !stroke.isShifted)) return [...stroke.trail.values()];
    if (!this.area) return [stroke.end];
    return tilesOf(this.area, tool === "box" && (this.ghosts[0]?.kind === "wall") !== stroke.isShifted);
  }

  /** Of a drag that marks one. */
  get area(): Area | undefined {
    const { stroke } = this;
    const tool = this.bench.tool.value;
    const marksOne = ["select", "box", "zone"].includes(tool) || (tool === "erase" && stroke?.isShifted);
    return stroke && marksOne && !stroke.movesThing ? areaBetween(stroke.start, stroke.end) : undefined;
  }

  listenTo(element: HTMLElement): void {
    const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
      const { left, top } = element.getBoundingClientRect();
      return { x: clientX - left, y: clientY - top };
    };
    element.oncontextmenu = (event) => event.preventDefault();
    element.onpointerdown = (event) => {
      element.setPointerCapture(event.pointerId);
      element.focus();
      if (event.button !== 0 || event.altKey) this.panningFrom = pointOf(event);
      else this.begin(this.viewport.tileAt(pointOf(event)), event.shiftKey);
    };
    element.onpointermove = (event) => this.move(pointOf(event), event.shiftKey);
    element.onpointerup = () => void this.end();
    element.onpointercancel = () => (this.stroke = this.panningFrom = undefined);
    element.onpointerleave = () => {
      this.tile.value = undefined;
      this.changed.emit();
    };
    element.onwheel = (event) => {
      event.preventDefault();
      if (event.timeStamp < this.wheeledAt + WHEEL_REST_MS || event.deltaY === 0) return;
      this.wheeledAt = event.timeStamp;
      if (event.ctrlKey) this.viewport.climb(Math.sign(event.deltaY));
      else this.viewport.zoomBy(-Math.sign(event.deltaY), pointOf(event));
    };
  }

  /** One thing at a time: a drag, a pick, the tool, the selection. */
  cancel(): void {
    const { bench } = this;
    if (this.stroke) this.stroke = undefined;
    else if (bench.picking) bench.pick(undefined);
    else if (bench.tool.value !== "select") bench.tool.value = "select";
    else bench.select(undefined);
    this.changed.emit();
  }

  private async preview(): Promise<void> {
    const { tool, prefab } = this.bench;
    const turn = (this.previews += 1);
    const lays = prefab.value !== "" && ["brush", "box", "fill", "spawn"].includes(tool.value);
    this.ghosts = [];
    if (!lays && tool.value !== "paste") return;
    const ghosts = await this.bench.read<Summary[]>("preview", lays ? { prefab: prefab.value } : {});
    if (turn === this.previews) this.ghosts = ghosts ?? [];
    this.changed.emit();
  }

  private begin(tile: Spot, isShifted: boolean): void {
    const { bench } = this;
    const movesThing =
      bench.tool.value === "select" && !isShifted && String(bench.highlights.own) === String(tile);
    const trail = new Map([[String(tile), tile]]);
    this.stroke = { start: tile, end: tile, trail, seen: bench.status.value.revision, movesThing, isShifted };
    this.changed.emit();
  }

  private move(point: Point, isShifted: boolean): void {
    const { stroke, panningFrom } = this;
    if (panningFrom) {
      this.viewport.pan(panningFrom.x - point.x, panningFrom.y - point.y);
      this.panningFrom = point;
    }
    const tile = (this.tile.value = this.viewport.tileAt(point));
    if (stroke) {
      for (const each of lineBetween(stroke.end, tile)) stroke.trail.set(String(each), each);
      stroke.end = [tile[0], tile[1], stroke.start[2]];
      stroke.isShifted = isShifted;
    }
    this.changed.emit();
  }

  private async end(): Promise<void> {
    const { bench, stroke, tiles, area } = this;
    this.stroke = this.panningFrom = undefined;
    this.changed.emit();
    if (!stroke) return;
    const { options, picking } = bench;
    const [tool, prefab, at] = [bench.tool.value, bench.prefab.value, stroke.end];
    const edit = (name: string, body: object) => void bench.edit(name, body, stroke.seen);
    if (picking) {
      bench.pick(undefined);
      return picking.take(toPlace(at), (await this.thingsAt(at))[0]);
    }
    if (tool === "select") return this.select(stroke, area);
    if (tool === "paste") return edit("paste", { at });
    if (tool === "erase") return edit("erase", { tiles, how: options.erases });
    if (tool === "zone")
      return edit("zone", { tiles, zone: options.zone, house: options.house, on: !options.clears });
    if (!prefab) return bench.say("Choose a prefab first.", true);
    if (tool === "spawn") return edit("spawn", { creature: prefab, at, interval: options.interval });
    if (tool === "fill") return edit("fill", { prefab, at });
    edit("place", { what: prefab, tiles: this.ghosts.length > 1 ? [at] : tiles });
  }

  private async thingsAt(at: Spot): Promise<Handle[]> {
    return ((await this.bench.read<Summary[]>("tile", { at })) ?? []).flatMap(({ thing }) => thing ?? []);
  }

  // Each further click on a tile goes one thing deeper.
  private async select({ start, end, movesThing, seen }: Stroke, area: Area | undefined): Promise<void> {
    const { bench } = this;
    const thing = bench.thing.value;
    if (String(start) === String(end)) {
      const things = await this.thingsAt(end);
      bench.select(things[(things.findIndex((each) => each.$ === thing?.$) + 1) % things.length]);
    } else if (movesThing) {
      bench.select(
        (await bench.edit<{ thing: Handle | null }>("move", { thing, to: end }, seen))?.thing ?? thing,
      );
    } else {
      bench.thing.value = undefined;
      bench.area.value = area;
    }
  }
}
