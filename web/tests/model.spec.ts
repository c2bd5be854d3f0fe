// The parts of the client that need no browser.
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { expect, test } from "@playwright/test";
import { TINTS } from "../src/art/colours";
import { momentOf, signalsBetween } from "../src/model/animations";
import { Game } from "../src/model/game";
import { findWay } from "../src/model/paths";
import { Pacer } from "../src/net/pacer";
import { AnimationSchema, Direction, Layer, PlaybackSchema, UpdateSchema } from "../src/protocol";
import { highestFloor } from "../src/render/floors";

type Told = NonNullable<MessageInitShape<typeof UpdateSchema>["kind"]>;

const [GRASS, WALL, HOLE, COIN] = [1, 2, 3, 4];
const LEGEND: Partial<Record<string, number[]>> = { ".": [GRASS], "#": [GRASS, WALL], O: [HOLE] };

function tell(game: Game, ...updates: Told[]): void {
  game.apply(updates.map((kind) => create(UpdateSchema, { kind })));
}

/** Each floor begins at 0, 0. */
function world(floors: Record<number, string[]>): Game {
  const game = new Game(() => undefined);
  tell(
    game,
    { case: "itemType", value: { number: GRASS, layer: Layer.GROUND, slowness: 150 } },
    {
      case: "itemType",
      value: { number: WALL, layer: Layer.WALL, blocksWalking: true, blocksMissiles: true },
    },
    { case: "itemType", value: { number: HOLE, layer: Layer.GROUND, slowness: 150, leadsElsewhere: true } },
    { case: "itemType", value: { number: COIN, layer: Layer.LOOSE } },
  );
  for (const [z, rows] of Object.entries(floors)) {
    const tiles = Array.from({ length: 256 }, (_, at) => LEGEND[rows[at >> 4]?.[at & 15] ?? ""] ?? []);
    const heights = tiles.map((types) => types.length);
    tell(game, {
      case: "chunk",
      value: { origin: { x: 0, y: 0, z: Number(z) }, heights, types: tiles.flat() },
    });
  }
  return game;
}

test("a sector's ground is out of date only when the ground changes", () => {
  const game = world({ 7: [".."] });
  const edition = () => game.terrain.sectorAt(0, 0, 7)?.groundEdition ?? NaN;
  const tile = (types: number[], hidesScenery: boolean) => {
    tell(game, {
      case: "tile",
      value: { position: { x: 1, y: 0, z: 7 }, items: types.map((type) => ({ type })), hidesScenery },
    });
  };
  const first = edition();
  tile([COIN], false);
  tile([GRASS, WALL], true);
  expect(game.terrain.stackAt(1, 0, 7).map(({ type }) => type.number)).toEqual([GRASS, WALL]);
  expect(edition()).toBe(first);
  tile([HOLE], true);
  expect(edition()).toBe(first + 1);
});

test("a way goes round walls and holes, but may end in a hole", () => {
  const { terrain } = world({ 7: [".O.#.", "...#."] });
  const way = (x: number) => findWay(terrain, { x: 0, y: 0, z: 7 }, { x, y: 0, z: 7 }, 0, []);
  expect(way(2)).toEqual([Direction.SOUTH, Direction.EAST, Direction.EAST, Direction.NORTH]);
  expect(way(1)).toEqual([Direction.EAST]);
  expect(way(4)).toBeUndefined();
});

test("a roof hides from under it, and not from beside its wall", () => {
  const { terrain } = world({ 7: ["#.#.", "###."], 6: ["...", "..."] });
  expect(highestFloor(terrain, { x: 1, y: 0, z: 7 })).toBe(7);
  expect(highestFloor(terrain, { x: 3, y: 0, z: 7 })).toBe(0);
});

test("an animation shows its frames in turn, and gives each signal once", () => {
  const frames = [
    { durationMs: 100, look: 1, signal: "tick" },
    { durationMs: 50, look: 2, signal: "tock" },
  ];
  const [loop, once] = [
    create(AnimationSchema, { frames, loops: true }),
    create(AnimationSchema, { frames }),
  ];
  const began = create(PlaybackSchema, { kind: { case: "beganAtMs", value: 1000n } });
  const stopped = create(PlaybackSchema, { kind: { case: "stoppedMs", value: 120n } });
  expect([1099, 1100, 1150].map((at) => momentOf(loop, began, at)?.frame.look)).toEqual([1, 2, 1]);
  expect(momentOf(once, began, 9000)?.frame.look).toBe(2);
  expect(momentOf(loop, stopped, 9000)?.frame.look).toBe(2);

  expect(signalsBetween(loop, began, 1090, 1160)).toEqual(["tock", "tick"]);
  expect(signalsBetween(loop, began, 1160, 1200)).toEqual([]);
  expect(signalsBetween(once, began, 990, 1400)).toEqual(["tick", "tock"]);
  expect(signalsBetween(once, began, 1400, 9000)).toEqual([]);
  expect(signalsBetween(loop, stopped, 0, 9000)).toEqual([]);
});

test("the tints are those of basics.proto", () => {
  expect([0, 19, 76 + 6, 76 + 18, 114 + 12].map((tint) => TINTS[tint])).toEqual([
    0xffffff, 0xdbdbdb, 0x00ff00, 0xff0000, 0x000080,
  ]);
});

test("a flood of requests is held back, and then refused", () => {
  const sent: number[] = [];
  const pacer = new Pacer<number>(2, (message) => sent.push(message));
  const taken = Array.from({ length: 30 }, (_, message) => pacer.add(message)).filter(Boolean);
  expect(sent).toEqual([0, 1]);
  expect(taken).toHaveLength(22);
});
