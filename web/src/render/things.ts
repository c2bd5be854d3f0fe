// Batches what stands on one floor, anew for each frame: walls, items and creatures, the nearer over the farther.
import { eachPicture } from "../art/figures";
import { Hook, type Look, TILE } from "../art/look";
import { momentOf, signalsBetween } from "../model/animations";
import type { Body } from "../model/body";
import type { Game } from "../model/game";
import type { Place } from "../model/places";
import { countFlat, type Stack, type Thing } from "../model/terrain";
import { type Animation, Layer, type Outfit, type Playback } from "../protocol";
import { Signal } from "../signal";
import { type Brush, hookOf } from "./brush";
import type { Camera, Point } from "./camera";
import type { Lighting } from "./lighting";
import { type Quads, withAlpha } from "./quads";

const SADDLE_HEIGHT = 8;
const ELEVATION_MAX = 24;
const HURT_FLASH_MS = 140;

/** A frame with a signal has begun, on a thing in view. */
export interface Cue {
  readonly name: string;
  readonly position: Place;
}

/** A tile with something that is drawn in its turn: from `first` on. */
interface Standing extends Point {
  readonly stack: Stack;
  readonly first: number;
}

interface Turn extends Point {
  readonly tile?: Standing;
  readonly body?: Body;
  readonly isOverhead?: boolean;
}

// Low things hide nothing, so they are drawn ahead of all that stands.
function isLow({ type }: Thing, look: Look | undefined): boolean {
  if (type.layer === Layer.TOP || type.blocksWalking || type.hasHeight) return false;
  return type.layer <= Layer.BORDER || !look || (look.left === 0 && look.top === 0);
}

function packedTints({ head, body, legs, feet }: Outfit): number {
  return (head | (body << 8) | (legs << 16) | (feet << 24)) >>> 0;
}

export class Things {
  readonly cues = new Signal<Cue>();
  /** Otherwise it batches the ground too. */
  hasStaticGround = true;

  private now = 0;
  private clock = { since: 0, until: 0 };

  constructor(
    private readonly game: Game,
    private readonly brush: Brush,
    private readonly camera: Camera,
    private readonly lighting: Pick<Lighting, "add">,
  ) {}

  beginFrame(now: number): void {
    this.now = now;
    const until = this.game.serverTime(now);
    this.clock = { since: Math.max(this.clock.until, until - 1000), until };
  }

  /** Draws what lies low, calls `between`, and draws what stands. */
  paint(quads: Quads, z: number, between: () => void): void {
    const turns = this.paintLow(quads, z);
    between();
    for (const body of this.game.bodies.values()) if (body.goal.z === z) turns.push(this.turnOf(body));
    const rank = ({ body, isOverhead }: Turn) => (isOverhead ? 3 : body ? 1 + (body.y % 1) : 0);
    turns.sort((a, b) => a.y - b.y || a.x - b.x || rank(a) - rank(b));
    for (const { tile, body, isOverhead = false } of turns) {
      if (tile) this.paintStanding(quads, tile, z, isOverhead);
      if (body) this.paintBody(quads, body);
    }
  }

  /** How far a creature is raised by what it stands on. */
  elevationOf({ x, y, goal }: Body): number {
    const at = (round: (tiles: number) => number) =>
      this.elevation(this.game.terrain.stackAt(round(x), round(y), goal.z));
    const past = Math.max(x % 1, y % 1);
    return past === 0 ? at(Math.floor) : Math.round(at(Math.floor) * (1 - past) + at(Math.ceil) * past);
  }

  /** From the top of a creature's tile to that of its head. */
  crownOf({ info: { outfit } }: Body): number {
    const look = outfit?.look ? this.brush.art.get("outfits", outfit.look) : undefined;
    return look ? look.crown - (outfit?.mount ? SADDLE_HEIGHT : 0) : 0;
  }

  private elevation(stack: Stack, count = stack.length): number {
    let sum = 0;
    for (let at = 0; at < count; at += 1) {
      const type = stack[at]?.type;
      if (type?.hasHeight) sum += this.brush.art.get("items", type.look)?.sheet.elevation ?? 0;
    }
    return Math.min(sum, ELEVATION_MAX);
  }

  private paintLow(quads: Quads, z: number): Turn[] {
    const { camera, brush } = this;
    const { west, north, east, south } = camera.span(z);
    const turns: Turn[] = [];
    const low: Standing[] = [];
    for (let y = north; y <= south; y += 1) {
      for (let x = west; x <= east; x += 1) {
        const stack = this.game.terrain.stackAt(x, y, z);
        if (stack.length === 0) continue;
        const flat = countFlat(stack);
        if (!this.hasStaticGround)
          brush.flats(quads, stack, flat, { x, y }, camera.sceneX(x, z), camera.sceneY(y, z));
        if (flat < stack.length) low.push({ x, y, stack, first: flat });
        for (const { type } of stack) if (type.light) this.lighting.add(type.light, x, y, z);
      }
    }
    for (const { x, y, stack, first } of low) {
      let next = first;
      for (
        let thing;
        (thing = stack[next]) && isLow(thing, brush.art.get("items", thing.type.look));
        next += 1
      ) {
        this.paintThing(quads, stack, next, { x, y, z });
      }
      const tile = { x, y, stack, first: next };
      if (next < stack.length) turns.push({ x, y, tile });
      if (stack.at(-1)?.type.layer === Layer.TOP) turns.push({ x, y, tile, isOverhead: true });
    }
    return turns;
  }

  private paintStanding(
    quads: Quads,
    { x, y, stack, first }: Standing,
    z: number,
    isOverhead: boolean,
  ): void {
    for (let at = first; at < stack.length; at += 1) {
      if ((stack[at]?.type.layer === Layer.TOP) === isOverhead)
        this.paintThing(quads, stack, at, { x, y, z });
    }
  }

  private paintThing(quads: Quads, stack: Stack, at: number, position: Place): void {
    const thing = stack[at];
    if (!thing) return;
    const { type, item } = thing;
    const look = this.brush.art.get(
      "items",
      this.run(type.animation, item?.playback, position)?.look || type.look,
    );
    if (!look) return;
    const { x, y, z } = position;
    const cell = look.itemCell(item, x, y, type.isHangable ? hookOf(stack) : Hook.None);
    const raised = type.layer === Layer.TOP ? 0 : this.elevation(stack, at);
    this.brush.picture(
      quads,
      look,
      look.frameAt(this.now) * look.cells + cell,
      this.camera.sceneX(x, z) - raised,
      this.camera.sceneY(y, z) - raised,
      withAlpha(0xffffff, 1 - (item?.fadedPercent ?? 0) / 100),
    );
  }

  // Between two tiles it takes the turn of the farther, and so stays behind the walls in front of either;
  // but it must come after what it steps onto.
  private turnOf(body: Body): Turn {
    const [x, y] = [Math.ceil(body.x), Math.ceil(body.y)];
    const mounts = this.game.terrain
      .stackAt(x, y, body.goal.z)
      .some(
        (thing) =>
          thing.type.layer !== Layer.TOP && !isLow(thing, this.brush.art.get("items", thing.type.look)),
      );
    return mounts ? { x, y, body } : { x: Math.floor(body.x), y: Math.floor(body.y), body };
  }

  private paintBody(quads: Quads, body: Body): void {
    const { info, goal, stride } = body;
    const { camera, now } = this;
    const raised = this.elevationOf(body);
    const x = camera.sceneX(camera.snap(body.x), goal.z) - raised;
    const y = camera.sceneY(camera.snap(body.y), goal.z) - raised;
    if (info.light) this.lighting.add(info.light, body.x, body.y, goal.z);

    const outfit = this.run(info.animation, info.playback, goal)?.outfit ?? info.outfit;
    if (!outfit || (outfit.look === 0 && outfit.itemLook === 0)) return this.paintShimmer(quads, x, y);
    const colour = withAlpha(
      now - body.hurtAt < HURT_FLASH_MS ? 0xff8878 : 0xffffff,
      1 - info.fadedPercent / 100,
    );
    const tints = packedTints(outfit);
    eachPicture(this.brush.art, outfit, { facing: info.facing, stride, ms: now }, (look, picture) => {
      this.brush.picture(quads, look, picture, x, y, colour, tints);
    });
  }

  private paintShimmer(quads: Quads, x: number, y: number): void {
    for (let spark = 0; spark < 7; spark += 1) {
      const age = (this.now / 900 + spark * 0.37) % 1;
      const colour = withAlpha(0xc0e8f5, Math.sin(age * Math.PI));
      quads.box(x + 8 + ((spark * 7) % 16), y + TILE - 6 - Math.round(age * 22), 2, 2, colour);
    }
  }

  private run(animation: Animation | undefined, playback: Playback | undefined, position: Place) {
    if (!animation) return undefined;
    const { since, until } = this.clock;
    for (const name of signalsBetween(animation, playback, since, until)) this.cues.emit({ name, position });
    return momentOf(animation, playback, until)?.frame;
  }
}
