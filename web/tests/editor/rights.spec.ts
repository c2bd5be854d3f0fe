// Who may edit, and what happens when two do.
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "../fixtures";
import { PASSWORD, ROOT, type Server, tessera } from "../server";
import { Caller, copyOf, filesOf, meadow, TOKEN } from "./calls";

/** From the source, so that a new call cannot be left out. */
function allCalls(): string[] {
  const found = execFileSync("grep", ["-rPzoh", String.raw`add_call\(\s*system,\s*"\K\w+`, "systems"], {
    cwd: ROOT,
    encoding: "utf8",
  });
  return found.split("\0").filter(Boolean);
}

async function logIn(server: Server, account: string, password = PASSWORD) {
  const response = await fetch(`${server.adminAddress}api/login`, {
    method: "POST",
    body: JSON.stringify({ account, password }),
  });
  return { status: response.status, key: ((await response.json()) as { key?: string }).key ?? "" };
}

test("without the right, every call is refused and changes nothing", async ({ rig }) => {
  const { pack, server, ann } = await meadow(rig);
  server.addCharacter("Zeus", "--group", "god");
  server.addCharacter("Gil", "--group", "gamemaster");
  await ann.place("barrel", [100, 103, 7]);
  const thing = await ann.find("lamp", [93, 106, 7]);
  const [world, files, { revision }] = [await ann.world(), filesOf(pack), await ann.catchUp()];

  const gil = await rig.player(server, "Gil", { viewport: { width: 600, height: 400 } });
  await gil.logIn();
  const playersKey = await gil.page.evaluate(
    () => JSON.parse(sessionStorage.getItem("tessera/key") ?? "") as string,
  );
  await gil.page.close();
  const zeus = await logIn(server, "Zeus");
  expect((await new Caller(server, "z", zeus.key).call("hello")).caller).toBe("Zeus");
  tessera(
    "account",
    "password",
    "Zeus",
    "--password",
    "another password",
    "--store",
    server.store,
    "--pack",
    pack,
  );

  const at = [93, 106, 7];
  const body = {
    thing,
    at,
    to: at,
    from: at,
    near: at,
    tiles: [at],
    sectors: [at],
    what: "barrel",
    prefab: "grass",
    name: "x",
    how: "all",
    zone: "pvp",
    query: "lamp",
  };
  const calls = allCalls();
  expect(calls).toEqual(expect.arrayContaining(["place", "save", "view", "history", "undo"]));
  const bearers = {
    "": 401,
    [TOKEN.toUpperCase()]: 401,
    [`${TOKEN}x`]: 401,
    [zeus.key]: 401,
    [playersKey]: 403,
  };
  for (const name of calls) {
    for (const [bearer, status] of Object.entries(bearers))
      expect(
        (await new Caller(server, "ann", bearer).attempt(name, body)).status,
        `${name} with "${bearer}"`,
      ).toBe(status);
    const headers = { Authorization: `Bearer ${TOKEN}` };
    expect((await fetch(`${server.address}api/editor/${name}`, { method: "POST", headers })).status).toBe(
      405,
    );
    expect((await fetch(`${server.address}api/editor/${name}`, { headers })).status).toBe(404);
    expect((await fetch(`${server.adminAddress}api/editor/${name}`, { headers })).status).toBe(405);
  }
  expect((await fetch(`${server.address}admin/`)).status).toBe(404);
  expect([(await logIn(server, "Gil")).status, (await logIn(server, "Zeus")).status]).toEqual([403, 401]);
  expect((await ann.catchUp()).revision).toBe(revision);
  expect([await ann.world(), filesOf(pack)]).toEqual([world, files]);
});

test("with no token set, one is kept beside the store for its owner alone", async ({ rig }) => {
  const server = rig.server(copyOf(rig));
  await server.start();
  const file = `${server.store}.token`;
  const caller = new Caller(server, "ann", readFileSync(file, "utf8").trim());
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await server.stop();
  await server.start();
  expect((await caller.call("hello")).caller).toBe("token");
  expect(server.log).not.toContain(readFileSync(file, "utf8").trim());
});

test("wrong calls are refused with their cause, and change nothing", async ({ rig }) => {
  const { server, ann } = await meadow(rig);
  const world = await ann.world();
  const thing = await ann.find("lamp", [93, 106, 7]);
  const cases: [string, object, RegExp][] = [
    ["place", { what: "lamb", tiles: [[100, 100, 7]] }, /^400 .*no prefab. Did you mean/],
    ["place", { what: "lamp" }, /^400 tiles is missing/],
    [
      "place",
      {
        what: "lamp",
        tiles: [
          [100, 100, 7],
          [100, 100, 16],
        ],
      },
      /^400 100,100,16 is off the map/,
    ],
    ["place", { what: "lamp", tiles: new Array(16385).fill([1, 1, 7]) }, /^400 .*limit of 16384/],
    ["place", { what: "cottage", tiles: [[0, 0, 7]] }, /^400 That is off the map/],
    ["place", { what: "heath hare", tiles: [[100, 100, 7]] }, /^400 A creature comes from a spawn/],
    ["fill", { prefab: "grass", at: [500, 500, 7] }, /^400 .*over 16384 tiles/],
    [
      "change",
      { thing, how: "set", attribute: "light", field: "level", value: 256 },
      /^400 light.level is 256, which is not from 0 to 255/,
    ],
    [
      "change",
      { thing, how: "set", attribute: "light", field: "levle", value: 1 },
      /^400 .*Did you mean "level"/,
    ],
    ["change", { thing, how: "add", attribute: "shelf" }, /^400 shelf is the server's own/],
    ["delete", { thing: { $: "7700000077" } }, /^409 It is no longer there/],
    ["paste", { into: thing, prefab: "apple" }, /^400 That is no container/],
    ["make_prefab", { name: "LAMP" }, /^400 There is a prefab "lamp" already/],
    [
      "make_prefab",
      { name: "switch", thing: await ann.find("lever", [94, 106, 7]) },
      /^400 .*outside the selection/,
    ],
    ["change_prefab", { prefab: "dark lamp", key: "extends", value: "dark lamp" }, /^400 .*built on itself/],
    [
      "change_place",
      { list: "towns", was: { id: 1, name: "Meadow", temple: [100, 100, 7] } },
      /^400 The last town cannot go/,
    ],
    ["undo", {}, /^400 There is nothing to undo/],
    ["nonsense", {}, /^404/],
  ];
  for (const [name, body, refusal] of cases) expect(await ann.refusal(name, body)).toMatch(refusal);
  const post = async (body: string) =>
    (
      await fetch(`${server.adminAddress}api/editor/hello`, {
        method: "POST",
        headers: { Authorization: `Bearer ${TOKEN}` },
        body,
      })
    ).status;
  expect([
    await post("{"),
    await post("[]"),
    await post("[".repeat(100_000)),
    await post(" ".repeat((1 << 20) + 1)),
  ]).toEqual([400, 400, 400, 413]);
  expect((await ann.catchUp()).is_unsaved).toBe(false);
  expect(await ann.world()).toEqual(world);
  server.log = server.log.replaceAll(/^.* error .*(built on itself|nothing was reloaded).*$/gm, "");
});

test("two editors lose no edit silently", async ({ rig }) => {
  const { server, ann } = await meadow(rig);
  const bob = new Caller(server, "bob");
  const lamp = await ann.find("lamp", [93, 106, 7]);
  const isStale = /^409 Another editor \(token\) has just changed that/;

  await ann.set(lamp, "light.level", 1);
  const change = { thing: lamp, how: "set", attribute: "light", field: "level", value: 2 };
  expect(await bob.refusal("change", change)).toMatch(isStale);
  expect(await bob.refusal("erase", { tiles: [[93, 106, 7]] })).toMatch(isStale);
  expect((await bob.catchUp()).others).toEqual(["token"]);
  await bob.call("change", change);
  expect(await ann.refusal("undo")).toMatch(/^409 .*has been changed again/);
  expect(await ann.field(lamp, "light.level")).toBe(2);

  // Neighbours share borders, but are not in one another's way.
  await ann.place("sand", [100, 102, 7]);
  expect(await bob.refusal("place", { what: "water", tiles: [[100, 102, 7]] })).toMatch(isStale);
  await bob.place("water", [101, 102, 7]);
  await ann.call("undo");
  expect(await ann.prefabsAt([100, 102, 7])).toEqual(["grass"]);
  expect(await ann.prefabsAt([101, 102, 7])).toEqual(
    expect.arrayContaining(["water", "grass bend north-west"]),
  );

  const retitle = (value: string) => ({
    prefab: "dark lamp",
    how: "set",
    attribute: "name",
    field: "text",
    value,
  });
  const statuses = await Promise.all(
    [ann, bob].map(
      async (each, index) => (await each.attempt("change_prefab", retitle(`lamp ${index}`))).status,
    ),
  );
  expect(statuses.toSorted()).toEqual([200, 409]);

  const town = { id: 1, name: "Meadow", temple: [100, 100, 7] };
  await ann.call("change_place", { list: "towns", was: town, now: { ...town, name: "Lea" } });
  expect(
    await bob.refusal("change_place", { list: "towns", was: town, now: { ...town, name: "Mead" } }),
  ).toMatch(/^409/);

  // Edits that come during a save wait for it.
  const tiles = Array.from({ length: 20 }, (_, index) => [92 + index, 101, 7] as [number, number, number]);
  await Promise.all([
    ann.call("save"),
    ...tiles.map((at, index) => (index % 2 ? ann : bob).place("barrel", at)),
  ]);
  for (const at of tiles) expect(await ann.prefabsAt(at)).toContain("barrel");
});
