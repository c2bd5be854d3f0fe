// Keeps the client's model of the map up to date for the sectors in view, and drops those that are far from it.
import { create, fromBinary } from "@bufbuild/protobuf";
import { base64Decode } from "@bufbuild/protobuf/wire";
import { Game } from "../../model/game";
import { distance, NOWHERE } from "../../model/places";
import { SECTOR, sectorKey } from "../../model/terrain";
import { BatchSchema, type Update, UpdateSchema } from "../../protocol";
import { CallFailed } from "../../admin/calls";
import { type Spot, type Status, toPlace } from "../api";
import { type Bench, Watched } from "../bench";
import type { Viewport } from "./viewport";

const POLL_MS = 200;
const HIDDEN_POLL_MS = 2000;
// Sectors are asked for this many tiles before they show, and kept until there are this many.
const AHEAD = 8;
const KEPT_MAX = 600;
const ASKED_MAX = 1024;

/** A thing with no look. */
export interface Mark {
  at: Spot;
  kind: string;
}

interface Known {
  origin: Spot;
  stamp: number;
  marks: Mark[];
}

interface View {
  updates: string;
  types: number;
  sectors: Known[];
  is_whole: boolean;
  status: Status;
}

export class Feed {
  readonly game = new Game(() => undefined);
  /** Why the map is not being kept up to date. */
  readonly trouble = new Watched("");

  private readonly known = new Map<number, Known>();
  private types = 0;
  private isWanted = false;
  private wake: (() => void) | undefined;

  constructor(
    private readonly bench: Bench,
    private readonly viewport: Viewport,
  ) {
    const hurry = () => {
      this.isWanted = true;
      this.wake?.();
    };
    bench.edited.on(hurry);
    viewport.moved.on(() => {
      if (this.inView().some((origin) => !this.known.has(sectorKey(...origin)))) hurry();
    });
  }

  /** Of the floor in hand. */
  get marks(): Mark[] {
    return this.inView([this.viewport.floor]).flatMap(
      (origin) => this.known.get(sectorKey(...origin))?.marks ?? [],
    );
  }

  async run(): Promise<void> {
    for (;;) {
      this.isWanted = false;
      try {
        await this.update();
        this.trouble.value = "";
      } catch (error) {
        if (!(error instanceof CallFailed)) throw error;
        this.trouble.value = error.message;
        if (error.status >= 400 && error.status < 500) return;
      }
      await this.rest();
    }
  }

  private rest(): Promise<void> {
    const isSlow = document.hidden || this.trouble.value !== "";
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, this.isWanted && !isSlow ? 0 : isSlow ? HIDDEN_POLL_MS : POLL_MS);
    });
  }

  /** The nearest first. */
  private inView(floors = this.viewport.floors): Spot[] {
    const { camera } = this.viewport;
    const origins: Spot[] = [];
    for (const z of floors) {
      const { west, north, east, south } = camera.span(z);
      for (let y = Math.max(north - AHEAD, 0) & ~15; y <= Math.min(south + AHEAD, 65534); y += SECTOR) {
        for (let x = Math.max(west - AHEAD, 0) & ~15; x <= Math.min(east + AHEAD, 65534); x += SECTOR)
          origins.push([x, y, z]);
      }
    }
    const remoteness = ([x, y, z]: Spot) =>
      distance({ x: x + SECTOR / 2, y: y + SECTOR / 2, z }, camera.centre);
    return origins.sort((a, b) => remoteness(a) - remoteness(b)).slice(0, ASKED_MAX);
  }

  private async update(): Promise<void> {
    const sectors = this.inView();
    const stamps = sectors.map((origin) => this.known.get(sectorKey(...origin))?.stamp ?? -1);
    const view = await this.bench.ask<View>("view", { sectors, stamps, types: this.types });
    this.types = view.types;
    this.isWanted ||= !view.is_whole;
    for (const sector of view.sectors) this.known.set(sectorKey(...sector.origin), sector);
    const updates = fromBinary(BatchSchema, base64Decode(view.updates)).updates;
    this.game.apply([...this.moves(updates), ...updates, ...this.forgetFarSectors(sectors)]);
    this.bench.status.value = view.status;
  }

  // The server says where each creature is. One that has taken a step glides there.
  private moves(updates: readonly Update[]): Update[] {
    const told = new Map(
      updates.flatMap(({ kind }) => (kind.case === "creature" ? [[kind.value.id, kind.value]] : [])),
    );
    return [...this.game.bodies.values()].flatMap(({ id, position }) => {
      const creature = told.get(id);
      if (!creature) return create(UpdateSchema, { kind: { case: "creatureGone", value: { id } } });
      const to = creature.position ?? NOWHERE;
      if (to.z !== position.z || distance(to, position) !== 1) return [];
      const value = { id, to: creature.position, facing: creature.facing, durationMs: 2 * POLL_MS };
      return create(UpdateSchema, { kind: { case: "creatureMoved", value } });
    });
  }

  private forgetFarSectors(shown: readonly Spot[]): Update[] {
    const kept = new Set(shown.map((origin) => sectorKey(...origin)));
    const others = [...this.known].filter(([key]) => !kept.has(key));
    return others.slice(0, Math.max(others.length - KEPT_MAX, 0)).map(([key, { origin }]) => {
      this.known.delete(key);
      return create(UpdateSchema, {
        kind: { case: "chunkDropped", value: { origin: { ...toPlace(origin) } } },
      });
    });
  }
}
