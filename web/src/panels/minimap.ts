// A map of what the player has been near, a pixel to a tile. A tap walks there.
import type { Client } from "../client";
import { onPress } from "../input/gestures";
import { DEEPEST, type Place, SURFACE } from "../model/places";
import { SECTOR, slownessOf } from "../model/terrain";
import { Creature_Kind } from "../protocol";
import { every } from "../signal";
import { h, iconButton } from "../ui/dom";
import { Charts } from "./charts";

const ZOOMS = [1, 2, 3, 4, 6, 8];
const REDRAW_MS = 150;
const DOTS: Record<Creature_Kind, string> = {
  [Creature_Kind.PLAYER]: "#b0d2fc",
  [Creature_Kind.MONSTER]: "#ff5a4a",
  [Creature_Kind.NPC]: "#f8dc58",
};

export function minimap(client: Client): HTMLElement {
  const { game, art, walker, until } = client;
  const charts = new Charts(client);
  const canvas = h("canvas", { ariaLabel: "Minimap" });
  const where = h("span", { className: "where", title: "Position" });
  let zoom = 3;
  let floorsUp = 0;
  let isStale = true;

  const middle = (): Place | undefined => {
    const here = game.player?.position;
    return here && { x: here.x, y: here.y, z: Math.min(Math.max(here.z - floorsUp, 0), DEEPEST) };
  };

  const draw = () => {
    const centre = middle();
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    if (!centre || !pen || !isStale || canvas.clientWidth === 0) return;
    isStale = false;
    const [width, height] = [(canvas.width = canvas.clientWidth), (canvas.height = canvas.clientHeight)];
    const size = ZOOMS[zoom] ?? 1;
    const left = (x: number) => Math.round(width / 2 - size / 2) + (x - centre.x) * size;
    const top = (y: number) => Math.round(height / 2 - size / 2) + (y - centre.y) * size;
    pen.imageSmoothingEnabled = false;
    // From an upper floor, the land shows dimly below.
    for (const z of centre.z < SURFACE ? [SURFACE, centre.z] : [centre.z]) {
      pen.globalAlpha = z === centre.z ? 1 : 0.4;
      for (let y = Math.max(centre.y - height / size / 2, 0) & ~15; top(y) < height; y += SECTOR) {
        for (let x = Math.max(centre.x - width / size / 2, 0) & ~15; left(x) < width; x += SECTOR) {
          const image = charts.at(x, y, z);
          if (image) pen.drawImage(image, left(x), top(y), SECTOR * size, SECTOR * size);
        }
      }
    }
    for (const body of game.bodies.values()) {
      if (body.position.z !== centre.z) continue;
      pen.beginPath();
      pen.arc(
        left(body.position.x) + size / 2,
        top(body.position.y) + size / 2,
        body === game.player ? 3.5 : 2.5,
        0,
        7,
      );
      pen.fillStyle = body === game.player ? "#fff" : DOTS[body.info.kind];
      pen.fill();
      pen.stroke();
    }
  };

  const change = (act: () => void) => () => {
    act();
    const centre = middle();
    const text = centre ? `${centre.x}, ${centre.y}, ${centre.z}` : "";
    if (where.textContent !== text) where.textContent = text;
    isStale = true;
  };
  const refresh = change(() => undefined);
  const zoomBy = (steps: number) =>
    change(() => (zoom = Math.min(Math.max(zoom + steps, 0), ZOOMS.length - 1)));
  const climb = (floors: number) =>
    change(() => (floorsUp = (game.player?.position.z ?? 0) - (middle()?.z ?? 0) + floors));
  game.on("creatureMoved", ({ id }) => (floorsUp = id === game.player?.id ? 0 : floorsUp));
  game.watch(["chunk", "tile", "creature", "creatureMoved", "creatureGone"], refresh);
  art.changed.on(refresh);
  new ResizeObserver(refresh).observe(canvas);
  every(REDRAW_MS, draw, until);

  canvas.addEventListener("wheel", ({ deltaY }) => zoomBy(-Math.sign(deltaY))(), { passive: true });
  onPress(canvas, (at) => ({
    tap() {
      const centre = middle();
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const tiles = (pixels: number) => Math.round(pixels / (ZOOMS[zoom] ?? 1));
      if (!centre) return;
      const goal = {
        x: centre.x + tiles(at.x - left - width / 2),
        y: centre.y + tiles(at.y - top - height / 2),
        z: centre.z,
      };
      walker.approach(goal, slownessOf(game.terrain.recall(goal)) === undefined ? 2 : 0);
    },
  }));

  const tools = [
    iconButton("plus", "Zoom in", zoomBy(1)),
    iconButton("minus", "Zoom out", zoomBy(-1)),
    iconButton("up", "Floor above", climb(1)),
    iconButton("down", "Floor below", climb(-1)),
  ];
  return h("section", "panel minimap", canvas, h("div", "tools", ...tools), where);
}
