// Edits that meet a restart, a hand's work on the files, or one another.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import type { Spot } from "../../src/editor/api";
import { test } from "../fixtures";
import type { Server } from "../server";
import { Caller, filesOf, meadow } from "./calls";

const MAP = "maps/meadow.yaml";
const [CHEST, LAMP, LEVER, FREE]: [Spot, Spot, Spot, Spot] = [
  [92, 105, 7],
  [93, 106, 7],
  [94, 106, 7],
  [102, 101, 7],
];

async function restart(server: Server): Promise<void> {
  await server.stop();
  await server.start();
}

function rewrite(pack: string, from: string, to: string): void {
  expect(filesOf(pack)[MAP]).toContain(from);
  writeFileSync(join(pack, MAP), filesOf(pack)[MAP]?.replace(from, to) ?? "");
}

async function expectWired(ann: Caller, lamp: Spot): Promise<void> {
  expect(await ann.field(await ann.find("lever", LEVER), "wiring.lamps")).toEqual([
    await ann.find("lamp", lamp),
  ]);
}

test("a link follows a thing that is moved or cut, past a restart, and its comment goes with it", async ({
  rig,
}) => {
  const { pack, server, ann } = await meadow(rig);
  await ann.call("move", { thing: await ann.find("lamp", LAMP), to: FREE });
  for (const at of [FREE, LAMP]) {
    await restart(server);
    await ann.call("save");
    await restart(server);
    await expectWired(ann, at);
    expect(filesOf(pack)[MAP]).not.toMatch(/lever.*it still burns/);
    const thing = await ann.find("lamp", at);
    await ann.set(thing, "unique.id", 2000);
    await ann.call("copy", { thing, cut: true });
    await ann.call("delete", { thing });
    await ann.call("paste", { at: LAMP });
    await expectWired(ann, LAMP);
  }
  await ann.call("paste", { at: FREE });
  const idAt = async (at: Spot) => ann.field(await ann.find("lamp", at), "unique.id");
  expect([await idAt(LAMP), await idAt(FREE)]).toEqual([2000, undefined]);
});

for (const steps of [["save"], ["restart", "save"]]) {
  test(`of two like things, one stays when the other is erased: ${String(steps)}`, async ({ rig }) => {
    const { pack, server, ann } = await meadow(rig);
    const before = filesOf(pack);
    await ann.place("apple", FREE);
    await ann.place("apple", FREE);
    await ann.call("save");
    await restart(server);
    for (const left of [["apple", "grass"], ["grass"]]) {
      await ann.call("erase", { tiles: [FREE] });
      for (const step of [...steps, "restart", "restart"]) {
        await (step === "save" ? ann.call("save") : restart(server));
        expect(await ann.prefabsAt(FREE)).toEqual(left);
      }
    }
    expect(filesOf(pack)).toEqual(before);
  });
}

test("an unsaved edit merges with a hand's, and gives way if that has moved its thing", async ({ rig }) => {
  const { pack, server, ann } = await meadow(rig);
  await ann.set(await ann.find("chest", CHEST), "container.capacity", 5);
  rewrite(pack, "prefab: chest", "prefab: chest, action: 1000");
  await restart(server);
  await ann.call("save");
  expect(filesOf(pack)[MAP]).toMatch(/prefab: chest, action: 1000, .*container: 5/);

  await ann.set(await ann.find("chest", CHEST), "container.capacity", 6);
  rewrite(pack, "at: [92, 105, 7]", "at: [96, 105, 7]");
  await restart(server);
  await ann.call("save");
  expect(server.log).toContain("the editor's unsaved change of it is dropped");
  expect(filesOf(pack)[MAP]?.match(/chest/g)).toHaveLength(1);
  expect(await ann.prefabsAt(CHEST)).toEqual(["grass"]);
});

test("a part that moves in its prefab keeps what an instance overrides", async ({ rig }) => {
  const { server, ann } = await meadow(rig);
  await ann.call("make_prefab", { name: "row" });
  for (const x of [0, 1])
    await ann.call("change_prefab", { prefab: "row", list: "parts", add: { at: [x, 0], prefab: "lamp" } });
  await ann.place("row", FREE);
  await ann.set(await ann.find("lamp", [103, 101, 7]), "light.level", 1);
  await ann.call("save");
  await restart(server);
  await ann.call("change_prefab", { prefab: "row", list: "parts", index: 1, key: "at", value: [4, 0] });
  for (let round = 0; round < 2; round += 1) {
    expect(await ann.prefabsAt([103, 101, 7])).toEqual(["grass"]);
    expect(await ann.field(await ann.find("lamp", [106, 101, 7]), "light.level")).toBe(1);
    await ann.call("save");
    await restart(server);
  }
});

test("a prefab is made of an instance as that is, also in place of its own", async ({ rig }) => {
  const { server, ann } = await meadow(rig);
  await ann.set(await ann.find("chest", CHEST), "name.text", "box");
  await ann.call("make_prefab", { name: "box", thing: await ann.find("chest", CHEST) });
  await ann.place("box", FREE);
  const thing = await ann.find("box", FREE);
  for (const member of (await ann.inspect(thing)).members) await ann.call("delete", { thing: member.thing });
  await ann.set(thing, "name.article", "the");
  await ann.call("make_prefab", { name: "box", thing, replace: true });
  const bob = new Caller(server, "bob");
  await bob.place("box", [104, 101, 7]);
  const other = await bob.find("box", [104, 101, 7]);
  expect((await bob.inspect(other)).members).toEqual([]);
  expect([await bob.field(other, "name.article"), await bob.field(other, "name.text")]).toEqual([
    "the",
    "box",
  ]);

  await ann.call("make_prefab", { name: "mine", extends: "lamp" });
  await bob.place("mine", [105, 101, 7]);
  expect(await ann.refusal("undo")).toMatch(/^409 .*passed over, since that prefab is in use/);
  expect((await ann.catchUp()).undo).toBe("make the prefab box");
});

test("an edit that could not be saved, or would trap belongings, is refused at once", async ({ rig }) => {
  const { ann } = await meadow(rig);
  const [chest, grass] = [await ann.find("chest", CHEST), await ann.find("grass", FREE)];
  const town = { id: 2, name: "Ruin", temple: FREE };
  const wrong: [string, object, string][] = [
    ["transform", { thing: chest, prefab: "lamp" }, "Empty it first"],
    ["change", { thing: chest, how: "remove", attribute: "container" }, "Empty it first"],
    ["transform", { thing: await ann.find("lamp", LAMP), prefab: "player" }, "cannot become a creature"],
    ["change", { thing: grass, how: "remove", attribute: "layer" }, 'differ from "grass" in layer'],
    ["place", { what: { prefab: "lamp", item: { id: 100 } }, tiles: [FREE] }, 'differ from "grass"'],
    ["change_place", { list: "towns", now: { ...town, name: " " } }, "needs a name"],
    ["change_place", { list: "towns", now: { ...town, temple: [5, 5, 7] } }, "no ground"],
  ];
  for (const [name, body, cause] of wrong) expect(await ann.refusal(name, body)).toContain(cause);
  expect((await ann.catchUp()).is_unsaved).toBe(false);
  await ann.call("zone", { zone: "protection", tiles: [FREE] });
  expect(await ann.prefabsAt(FREE)).toEqual(["grass", "protection zone"]);
});
