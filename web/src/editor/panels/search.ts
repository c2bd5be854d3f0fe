// Finds things anywhere on the map, the nearest first.
import { fill, form, h, searchInput, submitButton } from "../../ui/dom";
import type { Summary } from "../api";
import type { Bench } from "../bench";
import type { Viewport } from "../map/viewport";
import { thingRow } from "./rows";

export function search(bench: Bench, viewport: Viewport): HTMLElement {
  const query = Object.assign(
    searchInput(() => undefined),
    { required: true },
  );
  const results = h(
    "div",
    "scroll grow",
    h("p", "empty", "By name, prefab or attribute: lamp, container, action: 1000."),
  );
  const find = async () => {
    const found = await bench.read<{ things: Summary[]; has_more: boolean }>("search", {
      query: query.value,
      near: viewport.tile,
    });
    if (!found) return;
    fill(
      results,
      ...found.things.map((thing) => thingRow(bench, thing, true)),
      found.things.length === 0 && h("p", "empty", "Nothing on the map is like that."),
      found.has_more && h("p", "empty", "There are more, further away."),
    );
  };
  return h(
    "div",
    "panel",
    form("row", () => void find(), query, submitButton("Find")),
    results,
  );
}
