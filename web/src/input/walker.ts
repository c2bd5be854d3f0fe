// Walks the player. A step by key is shown at once, and taken back if the server refuses it.
import type { Game } from "../model/game";
import { findWay } from "../model/paths";
import { directionOf, distance, facingOf, isSame, type Place } from "../model/places";
import { slownessOf } from "../model/terrain";

// A timer fires a little late. A step that is no later than this is shown as if on time.
const SLACK_MS = 40;
const BLOCKED_RETRY_MS = 400;
// The server answers a step when the character has rested, which a slow ground can make long.
const ANSWER_MS_MAX = 3000;

export class Walker {
  private heading = { dx: 0, dy: 0 };
  /** A key that was let go before its step was due. */
  private tapped: { dx: number; dy: number } | undefined;
  private restsUntil = 0;
  private askedAt: number | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private errand: { isThere: () => boolean; act: () => void } | undefined;

  constructor(
    private readonly game: Game,
    private readonly roundTripMs: () => number,
    until: AbortSignal,
  ) {
    game.on("creatureMoved", ({ id, durationMs }) => {
      if (id === game.player?.id) this.answered(durationMs - this.roundTripMs() - SLACK_MS);
    });
    game.on("walkCancelled", () => this.refused());
    game.on("entered", () => this.halt());
    game.on("resumed", () => this.refused());
    game.settled.on(() => {
      const { errand } = this;
      if (!errand?.isThere()) return;
      this.errand = undefined;
      errand.act();
    });
    until.addEventListener("abort", () => this.halt());
  }

  /** Keeps walking that way, until it is 0, 0. */
  hold(dx: number, dy: number): void {
    const wasStill = this.heading.dx === 0 && this.heading.dy === 0;
    this.heading = { dx, dy };
    if (dx === 0 && dy === 0) return;
    this.errand = undefined;
    if (wasStill) this.tapped = this.heading;
    this.step();
  }

  turn(dx: number, dy: number): void {
    this.game.ask("turn", { facing: facingOf(dx, dy) });
  }

  /** To a tile in view. */
  walkTo({ x, y, z }: Place): void {
    this.halt();
    this.game.ask("walkTo", { to: { x, y, z } });
  }

  /** To within `near` steps of any known tile of this floor, where it calls `act`. */
  approach(goal: Place, near: number, act?: () => void): void {
    const { game } = this;
    const start = game.player?.goal;
    if (!start) return;
    this.halt();
    const taken = [...game.bodies.values()].filter(({ info }) => info.blocks).map(({ position }) => position);
    const steps = goal.z === start.z ? findWay(game.terrain, start, goal, near, taken) : undefined;
    if (!steps) return game.notify("There is no way.");
    if (steps.length === 0) return act?.();
    const isThere = () => distance(game.player?.position ?? start, goal) <= near;
    if (game.ask("walk", { steps }) && act) this.errand = { isThere, act };
  }

  halt(): void {
    this.heading = { dx: 0, dy: 0 };
    this.tapped = this.errand = undefined;
    clearTimeout(this.timer);
  }

  private answered(restMs: number): void {
    this.askedAt = undefined;
    this.restsUntil = Math.max(this.restsUntil, performance.now() + restMs);
    this.step();
  }

  private refused(): void {
    const { player } = this.game;
    if (player?.isAhead) player.glideTo(player.position, player.info.facing, performance.now(), 80);
    this.errand = undefined;
    this.restsUntil = 0;
    this.answered(BLOCKED_RETRY_MS);
  }

  private stepAt(time: number, act = () => this.step()): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, time - performance.now());
  }

  private step(): void {
    const { game } = this;
    const { player } = game;
    const now = performance.now();
    const { dx, dy } = this.heading.dx || this.heading.dy ? this.heading : (this.tapped ?? this.heading);
    const direction = directionOf(dx, dy);
    if (this.askedAt !== undefined) return this.stepAt(this.askedAt + ANSWER_MS_MAX, () => this.refused());
    if (!player || direction === undefined) return clearTimeout(this.timer);
    if (now < this.restsUntil - 2) return this.stepAt(this.restsUntil);

    this.tapped = undefined;
    const goal = { x: player.goal.x + dx, y: player.goal.y + dy, z: player.goal.z };
    const stack = game.terrain.stackAt(goal.x, goal.y, goal.z);
    const slowness = slownessOf(stack);
    const facing = facingOf(dx, dy);
    // Only from a height can a blocked step lead anywhere: up onto the next floor.
    const { x, y, z } = player.goal;
    const mayClimb = game.terrain.stackAt(x, y, z).some(({ type }) => type.hasHeight);
    if (stack.some(({ type }) => type.blocksWalking) && !mayClimb) {
      if (player.info.facing !== facing) this.turn(dx, dy);
      return this.stepAt(now + BLOCKED_RETRY_MS);
    }
    if (!game.ask("walk", { steps: [direction] })) return this.stepAt(now + BLOCKED_RETRY_MS);
    this.askedAt = now;
    this.step();

    const isTaken = [...game.bodies.values()].some(
      ({ info, position }) => info.blocks && isSame(position, goal),
    );
    if (slowness === undefined || isTaken || player.info.speed === 0 || game.last("pause")?.isPaused) return;
    const start = now - this.restsUntil < SLACK_MS ? this.restsUntil : now;
    const isDiagonal = dx !== 0 && dy !== 0;
    const ms = game.stepMs(slowness, isDiagonal);
    this.restsUntil = start + ms;
    player.glideTo(goal, facing, start, game.glideMs(ms, isDiagonal));
  }
}
