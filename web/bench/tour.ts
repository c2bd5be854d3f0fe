// Screenshots of the default world and of every window, to look at.
import { join } from "node:path";
import { ALWAYS_DAY, ALWAYS_NIGHT, type Rig, test } from "../tests/fixtures";
import type { Player, Tile } from "../tests/player";
import { ROOT, type Server } from "../tests/server";
import { alone, enter } from "../tests/yard";

const WINDOW_MS = 900;
const GEAR = ["iron helmet", "kite shield", "greaves", "boots", "bearded axe"];
const GOODS = ["health potion, 5", "flame rune, 8", "ham, 3", "letter", "ruby, 2", "platinum coin, 40"];
const SIGHTS: Record<string, Tile> = {
  square: [100, 109, 7],
  harbour: [100, 119, 7],
  farm: [100, 76, 7],
  abbey: [84, 41, 7],
  bridge: [133, 107, 7],
  garden: [84, 39, 8],
  tombs: [165, 68, 9],
  hall: [178, 63, 10],
};

function shoot(player: Player, name: string, waitMs = WINDOW_MS): Promise<void> {
  return player.photograph(join(ROOT, "build/tour", `${name}.png`), waitMs);
}

async function larkholm(rig: Rig, light: string): Promise<[Server, Player]> {
  const server = rig.server("data", light, "flood.lines=0");
  server.addCharacter("Wren", "--group", "god");
  await server.start();
  const wren = await enter(rig, server, "Wren");
  for (const goods of [...GEAR, ...GOODS]) await wren.say(`/create ${goods}`);
  await wren.drag(wren.item(/potion/), wren.button("Hotkey 1"));
  await wren.drag(wren.item(/rune/), wren.button("Hotkey 2"));
  return [server, wren];
}

for (const [time, light] of Object.entries({ day: ALWAYS_DAY, night: ALWAYS_NIGHT })) {
  test(`the world by ${time}`, async ({ rig }) => {
    const [, wren] = await larkholm(rig, light);
    for (const [name, tile] of Object.entries(SIGHTS)) {
      if (time === "night" && tile[2] > 7) continue;
      await wren.say(`/teleport ${tile.join()}`);
      await shoot(wren, `${name}-${time}`, 3000);
    }
  });
}

test("the windows", async ({ rig }) => {
  const [server, wren] = await larkholm(rig, ALWAYS_DAY);
  const { keyboard } = wren.page;
  const shootAndClose = async (name: string) => {
    await shoot(wren, name);
    await keyboard.press("Escape");
  };
  await wren.teleport([100, 106, 7]);
  await wren.nearby("Ansel").click();
  await wren.press("errand", wren.panel("Talk"));
  await shoot(wren, "talk");
  await wren.press("yes", wren.panel("Talk"));
  await wren.press("End the talk");
  for (const [key, name] of Object.entries({
    k: "skills",
    b: "spells",
    l: "quests",
    o: "outfit",
    h: "help",
  })) {
    await keyboard.press(key);
    await shootAndClose(name);
  }
  await wren.press("Channels");
  await shootAndClose("channels");
  await wren.item(/Platinum/).click({ button: "right" });
  await shoot(wren, "menu");
  await wren.choose("Drop some…");
  await shootAndClose("amount");
  await wren.item("Letter").click();
  await wren.page.getByLabel("Text").fill("Dear Alder,\nmeet me by the fountain, and bring a rope.");
  await shootAndClose("letter");
  await wren.teleport([99, 108, 7]);
  await wren.nearby("Odile").click();
  await wren.press("trade", wren.panel("Talk"));
  await shootAndClose("shop");
  await wren.press("End the talk");

  const alder = await rig.player(server, "Alder");
  await shoot(alder, "sign-up");
  await alder.signUp();
  await alder.travel([100, 108, 7]);
  await keyboard.press("p");
  await wren.press("Invite");
  await alder.page.keyboard.press("p");
  await alder.press("Join");
  await shootAndClose("party");
  await keyboard.press("v");
  await wren.window("Friends").getByLabel("Name").fill("Alder");
  await wren.press("Add");
  await shootAndClose("friends");
  await wren.item(/Ruby/).click({ button: "right" });
  await wren.choose("Trade with…");
  await wren.nearby("Alder").click();
  await alder.drag(alder.item("Shovel"), alder.window("Trade with Wren"));
  await shootAndClose("trade");
  await alder.press("Log out");
  await shoot(alder, "characters");
});

test("the yard's windows", async ({ rig }) => {
  const ann = await alone(rig);
  await ann.click([101, 99, 7]);
  await shoot(ann, "dialog");
  await ann.press("Take");
  await ann.click([99, 99, 7]);
  await ann.drag(ann.item("Torch"), ann.button("Depot chest"));
  await ann.press(/market/i, ann.panel(/locker/i));
  await ann.press(/Torch/, ann.window("Market"));
  await ann.window("Market").getByLabel("Each").fill("50");
  await ann.press("Offer");
  await shoot(ann, "market");
});

test("a phone", async ({ rig }) => {
  const server = rig.server("data", ALWAYS_DAY);
  server.addCharacter("Wren", "--position", "100,107,7");
  await server.start();
  const wren = await enter(rig, server, "Wren", {
    viewport: { width: 390, height: 760 },
    hasTouch: true,
    isMobile: true,
  });
  await shoot(wren, "phone", 3000);
  await wren.button("Belongings").tap();
  await shoot(wren, "phone-belongings");
});
