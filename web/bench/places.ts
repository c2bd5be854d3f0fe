// Screenshots of any pack: PLACES is positions such as 100,100,7, with spaces between.
import { join } from "node:path";
import { ALWAYS_DAY, ALWAYS_NIGHT, test } from "../tests/fixtures";
import { ROOT } from "../tests/server";
import { enter } from "../tests/yard";

const { PACK = "data", PLACES = "100,100,7", NIGHT, OUT = join(ROOT, "build/tour") } = process.env;

test("places", async ({ rig }) => {
  const server = rig.server(PACK, NIGHT ? ALWAYS_NIGHT : ALWAYS_DAY, "flood.lines=0");
  server.addCharacter("Wren", "--group", "god");
  await server.start();
  const wren = await enter(rig, server, "Wren");
  for (const place of PLACES.trim().split(/\s+/)) {
    await wren.say(`/teleport ${place}`);
    await wren.photograph(join(OUT, `${place}${NIGHT ? "-night" : ""}.png`));
  }
});
