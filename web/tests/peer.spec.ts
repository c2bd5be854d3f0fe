// A browser and OTClient in the default world.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ALWAYS_DAY, test } from "./fixtures";
import type { Area, Tile } from "./player";
import { PASSWORD, ROOT, tessera } from "./server";
import { enter } from "./yard";

const ANN: Tile = [101, 103, 7];
const OTTO: Tile = [100, 103, 7];
const AROUND = [-2, -1, 0, 1, 2].flatMap((dy) => [-3, -2, -1, 0, 1, 2, 3].map((dx) => [dx, dy] as const));

test("a browser and OTClient see one another, and the same picture", async ({ rig }) => {
  test.skip(!process.env.OTCLIENT_DIR, "OTCLIENT_DIR is not set");
  const server = rig.server("data", ALWAYS_DAY);
  server.addCharacter("Ann", "--position", ANN.join());
  server.addCharacter("Otto", "--position", OTTO.join());
  await server.start();
  const ann = await enter(rig, server, "Ann");

  const [assets, ours, theirs] = [
    join(server.folder, "assets"),
    server.folder,
    test.info().outputPath("otclient"),
  ];
  mkdirSync(theirs, { recursive: true });
  tessera("assets", "--pack", "data", "--version", "1098", "--out", assets);
  const options = {
    ...{ version: 1098, port: server.port, account: "Otto", password: PASSWORD },
    ...{ assets, out: theirs, partner: ours, patience: 60, set: `view=${join(theirs, "view.json")}` },
  };
  const otto = spawn(
    join(ROOT, "tools/realclient/realclient"),
    [
      join(ROOT, "tools/realclient/scenarios/beside_a_browser.txt"),
      ...Object.entries(options).map(([name, value]) => `--${name}=${value}`),
    ],
    { stdio: "inherit" },
  );
  const ended = once(otto, "close");
  const meet = async (word: string) => {
    writeFileSync(join(ours, `${word}.met`), "");
    await expect.poll(() => existsSync(join(theirs, `${word}.met`)), { timeout: 180_000 }).toBe(true);
  };
  try {
    await meet("photographed");
    await expect(ann.nearby("Otto")).toBeVisible();
    await ann.photograph(test.info().outputPath("browser.png"));

    // The mean colour of each tile agrees far better with its twin's than with that of the next tile.
    const view = JSON.parse(readFileSync(join(theirs, "view.json"), "utf8")) as Area;
    const size = Math.min(view.width / 15, view.height / 11);
    const inOtclient = await ann.colours(
      readFileSync(join(theirs, "beside.png")),
      AROUND.map(([dx, dy]) => ({
        x: view.x + view.width / 2 + (dx - 0.5) * size,
        y: view.y + view.height / 2 + (dy - 0.5) * size,
        ...{ width: size, height: size },
      })),
    );
    const centre = await ann.area(OTTO);
    const inBrowser = await ann.colours(
      await ann.page.screenshot(),
      AROUND.map(([dx, dy]) => ({
        ...centre,
        x: centre.x + dx * centre.width,
        y: centre.y + dy * centre.width,
      })),
    );
    const distance = (shift: number) =>
      inBrowser.reduce((sum, own, at) => {
        const other = inOtclient[(at + shift) % AROUND.length] ?? own;
        return sum + Math.hypot(own.red - other.red, own.green - other.green, own.blue - other.blue);
      }, 0) / AROUND.length;
    console.log(
      `twin tiles differ by ${distance(0).toFixed(1)}, and neighbours by ${distance(1).toFixed(1)}`,
    );
    expect(distance(0)).toBeLessThan(distance(1) / 2);

    await ann.page.keyboard.press("w");
    await ann.isAt([101, 102, 7]);
    await ann.say("Hello from a browser");
    await meet("greeted");
    await expect(ann.page.getByRole("log")).toContainText("Otto: Hello from OTClient");
    await meet("end");
    expect(await ended).toEqual([0, null]);
  } finally {
    otto.kill();
  }
});
