// A column of panels, of which one shows.
import { fill, h } from "../ui/dom";

export function tabs<Name extends string>(label: string, panels: Record<Name, HTMLElement>) {
  const row = h("div", { className: "choices", role: "tablist" });
  const names = Object.keys(panels) as Name[];
  const show = (chosen: Name | undefined) => {
    const tab = (name: Name) =>
      h("button", { role: "tab", ariaSelected: String(name === chosen), onclick: () => show(name) }, name);
    fill(row, ...names.map(tab));
    for (const name of names)
      Object.assign(panels[name], { role: "tabpanel", ariaLabel: name, hidden: name !== chosen });
  };
  show(names[0]);
  return {
    show,
    element: h("aside", { className: "side", ariaLabel: label }, row, ...names.map((name) => panels[name])),
  };
}

/** Runs `refresh` when the panel comes into sight, and then at that pace while it is. They never overlap. */
export function whileShown(panel: HTMLElement, everyMs: number, refresh: () => Promise<void>): () => void {
  let [isRunning, isWanted] = [false, false];
  const run = async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    while (isWanted && !panel.hidden && !document.hidden) {
      isWanted = false;
      await refresh().catch(() => undefined);
    }
    isRunning = false;
  };
  const soon = () => void run();
  new MutationObserver(soon).observe(panel, { attributeFilter: ["hidden"] });
  if (Number.isFinite(everyMs)) setInterval(soon, everyMs);
  return soon;
}
