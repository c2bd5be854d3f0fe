// The keyboard.
import { isTyping } from "../ui/dom";
import type { Bench, Tool } from "./bench";
import type { Pointer } from "./map/pointer";
import { tilesOf } from "./map/shapes";
import type { Viewport } from "./map/viewport";

export const TOOL_KEYS: Record<string, Tool> = {
  v: "select",
  b: "brush",
  r: "box",
  f: "fill",
  e: "erase",
  z: "zone",
  m: "spawn",
};

const PANS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const PAN_PIXELS = 64;

export async function save(bench: Bench): Promise<void> {
  const saving = bench.edit<{ files: string[] }>("save");
  setTimeout(() => bench.say("Saving…"));
  const files = (await saving)?.files;
  if (files) bench.say(files.length > 0 ? `Saved ${files.join(", ")}.` : "The pack has all of this already.");
}

export function deleteSelection(bench: Bench): void {
  const { area, thing } = bench;
  if (area.value) void bench.edit("erase", { tiles: tilesOf(area.value), how: "all" });
  else if (thing.value)
    void bench.edit("delete", { thing: thing.value }).then((done) => done && bench.select(undefined));
}

export function listenToKeys(bench: Bench, viewport: Viewport, pointer: Pointer): void {
  const withControl = (key: string, isShifted: boolean): (() => unknown) | undefined =>
    ({
      z: () => bench.edit(isShifted ? "redo" : "undo"),
      y: () => bench.edit("redo"),
      s: () => save(bench),
      c: getSelection()?.isCollapsed === false ? undefined : () => bench.copy(),
      x: async () => (await bench.copy(true)) && deleteSelection(bench),
      v: () => (bench.tool.value = "paste"),
    })[key.toLowerCase()];

  const alone = (key: string, isShifted: boolean): (() => unknown) | undefined => {
    const [pan, tool] = [PANS[key], TOOL_KEYS[key]];
    const pixels = PAN_PIXELS * (isShifted ? 5 : 1);
    if (pan) return () => viewport.pan(pan[0] * pixels, pan[1] * pixels);
    if (tool) return () => (bench.tool.value = tool);
    return {
      Escape: () => pointer.cancel(),
      Delete: () => deleteSelection(bench),
      PageUp: () => viewport.climb(-1),
      PageDown: () => viewport.climb(1),
      "+": () => viewport.zoomBy(1),
      "-": () => viewport.zoomBy(-1),
    }[key];
  };

  addEventListener("keydown", (event) => {
    const hasControl = event.ctrlKey || event.metaKey;
    const isSave = hasControl && event.key.toLowerCase() === "s";
    if (isTyping(event.target) && !isSave && event.key !== "Escape") return;
    // What is being typed counts first.
    if (isSave && event.target instanceof HTMLElement) event.target.blur();
    const act = hasControl ? withControl(event.key, event.shiftKey) : alone(event.key, event.shiftKey);
    if (!act || event.altKey) return;
    event.preventDefault();
    void act();
  });
}
