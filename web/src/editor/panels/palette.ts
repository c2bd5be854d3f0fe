// The pack's prefabs, with their pictures.
import { button, fill, h, pressed, searchInput } from "../../ui/dom";
import { type Summary, titleOf } from "../api";
import type { Bench } from "../bench";
import { whileShown } from "../../admin/tabs";

const KINDS = ["ground", "border", "wall", "fixture", "item", "creature", "group", "zone", "other"];

export function palette(bench: Bench): HTMLElement {
  const query = searchInput(() => refresh());
  const kind = h(
    "select",
    { ariaLabel: "Kind", onchange: () => refresh() },
    h("option", { value: "" }, "all kinds"),
    ...KINDS.map((name) => h("option", "", name)),
  );
  const grid = h("div", "palette scroll grow");
  const inHand = h("div", "row");
  const panel = h("div", "panel", h("div", "row", query, kind), grid, inHand);

  const take = ({ prefab, kind }: Summary) => {
    const tool = bench.tool.value;
    const isKept = tool === "box" || (tool === "fill" && kind === "ground");
    bench.prefab.value = prefab;
    bench.tool.value = kind === "creature" ? "spawn" : isKept ? tool : "brush";
  };
  const tile = (summary: Summary) => {
    const element = button(bench.picture(summary), () => take(summary));
    element.append(
      h("span", "", summary.prefab.startsWith("item ") ? summary.name || summary.prefab : summary.prefab),
    );
    element.ondblclick = () => bench.wantsPrefab.emit(summary.prefab);
    Object.assign(element, { title: titleOf(summary), ariaLabel: summary.prefab });
    return pressed(element, summary.prefab === bench.prefab.value);
  };
  const page = async (from: number): Promise<HTMLElement[]> => {
    const body = { query: query.value, kind: kind.value, from };
    const { prefabs, count } = await bench.ask<{ prefabs: Summary[]; count: number }>("prefabs", body);
    const shown = from + prefabs.length;
    const more = button(
      `${count - shown} more`,
      () => void page(shown).then((next) => more.replaceWith(...next)),
      "wide",
    );
    if (count === 0) return [h("p", "empty wide", "No prefab is called that, or has that attribute.")];
    return [...prefabs.map(tile), ...(shown < count ? [more] : [])];
  };
  const refresh = whileShown(panel, Infinity, async () => fill(grid, ...(await page(0))));

  let reload = -1;
  bench.status.watch((status) => {
    if (reload !== status.reload) refresh();
    reload = status.reload;
  });
  bench.prefab.watch((prefab) => {
    for (const each of grid.querySelectorAll("button")) pressed(each, each.ariaLabel === prefab);
    fill(
      inHand,
      h("span", "grow", prefab || "Choose one to place."),
      button(prefab ? "Edit prefab" : "New prefab", () => bench.wantsPrefab.emit(prefab)),
    );
  });
  return panel;
}
