// Gives a test servers and players, and fails it if any page's console or any server's log has a fault.
import { type BrowserContextOptions, test as base, expect } from "@playwright/test";
import { Player } from "./player";
import { Server } from "./server";

export const ALWAYS_DAY = "daylight.night_level=250";
export const ALWAYS_NIGHT = "daylight.day_level=40";

export interface Rig {
  /** It is yet to be started. */
  server(pack: string, ...settings: string[]): Server;
  player(server: Server, name: string, options?: BrowserContextOptions): Promise<Player>;
}

export const test = base.extend<{ rig: Rig }>({
  rig: async ({ browser }, use) => {
    const servers: Server[] = [];
    const players: Player[] = [];
    await use({
      server(pack, ...settings) {
        const server = new Server(pack, settings);
        servers.push(server);
        return server;
      },
      async player(server, name, options) {
        const player = await Player.open(browser, server, name, options);
        players.push(player);
        return player;
      },
    });
    for (const { page, name } of players) {
      if (test.info().errors.length > 0 && !page.isClosed())
        await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
      await page.context().close();
    }
    for (const server of servers) await server.remove();
    expect.soft(players.flatMap(({ faults }) => faults)).toEqual([]);
    expect(servers.flatMap(({ log }) => log.split("\n").filter((line) => /\berror\b/.test(line)))).toEqual(
      [],
    );
  },
});
