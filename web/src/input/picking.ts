// What is under the pointer on the map.
import type { Client } from "../client";
import { Hook, TILE } from "../art/look";
import type { Body } from "../model/body";
import type { Place } from "../model/places";
import type { Stack, Thing } from "../model/terrain";
import { Layer } from "../protocol";
import type { Point } from "../render/camera";
import { hasGround } from "../render/floors";
import type { Stage } from "../render/stage";
import { byId, type Subject } from "./hand";

// How far a creature's picture reaches above its tile.
const HEAD_ROOM = 0.25;
const LEANING = [
  [1, 1],
  [0, 1],
  [1, 0],
] as const;

export interface Pick {
  /** On the highest floor that shows there. */
  readonly tile: Place;
  readonly creature?: Subject;
  readonly item?: Subject;
}

export function subjectOfBody(body: Body): Subject {
  return { target: byId(body.id), where: "map", body, position: body.position };
}

function subjectOfThing(thing: Thing, position: Place): Subject {
  const scenery = { case: "scenery", value: { position: { ...position }, type: thing.type.number } } as const;
  return { target: thing.item ? byId(thing.item.id) : { kind: scenery }, where: "map", thing, position };
}

function meant(stack: Stack): Thing | undefined {
  return (
    stack.findLast(({ type }) => type.isUsedFirst && type.isUsable) ??
    stack.findLast(({ type }) => type.layer === Layer.LOOSE) ??
    stack.findLast(({ type }) => type.isUsable || type.isUsedFirst) ??
    stack.at(-1)
  );
}

function isInked({ art }: Client, { type, item }: Thing, tile: Place, within: Point): boolean {
  const look = art.get("items", type.look);
  if (!look) return false;
  const x = Math.floor((within.x - tile.x) * TILE) - look.left;
  const y = Math.floor((within.y - tile.y) * TILE) - look.top;
  return (
    x >= 0 &&
    y >= 0 &&
    look.pixels(look.itemCell(item, tile.x, tile.y, Hook.None))[(y * look.sheet.width + x) * 4 + 3] === 255
  );
}

/** `at` is within the map's element. */
export function pick(client: Client, { camera, floors }: Stage, at: Point): Pick {
  const { terrain, bodies } = client.game;
  const tileOn = (z: number) => {
    const { x, y } = camera.fromScreen(at, z);
    return { x: Math.floor(x), y: Math.floor(y), z };
  };
  let tile = tileOn(camera.centre.z);
  for (let z = floors.highest; z <= floors.lowest; z += 1) {
    const other = tileOn(z);
    if (!hasGround(terrain.stackAt(other.x, other.y, z))) continue;
    tile = other;
    break;
  }

  const within = camera.fromScreen(at, tile.z);
  const offBy = ({ x, y }: Body) => Math.hypot(within.x - x - 0.5, within.y - y - 0.5);
  const [body] = [...bodies.values()]
    .filter(
      ({ x, y, goal }) =>
        goal.z === tile.z &&
        within.x >= x &&
        within.x < x + 1 &&
        within.y >= y - HEAD_ROOM &&
        within.y < y + 1,
    )
    .sort((a, b) => offBy(a) - offBy(b));
  const creature = body && subjectOfBody(body);

  const thing = meant(terrain.stackAt(tile.x, tile.y, tile.z));
  // A door or a chest leans over the tiles behind it, and is meant where its picture is.
  for (const [dx, dy] of thing?.type.isMovable ? [] : LEANING) {
    const place = { x: tile.x + dx, y: tile.y + dy, z: tile.z };
    const other = meant(terrain.stackAt(place.x, place.y, place.z));
    if (other?.type.isUsable && other.type.layer !== Layer.TOP && isInked(client, other, place, within)) {
      return { tile, creature, item: subjectOfThing(other, place) };
    }
  }
  return { tile, creature, item: thing && subjectOfThing(thing, tile) };
}
