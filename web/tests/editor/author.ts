// A person at the editor's page. It knows only what the page shows.
import { type Browser, expect, type Locator, type Page } from "@playwright/test";
import type { Spot } from "../../src/editor/api";
import { PASSWORD, type Server } from "../server";
import { TOKEN } from "./calls";

const TILE = 32;

export class Author {
  /** Exceptions, and the console's errors but for refused calls. */
  readonly faults: string[] = [];

  static async open(browser: Browser, server: Server): Promise<Author> {
    const author = new Author(
      await (await browser.newContext({ viewport: { width: 1400, height: 760 } })).newPage(),
    );
    await author.page.goto(server.adminAddress);
    return author;
  }

  private constructor(readonly page: Page) {
    page.on("pageerror", (error) => this.faults.push(error.stack ?? error.message));
    page.on("console", (message) => {
      const isExpected = /status of 4\d\d|GPU stall/.test(message.text());
      if (["error", "warning"].includes(message.type()) && !isExpected) this.faults.push(message.text());
    });
  }

  async useToken(token = TOKEN): Promise<void> {
    await this.page.getByLabel("Admin token").fill(token);
    await this.press("Use the token");
  }

  async logIn(account: string): Promise<void> {
    await this.page.getByLabel("Account of a god").fill(account);
    await this.page.getByLabel("Password").fill(PASSWORD);
    await this.press("Log in");
  }

  get map(): Locator {
    return this.page.getByRole("application", { name: "The map" });
  }

  get notice(): Locator {
    return this.page.locator(".notices").getByRole("status");
  }

  panel(name: string): Locator {
    return this.page.getByRole("tabpanel", { name, exact: true });
  }

  button(name: string | RegExp, within: Page | Locator = this.page): Locator {
    return within.getByRole("button", { name, exact: true }).first();
  }

  input(label: string): Locator {
    return this.page.getByLabel(label, { exact: true }).filter({ visible: true });
  }

  async press(name: string | RegExp, within?: Locator): Promise<void> {
    await this.button(name, within).click();
  }

  async open(tab: string): Promise<void> {
    await this.page.getByRole("tab", { name: tab, exact: true }).click();
  }

  async type(label: string, text: string): Promise<void> {
    await this.input(label).fill(text);
    await this.input(label).press("Enter");
  }

  /** Does it, and waits until the page shows that as what would be undone. */
  async edits(what: RegExp, act: () => Promise<unknown>): Promise<void> {
    await act();
    await expect(this.button("Undo")).toHaveAttribute("title", what);
  }

  async goTo(at: Spot): Promise<void> {
    await this.type("Go to", at.join(", "));
  }

  /** Its middle, at the usual zoom. */
  async point([x, y]: Spot): Promise<[number, number]> {
    const [centreX = 0, centreY = 0] = (await this.input("Go to").inputValue()).split(", ").map(Number);
    const box = await this.map.boundingBox();
    if (!box) throw new Error("The map is not shown.");
    return [box.x + box.width / 2 + (x - centreX) * TILE, box.y + box.height / 2 + (y - centreY) * TILE];
  }

  async click(tile: Spot): Promise<void> {
    await this.page.mouse.click(...(await this.point(tile)));
  }

  async drag(from: Spot, to: Spot): Promise<void> {
    await this.page.mouse.move(...(await this.point(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.point(to)), { steps: 2 });
    await this.page.mouse.up();
  }

  async take(prefab: string, tool = "Brush"): Promise<void> {
    await this.open("Prefabs");
    await this.panel("Prefabs").getByLabel("Search").fill(prefab.toUpperCase());
    const previewed = this.page.waitForResponse(/editor\/preview/);
    await this.press(prefab, this.panel("Prefabs"));
    await this.press(tool);
    await previewed;
  }

  async select(tile: Spot, title: RegExp): Promise<void> {
    await this.press("Select");
    await this.click(tile);
    await expect(this.panel("Inspector").getByRole("heading").first()).toHaveText(title);
    await expect(this.button(tile.join(", "), this.panel("Inspector"))).toBeVisible();
  }
}
