// Getting in, being kept out, and coming back.
import { expect, type WebSocketRoute } from "@playwright/test";
import { test } from "./fixtures";
import { PASSWORD } from "./server";
import { alone, enter, yard, YARD } from "./yard";

test("each refusal at the door is told in its form", async ({ rig }) => {
  const ann = await rig.player(await yard(rig, ["Bob"]), "Ann");
  const { page } = ann;
  const signUp = async (account: string, password: string, again = password) => {
    await page.getByLabel("Account").fill(account);
    await page.getByLabel("Password", { exact: true }).fill(password);
    await page.getByLabel("Password again").fill(again);
    await ann.press("Create account");
  };
  await signUp("ann", PASSWORD, "another");
  await expect(page.getByRole("alert")).toHaveText("The two passwords differ.");
  await signUp("BOB", PASSWORD);
  await expect(page.getByRole("alert")).toContainText("taken");
  await signUp("ann", PASSWORD);
  await page.getByLabel("Name").fill("bob");
  await ann.press("Begin");
  await expect(page.getByRole("alert")).toContainText("taken");

  await ann.press("Log out");
  await page.getByLabel("Account").fill("ann");
  await page.getByLabel("Password").fill("a wrong password");
  await ann.press("Enter");
  await expect(page.getByRole("alert")).toContainText("password");
});

test("with sign-up closed there is only a login", async ({ rig }) => {
  const server = rig.server(YARD, "sign_up.accounts=false");
  await server.start();
  const ann = await rig.player(server, "Ann");
  await expect(ann.button("Enter")).toBeVisible();
  await expect(ann.button("Sign up")).toBeHidden();
});

test("a dropped connection is resumed, with its windows open", async ({ rig }) => {
  const ann = await rig.player(await yard(rig, ["Ann"]), "Ann");
  const sockets: WebSocketRoute[] = [];
  await ann.page.routeWebSocket(/play$/, (socket) => void sockets.push(socket.connectToServer()));
  await ann.page.reload();
  await ann.logIn();
  await ann.page.keyboard.press("k");
  const before = sockets.length;
  await sockets.at(-1)?.close();
  await expect.poll(() => sockets.length).toBe(before + 1);
  await ann.isPlaying();
  await ann.page.keyboard.press("d");
  await ann.isAt([101, 100, 7]);
  await expect(ann.window("Skills")).toBeVisible();
});

test("a second login sends the first away, and a killed server is waited for", async ({ rig }) => {
  const server = await yard(rig, ["Ann"]);
  const [first, second] = [await enter(rig, server, "Ann"), await enter(rig, server, "Ann")];
  await expect(first.page.getByRole("heading", { name: "Choose a character" })).toBeVisible();

  second.expectsOutage = true;
  await server.stop("SIGKILL");
  await expect(second.page.getByText("Reconnecting…")).toBeVisible();
  await server.start();
  await second.isPlaying();
  await second.page.keyboard.press("a");
  await second.isAt([99, 100, 7]);
});

test("the dead wake in the temple", async ({ rig }) => {
  const server = rig.server(YARD);
  server.addCharacter("Ann", "--position", "109,105,7");
  await server.start();
  const ann = await enter(rig, server, "Ann");
  await ann.say("!die");
  await ann.press("Wake in the temple", ann.window("You have died"));
  await ann.isAt([100, 100, 7]);
});

test("a phone plays by touch", async ({ rig }) => {
  const ann = await alone(rig, { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });
  const { page } = ann;
  const device = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: { x: number; y: number }[]) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints });

  const tile = await ann.point([102, 101, 7]);
  await page.touchscreen.tap(tile.x, tile.y);
  await ann.isAt([102, 101, 7]);
  await page.getByLabel("Walk", { exact: true }).tap({ position: { x: 110, y: 64 } });
  await ann.isAt([103, 101, 7]);

  await ann.button("Belongings").tap();
  const torch = await ann.item("Torch").boundingBox();
  const finger = { x: (torch?.x ?? 0) + 19, y: (torch?.y ?? 0) + 19 };
  await touch("touchStart", finger);
  await expect(page.getByRole("menu")).toContainText("Torch");
  await touch("touchEnd");
  await page.getByRole("menuitem", { name: "Look" }).tap();
  await expect(ann.notices).toContainText("You see a torch");

  const ground = await ann.point([100, 101, 7]);
  await Promise.all([touch("touchStart", finger), touch("touchMove", ground), touch("touchEnd")]);
  await expect(ann.item("Torch")).toBeHidden();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("who is kicked is told why, and who logs out is told nothing", async ({ rig }) => {
  const server = rig.server(YARD);
  server.addCharacter("Ann", "--group", "god");
  server.addCharacter("Bob");
  await server.start();
  const [ann, bob] = [await enter(rig, server, "Ann"), await enter(rig, server, "Bob")];
  await ann.say("/kick Bob, for dawdling");
  await expect(bob.page.getByRole("alert")).toHaveText("You have been kicked. Reason: for dawdling");
  await ann.press("Log out");
  await expect(ann.button("New character")).toBeVisible();
  await expect(ann.page.locator("[role=alert]")).toBeEmpty();
});
