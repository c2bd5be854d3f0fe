// The map: its canvas, the frames that draw it, and presses on it.
import type { Client } from "../client";
import { onPress, pointOf } from "../input/gestures";
import { move } from "../input/item_actions";
import { pick } from "../input/picking";
import { nameOf, pressOn, usualAction } from "../input/presses";
import type { Point } from "../render/camera";
import type { Stage } from "../render/stage";
import { h } from "../ui/dom";
import { speechBubbles } from "./bubbles";

const SOFTWARE_FRAME_MS = 48;

export function mapView(client: Client, stage: Stage): HTMLElement {
  const { game, hand, walker, desk, until } = client;
  const { canvas } = stage;
  const bubbles = speechBubbles(client, stage);
  const hint = h("div", "hint");
  const element = h("div", "map", canvas, bubbles.element, hint);
  canvas.ariaLabel = "The map";

  const pickAt = ({ x, y }: Point) => {
    const { left, top } = canvas.getBoundingClientRect();
    return pick(client, stage, { x: x - left, y: y - top });
  };

  onPress(canvas, (at) => {
    // That press only closes the menu.
    if (desk.hasMenu) return undefined;
    const { tile, creature, item } = pickAt(at);
    const up = tile.z - stage.camera.centre.z;
    const otherwise = {
      label: "Walk here",
      run: () => walker.walkTo({ x: tile.x + up, y: tile.y + up, z: tile.z - up }),
    };
    const subject = creature ?? item;
    return subject
      ? pressOn(client, subject, { otherwise, beneath: creature && item })
      : { tap: otherwise.run };
  });
  hand.receive(canvas, (load, at) =>
    move(client, load, { to: { case: "tile", value: { ...pickAt(at).tile } } }),
  );

  let pointer: Point | undefined;
  canvas.onpointermove = (event) => (pointer = event.pointerType === "mouse" ? pointOf(event) : undefined);
  canvas.onpointerleave = () => (pointer = undefined);
  const showPointed = () => {
    const picked = pointer && pickAt(pointer);
    const subject = picked?.creature ?? picked?.item;
    const action = subject && !hand.isAiming ? usualAction(client, subject) : undefined;
    const text = subject && action ? `${action.label} · ${nameOf(subject)}` : "";
    stage.pointed = action && !subject?.body ? subject?.position : picked?.tile;
    if (hint.textContent === text) return;
    hint.textContent = text;
    canvas.classList.toggle("actionable", text !== "");
  };

  let drawnAt = -Infinity;
  const draw = (now: number) => {
    drawnAt = now;
    showPointed();
    stage.draw(now);
    bubbles.place(now);
  };
  const frame = (now: number) => {
    if (until.aborted) return;
    requestAnimationFrame(frame);
    if (game.player && (!stage.isSoftware || now - drawnAt >= SOFTWARE_FRAME_MS)) draw(now);
  };
  requestAnimationFrame(frame);

  const sizes = new ResizeObserver(() => {
    stage.resize(element.clientWidth, element.clientHeight);
    draw(performance.now());
  });
  sizes.observe(element);
  until.addEventListener("abort", () => sizes.disconnect());
  stage.things.cues.on((detail) => dispatchEvent(new CustomEvent("tessera:signal", { detail })));
  return element;
}
