// What the map shows, by the pixels on the screen.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ALWAYS_DAY, ALWAYS_NIGHT, test } from "./fixtures";
import { alone, enter, yard } from "./yard";

test("a roof goes when the player is under it", async ({ rig }) => {
  const ann = await alone(rig);
  await ann.teleport([98, 102, 7]);
  const redness = async () => {
    const { red, green } = await ann.colour([94, 97, 7]);
    return red - green;
  };
  await expect.poll(redness).toBeGreaterThan(20);
  await ann.click([96, 99, 7]);
  await ann.isAt([96, 99, 7]);
  await expect.poll(redness).toBeLessThan(-20);
});

test("night is dark, but for the ground by a lamp", async ({ rig }) => {
  const ann = await enter(rig, await yard(rig, ["Ann"], ALWAYS_NIGHT), "Ann");
  await ann.teleport([104, 103, 7]);
  await expect.poll(async () => (await ann.colour([109, 101, 7])).green).toBeGreaterThan(70);
  expect((await ann.colour([98, 105, 7])).green).toBeLessThan(50);
});

test("a frame's signal reaches the page while its thing is in view", async ({ rig }) => {
  const ann = await alone(rig);
  await ann.teleport([106, 103, 7]);
  const cue = await ann.page.evaluate(
    () =>
      new Promise((heard) =>
        addEventListener("tessera:signal", (event) => heard(event instanceof CustomEvent && event.detail)),
      ),
  );
  expect(cue).toEqual({ name: "tock", position: { x: 111, y: 104, z: 7 } });
});

test("a held key walks on, and a refused step is taken back", async ({ rig }) => {
  const ann = await alone(rig);
  await ann.page.keyboard.down("ArrowDown");
  await ann.isAt([100, 106, 7]);
  await expect(ann.notices).toContainText("Sorry, not possible.");
  await ann.page.keyboard.up("ArrowDown");
  await ann.page.keyboard.press("e");
  await ann.isAt([101, 105, 7]);
  await ann.click([101, 105, 7], "right");
  await expect(ann.page.getByRole("menu")).toContainText("Change outfit");
});

test("a TFS pack is played with stand-ins", async ({ rig }) => {
  const pack = join(process.env.TESSERA_CORPUS ?? "", "tfs-1.4.2");
  test.skip(!existsSync(pack), "TESSERA_CORPUS is not set");
  const server = rig.server(pack, ALWAYS_DAY);
  await server.start();
  const ann = await rig.player(server, "Ann");
  await ann.signUp();
  const [x, y, z] = await ann.position();
  await expect.poll(async () => (await ann.colour([x + 1, y, z])).green).toBeGreaterThan(40);
  await ann.page.keyboard.press("s");
  await ann.isAt([x, y + 1, z]);
});
