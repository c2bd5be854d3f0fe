// An author builds a room in the browser, while a player is in the world.
import { expect } from "@playwright/test";
import type { Spot } from "../../src/editor/api";
import { test } from "../fixtures";
import type { Player } from "../player";
import { tessera } from "../server";
import { Author } from "./author";
import { Caller, copyOf, filesOf, meadow, serverOf, worldOfPack } from "./calls";

// Each room is 5 x 4 tiles, with its door in the middle of the south wall.
const MODEL: Spot = [98, 104, 7];
const ROOMS: Spot[] = [
  [95, 95, 7],
  [101, 95, 7],
];
const within = ([x, y, z]: Spot, dx: number, dy: number): Spot => [x + dx, y + dy, z];
const door = (room: Spot) => within(room, 2, 3);
const lamps = (room: Spot) => [within(room, 1, 1), within(room, 3, 1)];

async function sees(player: Player, tile: Spot, what: string): Promise<void> {
  const { x, y } = await player.point(tile);
  await player.page.keyboard.down("Shift");
  await player.page.mouse.click(x, y);
  await player.page.keyboard.up("Shift");
  await expect(player.page.getByText(/^You see/).last()).toContainText(`You see ${what}.`);
}

test("a room becomes a prefab, whose instances work apart, follow it, and come back from the saved pack", async ({
  rig,
  browser,
}) => {
  const pack = copyOf(rig);
  const before = filesOf(pack);
  const server = serverOf(rig, pack);
  server.addCharacter("Ann", "--group", "god");
  server.addCharacter("Bob");
  await server.start();
  const truth = new Caller(server, "truth");
  const bob = await rig.player(server, "Bob");
  await bob.logIn();
  const ann = await Author.open(browser, server);
  await ann.logIn("Ann");
  await expect(ann.input("Go to")).toHaveValue("100, 100, 7");

  await test.step("build the room", async () => {
    await ann.take("wooden floor", "Box");
    await ann.edits(/place wooden floor on 12 tiles/, () =>
      ann.drag(within(MODEL, 1, 1), within(MODEL, 4, 3)),
    );
    await ann.take("brick wall", "Box");
    await ann.edits(/place brick wall on 14 tiles/, () => ann.drag(MODEL, within(MODEL, 4, 3)));
    await ann.take("door");
    await ann.edits(/place door/, () => ann.click(door(MODEL)));
    await ann.take("lamp");
    for (const at of lamps(MODEL))
      await ann.edits(new RegExp(`place lamp at ${String(at)}`), () => ann.click(at));
    await ann.select(door(MODEL), /^door/);
    await ann.edits(/add wiring/, () => ann.type("Add an attribute", "wiring"));
    for (const at of lamps(MODEL)) {
      await ann.press("Add to wiring.lamps");
      await ann.click(at);
      await expect(ann.button(`lamp at ${at.join(", ")}`)).toBeVisible();
    }
  });

  await test.step("make it a prefab, and place it twice", async () => {
    await ann.drag(MODEL, within(MODEL, 4, 3));
    await ann.type("Name of the prefab", "lit room");
    await expect(ann.notice).toContainText("is in hand");
    await ann.take("lit room");
    for (const at of ROOMS)
      await ann.edits(new RegExp(`place lit room at ${String(at)}`), () => ann.click(at));
  });
  const [west, east] = ROOMS as [Spot, Spot];

  await test.step("each door works its own lamps", async () => {
    await bob.travel(within(door(west), 0, 1));
    await ann.open("Trace");
    await ann.press("Pick a tile");
    await ann.click(door(west));
    await expect(ann.panel("Trace")).toContainText("Tracing the tile");
    await bob.click(door(west), "right");
    await bob.choose(/^(Use|Open)/);
    await expect(ann.panel("Trace")).toContainText(
      /use .*actor: Bob.*after .*wiring\.lua.*µs.*transform entity: dark lamp/s,
    );
    for (const at of lamps(west)) await sees(bob, at, "a dark lamp");
    await sees(bob, within(east, 1, 1), "a lamp");
    await bob.travel(within(door(east), 0, 1));
    await bob.click(door(east), "right");
    await bob.choose(/^(Use|Open)/);
    for (const at of lamps(east)) await sees(bob, at, "a dark lamp");
    await sees(bob, within(west, 3, 1), "a dark lamp");
    expect(await truth.prefabsAt(within(MODEL, 1, 1))).toContain("lamp");
    await ann.page.screenshot({ path: test.info().outputPath("trace.png") });
    // As the map has them, for the comparison at the end.
    for (const room of [east, west]) {
      await bob.travel(within(door(room), 0, 1));
      await bob.click(door(room), "right");
      await bob.choose(/^(Use|Close)/);
      await sees(bob, within(room, 1, 1), "a lamp");
    }
  });

  const light = async (room: Spot) => {
    const lamp = await truth.find("lamp", within(room, 1, 1));
    return [await truth.field(lamp, "light.level"), await truth.field(lamp, "light.colour")];
  };
  await test.step("both follow the prefab, but for an overridden field", async () => {
    await ann.select(within(east, 1, 1), /^lamp/);
    await ann.edits(/set light.colour/, () => ann.type("light.colour", "30"));
    await expect(ann.input("name.text")).toHaveValue("lamp");
    await expect(ann.button("Revert light.colour")).toBeVisible();
    await expect(ann.button("Revert light.level")).toHaveCount(0);
    await ann.press(/^lit room/, ann.panel("Inspector"));
    await expect(ann.panel("Inspector").getByRole("heading").first()).toHaveText("lit room");
    await ann.press("Edit its prefab");
    await ann.press("lamp 1, 1, 0", ann.panel("Prefab"));
    await ann.edits(/set light.level in the parts/, () => ann.type("light.level", "2"));
    await ann.edits(/set light.colour in the parts/, () => ann.type("light.colour", "180"));
    expect([await light(west), await light(east), await light(MODEL)]).toEqual([
      [2, 180],
      [2, 30],
      [6, 207],
    ]);
    await ann.page.screenshot({ path: test.info().outputPath("prefab.png") });
  });

  await test.step("revert, undo and redo", async () => {
    await ann.select(within(east, 1, 1), /^lamp/);
    await ann.edits(/revert light.colour/, () => ann.press("Revert light.colour"));
    expect(await light(east)).toEqual([2, 180]);
    await ann.edits(/set light.colour in the parts/, () => ann.press("Undo"));
    await expect(ann.input("light.colour")).toHaveValue("30");
    await ann.edits(/set light.level in the parts/, () => ann.page.keyboard.press("Control+z"));
    expect(await light(west)).toEqual([2, 207]);
    await ann.edits(/set light.colour in the parts/, () => ann.press("Redo"));
    expect([await light(west), await light(east)]).toEqual([
      [2, 180],
      [2, 30],
    ]);
  });

  await test.step("a handle shows when its thing is gone", async () => {
    await ann.select(within(west, 3, 1), /^lamp/);
    await ann.edits(/delete lamp/, () => ann.page.keyboard.press("Delete"));
    await ann.select(door(west), /^door/);
    await expect(ann.button("gone")).toHaveAttribute("aria-invalid", "true");
    await ann.press("Undo");
    await expect(ann.button(`lamp at ${within(west, 3, 1).join(", ")}`)).toBeVisible();
    await ann.page.getByText("Its history").click();
    await expect(ann.page.getByRole("log", { name: "Its history" })).toContainText(
      /Bob .*became open door.*Ann \(admin\) .*was made/s,
    );
    await ann.open("In view");
    await expect(ann.panel("In view")).toContainText("lit room × 2");
    await ann.page.screenshot({ path: test.info().outputPath("inspector.png") });
  });

  await test.step("save, and boot the pack on a new store", async () => {
    expect(filesOf(pack)).toEqual(before);
    await ann.press("Save to pack");
    await expect(ann.notice).toHaveText("Saved maps/meadow.yaml, prefabs/edits.yaml.");
    await expect(ann.button("Save to pack")).toBeDisabled();
    expect(await worldOfPack(rig, pack)).toEqual(await truth.world());
    const map = filesOf(pack)["maps/meadow.yaml"] ?? "";
    expect(map).toContain("  - {at: [101, 95, 7], prefab: lit room}\n");
    expect(map).toContain("change:\n  - {at: [102, 96, 7], thing: lamp, light: {colour: 30}}\n");
    expect(tessera("audit", "admins", "--store", server.store)).toMatch(
      /Ann \(admin\).*place lit room at 95,95,7/,
    );
  });
  expect(ann.faults).toEqual([]);
});

test("the page lets in only the token or a god, finds things, previews, and remembers where it was", async ({
  rig,
  browser,
}) => {
  const { server, ann: truth } = await meadow(rig);
  server.addCharacter("Bob", "--group", "gamemaster");
  await truth.set(await truth.find("lamp", [93, 106, 7]), "name.text", "<img src=x onerror=alert(1)>");
  const ann = await Author.open(browser, server);
  await ann.logIn("Bob");
  await expect(ann.page.getByRole("alert")).toHaveText("This account has no god.");
  await ann.useToken("not-the-token-of-the-tests");
  await expect(ann.page.getByRole("alert")).toContainText("needs the admin token");
  await ann.useToken();

  await ann.open("Search");
  await ann.panel("Search").getByLabel("Search").fill("WIRING");
  await ann.press("Find");
  await ann.press("lever 94, 106, 7");
  await expect(ann.input("Go to")).toHaveValue("94, 106, 7");
  await expect(ann.button("lamp (<img src=x onerror=alert(1)>) at 93, 106, 7")).toBeVisible();
  await expect(ann.page.locator("img")).toHaveCount(0);

  await ann.select([92, 105, 7], /^chest/);
  await ann.press(/^apple/, ann.panel("Inspector"));
  await expect(ann.panel("Inspector").getByRole("heading").first()).toHaveText("apple");
  await ann.press("Copy");
  await ann.press(/^chest/, ann.panel("Inspector"));
  await ann.edits(/put apple into chest/, () => ann.press("Paste into it"));
  await expect(ann.panel("Inspector").getByRole("button", { name: /^apple/ })).toHaveCount(2);

  await ann.take("blinker");
  await ann.press("Edit prefab");
  await expect(ann.page.getByRole("log", { name: "Signals" })).toContainText("tock, tock");
  const [x, y] = await ann.point([98, 106, 7]);
  const clip = { x: x - 12, y: y - 12, width: 24, height: 24 };
  const bare = await ann.page.screenshot({ clip });
  await ann.page.mouse.move(x, y);
  await expect.poll(async () => (await ann.page.screenshot({ clip })).equals(bare)).toBe(false);
  expect(await truth.prefabsAt([98, 106, 7])).toEqual(["grass"]);

  await ann.open("Places");
  await ann.page.getByText("Houses (0)").click();
  await ann.press("Add a house");
  await ann.edits(/add to houses/, () => ann.click([97, 103, 7]));
  await ann.edits(/change in houses "Nook"/, () => ann.type("houses.name", "Nook"));
  await ann.press("Paint its tiles");
  await ann.edits(/mark house zone on 6 tiles/, () => ann.drag([96, 101, 7], [98, 102, 7]));
  await ann.take("heath hare", "Spawn");
  await ann.edits(/spawn heath hare/, () => ann.click([100, 107, 7]));
  await ann.open("Places");
  await ann.page.screenshot({ path: test.info().outputPath("places.png") });

  await ann.page.keyboard.press("PageUp");
  await ann.press("Zoom in");
  await ann.page.reload();
  await expect(ann.input("Go to")).toHaveValue("94, 106, 6");
  await expect(ann.input("Zoom")).toHaveText("150%");
  await expect(ann.button("Undo")).toHaveAttribute("title", /spawn heath hare/);
  await ann.open("Places");
  await ann.press("100, 100, 7", ann.panel("Places"));
  await expect(ann.input("Go to")).toHaveValue("100, 100, 7");
  expect(ann.faults).toEqual([]);
});
