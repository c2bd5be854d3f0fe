// Which floors are shown. Those above a player who is under a roof fade away.
import { DEEPEST, type Place, SURFACE } from "../model/places";
import type { Stack, Terrain } from "../model/terrain";
import { Layer } from "../protocol";

const FADE_MS = 180;
const SEEN_UNDERGROUND = 2;
const BESIDE = [
  [0, 0],
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

export function hasGround(stack: Stack): boolean {
  return stack[0]?.type.layer === Layer.GROUND;
}

function isCover(stack: Stack): boolean {
  return hasGround(stack) || stack.some(({ type }) => type.blocksMissiles);
}

/** The highest floor that hides nothing of the player, nor of the open tiles beside it. */
export function highestFloor(terrain: Terrain, { x, y, z }: Place): number {
  if (z > SURFACE) return z;
  let highest = 0;
  for (const [dx, dy] of BESIDE) {
    const isOwn = dx === 0 && dy === 0;
    if (!isOwn && terrain.stackAt(x + dx, y + dy, z).some(({ type }) => type.blocksMissiles)) continue;
    for (let up = 1; z - up >= highest; up += 1) {
      const above = terrain.stackAt(x + dx, y + dy, z - up);
      const inFront = terrain.stackAt(x + dx + up, y + dy + up, z - up);
      if (isCover(above) || (isOwn && isCover(inFront))) highest = z - up + 1;
    }
  }
  return highest;
}

export class Floors {
  highest = 0;
  lowest = SURFACE;
  private readonly opacities = new Float32Array(DEEPEST + 1);
  private floor: number | undefined;

  advance(terrain: Terrain, player: Place, elapsedMs: number): void {
    this.highest = highestFloor(terrain, player);
    this.lowest = player.z > SURFACE ? Math.min(player.z + SEEN_UNDERGROUND, DEEPEST) : SURFACE;
    const change = player.z === this.floor ? elapsedMs / FADE_MS : 1;
    this.floor = player.z;
    this.opacities.forEach((opacity, z) => {
      this.opacities[z] = this.shows(z) ? Math.min(opacity + change, 1) : Math.max(opacity - change, 0);
    });
  }

  shows(z: number): boolean {
    return z >= this.highest && z <= this.lowest;
  }

  opacity(z: number): number {
    return this.opacities[z] ?? 0;
  }

  /** Whether a floor that is shown lies over that tile. */
  covers(terrain: Terrain, { x, y, z }: Place): boolean {
    for (let up = 1; z - up >= this.highest; up += 1) {
      if (hasGround(terrain.stackAt(x + up, y + up, z - up))) return true;
    }
    return !this.shows(z);
  }
}
