// What a save writes, and what it refuses.
import { appendFileSync, chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import type { Spot } from "../../src/editor/api";
import { test } from "../fixtures";
import { Caller, copyOf, filesOf, meadow, serverOf, worldOfPack } from "./calls";

const CHEST: Spot = [92, 105, 7];

/** The lines that only one of the two has. */
function diff(before = "", after = ""): string[] {
  const only = (one: string, other: string, sign: string) =>
    one.split("\n").flatMap((line) => (other.split("\n").includes(line) ? [] : sign + line));
  return [...only(before, after, "-"), ...only(after, before, "+")];
}

test("a save changes only the lines that it must, and comments stay", async ({ rig }) => {
  const { pack, ann } = await meadow(rig);
  const before = filesOf(pack);
  await ann.place("water", [94, 93, 7]);
  await ann.place("sand", [101, 97, 7]);
  await ann.place("stone wall", [94, 104, 7]);
  await ann.set(await ann.find("lamp", [93, 106, 7]), "light.colour", 9);
  await ann.call("delete", { thing: await ann.find("rug", [110, 96, 7]) });
  await ann.call("change_prefab", {
    prefab: "dark lamp",
    how: "set",
    attribute: "name",
    field: "text",
    value: "cold lamp: #1",
  });
  await ann.call("change_prefab", {
    prefab: "barrel",
    how: "set",
    attribute: "weight",
    field: "hundredths",
    value: 5,
  });
  await ann.call("change_place", { list: "towns", now: { id: 2, name: "Ruin", temple: [93, 105, 7] } });
  await ann.call("save");

  const after = filesOf(pack);
  expect(diff(before["maps/meadow.yaml"], after["maps/meadow.yaml"])).toEqual([
    "-    .###....................",
    "-  - {at: [93, 106, 7], prefab: lamp, label: old lamp}   # it still burns",
    '+  "s": sand',
    "+    .~~~~...................",
    "+    ...........s............",
    "+    .####...................",
    "+  - {at: [93, 106, 7], prefab: lamp, label: old lamp, light: {colour: 9}}   # it still burns",
    "+change:",
    "+  - {at: [110, 96, 7], thing: rug, erase: true}",
  ]);
  expect(diff(before["prefabs/lamps.yaml"], after["prefabs/lamps.yaml"])).toEqual([
    "-  name: {article: a, text: dark lamp}   # so that a look tells",
    '+  name: {article: a, text: "cold lamp: #1"}   # so that a look tells',
  ]);
  expect(diff(before["pack.yaml"], after["pack.yaml"])).toEqual([
    "+    - {id: 2, name: Ruin, temple: [93, 105, 7]}",
  ]);
  expect(after["prefabs/edits.yaml"]).toBe("barrel:\n  weight: 5\n");
  expect(await worldOfPack(rig, pack)).toEqual(await ann.world());
});

test("a file keeps its line ends and its byte-order mark", async ({ rig }) => {
  const pack = copyOf(rig);
  const text = `\uFEFF${filesOf(pack)["maps/meadow.yaml"] ?? ""}`.replaceAll("\n", "\r\n");
  writeFileSync(join(pack, "maps/meadow.yaml"), text);
  const server = serverOf(rig, pack);
  await server.start();
  const ann = new Caller(server, "ann");
  await ann.place("water", [90, 92, 7]);
  await ann.call("save");
  expect(filesOf(pack)["maps/meadow.yaml"]).toBe(
    Buffer.from(text.replace("    ...", "    ~..")).toString("latin1"),
  );
});

test("players' belongings are never written, and outlast erasing, saving and a restart", async ({ rig }) => {
  const { pack, server, ann } = await meadow(rig);
  server.addCharacter("Zeus", "--group", "god");
  await ann.place("chest", [101, 100, 7]);
  await ann.place("ham", [100, 101, 7]);
  const zeus = await rig.player(server, "Zeus");
  await zeus.logIn();
  await zeus.say("!stash");
  const contents = async () =>
    (await ann.inspect(await ann.find("chest", [101, 100, 7]))).members.map(({ prefab }) => prefab);
  await expect.poll(contents).toEqual(["shovel"]);
  await zeus.page.close();

  await ann.call("save");
  expect(Object.values(filesOf(pack)).filter((text) => text.includes("shovel"))).toHaveLength(1);
  expect(filesOf(pack)["maps/meadow.yaml"]).toMatch(/"h": \[grass, ham\]\n {2}"c": \[grass, chest\]/);
  for (const signal of ["SIGKILL", "SIGTERM"] as const) {
    await new Promise((resolve) => setTimeout(resolve, 400));
    await server.stop(signal);
    await server.start();
    expect([await ann.prefabsAt([101, 100, 7]), await contents()]).toEqual([["chest", "grass"], ["shovel"]]);
    expect(await ann.prefabsAt([100, 101, 7])).toEqual(["grass"]);
  }
  await ann.call("erase", { tiles: [[101, 100, 7]], how: "things" });
  expect(await ann.prefabsAt([101, 100, 7])).toEqual(["shovel", "grass"]);
  expect(await ann.refusal("delete", { thing: await ann.find("shovel", [101, 100, 7]) })).toMatch(
    /not the map's/,
  );
});

test("what the editor places does not decay, as nothing of a map does", async ({ rig }) => {
  const { ann } = await meadow(rig);
  await ann.place("ember", [100, 96, 7], [101, 96, 7]);
  await ann.call("transform", { thing: await ann.find("ember", [101, 96, 7]), prefab: "spark" });
  await new Promise((resolve) => setTimeout(resolve, 500));
  expect(await ann.prefabsAt([100, 96, 7])).toContain("ember");
  expect(await ann.prefabsAt([101, 96, 7])).toContain("spark");
});

test("a file that has changed meanwhile is not overwritten, and the edits are kept", async ({ rig }) => {
  const { pack, server, ann } = await meadow(rig);
  await ann.call("make_prefab", { name: "red lamp", extends: "lamp" });
  await ann.place("red lamp", [100, 103, 7]);
  await ann.call("delete", { thing: await ann.find("chest", CHEST) });
  appendFileSync(join(pack, "maps/meadow.yaml"), "  - {at: [100, 103, 7], prefab: apple}\n");
  let files = filesOf(pack);
  expect(await ann.refusal("save")).toMatch(
    /^400 .*meadow.yaml has changed since the server read it.*Restart/,
  );
  expect(filesOf(pack)).toEqual(files);

  await server.stop();
  await server.start("map.reset=boot");
  await expect.poll(() => server.log).toContain("the map is reset");
  expect([await ann.prefabsAt([100, 103, 7]), await ann.prefabsAt(CHEST)]).toEqual([
    ["apple", "red lamp", "grass"],
    ["grass"],
  ]);
  await ann.call("change_prefab", { prefab: "dark lamp", how: "remove", attribute: "name" });
  writeFileSync(
    join(pack, "prefabs/lamps.yaml"),
    (files["prefabs/lamps.yaml"] ?? "").replace("light: false", "light: 1"),
  );
  files = filesOf(pack);
  expect(await ann.refusal("save")).toMatch(/lamps.yaml has changed.*Reload/);
  await ann.call("reload");
  expect(await ann.refusal("save")).toMatch(/"dark lamp" has been changed in .*lamps.yaml too/);
  await ann.call("change_prefab", { prefab: "dark lamp", discard: true });

  // One file that cannot be written keeps all from being.
  chmodSync(join(pack, "maps/meadow.yaml"), 0o444);
  expect(await ann.refusal("save")).toMatch(/Cannot write .*meadow.yaml: It is read-only/);
  expect(filesOf(pack)).toEqual(files);
  chmodSync(join(pack, "maps/meadow.yaml"), 0o644);
  await ann.call("save");
  expect(await worldOfPack(rig, pack)).toEqual(await ann.world());
});

test("what is saved is the pack's from then on: taking a save back takes the edits back", async ({ rig }) => {
  const { pack, server, ann } = await meadow(rig);
  const [world, map] = [await ann.world(), filesOf(pack)["maps/meadow.yaml"] ?? ""];
  await ann.call("erase", { tiles: [CHEST, [91, 104, 7]], how: "all" });
  await ann.place("sand", [100, 103, 7]);
  await ann.set(await ann.find("lamp", [93, 106, 7]), "light.colour", 9);
  await ann.call("save");
  await server.stop();
  await server.start();
  await server.stop();
  writeFileSync(join(pack, "maps/meadow.yaml"), map);
  await server.start();
  expect(await ann.world()).toEqual(world);
});

test("the map's own groups follow their prefab's parts, and houses, zones and spawns work at once", async ({
  rig,
}) => {
  const { pack, server, ann } = await meadow(rig);
  await ann.call("make_prefab", { name: "ruin", from: [91, 104, 7], to: [94, 106, 7] });
  await ann.place("ruin", [100, 103, 7]);
  await ann.call("save");
  await server.stop();
  await server.start();
  await ann.call("change_prefab", { prefab: "ruin", list: "parts", add: { at: [2, 1], prefab: "barrel" } });
  expect(await ann.prefabsAt([102, 104, 7])).toContain("barrel");

  await ann.call("change_place", {
    list: "houses",
    now: { id: 7, name: "Nook", entry: [110, 99, 7], town: 1, rent: 50 },
  });
  await ann.call("zone", {
    tiles: [
      [109, 96, 7],
      [110, 96, 7],
    ],
    zone: "house",
    house: 7,
  });
  expect(await ann.field(await ann.find("house zone", [109, 96, 7]), "house_zone.house")).toBe(7);
  await ann.call("spawn", { creature: "heath hare", at: [97, 94, 7], interval: "5m" });
  const hares = async () =>
    (await ann.call<{ things: unknown[] }>("search", { query: "creature: monster", near: CHEST })).things
      .length;
  await expect.poll(hares).toBe(1);
  await ann.call("fill", { prefab: "sand", at: [92, 93, 7] });
  expect([await ann.prefabsAt([93, 94, 7]), await ann.prefabsAt([94, 94, 7])]).toEqual([
    expect.arrayContaining(["sand"]),
    ["grass"],
  ]);
  await ann.call("save");
  expect(await worldOfPack(rig, pack)).toEqual(await ann.world());
  await server.stop();
  await server.start();
  await expect.poll(hares).toBe(1);
});

test("a pack that extends another changes that one's map without touching it", async ({ rig }) => {
  const base = copyOf(rig);
  const pack = copyOf(rig, "data/components/staff");
  writeFileSync(join(pack, "pack.yaml"), `extends: ${base}\n`);
  const files = filesOf(base);
  const server = serverOf(rig, pack);
  await server.start();
  const ann = new Caller(server, "ann");
  await ann.place("sand", [100, 100, 7], [91, 93, 7]);
  await ann.call("delete", { thing: await ann.find("stone wall", [92, 104, 7]) });
  await ann.call("paste", { into: await ann.find("chest", CHEST), prefab: "ham" });
  await ann.call("move", { thing: await ann.find("lamp", [93, 106, 7]), to: [96, 106, 7] });
  await ann.call("save");
  expect(filesOf(base)).toEqual(files);
  expect(await worldOfPack(rig, pack)).toEqual(await ann.world());
});
