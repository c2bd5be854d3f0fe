// The ground and borders of each sector, batched once and kept until they change.
import { TILE } from "../art/look";
import { countFlat, SECTOR, type Sector, type Terrain } from "../model/terrain";
import type { Brush } from "./brush";
import type { Camera } from "./camera";
import { type Ink, Quads } from "./quads";

interface Batch {
  readonly quads: Quads;
  edition: number;
  generation: number;
  lacksArt: boolean;
}

export class Ground {
  /** How often a sector has been batched. */
  builds = 0;
  private readonly batches = new Map<Sector, Batch>();

  constructor(
    private readonly terrain: Terrain,
    private readonly brush: Brush,
    private readonly ink: Ink,
  ) {
    brush.art.changed.on(() => {
      for (const batch of this.batches.values()) if (batch.lacksArt) batch.edition = -1;
    });
  }

  /** The batches of that floor that are in view, each moved to its place in the scene. */
  inView(camera: Camera, z: number): Quads[] {
    const { west, north, east, south } = camera.span(z);
    const shown: Quads[] = [];
    for (let y = north & ~15; y <= south; y += SECTOR) {
      for (let x = west & ~15; x <= east; x += SECTOR) {
        const sector = this.terrain.sectorAt(x, y, z);
        const quads = sector && this.batchOf(sector);
        if (!quads?.count) continue;
        quads.mesh.position.set(camera.sceneX(x, z), camera.sceneY(y, z));
        shown.push(quads);
      }
    }
    return shown;
  }

  /** Frees the batches of sectors that the client no longer has. */
  prune(): void {
    for (const [sector, { quads }] of this.batches) {
      const { x, y, z } = sector.origin;
      if (this.terrain.sectorAt(x, y, z) === sector) continue;
      quads.destroy();
      this.batches.delete(sector);
    }
  }

  private batchOf(sector: Sector): Quads {
    const { generation } = this.brush.atlas;
    const batch = this.batches.get(sector) ?? {
      quads: new Quads(this.ink),
      edition: -1,
      generation,
      lacksArt: false,
    };
    if (batch.edition === sector.groundEdition && batch.generation === generation) return batch.quads;

    this.batches.set(
      sector,
      Object.assign(batch, { edition: sector.groundEdition, generation, lacksArt: false }),
    );
    this.builds += 1;
    batch.quads.count = 0;
    sector.stacks.forEach((stack, index) => {
      const [column, row] = [index % SECTOR, Math.floor(index / SECTOR)];
      const tile = { x: sector.origin.x + column, y: sector.origin.y + row };
      if (!this.brush.flats(batch.quads, stack, countFlat(stack), tile, column * TILE, row * TILE)) {
        batch.lacksArt = true;
      }
    });
    batch.quads.finish();
    return batch.quads;
  }
}
