// The tiles that a drag covers.
import type { Spot } from "../api";
import type { Area } from "../bench";

export function areaBetween([x, y, z]: Spot, [otherX, otherY]: Spot): Area {
  return {
    from: [Math.min(x, otherX), Math.min(y, otherY), z],
    to: [Math.max(x, otherX), Math.max(y, otherY), z],
  };
}

export function tilesOf({ from, to }: Area, isHollow = false): Spot[] {
  const tiles: Spot[] = [];
  for (let y = from[1]; y <= to[1]; y += 1) {
    for (let x = from[0]; x <= to[0]; x += 1) {
      const isEdge = x === from[0] || x === to[0] || y === from[1] || y === to[1];
      if (isEdge || !isHollow) tiles.push([x, y, from[2]]);
    }
  }
  return tiles;
}

/** Without the first. Each touches the last on a side, so that a wall has no gap. */
export function lineBetween([x, y, z]: Spot, [toX, toY]: Spot): Spot[] {
  const tiles: Spot[] = [];
  const [width, height] = [Math.abs(toX - x), Math.abs(toY - y)];
  for (let [across, down] = [0, 0]; across < width || down < height;) {
    if ((across + 0.5) * height < (down + 0.5) * width) across += 1;
    else down += 1;
    tiles.push([x + Math.sign(toX - x) * across, y + Math.sign(toY - y) * down, z]);
  }
  return tiles;
}
