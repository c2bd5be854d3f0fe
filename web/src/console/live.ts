// A part of the page that follows the server for as long as it is in sight.
import { type Child, fill, h } from "../ui/dom";

const PACE_MS = 1000;

/** It is drawn again only when its data changes, so that a selection or a click in it lasts. */
export function live<Data>(
  label: string,
  read: () => Promise<Data>,
  draw: (data: Data) => Child[],
): HTMLElement {
  const element = h("div", { role: "region", ariaLabel: label });
  let [drawn, isReading, isPressed] = ["", false, false];
  const refresh = async () => {
    if (isReading || document.hidden || !element.checkVisibility()) return;
    isReading = true;
    const data = await read().catch(() => undefined);
    isReading = false;
    const selection = getSelection();
    const isInUse = isPressed || (selection?.isCollapsed === false && element.contains(selection.anchorNode));
    if (data === undefined || isInUse || drawn === (drawn = JSON.stringify(data))) return;
    fill(element, ...draw(data));
  };
  element.onpointerdown = () => (isPressed = true);
  addEventListener("pointerup", () => (isPressed = false));
  new IntersectionObserver(() => void refresh()).observe(element);
  setInterval(() => void refresh(), PACE_MS);
  return element;
}

export function section(title: string, ...children: Child[]): HTMLElement {
  return h("section", "card stack", h("h2", "", title), ...children);
}
