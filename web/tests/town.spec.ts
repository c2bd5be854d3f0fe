// Talks and aims, in the default world.
import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { enter } from "./yard";

test("a talk shows its last answer, takes a reply, and ends with the server's", async ({ rig }) => {
  const server = rig.server("data");
  server.addCharacter("Ann", "--position", "79,102,7");
  await server.start();
  const ann = await enter(rig, server, "Ann");
  const talk = ann.panel("Talk");
  await ann.nearby("Tobiah").click();
  await ann.press("bank", talk);
  await ann.press("deposit", talk);
  await expect(talk.getByLabel("Reply")).toBeFocused();
  await expect(ann.button("yes", talk)).toBeHidden();
  await talk.getByLabel("Reply").fill("15");
  await ann.page.keyboard.press("Enter");
  await ann.press("yes", talk);
  await expect(ann.item(/coin \(5\)/)).toBeVisible();

  await ann.say("bye");
  await expect(talk).toBeHidden();
  await ann.press("balance", ann.page.getByRole("log"));
  await expect(talk).toContainText("15");
});

test("a potion is drunk with one press, the space bar spares hens, and the minimap is kept", async ({
  rig,
}) => {
  const server = rig.server("data", "flood.lines=0");
  server.addCharacter("Ann", "--group", "god", "--position", "104,76,7");
  await server.start();
  const ann = await enter(rig, server, "Ann");
  await ann.say("/create health potion, 3");
  await ann.item("Health potion (3)").click();
  await expect(ann.item("Health potion (2)")).toBeVisible();

  await ann.teleport([100, 108, 7]);
  await ann.say("/create hen");
  await expect(ann.nearby("hen")).toBeVisible();
  await ann.page.keyboard.press("Space");
  await expect(ann.notices).toContainText("No foe is in sight.");

  // The farm is far out of the view by now.
  await ann.page.reload();
  await ann.isPlaying();
  for (let zoom = 0; zoom < 3; zoom += 1) await ann.press("Zoom out");
  const map = await ann.page.getByLabel("Minimap").boundingBox();
  const farm = {
    x: (map?.x ?? 0) + (map?.width ?? 0) / 2,
    y: (map?.y ?? 0) + (map?.height ?? 0) / 2 - 40,
    width: 6,
    height: 6,
  };
  await expect
    .poll(async () => (await ann.colours(await ann.page.screenshot(), [farm]))[0]?.green)
    .toBeGreaterThan(50);
});
