// The operator's console, with a player whose words are markup.
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { test } from "../fixtures";
import { Author } from "./author";
import { copyOf, serverOf } from "./calls";

const MARKUP = `<img src=x onerror="alert(1)"><b>&amp;`;
const NAME = "<i>Eve</i>";
// No name with markup can be signed up for, but a script can give one.
const SCRIPT = `
chat_command("!rename", function(player) player.name = { text = "${NAME}" } end)
chat_command("!fail", function() error("<script>broken</script>") end)
`;

test("it shows players, chat, load, errors, the log and the audit as text, and runs the world", async ({
  rig,
  browser,
}) => {
  const pack = copyOf(rig);
  writeFileSync(join(pack, "systems/pranks.lua"), SCRIPT);
  const server = serverOf(rig, pack, "net.world_name=<u>Meadow</u>", "flood.lines=0");
  server.addCharacter("Eve");
  await server.start();
  const eve = await rig.player(server, "Eve");
  await eve.logIn();
  for (const line of ["!rename", MARKUP, "!fail"]) await eve.say(line);

  const ann = await Author.open(browser, server);
  const { page } = ann;
  const region = (name: string) => page.getByRole("region", { name, exact: true });
  const notice = page.getByRole("status");
  page.on(
    "dialog",
    (dialog) => void (dialog.type() === "alert" ? ann.faults.push("an alert") : dialog.accept(MARKUP)),
  );
  await page.goto(`${server.adminAddress}console`);
  await ann.useToken("not-the-token-at-all");
  await expect(page.getByRole("alert")).toContainText("needs the admin token");
  await ann.useToken();
  await expect(region("Status")).toContainText("<u>Meadow</u>1 online");
  await expect(page.getByRole("img", { name: "Players: 1" })).toBeVisible();
  await expect(region("Errors")).toContainText("<script>broken</script>");
  await expect(region("Systems").getByRole("row", { name: /pranks\.lua.* 1$/ })).toBeVisible();
  await page.screenshot({ path: test.info().outputPath("overview.png") });

  await ann.open("Players");
  await expect(region("Chat")).toContainText(`${NAME}: ${MARKUP}`);
  await ann.type("To every player", MARKUP);
  await expect(eve.page.getByText(MARKUP, { exact: true }).first()).toBeVisible();
  await expect(region("Online").getByRole("cell", { name: NAME })).toBeVisible();
  await page.screenshot({ path: test.info().outputPath("players.png") });
  await ann.press("Kick");
  await expect(notice).toHaveText(`Kicked ${NAME}. Reason: ${MARKUP}`);
  await expect(region("Online")).toHaveText("Nobody.");
  await ann.input("Character or address").fill("eve");
  await ann.type("Reason", MARKUP);
  await expect(region("Bans")).toContainText(MARKUP);
  await ann.press("Lift");
  await expect(region("Bans")).toHaveText("Nobody is banned.");

  await ann.open("Upkeep");
  await ann.press("Close to players");
  await ann.press("Shut down");
  await expect(region("Status")).toContainText(/Closed to players\.Shuts down at/);
  await ann.press("Call off");
  await ann.press("Back up now");
  await expect(region("Backups")).toContainText("-requested.db");
  appendFileSync(join(pack, "systems/pranks.lua"), "end");
  await ann.press("Reload scripts and prefabs");
  await expect(notice).toContainText(/Nothing was reloaded[^]*pranks\.lua:4/);
  await page.screenshot({ path: test.info().outputPath("upkeep.png") });

  await ann.open("Log");
  await ann.panel("Log").getByRole("searchbox").fill("KICKED");
  await expect(region("Lines").getByRole("paragraph")).toHaveText([/admin token: Kicked <i>Eve<\/i>/]);
  await ann.open("Audit");
  await ann.type("With the words", "banned");
  await expect(region("Found").getByRole("paragraph")).toHaveText([
    /token \(admin\).*Banned the account of eve.*<img/,
  ]);

  await expect(page.locator("img, i, u, script:not([src])")).toHaveCount(0);
  expect(ann.faults).toEqual([]);
  await page.close();
  await server.stop();
  // Those errors were wanted.
  server.log = server.log.replaceAll(/.*(pranks\.lua|nothing was reloaded).*/g, "");
});
