// A person at a browser. It knows only what the page shows.
import { type Browser, type BrowserContextOptions, expect, type Locator, type Page } from "@playwright/test";
import { PASSWORD, type Server } from "./server";

export type Tile = readonly [x: number, y: number, z: number];
export type Area = Record<"x" | "y" | "width" | "height", number>;
type Colour = Record<"red" | "green" | "blue", number>;

const MINIMAP_TILE = 4;
// The longest that the view takes to catch up with a step.
const GLIDE_MS = 700;
const SETTLE_MS = 2500;

export class Player {
  /** Errors and warnings of the console, exceptions, and requests to other sites. */
  readonly faults: string[] = [];
  /** The browser itself logs each connection that a stopped server refuses. */
  expectsOutage = false;

  static async open(
    browser: Browser,
    server: Server,
    name: string,
    options: BrowserContextOptions = {},
  ): Promise<Player> {
    const player = new Player(await (await browser.newContext(options)).newPage(), name, server.address);
    await player.page.goto(server.address);
    return player;
  }

  private constructor(
    readonly page: Page,
    readonly name: string,
    address: string,
  ) {
    page.on("pageerror", (error) => this.faults.push(error.stack ?? error.message));
    page.on("request", (request) => {
      if (!request.url().startsWith(address)) this.faults.push(`a request for ${request.url()}`);
    });
    page.on("console", (message) => {
      const text = message.text();
      const isOutage =
        this.expectsOutage && /^WebSocket connection to .* failed|net::ERR_CONNECTION_/.test(text);
      const isDriver = /GPU stall due to ReadPixels/.test(text);
      if (["error", "warning"].includes(message.type()) && !isOutage && !isDriver) this.faults.push(text);
    });
  }

  async signUp(): Promise<void> {
    const { page } = this;
    await page.getByLabel("Account").fill(this.name.replaceAll(" ", ""));
    await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
    await page.getByLabel("Password again").fill(PASSWORD);
    await this.press("Create account");
    await page.getByLabel("Name").fill(this.name);
    await this.press("Begin");
    await this.isPlaying();
  }

  async logIn(): Promise<void> {
    await this.press("Log in");
    await this.page.getByLabel("Account").fill(this.name);
    await this.page.getByLabel("Password").fill(PASSWORD);
    await this.press("Enter");
    await this.press(this.name);
    await this.isPlaying();
  }

  async isPlaying(): Promise<void> {
    await expect(this.page.getByLabel("Vitals")).toContainText(this.name);
    await expect(this.page.locator(".curtain")).toBeHidden();
  }

  button(name: string | RegExp, within: Page | Locator = this.page): Locator {
    return within.getByRole("button", { name, exact: true }).first();
  }

  async press(name: string | RegExp, within?: Locator): Promise<void> {
    await this.button(name, within).click();
  }

  /** From the menu that is open. */
  async choose(name: string | RegExp): Promise<void> {
    await this.page.getByRole("menuitem", { name, exact: true }).click();
  }

  window(title: string | RegExp): Locator {
    return this.page.getByRole("dialog", { name: title });
  }

  panel(title: string | RegExp): Locator {
    return this.page.getByRole("region", { name: title });
  }

  /** In the backpack. */
  item(name: string | RegExp): Locator {
    return this.button(name, this.panel("Backpack"));
  }

  nearby(name: string | RegExp): Locator {
    return this.button(name, this.panel("Battle list"));
  }

  get notices(): Locator {
    return this.page.getByRole("status");
  }

  async say(text: string): Promise<void> {
    await this.page.getByLabel("Chat", { exact: true }).fill(text);
    await this.page.keyboard.press("Enter");
  }

  async position(): Promise<Tile> {
    const [x = 0, y = 0, z = 0] = ((await this.page.getByTitle("Position").textContent()) ?? "")
      .split(", ")
      .map(Number);
    return [x, y, z];
  }

  async isAt(tile: Tile, timeout?: number): Promise<void> {
    await expect(this.page.getByTitle("Position")).toHaveText(tile.join(", "), { timeout });
  }

  /** Where a tile of the player's floor is on the page, once the view has come to rest. */
  async area([x, y]: Tile): Promise<Area> {
    await this.page.waitForTimeout(GLIDE_MS);
    const [ownX, ownY] = await this.position();
    const box = await this.page.getByLabel("The map").boundingBox();
    if (!box) throw new Error("The map is not shown.");
    const size = Math.max(box.width / 15, box.height / 11);
    return {
      x: box.x + box.width / 2 + (x - ownX - 0.5) * size,
      y: box.y + box.height / 2 + (y - ownY - 0.5) * size,
      width: size,
      height: size,
    };
  }

  /** Its middle. */
  async point(tile: Tile): Promise<{ x: number; y: number }> {
    const { x, y, width, height } = await this.area(tile);
    return { x: x + width / 2, y: y + height / 2 };
  }

  async click(tile: Tile, button: "left" | "right" = "left"): Promise<void> {
    const { x, y } = await this.point(tile);
    await this.page.mouse.click(x, y, { button });
  }

  /** By the minimap, and again if somebody gets in the way. Stairs end it at `arrival`. */
  async travel(tile: Tile, arrival = tile): Promise<void> {
    await expect(async () => {
      const [x, y, z] = await this.position();
      const box = await this.page.getByLabel("Minimap").boundingBox();
      if (box && z === tile[2]) {
        const [right, down] = [(tile[0] - x) * MINIMAP_TILE, (tile[1] - y) * MINIMAP_TILE];
        await this.page.mouse.click(box.x + box.width / 2 + right, box.y + box.height / 2 + down);
      }
      await this.isAt(arrival, 4000);
    }).toPass({ timeout: 90_000, intervals: [0] });
  }

  /** For staff. */
  async teleport(tile: Tile): Promise<void> {
    await this.say(`/teleport ${tile.join(",")}`);
    await this.isAt(tile);
  }

  async drag(from: Locator, to: Locator | Tile): Promise<void> {
    const { mouse } = this.page;
    const point = "hover" in to ? undefined : await this.point(to);
    await from.hover();
    await mouse.down();
    if (point) await mouse.move(point.x, point.y, { steps: 3 });
    else if ("hover" in to) await to.hover({ force: true });
    await mouse.up();
  }

  /** Once the art has come, and passing effects have gone. */
  async photograph(path: string, waitMs = SETTLE_MS): Promise<void> {
    await this.page.waitForTimeout(waitMs);
    await this.page.screenshot({ path });
  }

  /** What the screen shows of a tile, on average. */
  async colour(tile: Tile): Promise<Colour> {
    const area = await this.area(tile);
    const [colour] = await this.colours(await this.page.screenshot(), [area]);
    if (!colour) throw new Error("The screenshot was not read.");
    return colour;
  }

  /** The mean of each area of a PNG. */
  async colours(png: Buffer, areas: readonly Area[]): Promise<Colour[]> {
    return this.page.evaluate(
      async ([base64, areas]) => {
        const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
        const image = await createImageBitmap(new Blob([bytes]));
        const pen = new OffscreenCanvas(image.width, image.height).getContext("2d", {
          willReadFrequently: true,
        });
        pen?.drawImage(image, 0, 0);
        return areas.map(({ x, y, width, height }) => {
          const all = [...(pen?.getImageData(x, y, width, height).data ?? [])];
          const mean = (channel: number) =>
            (4 * all.reduce((sum, value, at) => (at % 4 === channel ? sum + value : sum), 0)) / all.length;
          return { red: mean(0), green: mean(1), blue: mean(2) };
        });
      },
      [png.toString("base64"), areas] as const,
    );
  }
}
