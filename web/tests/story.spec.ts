// A newcomer's first minutes in the default world, as `tools/run` serves it.
import { expect, type Request } from "@playwright/test";
import { test } from "./fixtures";
import type { Player } from "./player";

const FIRST_LOAD_MAX = 2_000_000;
const CLAPPER = /bell clapper/i;

async function answer(player: Player, word: string): Promise<void> {
  await player.press(word, player.panel("Talk"));
}

/** It lies beside the player, perhaps under another rat. */
async function openCorpse(player: Player): Promise<void> {
  const [x, y, z] = await player.position();
  for (let at = 0; at < 9; at += 1) {
    await player.click([x - 1 + (at % 3), y - 1 + Math.floor(at / 3), z], "right");
    const menu = player.page.getByRole("menu");
    await expect(menu).toBeVisible();
    if (/dead rat/i.test((await menu.textContent()) ?? "")) return player.choose(/^Open/);
    await player.page.keyboard.press("Escape");
  }
  throw new Error("No corpse lies beside the player.");
}

test("a newcomer signs up, does the first quest, shops, trades, and outlasts a restart", async ({ rig }) => {
  const server = rig.server("data");
  await server.start();
  const ann = await rig.player(server, "Ann");

  await test.step("sign up, on a first load of under 2 MB", async () => {
    const requests: Request[] = [];
    let socketBytes = 0;
    await ann.page.route("**", (route) => route.continue()); // which switches the cache off
    ann.page.on("requestfinished", (request) => requests.push(request));
    ann.page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => (socketBytes += payload.length)),
    );
    await ann.page.reload();
    await ann.signUp();
    await ann.isAt([100, 100, 7]);
    await ann.page.waitForTimeout(3000);
    const sizes = await Promise.all(requests.map((request) => request.sizes()));
    const bytes = sizes.reduce(
      (sum, size) => sum + size.responseHeadersSize + size.responseBodySize,
      socketBytes,
    );
    console.log(`first load: ${bytes} bytes in ${requests.length} requests`);
    expect(
      requests.filter((request) => /main\.js|art\/\w+\/outfits/.test(request.url())).length,
    ).toBeGreaterThan(1);
    expect(bytes).toBeLessThan(FIRST_LOAD_MAX);
    await ann.page.unrouteAll();
  });

  await test.step("walk, and pull the lever", async () => {
    await ann.page.keyboard.press("d");
    await ann.isAt([101, 100, 7]);
    const knob = async () => {
      const tile = await ann.area([102, 100, 7]);
      const halves = [0, tile.width / 2].map((dx) => ({
        ...tile,
        x: tile.x + dx,
        width: tile.width / 2,
        height: tile.height / 3,
      }));
      const [west, east] = (await ann.colours(await ann.page.screenshot(), halves)).map(
        ({ red, green }) => red - green,
      );
      return Number(west) > Number(east) ? "west" : "east";
    };
    await expect.poll(knob).toBe("west");
    await ann.click([102, 100, 7]);
    await expect.poll(knob).toBe("east");
  });

  await test.step("take the guide's errand", async () => {
    await ann.click([100, 104, 7]);
    await ann.isAt([100, 104, 7]);
    await ann.nearby("Ansel").click();
    await answer(ann, "errand");
    await answer(ann, "yes");
    await ann.press("Quest log (L)");
    await expect(ann.window("Quest log")).toContainText("Kill the tallow rat");
    await ann.page.keyboard.press("Escape");
  });

  await test.step("kill and loot the rat", async () => {
    await ann.travel([107, 106, 7]);
    await ann.travel([107, 103, 7]);
    await ann.page.keyboard.press("d");
    await ann.isAt([109, 103, 8]);
    await ann.nearby("tallow rat").click();
    await expect(ann.notices).toContainText("Loot of a tallow rat", { timeout: 180_000 });
    await openCorpse(ann);
    await ann.drag(ann.button(CLAPPER, ann.panel("Dead rat")), ann.panel("Backpack").getByRole("heading"));
    await expect(ann.item(CLAPPER)).toBeVisible();
  });

  await test.step("finish the quest", async () => {
    await ann.travel([108, 103, 8], [107, 103, 7]);
    await ann.travel([104, 106, 7]);
    await ann.nearby("Ansel").click();
    await answer(ann, "clapper");
    await expect(ann.page.getByLabel("Vitals")).toContainText("Level 3");
    await expect(ann.item(CLAPPER)).toBeHidden();
  });

  await test.step("buy", async () => {
    await ann.travel([99, 108, 7]);
    await ann.nearby("Odile").click();
    await answer(ann, "trade");
    const shop = ann.window("Odile's shop");
    await ann.press(/^Cheese/, shop);
    await shop.getByLabel("Amount").fill("3");
    await ann.press("Buy", shop);
    await expect(ann.item("Cheese (3)")).toBeVisible();
    await ann.press("Close", shop);
  });

  const bob = await rig.player(server, "Bob");
  await test.step("trade with a second browser", async () => {
    await bob.signUp();
    await bob.travel([100, 108, 7]);
    await ann.item("Cheese (3)").click({ button: "right" });
    await ann.choose("Trade with…");
    await ann.nearby("Bob").click();
    await bob.drag(bob.item("Shovel"), bob.window("Trade with Ann"));
    await expect(bob.panel("You get").getByTitle("Cheese")).toBeVisible();
    await ann.press("Accept");
    await bob.press("Accept");
    await expect(bob.item("Cheese (3)")).toBeVisible();
    await expect(ann.panel("Backpack").getByTitle("Shovel")).toHaveCount(2);
  });

  await test.step("outlast a restart", async () => {
    ann.expectsOutage = bob.expectsOutage = true;
    await server.stop();
    await expect(ann.page.locator(".curtain")).toBeVisible();
    await server.start();
    for (const player of [ann, bob]) await player.isPlaying();
    await expect(bob.item("Cheese (3)")).toBeVisible();
    await expect(ann.panel("Backpack").getByTitle("Shovel")).toHaveCount(2);
    await ann.press("Quest log (L)");
    await expect(ann.window("Quest log")).toContainText("The harbour bell rings again.");
    await ann.say("Still here?");
    await expect(bob.page.getByRole("log")).toContainText("Ann: Still here?");
  });
});
