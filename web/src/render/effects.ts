// Flashes on tiles and missiles in flight.
import { TILE } from "../art/look";
import type { Game } from "../model/game";
import { NOWHERE, type Place } from "../model/places";
import type { Brush } from "./brush";
import type { Camera } from "./camera";
import type { Lighting } from "./lighting";
import type { Quads } from "./quads";

// An effect waits this long for its art, the first time that it is shown.
const PATIENCE_MS = 600;
const AT_ONCE_MAX = 1024;
const GLOW = { level: 1.5, colour: 215 };

interface Effect {
  readonly number: number;
  readonly from: Place;
  /** Of a missile. */
  readonly to?: Place;
  readonly askedAt: number;
  startedAt?: number;
}

export class Effects {
  private running: Effect[] = [];

  constructor(
    game: Game,
    private readonly brush: Brush,
    private readonly camera: Camera,
    private readonly lighting: Lighting,
  ) {
    game.on("flash", ({ effect, position }) => this.add(effect, position ?? NOWHERE));
    game.on("flight", ({ missile, from, to }) => this.add(missile, from ?? NOWHERE, to ?? NOWHERE));
    game.on("entered", () => (this.running = []));
  }

  /** Drops those that are over. */
  beginFrame(now: number): void {
    this.running = this.running.filter((effect) => {
      const length = this.lengthOf(effect);
      if (length !== undefined && now - effect.askedAt < PATIENCE_MS) effect.startedAt ??= now;
      return effect.startedAt === undefined
        ? now - effect.askedAt < PATIENCE_MS
        : now - effect.startedAt < (length ?? 0);
    });
  }

  paint(quads: Quads, z: number, now: number): void {
    for (const effect of this.running) {
      const look = this.lookOf(effect);
      if (!look || effect.from.z !== z || effect.startedAt === undefined) continue;
      const { from, to = from } = effect;
      const elapsed = now - effect.startedAt;
      const done = elapsed / (this.lengthOf(effect) ?? 1);
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const [x, y] = [from.x + dx * done, from.y + dy * done];
      const way = (along: number, across: number) =>
        Math.abs(along) * 2.4 < Math.abs(across) ? 1 : 1 + Math.sign(along);
      const cell = effect.to
        ? way(dy, dx) * 3 + way(dx, dy)
        : (y % look.sheet.rows) * look.sheet.columns + (x % look.sheet.columns);
      const picture = look.frameAt(elapsed) * look.cells + (cell % look.cells);
      const snap = (tiles: number) => Math.round(tiles * TILE) / TILE;
      this.brush.picture(
        quads,
        look,
        picture,
        this.camera.sceneX(snap(x), z),
        this.camera.sceneY(snap(y), z),
      );
      this.lighting.add(GLOW, x, y, z);
    }
  }

  private add(number: number, from: Place, to?: Place): void {
    if (this.running.push({ number, from, to, askedAt: performance.now() }) > AT_ONCE_MAX)
      this.running.shift();
  }

  private lookOf({ number, to }: Effect) {
    return this.brush.art.get(to ? "missiles" : "effects", number);
  }

  private lengthOf(effect: Effect): number | undefined {
    const { from, to } = effect;
    const look = this.lookOf(effect);
    return (
      look && (to ? 150 * Math.sqrt(Math.max(Math.hypot(to.x - from.x, to.y - from.y), 1)) : look.lengthMs)
    );
  }
}
