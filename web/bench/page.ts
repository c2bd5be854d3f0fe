// The benchmark's page: the real stage on the real map, with 200 made-up creatures that never stop walking.
import "../src/styles/index.css";
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { Library } from "../src/art/library";
import { Game } from "../src/model/game";
import { facingOf } from "../src/model/places";
import { logIn } from "../src/net/lobby";
import { Session } from "../src/net/session";
import { Creature_Kind, UpdateSchema } from "../src/protocol";
import { Stage } from "../src/render/stage";

export interface Figures {
  drawCalls: number;
  scriptMs: number;
  worstMs: number;
  sectorsBatched: number;
}

export interface Bench {
  enter(account: string, password: string, creatures: number, looks: number[]): Promise<number>;
  measure(isBatched: boolean, frames: number): Promise<Figures>;
}

declare global {
  interface Window {
    bench: Bench;
  }
}

const STEP_MS = 400;
const FIRST_ID = 1000n;

const game = new Game(() => undefined);
const art = new Library();
const stage = await Stage.open(game, art);
document.body.append(stage.canvas);
stage.resize(innerWidth, innerHeight);

const gl = stage.canvas.getContext("webgl2");
if (!gl) throw new Error("There is no WebGL 2.");
let drawCalls = 0;
for (const name of ["drawElements", "drawArrays", "drawElementsInstanced", "drawArraysInstanced"] as const) {
  const draw = gl[name].bind(gl) as (...values: number[]) => void;
  gl[name] = (...values: number[]) => {
    drawCalls += 1;
    draw(...values);
  };
}

function tell(kind: MessageInitShape<typeof UpdateSchema>["kind"]): void {
  game.apply([create(UpdateSchema, { kind })]);
}

// Each paces between two tiles.
function walk(now: number): void {
  for (const body of game.bodies.values()) {
    if (body.info.kind !== Creature_Kind.MONSTER || body.x !== body.goal.x) continue;
    const dx = body.goal.x % 2 === 0 ? 1 : -1;
    body.glideTo(
      { x: body.goal.x + dx, y: body.goal.y, z: body.goal.z },
      facingOf(dx, 0),
      now,
      STEP_MS + Number(body.id % 100n),
    );
  }
}

const nextFrame = () => new Promise<number>(requestAnimationFrame);

window.bench = {
  async enter(account, password, creatures, looks) {
    const session = new Session((await logIn({ account, password })).sessionKey, account);
    session.batches.on((updates) => game.apply(updates));
    void session.run();
    await art.refresh();
    while (!game.player) await nextFrame();
    const { x, y, z } = game.player.position;
    for (let at = 0; at < creatures; at += 1) {
      const position = { x: x - 6 + (at % 13), y: y - 5 + (Math.floor(at / 13) % 11), z };
      const outfit = {
        look: looks[at % looks.length],
        head: at % 133,
        body: (at * 7) % 133,
        legs: (at * 11) % 133,
      };
      const creature = {
        id: FIRST_ID + BigInt(at),
        kind: Creature_Kind.MONSTER,
        name: `Walker ${at}`,
        healthPercent: 1 + (at % 100),
      };
      tell({ case: "creature", value: { ...creature, position, outfit } });
    }
    do stage.draw(await nextFrame());
    while (art.pending > 0);
    return game.bodies.size;
  },

  async measure(isBatched, frames) {
    stage.things.hasStaticGround = isBatched;
    stage.draw(await nextFrame());
    const [calls, builds, times] = [drawCalls, stage.ground.builds, [] as number[]];
    for (let frame = 0; frame < frames; frame += 1) {
      const now = await nextFrame();
      walk(now);
      const start = performance.now();
      stage.draw(now);
      times.push(performance.now() - start);
      // Waits for the drawing itself, so that it does not share the processor with the next frame's script.
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    }
    return {
      drawCalls: (drawCalls - calls) / frames,
      scriptMs: times.reduce((sum, ms) => sum + ms) / frames,
      worstMs: Math.max(...times),
      sectorsBatched: stage.ground.builds - builds,
    };
  },
};
