// Lines from the server that show over the map for a moment, and the prompt to aim.
import type { Client } from "../client";
import { Notice_Kind } from "../protocol";
import { button, fill, h } from "../ui/dom";

const SHOWN_MAX = 3;

const CLASSES: Partial<Record<Notice_Kind, string>> = {
  [Notice_Kind.EVENT]: "event",
  [Notice_Kind.GREETING]: "event",
  [Notice_Kind.WARNING]: "warning",
  [Notice_Kind.FAILURE]: "failure",
  [Notice_Kind.LOOK]: "look",
  [Notice_Kind.LOOT]: "loot",
};

export function noticeClass(kind: Notice_Kind): string {
  return CLASSES[kind] ?? "status";
}

export function notices({ game, hand }: Client): HTMLElement {
  const lines = h("div", { className: "lines", role: "status" });
  const prompt = h("div", "prompt");
  game.on("notice", ({ text, kind }) => {
    if (kind === Notice_Kind.STATUS) return;
    const className = noticeClass(kind);
    if (kind === Notice_Kind.FAILURE || kind === Notice_Kind.LOOK)
      lines.querySelector(`.${className}`)?.remove();
    const line = lines.appendChild(h("p", className, text));
    if (lines.childElementCount > SHOWN_MAX) lines.firstElementChild?.remove();
    setTimeout(() => line.remove(), Math.min(2000 + 55 * text.length, 12_000));
  });
  hand.prompt.on((text) => {
    fill(prompt, text, text !== undefined && button("Cancel", () => hand.choose()));
    prompt.closest(".play")?.classList.toggle("aiming", text !== undefined);
  });
  return h("div", "notices", prompt, lines);
}
