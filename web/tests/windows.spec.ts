// Each panel and window, by its effect on the world.
import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { alone, enter, yard, YARD } from "./yard";

const MARKUP = `<img src=x onerror="console.error(1)"><b>{bold}</b>`;

test("things are dragged, split, worn, looked at and used on others", async ({ rig }) => {
  const ann = await alone(rig);
  const worn = ann.button("Cudgel", ann.panel("Equipment"));
  await ann.drag(worn, ann.panel("Backpack").getByRole("heading"));
  await expect(worn).toBeHidden();
  await ann.item("Cudgel").click();
  await expect(worn).toBeVisible();

  await ann.page.keyboard.down("Shift");
  await ann.drag(ann.item(/coin \(60\)/), [101, 101, 7]);
  await ann.page.keyboard.up("Shift");
  await ann.page.getByLabel("Amount").fill("25");
  await ann.press("Move");
  await expect(ann.item(/coin \(35\)/)).toBeVisible();
  await ann.click([101, 101, 7], "right");
  await ann.choose("Look");
  await expect(ann.notices).toContainText("You see 25 gold coins");
  await ann.click([101, 101, 7]);
  await expect(ann.item(/coin \(60\)/)).toBeVisible();

  await ann.item("Shovel").click();
  await ann.click([100, 102, 7]);
  await ann.isAt([100, 101, 7]);
  await ann.click([100, 102, 7], "right");
  await expect(ann.page.getByRole("menu")).toContainText("Hole");
});

test("a hotkey casts a spell, shows its cooldown, and is kept", async ({ rig }) => {
  // Staff have no cooldowns.
  const server = rig.server(YARD);
  server.addCharacter("Ann");
  await server.start();
  const ann = await enter(rig, server, "Ann");
  await ann.page.keyboard.press("b");
  await ann.press("Hotkey", ann.window("Spells").getByRole("listitem").filter({ hasText: "yardo" }));
  await ann.page.keyboard.press("Escape");
  await ann.page.keyboard.press("1");
  await expect(ann.button("Hotkey 1 Yard spell").locator(".cooldown")).toBeVisible();
  await expect(ann.page.getByRole("log")).toContainText("Ann: yardo");

  await ann.drag(ann.item("Ham (3)"), ann.button("Hotkey 4"));
  await ann.page.reload();
  await ann.isPlaying();
  await expect(ann.item("Ham (3)")).toBeVisible();
  await ann.page.keyboard.press("4");
  await expect(ann.item("Ham (2)")).toBeVisible();
  await expect(ann.page.getByRole("img", { name: /Hungry/ })).toBeHidden();
  await ann.page.keyboard.press("k");
  await expect(ann.window("Skills")).toContainText(/Food[1-9]/);
});

test("a dialog is answered, a letter written, an outfit dyed, and a ware offered", async ({ rig }) => {
  const ann = await alone(rig);
  await ann.click([101, 99, 7]);
  await ann.press("apple", ann.window("<i>Fruit</i>"));
  await ann.press("Take");
  await expect(ann.item("Apple")).toBeVisible();

  await ann.item("Letter").click();
  await ann.page.getByLabel("Text").fill(MARKUP);
  await ann.press("Save");
  await ann.item("Letter").click();
  await expect(ann.page.getByLabel("Text")).toHaveValue(MARKUP);
  await expect(ann.window("Letter")).toContainText("Written by Ann");
  await ann.page.keyboard.press("Escape");

  const before = await ann.colour([100, 100, 7]);
  await ann.page.keyboard.press("o");
  for (const part of ["Head", "Body", "Legs"]) {
    await ann.press(part, ann.window("Outfit"));
    await ann.press("Colour 94");
  }
  await ann.press("Wear it");
  await expect.poll(async () => (await ann.colour([100, 100, 7])).blue).toBeLessThan(before.blue - 10);

  await ann.click([99, 99, 7]);
  await ann.drag(ann.item("Torch"), ann.button("Depot chest"));
  await ann.press(/market/i, ann.panel(/locker/i));
  const market = ann.window("Market");
  await market.getByLabel("Category").selectOption("In my depot");
  await ann.press(/Torch/, market);
  await market.getByLabel("Each").fill("50");
  await expect(market).toContainText("50 gold in all. The fee is 20 gold");
  await ann.press("Offer");
  await expect(market.getByRole("row", { name: "Ann 1 50 gold" })).toBeVisible();
  await ann.press("My offers");
  await ann.press("Cancel", market.getByRole("row", { name: "Torch Sell 1 50 gold" }));
  await expect(market).toContainText("You have no offers.");
  await ann.press("History");
  await expect(market.getByRole("row", { name: /Torch Sell 1 50 gold Cancelled/ })).toBeVisible();
});

test("two players chat, befriend and join one another, and their text stays text", async ({ rig }) => {
  const server = await yard(rig, ["Ann", "Bob"]);
  const [ann, bob] = [await enter(rig, server, "Ann"), await enter(rig, server, "Bob")];
  await ann.say(MARKUP);
  await expect(bob.page.locator(".bubble")).toHaveText(MARKUP);
  await expect(bob.page.getByRole("log")).toContainText(`Ann: ${MARKUP}`);

  await ann.nearby("Bob").click();
  await ann.choose("Message");
  await expect(ann.page.getByRole("log", { name: "Bob" })).toBeVisible();
  await ann.say(`Ünïcödé ☃ ${MARKUP}`);
  await bob.page.getByRole("tab", { name: "Ann" }).click();
  await expect(bob.page.getByRole("log")).toContainText(`Ann: Ünïcödé ☃ ${MARKUP}`);

  await ann.page.keyboard.press("p");
  await ann.press("Invite");
  await bob.page.keyboard.press("p");
  await bob.press("Join");
  await expect(bob.window("Party")).toContainText("Ann leads");
  for (const player of [ann, bob]) {
    await player.page.keyboard.press("Escape");
    await player.press("Channels");
    await player.press("Open", player.window("Channels").getByRole("listitem").filter({ hasText: "Party" }));
    await expect(player.page.getByRole("log", { name: "Party" })).toBeVisible();
  }
  await bob.say("Onward!");
  await expect(ann.page.getByRole("log", { name: "Party" })).toContainText("Bob: Onward!");

  await ann.page.keyboard.press("v");
  await ann.window("Friends").getByLabel("Name").fill("bob");
  await ann.press("Add");
  await expect(ann.window("Friends").getByTitle("Online")).toBeVisible();
  await ann.press("More for Bob");
  await ann.choose("Note…");
  await ann.page.getByLabel("Note").fill(MARKUP);
  await ann.press("OK");
  await expect(ann.window("Friends")).toContainText(MARKUP);
  await bob.press("Log out");
  await expect(ann.window("Friends").getByTitle("Offline")).toBeVisible();
  await expect(ann.page.locator("img")).toHaveCount(0);
});
