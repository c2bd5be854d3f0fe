// A thing as a line of a list.
import { button, type Child, h } from "../../ui/dom";
import { type Summary, titleOf } from "../api";
import type { Bench } from "../bench";

export function row(
  bench: Bench,
  summary: Summary,
  onclick: () => void,
  note: Child = summary.at?.join(", "),
) {
  const element = button(bench.picture(summary), onclick, "thing");
  element.append(h("span", "grow", titleOf(summary)), h("span", "quiet", note));
  return element;
}

/** A click selects it, or gives it to the field that waits for one. With `travels`, the view goes there. */
export function thingRow(bench: Bench, summary: Summary, travels = false): HTMLElement {
  const { thing, at } = summary;
  return row(bench, summary, () => {
    const { picking } = bench;
    if (picking && at) {
      bench.pick(undefined);
      return picking.take({ x: at[0], y: at[1], z: at[2] }, thing ?? undefined);
    }
    if (travels && at) bench.wantsPlace.emit(at);
    bench.select(thing ?? undefined);
  });
}
