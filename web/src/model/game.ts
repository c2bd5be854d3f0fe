// What the server has told, as it stands now, and the way to ask it for more.
import { create } from "@bufbuild/protobuf";
import {
  type CreatureMoved,
  Notice_Kind,
  NoticeSchema,
  type RequestKind,
  type Requests,
  type Update,
  type Updates,
  UpdateSchema,
  type Window,
} from "../protocol";
import { Signal } from "../signal";
import { Body } from "./body";
import { isSame, NOWHERE } from "./places";
import { Terrain } from "./terrain";

// A diagonal step is followed by a long rest, which would look like wading if it glided throughout.
const DIAGONAL_GLIDE = 1.4;

export class Game {
  readonly terrain = new Terrain();
  readonly bodies = new Map<bigint, Body>();
  readonly windows = new Map<number, Window>();
  /** A whole batch has been applied. */
  readonly settled = new Signal();

  private latest: Partial<Updates> = {};
  private readonly signals = new Map<string, Signal<never>>();
  private clockOffsetMs = 0;

  /** `transmit` gives why a request was not sent, if it was not. */
  constructor(private readonly transmit: (request: RequestKind) => string | undefined) {}

  get player(): Body | undefined {
    return this.bodies.get(this.latest.entered?.player ?? 0n);
  }

  /** The latest update of that kind since the character entered. */
  last<Case extends keyof Updates>(kind: Case): Partial<Updates>[Case] {
    return this.latest[kind];
  }

  /** The listener runs once the update has been applied. */
  on<Case extends keyof Updates>(
    kind: Case,
    listener: (update: Updates[Case]) => void,
    until?: AbortSignal,
  ): void {
    const signal = this.signals.get(kind) ?? new Signal();
    this.signals.set(kind, signal);
    signal.on(listener, until);
  }

  /** Calls `show` now, and after each batch that has one of those updates. */
  watch(kinds: readonly (keyof Updates)[], show: () => void, until?: AbortSignal): void {
    let isStale = false;
    for (const kind of [...kinds, "entered" as const]) this.on(kind, () => (isStale = true), until);
    this.settled.on(() => {
      if (isStale) show();
      isStale = false;
    }, until);
    show();
  }

  ask<Case extends keyof Requests>(kind: Case, value: Requests[Case]): boolean {
    const problem = this.transmit({ case: kind, value } as RequestKind);
    if (problem !== undefined) this.notify(problem);
    return problem === undefined;
  }

  /** Tells the player something, as the server would. */
  notify(text: string, kind = Notice_Kind.FAILURE): void {
    this.apply([
      create(UpdateSchema, { kind: { case: "notice", value: create(NoticeSchema, { text, kind }) } }),
    ]);
  }

  /** The server's clock at that time of the page's. */
  serverTime(now = performance.now()): number {
    return now + this.clockOffsetMs;
  }

  /** How long a step of the player's takes, onto ground of that slowness. */
  stepMs(slowness: number, isDiagonal: boolean): number {
    const speed = this.player?.info.speed ?? 0;
    const rules = this.latest.entered;
    const pace = rules?.hasLinearSpeed
      ? speed
      : Math.round(857.36 * Math.log(Math.floor(speed / 2) + 261.29) - 4795.01);
    const ms = Math.ceil(Math.floor((1000 * slowness) / Math.max(pace, 1)) / 50) * 50;
    return isDiagonal ? ms * (rules?.diagonalFactor ?? 1) : ms;
  }

  /** How much of a step's time is spent gliding. */
  glideMs(stepMs: number, isDiagonal: boolean): number {
    return isDiagonal
      ? stepMs * Math.min(DIAGONAL_GLIDE / (this.latest.entered?.diagonalFactor ?? 1), 1)
      : stepMs;
  }

  apply(updates: readonly Update[]): void {
    for (const { kind } of updates) {
      if (!kind.case) continue;
      this.change(kind);
      Object.assign(this.latest, { [kind.case]: kind.value });
      this.signals.get(kind.case)?.emit(kind.value as never);
    }
    this.settled.emit();
  }

  private change(update: Update["kind"]): void {
    switch (update.case) {
      case "entered":
        this.latest = {};
        for (const known of [this.terrain, this.bodies, this.windows]) known.clear();
        return this.setClock(update.value.atMs);
      case "pong":
        return this.setClock(update.value.atMs);
      case "itemType":
        return this.terrain.learnType(update.value);
      case "chunk":
        return this.terrain.setChunk(update.value);
      case "chunkDropped":
        return this.terrain.dropChunk(update.value.origin ?? NOWHERE);
      case "tile":
        return this.terrain.setTile(update.value);
      case "window":
        return void this.windows.set(update.value.number, update.value);
      case "windowClosed":
        return void this.windows.delete(update.value.number);
      default:
        return this.changeBodies(update);
    }
  }

  private changeBodies(update: Update["kind"]): void {
    const bodyOf = (id: bigint) => this.bodies.get(id);
    if (update.case === "creature") {
      const known = bodyOf(update.value.id);
      if (known) known.redescribe(update.value);
      else this.bodies.set(update.value.id, new Body(update.value));
    } else if (update.case === "creatureMoved") {
      this.move(update.value);
    } else if (update.case === "creatureGone") {
      this.bodies.delete(update.value.id);
    } else if (update.case === "creatureTurned") {
      const body = bodyOf(update.value.id);
      if (body && !body.isAhead) body.info.facing = update.value.facing;
    } else if (update.case === "creatureHealth") {
      const body = bodyOf(update.value.id);
      if (body && update.value.percent < body.info.healthPercent) body.hurtAt = performance.now();
      if (body) body.info.healthPercent = update.value.percent;
    } else if (update.case === "threatened") {
      const body = bodyOf(update.value.by);
      if (body) body.threatenedAt = performance.now();
    }
  }

  private move({ id, to, facing, durationMs }: CreatureMoved): void {
    const body = this.bodies.get(id);
    if (!body || !to) return;
    const wasForeseen = body.isAhead && isSame(body.goal, to);
    const isDiagonal = to.x !== body.position.x && to.y !== body.position.y;
    body.position = to;
    if (wasForeseen) return;
    body.info.facing = facing;
    if (durationMs === 0) body.jumpTo(to);
    else body.glideTo(to, facing, performance.now(), this.glideMs(durationMs, isDiagonal));
  }

  // Small corrections are passed over, since animations would stutter by them.
  private setClock(atMs: bigint): void {
    const offset = Number(atMs) - performance.now();
    if (Math.abs(offset - this.clockOffsetMs) > 250) this.clockOffsetMs = offset;
  }
}
