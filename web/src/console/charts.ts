// The load of the last quarter of an hour.
import { h } from "../ui/dom";
import { clock, type Desk, type Sample } from "./desk";
import { live } from "./live";

const SVG = "http://www.w3.org/2000/svg";

const CHARTS: [title: string, unit: string, least: number, of: (sample: Sample) => number][] = [
  ["Players", "", 5, (sample) => sample.players],
  ["Loop busy", " %", 10, (sample) => 100 * sample.busy],
  ["Longest turn", " ms", 10, (sample) => 1000 * sample.longest_turn_seconds],
  ["Journal lag", " ms", 100, (sample) => 1000 * sample.journal_lag_seconds],
  ["Sent", " kB/s", 10, (sample) => sample.bytes_out / 1000],
  ["Received", " kB/s", 10, (sample) => sample.bytes_in / 1000],
];

function shape(tag: string, attributes: Record<string, string>, ...children: Element[]): Element {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** 1, 2 or 5 times a power of ten. */
function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 2, 5].find((factor) => factor * power >= value) ?? 10);
}

function chart(samples: Sample[], [title, unit, least, of]: (typeof CHARTS)[number]): HTMLElement {
  const [values, times] = [samples.map(of), samples.map(({ time }) => Date.parse(time))];
  const top = roundUp(Math.max(least, ...values));
  const [first = 0, last = 0] = [times[0], times.at(-1)];
  const x = (index: number) => (100 * ((times[index] ?? 0) - first)) / Math.max(last - first, 1);
  const points = values
    .map((value, index) => `${x(index).toFixed(2)},${(100 - (100 * value) / top).toFixed(1)}`)
    .join(" ");
  const now = (values.at(-1) ?? 0).toLocaleString([], { maximumFractionDigits: 1 }) + unit;
  return h(
    "figure",
    "card",
    h("figcaption", "row", h("h2", "grow", title), h("b", "", now)),
    h("span", "quiet", top.toLocaleString() + unit),
    shape(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": `${title}: ${now}` },
      shape("polygon", { points: `0,100 ${points} 100,100` }),
      shape("polyline", { points }),
    ),
    h("p", "row quiet", h("span", "grow", samples[0] && clock(samples[0].time)), "now"),
  );
}

export function charts(desk: Desk): HTMLElement {
  const draw = (samples: Sample[]) => [h("div", "charts", ...CHARTS.map((each) => chart(samples, each)))];
  return live("Load", () => desk.read("load"), draw);
}
