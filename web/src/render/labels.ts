// Names, health bars and the numbers that float up from hits, at the screen's own resolution.
import { healthColour } from "../art/colours";
import { TILE } from "../art/look";
import type { Body } from "../model/body";
import type { Game } from "../model/game";
import { marksOf } from "../model/marks";
import { isSame, NOWHERE, type Place } from "../model/places";
import { Creature_Kind, type Tally, Tally_Element, Tally_Flesh, Tally_Kind } from "../protocol";
import { Atlas } from "./atlas";
import type { Camera } from "./camera";
import type { Floors } from "./floors";
import { Lettering } from "./lettering";
import { Ink, Quads, withAlpha } from "./quads";
import type { Things } from "./things";

const FLOAT_MS = 1100;
const FLOAT_GAP_MS = 220;
const FLOATING_MAX = 256;
const TAG_GAP = 6;
const MANA_COLOUR = 0x6c9cee;
const NPC_COLOUR = 0x9fd8ff;

const FLESH_COLOURS: Record<Tally_Flesh, number> = {
  [Tally_Flesh.BLOOD]: 0xff5a4a,
  [Tally_Flesh.VENOM]: 0x80d656,
  [Tally_Flesh.BONE]: 0xe3d9bd,
  [Tally_Flesh.FLAME]: 0xf58526,
  [Tally_Flesh.SPARKS]: 0xba7ade,
};

const ELEMENT_COLOURS: Partial<Record<Tally_Element, number>> = {
  [Tally_Element.FIRE]: 0xffa03c,
  [Tally_Element.ENERGY]: 0xc98cf0,
  [Tally_Element.EARTH]: 0x80d656,
  [Tally_Element.ICE]: 0x8fe0f5,
  [Tally_Element.HOLY]: 0xfff08a,
  [Tally_Element.DEATH]: 0xb84776,
  [Tally_Element.DROWNING]: 0x5aa2cc,
};

interface Floating {
  readonly text: string;
  readonly colour: number;
  readonly position: Place;
  readonly start: number;
}

export class Labels {
  readonly atlas = new Atlas(1024);
  readonly quads = new Quads(new Ink(this.atlas));
  private readonly lettering = new Lettering(this.atlas);
  private floating: Floating[] = [];

  constructor(
    private readonly game: Game,
    private readonly camera: Camera,
    private readonly floors: Floors,
    private readonly things: Things,
  ) {
    game.on("tally", (tally) => this.count(tally));
  }

  /** `density` is in screen pixels to a CSS pixel. */
  paint(now: number, density: number): void {
    this.atlas.beginFrame();
    this.quads.count = 0;
    const { player, bodies, terrain } = this.game;
    for (const body of bodies.values()) {
      if (body !== player && !this.floors.covers(terrain, body.goal)) this.paintTag(body, density);
    }
    if (player) this.paintTag(player, density);

    this.floating = this.floating.filter(({ start }) => now - start < FLOAT_MS);
    for (const { text, colour, position, start } of this.floating) {
      const age = (now - start) / FLOAT_MS;
      if (age < 0) continue;
      const { x, y } = this.camera.toScreen(position);
      const risen = (1 - (1 - age) ** 2) * TILE * this.camera.zoom;
      const region = this.lettering.get(text, Math.round(this.textSize * 1.35 * density));
      const alpha = Math.min((1 - age) * 3, 1);
      this.quads.picture(
        region,
        Math.round(x * density),
        Math.round((y - risen) * density),
        withAlpha(colour, alpha),
      );
    }
    this.quads.finish();
    this.atlas.upload();
  }

  private get textSize(): number {
    return Math.min(Math.max(this.camera.zoom * 7, 10), 16);
  }

  private paintTag(body: Body, density: number): void {
    const { camera, quads } = this;
    const { info, goal } = body;
    const raised = this.things.elevationOf(body) / TILE;
    const middle = camera.toScreen({
      x: camera.snap(body.x) - raised,
      y: camera.snap(body.y) - raised,
      z: goal.z,
    });
    const x = Math.round(middle.x * density);
    const above = TILE / 2 - this.things.crownOf(body) + TAG_GAP;
    const y = Math.round((middle.y - above * camera.zoom) * density);
    const alpha = (goal.z === camera.centre.z ? 1 : 0.5) * (1 - info.fadedPercent / 100);
    const isNpc = info.kind === Creature_Kind.NPC;
    const colour = isNpc ? NPC_COLOUR : healthColour(info.healthPercent);

    const edge = Math.max(Math.round(density), 1);
    const [half, thick] = [Math.round(12 * camera.zoom * density), 3 * edge];
    const bar = (top: number, share: number, fill: number) => {
      quads.box(
        x - half - edge,
        top - edge,
        2 * (half + edge),
        thick + 2 * edge,
        withAlpha(0x0c0a12, alpha * 0.85),
      );
      quads.box(x - half, top, Math.ceil(2 * half * Math.min(share, 1)), thick, withAlpha(fill, alpha));
    };
    const vitals = body === this.game.player ? this.game.last("vitals") : undefined;
    const top = vitals?.manaMax ? y - thick - edge : y;
    if (!isNpc) bar(top, info.healthPercent / 100, colour);
    if (vitals?.manaMax) bar(y, Number(vitals.mana) / Number(vitals.manaMax), MANA_COLOUR);

    const size = Math.round(this.textSize * density);
    const baseline = isNpc ? y + thick : top - 4 * edge;
    const name = this.lettering.get(info.name, size);
    quads.picture(
      name,
      x,
      baseline,
      withAlpha(info.kind === Creature_Kind.PLAYER ? 0xffffff : colour, alpha),
    );
    let next = x + name.left + name.width;
    for (const mark of marksOf(info)) {
      const sign = this.lettering.get(mark.sign, size);
      quads.picture(sign, next - sign.left, baseline, withAlpha(mark.colour, alpha));
      next += sign.width;
    }
  }

  private count({ kind, position, health, mana, experience, element, flesh }: Tally): void {
    const at = position ?? NOWHERE;
    const isHurt = kind === Tally_Kind.HURT;
    const hurtColour = ELEMENT_COLOURS[element] ?? FLESH_COLOURS[flesh];
    if (experience) this.float(`+${experience} xp`, 0xffffff, at);
    if (health) this.float(isHurt ? `${health}` : `+${health}`, isHurt ? hurtColour : 0x80e8a0, at);
    if (mana) this.float(isHurt ? `${mana}` : `+${mana}`, MANA_COLOUR, at);
  }

  // Those of one tile set off one after another.
  private float(text: string, colour: number, position: Place): void {
    const now = performance.now();
    const last = this.floating.findLast((other) => isSame(other.position, position));
    const start = Math.min(Math.max(now, (last?.start ?? -Infinity) + FLOAT_GAP_MS), now + FLOAT_MS);
    if (this.floating.push({ text, colour, position, start }) > FLOATING_MAX) this.floating.shift();
  }
}
