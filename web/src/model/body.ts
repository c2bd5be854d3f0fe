// A creature in view, and where it is shown as it glides from tile to tile.
import type { Creature, Direction } from "../protocol";
import { isSame, NOWHERE, type Place } from "./places";

// The next step of a walk may come a little late, and the legs should not stop for that.
const STRIDE_GRACE_MS = 90;

export class Body {
  /** Where the server has it. */
  position: Place;
  /** Where it is shown, or is gliding to. The player's own is a step ahead of the server's word. */
  goal: Place;
  /** In tiles, as of the latest `advance`. */
  x: number;
  y: number;
  /** Tiles walked, or nothing while it stands. */
  stride: number | undefined;
  threatenedAt = -Infinity;
  hurtAt = -Infinity;

  private glide = { x: 0, y: 0, start: -Infinity, ms: 1 };
  private steps = 0;

  constructor(public info: Creature) {
    this.goal = this.position = info.position ?? NOWHERE;
    this.x = this.goal.x;
    this.y = this.goal.y;
  }

  get id(): bigint {
    return this.info.id;
  }

  get isAhead(): boolean {
    return !isSame(this.goal, this.position);
  }

  redescribe(info: Creature): void {
    const position = info.position ?? NOWHERE;
    if (this.isAhead) info.facing = this.info.facing;
    this.info = info;
    if (!isSame(position, this.position)) this.jumpTo((this.position = position));
  }

  glideTo(goal: Place, facing: Direction, start: number, ms: number): void {
    this.advance(start);
    this.glide = { x: this.x, y: this.y, start, ms: Math.max(ms, 1) };
    this.goal = goal;
    this.info.facing = facing;
    this.steps += 1;
  }

  jumpTo(goal: Place): void {
    this.goal = goal;
    this.glide.start = -Infinity;
    this.advance(0);
  }

  advance(now: number): void {
    const elapsed = now - this.glide.start;
    const done = Math.min(Math.max(elapsed / this.glide.ms, 0), 1);
    this.x = this.goal.x + (this.glide.x - this.goal.x) * (1 - done);
    this.y = this.goal.y + (this.glide.y - this.goal.y) * (1 - done);
    this.stride = elapsed < this.glide.ms + STRIDE_GRACE_MS ? this.steps + Math.min(done, 0.999) : undefined;
  }
}
