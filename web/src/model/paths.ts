// Ways over the known terrain, for walks that go past the view. The server finds those within it.
import type { Direction } from "../protocol";
import { distance, type Place, STEPS } from "./places";
import { slownessOf, type Terrain } from "./terrain";

export const WALK_STEPS_MAX = 255;
const DIAGONAL_COST = 3;

interface Visit extends Place {
  readonly from?: { visit: Visit; direction: Direction };
}

/** The shortest way to within `near` steps of the goal, if there is one on this floor. */
export function findWay(
  terrain: Terrain,
  start: Place,
  goal: Place,
  near: number,
  taken: readonly Place[],
): Direction[] | undefined {
  const keyOf = ({ x, y }: Place) => y * 65536 + x;
  const seen = new Set(taken.filter(({ z }) => z === start.z).map(keyOf));
  seen.delete(keyOf(start));
  const isShunned = (place: Place) =>
    terrain.recall(place).some(({ type }) => type.blocksPaths || type.leadsElsewhere);

  const byCost: (Visit[] | undefined)[] = [[start]];
  for (let cost = 0; cost < byCost.length; cost += 1) {
    for (const visit of byCost[cost] ?? []) {
      if (seen.has(keyOf(visit))) continue;
      seen.add(keyOf(visit));
      if (distance(visit, goal) <= near) return retrace(visit);
      if (visit !== start && isShunned(visit)) continue;
      for (const { direction, dx, dy } of STEPS) {
        const next = { x: visit.x + dx, y: visit.y + dy, z: start.z, from: { visit, direction } };
        if (seen.has(keyOf(next)) || slownessOf(terrain.recall(next)) === undefined) continue;
        (byCost[cost + (dx !== 0 && dy !== 0 ? DIAGONAL_COST : 1)] ??= []).push(next);
      }
    }
  }
  return undefined;
}

/** On one floor, with nothing between that stops a missile. */
export function isInSight(terrain: Terrain, from: Place, to: Place): boolean {
  const steps = distance(from, to);
  for (let step = 1; step < steps; step += 1) {
    const along = (start: number, end: number) => Math.round(start + ((end - start) * step) / steps);
    const stack = terrain.stackAt(along(from.x, to.x), along(from.y, to.y), from.z);
    if (stack.some(({ type }) => type.blocksMissiles)) return false;
  }
  return from.z === to.z;
}

function retrace(end: Visit): Direction[] {
  const steps: Direction[] = [];
  for (let at = end.from; at; at = at.visit.from) steps.push(at.direction);
  return steps.reverse().slice(0, WALK_STEPS_MAX);
}
