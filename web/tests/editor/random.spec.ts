// Seeded runs of any edits. Whatever they leave must outlast a restart, come back from the saved pack, and undo.
import { expect } from "@playwright/test";
import type { Handle, Spot } from "../../src/editor/api";
import { areaBetween, tilesOf } from "../../src/editor/map/shapes";
import { test } from "../fixtures";
import { type Caller, filesOf, meadow, worldOfPack } from "./calls";

const SEEDS = (process.env.SEEDS ?? "3 4").split(" ").map(Number);
const EDITS = 40;
const GROUNDS = ["grass", "water", "sand", "wooden floor"];
const THINGS = ["stone wall", "door", "lamp", "lever", "chest", "apple", "rug", "cottage", "camp"];

function author(seed: number, caller: Caller): () => Promise<void> {
  let state = seed * 7919;
  const below = (bound: number) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * bound);
  const oneOf = <Item>(items: readonly Item[]) => items[below(items.length)] as Item;
  const spot = (): Spot => [89 + below(24), 93 + below(15), 7];
  const area = (at = spot()) => areaBetween(at, [at[0] + below(4), at[1] + below(3), 7]);
  const thing = async (
    query = oneOf(["lamp", "lever", "chest", "door", "cottage", "wall", "bed"]),
  ): Promise<Handle | null> => {
    const { things } = await caller.call<{ things: { thing: Handle }[] }>("search", { query, near: spot() });
    return things[0]?.thing ?? null;
  };
  const made: string[] = [];
  const edits: (() => Promise<[string, object]> | [string, object])[] = [
    () => ["place", { what: oneOf(GROUNDS), tiles: tilesOf(area()) }],
    () => ["place", { what: "stone wall", tiles: tilesOf(area(), true) }],
    () => ["place", { what: oneOf([...THINGS, ...made]), tiles: [spot()] }],
    () => ["place", { what: oneOf(THINGS), tiles: [spot()], dress: false }],
    () => ["erase", { tiles: tilesOf(area()), how: oneOf(["top", "things", "all"]) }],
    () => [
      "zone",
      { tiles: tilesOf(area()), zone: oneOf(["protection", "pvp", "no_logout"]), on: below(4) > 0 },
    ],
    () => ["spawn", { creature: "heath hare", at: spot(), interval: "1h" }],
    async () => [
      "change",
      {
        thing: await thing(),
        how: "set",
        attribute: "light",
        field: oneOf(["level", "colour"]),
        value: below(9),
      },
    ],
    async () => [
      "change",
      { thing: await thing(), how: oneOf(["remove", "revert"]), attribute: oneOf(["light", "name"]) },
    ],
    async () => [
      "change",
      {
        thing: await thing("lever"),
        how: "set",
        attribute: "wiring",
        field: "lamps",
        value: [await thing("lamp")],
      },
    ],
    async () => [
      "change",
      {
        thing: await thing("door"),
        how: "set",
        attribute: "wiring",
        field: "lamps",
        value: [await thing("apple")],
      },
    ],
    async () => ["transform", { thing: await thing(), prefab: oneOf(["brazier", "barrel", "lamp"]) }],
    async () => ["delete", { thing: await thing() }],
    async () => ["move", { thing: await thing(), to: spot() }],
    async () => ["paste", { into: await thing("chest"), prefab: oneOf(["apple", "backpack"]) }],
    async () => {
      await caller.attempt("copy", below(2) ? area() : { thing: await thing() });
      return ["paste", { at: spot() }];
    },
    () => [oneOf(["undo", "undo", "redo"]), {}],
    () => ["change_place", { list: "waypoints", now: { name: `w${below(100)}`, position: spot() } }],
    () =>
      made.length > 0 && below(2)
        ? [
            "change_prefab",
            {
              prefab: oneOf(made),
              list: "parts",
              ...oneOf([{ index: 0, drop: true }, { add: { at: [0, 1], prefab: "lamp" } }]),
            },
          ]
        : ["make_prefab", { ...area(), name: `nook ${below(1000)}` }],
  ];
  return async () => {
    const [name, body] = await oneOf(edits)();
    const { status, answer } = await caller.attempt(name, body);
    if (process.env.VERBOSE) console.log(name, JSON.stringify(body), status, answer.error ?? "");
    expect([200, 400, 409], JSON.stringify(answer)).toContain(status);
    if (status === 200 && "name" in body) made.push(String(body.name));
  };
}

for (const seed of SEEDS) {
  test(`seed ${seed}: edits outlast restarts, and the saved pack gives them`, async ({ rig }) => {
    const { pack, server, ann } = await meadow(rig, "systems.off=spawns");
    const edit = author(seed, ann);
    for (const steps of [["restart"], ["save"], ["save", "restart"], ["restart", "save", "restart"]]) {
      for (let count = 0; count < EDITS / 2; count += 1) await edit();
      const world = await ann.world();
      for (const step of steps) {
        if (process.env.VERBOSE) console.log(step);
        if (step === "save") {
          await ann.call("save");
          expect(await worldOfPack(rig, pack)).toEqual(world);
        } else {
          await server.stop();
          await server.start();
          expect(await ann.world()).toEqual(world);
        }
      }
    }
    expect((await ann.catchUp()).is_unsaved).toBe(false);
  });

  test(`seed ${seed}: all can be undone, past a save too`, async ({ rig }) => {
    const { pack, ann } = await meadow(rig, "systems.off=spawns");
    const [world, files] = [await ann.world(), filesOf(pack)];
    const edit = author(seed + 1000, ann);
    for (let count = 0; count < EDITS; count += 1) await edit();
    await ann.call("save");
    expect(filesOf(pack)).not.toEqual(files);
    while ((await ann.catchUp()).undo !== null) await ann.call("undo");
    expect(await ann.world()).toEqual(world);
    await ann.call("save");
    expect(filesOf(pack)).toEqual(files);
  });
}
