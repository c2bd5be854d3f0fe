// Prints what a frame costs with 200 creatures in view, with and without the static batches of ground.
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ALWAYS_DAY, ALWAYS_NIGHT, test } from "../tests/fixtures";
import { PASSWORD, ROOT } from "../tests/server";
import type { Figures } from "./page";

const CREATURES = 200;
const LOOKS = [128, 129, 130];
const PLACE = "100,108,7";
const ROUNDS = Number(process.env.ROUNDS ?? 7);
const FRAMES = Number(process.env.FRAMES ?? 100);

function median(rounds: readonly Figures[], figure: keyof Figures): number {
  return rounds.map((round) => round[figure]).sort((a, b) => a - b)[rounds.length >> 1] ?? NaN;
}

for (const [time, light] of [
  ["day", ALWAYS_DAY],
  ["night", ALWAYS_NIGHT],
] as const) {
  test(`frames by ${time}`, async ({ rig }) => {
    const server = rig.server("data", light, `web.folder=${join(ROOT, "build/web-bench")}`);
    server.addCharacter("Bench", "--position", PLACE);
    await server.start();
    const { page } = await rig.player(server, "Bench");
    await page.waitForFunction(() => "bench" in window);
    const known = await page.evaluate((given) => window.bench.enter("Bench", ...given), [
      PASSWORD,
      CREATURES,
      LOOKS,
    ] as [string, number, number[]]);
    expect(known).toBeGreaterThan(CREATURES);

    // By turns, after a round of each that warms the compiler.
    const [batched, unbatched]: [Figures[], Figures[]] = [[], []];
    for (let round = 0; round <= ROUNDS; round += 1) {
      for (const rounds of [batched, unbatched]) {
        const figures = await page.evaluate((given) => window.bench.measure(...given), [
          rounds === batched,
          FRAMES,
        ] as const);
        if (round > 0) rounds.push(figures);
      }
    }
    const row = (rounds: Figures[]) => ({
      "draw calls": median(rounds, "drawCalls"),
      "script ms": Number(median(rounds, "scriptMs").toFixed(2)),
      "worst ms": Number(median(rounds, "worstMs").toFixed(1)),
      "sectors batched again": median(rounds, "sectorsBatched"),
    });
    console.table({ "static batches": row(batched), none: row(unbatched) });
    console.log(
      `script time with them: x${(median(batched, "scriptMs") / median(unbatched, "scriptMs")).toFixed(2)}`,
    );
  });
}
