// Real TFS packs, from TESSERA_CORPUS.
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import type { Json, Spot, Summary } from "../../src/editor/api";
import { areaBetween, tilesOf } from "../../src/editor/map/shapes";
import { type Rig, test } from "../fixtures";
import { Author } from "./author";
import { Caller, copyOf, filesOf, serverOf, worldOfPack } from "./calls";

const CORPUS = process.env.TESSERA_CORPUS ?? "";
const FACTS = join(CORPUS, "../tools/otbm_facts.py");
const PACKS = ["tfs-1.4.2", "tfs-0.4-8.60", "tfs-7.4", "yurots-7.6"];

test.skip(
  !existsSync(FACTS),
  "SKIPPED: TESSERA_CORPUS is not set, or has no ../tools/otbm_facts.py beside it.",
);

function facts(pack: string, ...options: string[]): Record<string, Json> {
  return JSON.parse(execFileSync("python3", [FACTS, pack, ...options], { encoding: "utf8" })) as Record<
    string,
    Json
  >;
}

async function open(rig: Rig, name: string) {
  const pack = copyOf(rig, join(CORPUS, name));
  for (const entry of readdirSync(pack, { recursive: true, encoding: "utf8" }))
    chmodSync(join(pack, entry), 0o755);
  chmodSync(pack, 0o755);
  const server = serverOf(rig, pack, "systems.off=spawns");
  await server.start();
  const ann = new Caller(server, "ann");
  const { towns } = await ann.call<{ towns: { temple: Spot }[] }>("places", { near: [0, 0, 7] });
  const { things } = await ann.call<{ things: Summary[] }>("search", {
    query: "container",
    near: [100, 100, 7],
  });
  const [x = 0, y = 0, z = 0] = towns[0]?.temple ?? things[0]?.at ?? [];
  const near = (dx: number, dy: number): Spot => [x + dx, y + dy, z];
  return { pack, server, ann, near, area: areaBetween(near(-6, -6), near(6, 6)) };
}

for (const name of PACKS) {
  test(`${name} is written back as OTBM: with its edits, and without them as it was`, async ({ rig }) => {
    const { pack, server, ann, near, area } = await open(rig, name);
    const world = join(pack, "world");
    const files = filesOf(world);
    const map = join(world, Object.keys(files).find((file) => file.endsWith(".otbm")) ?? "");
    const [written, before] = [statSync(map).mtimeMs, facts(pack)];

    await ann.place(
      { prefab: "item 1740", action: 2500, contains: [{ prefab: "item 2148", count: 12 }] },
      near(1, 0),
    );
    await ann.place({ prefab: "item 1429", inscription: "Café <b>" }, near(0, 1));
    await ann.place("item 405", near(-1, 0), [3000, 3000, 7]);
    await ann.call("erase", { tiles: tilesOf(areaBetween(near(3, -5), near(6, -2))), how: "things" });
    await ann.call("zone", { tiles: [near(-1, 0)], zone: "no_logout" });
    await ann.call("change_place", { list: "towns", now: { id: 99, name: "Ærø", temple: near(1, 1) } });
    await ann.call("change_place", {
      list: "houses",
      now: { id: 9999, name: 'A "B" & C', entry: near(0, 2), town: 99 },
    });
    await ann.call("zone", { tiles: [near(0, 1)], zone: "house", house: 9999 });
    await ann.call("spawn", { creature: "monster rat", at: near(-1, 0), interval: "90s" });
    const [point] = (await ann.call<{ spawn_points: Json[] }>("places", { near: near(40, 40) })).spawn_points;
    if (point && name !== "yurots-7.6") await ann.call("change_place", { list: "spawn_points", was: point });
    await ann.call("save");
    expect(Object.entries(filesOf(pack)).filter(([file]) => file.endsWith(".yaml"))).toEqual([]);
    expect(JSON.stringify(facts(pack, "--tile", String(near(1, 0))))).toMatch(/1740.*2500.*2148.*12/);
    expect(JSON.stringify(facts(pack, "--tile", "3000,3000,7"))).toContain("405");
    expect(JSON.stringify(facts(pack).towns)).toContain("Ærø");

    // What OTBM has no word for goes beside it.
    await ann.set(await ann.find("item 1740", near(1, 0)), "light.level", 4);
    await ann.call("save");
    expect(Object.values(filesOf(join(pack, "maps"))).join()).toContain("thing: item 1740, light: 4}");
    // The loader makes a prefab for each kind of zone.
    const nameless = (thing: string) => thing.replace(/^[^{]*(?=\{.*order:9)/, "");
    const withoutZones = (all: Record<string, Json>) =>
      Object.entries(all).map(([key, things]) => [key, (things as string[]).map(nameless).sort()]);
    expect(withoutZones(await worldOfPack(rig, pack, area))).toEqual(withoutZones(await ann.world(area)));

    while ((await ann.catchUp()).undo !== null) await ann.call("undo");
    await ann.call("save");
    expect(statSync(map).mtimeMs).toBeGreaterThan(written);
    expect(facts(pack)).toEqual(before);
    // The same bytes are the same tiles.
    const after = filesOf(world);
    expect(Object.keys(after).filter((file) => after[file] !== files[file])).toEqual([]);
    expect(server.log).not.toMatch(/editor.*cannot/);
  });
}

test("it pans over tfs-1.4.2, and loads only what is in view", async ({ rig, browser }) => {
  const { server, near } = await open(rig, "tfs-1.4.2");
  const ann = await Author.open(browser, server);
  const asked = new Set<string>();
  ann.page.on("request", (request) => {
    if (request.url().endsWith("/view"))
      for (const at of (request.postDataJSON() as { sectors: Spot[] }).sectors) asked.add(String(at));
  });
  await ann.useToken();
  await expect(ann.input("Go to")).toHaveValue(near(0, 0).join(", "));
  await expect.poll(() => asked.size).toBeGreaterThan(0);
  await ann.page.waitForTimeout(2000);
  expect(asked.size).toBeLessThanOrEqual(20);
  await ann.page.screenshot({ path: test.info().outputPath("tfs.png") });

  // Gaps between frames are reported, and not judged: the machine may be busy.
  for (const zoomOuts of [0, 2]) {
    for (let count = 0; count < zoomOuts; count += 1) await ann.press("Zoom out");
    await ann.page.waitForTimeout(1500);
    const gaps = await ann.page.evaluate(async () => {
      const times: number[] = [];
      while (times.length <= 100) {
        dispatchEvent(
          new KeyboardEvent("keydown", { key: times.length % 4 === 3 ? "ArrowDown" : "ArrowRight" }),
        );
        times.push(await new Promise(requestAnimationFrame));
        if (times.length === 50)
          for (let back = 0; back < 20; back += 1)
            dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
      }
      return times
        .slice(1)
        .map((time, index) => time - (times[index] ?? 0))
        .sort((a, b) => a - b);
    });
    console.log(
      `zoom ${await ann.input("Zoom").innerText()}: frames ${gaps[50]?.toFixed(0)} ms, at worst ${gaps[99]?.toFixed(0)}; ${asked.size} sectors so far`,
    );
    await ann.goTo(near(0, 0));
  }
  await ann.page.waitForTimeout(2000);
  await ann.page.screenshot({ path: test.info().outputPath("tfs-far.png") });
  expect([...asked].every((origin) => origin.endsWith(`,${near(0, 0)[2]}`))).toBe(true);
  expect(ann.faults).toEqual([]);
});
