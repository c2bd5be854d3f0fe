// A tree of what is in view: by kind, by prefab, and then by what each thing holds or is made of.
import { fill, h } from "../../ui/dom";
import { type Summary, titleOf } from "../api";
import type { Bench } from "../bench";
import type { Viewport } from "../map/viewport";
import { thingRow } from "./rows";
import { whileShown } from "../../admin/tabs";

const KINDS = {
  creature: "Creatures",
  group: "Groups",
  item: "Items",
  fixture: "Fixtures",
  wall: "Walls and doors",
  zone: "Zones and markers",
  other: "Others",
  border: "Borders",
  ground: "Grounds",
};
const REACH_MAX = 120;

interface Kin {
  count: number;
  things: Summary[];
}

export function outline(bench: Bench, viewport: Viewport): HTMLElement {
  const panel = h("div", "panel tree scroll");
  const open = new Set(["creature", "group", "item"]);
  let shown = "";

  const branch = (
    key: string,
    label: HTMLElement | string,
    children: () => HTMLElement[] | Promise<HTMLElement[]>,
  ) => {
    const inner = h("div", "branch");
    const element = h("details", { open: open.has(key) }, h("summary", "", label), inner);
    element.ontoggle = async () => {
      open[element.open ? "add" : "delete"](key);
      if (element.open) fill(inner, ...(await children()));
    };
    return element;
  };
  const leaf = (summary: Summary): HTMLElement => {
    if (!summary.has_members) return thingRow(bench, summary);
    return branch(summary.thing?.$ ?? "", thingRow(bench, summary), async () => {
      const inside = await bench.read<{ members?: Summary[] }>("inspect", { thing: summary.thing });
      return (inside?.members ?? []).map(leaf);
    });
  };
  const ofPrefab = ({ count, things }: Kin): HTMLElement[] => {
    const [first] = things;
    if (!first || count === 1 || first.kind === "creature") return things.map(leaf);
    const rest = count > things.length ? [h("p", "quiet", `and ${count - things.length} more`)] : [];
    return [
      branch(`prefab ${first.prefab}`, `${titleOf(first)} × ${count}`, () => [...things.map(leaf), ...rest]),
    ];
  };

  whileShown(panel, 1000, async () => {
    if (panel.matches(":hover") && shown) return;
    const [x, y, z] = viewport.tile;
    const { columns, rows } = viewport.camera.view;
    const [across = 0, down = 0] = [columns, rows].map((tiles) => Math.min(Math.ceil(tiles / 2), REACH_MAX));
    const all = await bench.ask<Kin[]>("outline", {
      from: [Math.max(x - across, 0), Math.max(y - down, 0), z],
      to: [Math.min(x + across, 65534), Math.min(y + down, 65534), z],
    });
    if (shown === JSON.stringify(all)) return;
    shown = JSON.stringify(all);
    const kinds = Object.entries(KINDS).flatMap(([kind, title]) => {
      const kin = all.filter(({ things }) => things[0]?.kind === kind);
      const count = kin.reduce((sum, each) => sum + each.count, 0);
      return count > 0 ? branch(kind, `${title} (${count})`, () => kin.flatMap(ofPrefab)) : [];
    });
    fill(panel, ...kinds, kinds.length === 0 && h("p", "empty", "There is nothing in view on this floor."));
  });
  return panel;
}
