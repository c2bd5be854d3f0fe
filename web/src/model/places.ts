// Positions and directions.
import { Direction } from "../protocol";

export interface Place {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export const SURFACE = 7;
export const DEEPEST = 15;
export const NOWHERE: Place = { x: 0, y: 0, z: 0 };

export const STEPS: readonly { direction: Direction; dx: number; dy: number }[] = [
  { direction: Direction.NORTH, dx: 0, dy: -1 },
  { direction: Direction.EAST, dx: 1, dy: 0 },
  { direction: Direction.SOUTH, dx: 0, dy: 1 },
  { direction: Direction.WEST, dx: -1, dy: 0 },
  { direction: Direction.NORTH_EAST, dx: 1, dy: -1 },
  { direction: Direction.SOUTH_EAST, dx: 1, dy: 1 },
  { direction: Direction.SOUTH_WEST, dx: -1, dy: 1 },
  { direction: Direction.NORTH_WEST, dx: -1, dy: -1 },
];

export function directionOf(dx: number, dy: number): Direction | undefined {
  return STEPS.find((step) => step.dx === dx && step.dy === dy)?.direction;
}

/** The way that a creature faces after such a step. */
export function facingOf(dx: number, dy: number): Direction {
  return directionOf(dx, dx === 0 ? dy : 0) ?? Direction.SOUTH;
}

export function isSame(a: Place, b: Place): boolean {
  return a.x === b.x && a.y === b.y && a.z === b.z;
}

/** In steps, with no regard to floors. */
export function distance(a: Place, b: Place): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}
