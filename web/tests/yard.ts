// Players in the pack beside this file.
import type { BrowserContextOptions } from "@playwright/test";
import { ALWAYS_DAY, type Rig } from "./fixtures";
import type { Player } from "./player";
import type { Server } from "./server";

export const YARD = "web/tests/pack";

/** Each is a god, and starts in the temple. */
export async function yard(rig: Rig, names: readonly string[], light = ALWAYS_DAY): Promise<Server> {
  const server = rig.server(YARD, light);
  for (const name of names) server.addCharacter(name, "--group", "god");
  await server.start();
  return server;
}

export async function enter(
  rig: Rig,
  server: Server,
  name: string,
  options?: BrowserContextOptions,
): Promise<Player> {
  const player = await rig.player(server, name, options);
  await player.logIn();
  return player;
}

export async function alone(rig: Rig, options?: BrowserContextOptions): Promise<Player> {
  return enter(rig, await yard(rig, ["Ann"]), "Ann", options);
}
