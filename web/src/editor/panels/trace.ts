// Each event that concerns a thing or a tile, with the effects that it reached.
import { button, checkbox, fill, h, searchInput } from "../../ui/dom";
import { type Fields, isHandle, type Json, type Summary, titleOf } from "../api";
import type { Bench } from "../bench";

const POLL_MS = 300;
const EVENTS_MAX = 300;

interface Step {
  time: number;
  input: number;
  depth: number;
  event: string;
  fields: Json;
  system: string;
  stage: string;
  outcome: "passed" | "done" | "refused";
  reason: string | null;
  commands: Fields[];
  nanoseconds: number;
}

function inWords(value: Json, names: readonly Summary[]): string {
  if (isHandle(value)) {
    const named = names.find(({ thing }) => thing?.$ === value.$);
    return named ? titleOf(named) : "something gone";
  }
  if (Array.isArray(value)) return `[${value.map((item) => inWords(item, names)).join(", ")}]`;
  if (typeof value !== "object" || value === null) return String(value);
  const given = Object.entries(value).filter(([, item]) => item !== null && item !== "");
  return `{${given.map(([key, item]) => `${key}: ${inWords(item, names)}`).join(", ")}}`;
}

function effectOf(step: Step, names: readonly Summary[]): HTMLElement {
  const told =
    step.outcome === "refused"
      ? `refused${step.reason ? `: ${step.reason}` : ""}`
      : step.outcome === "passed"
        ? "passed"
        : "";
  const isIdle = step.outcome !== "refused" && step.commands.length === 0;
  return h(
    "li",
    isIdle ? "idle" : step.outcome === "refused" ? "refused" : "",
    h(
      "div",
      "row",
      h("span", "grow", `${step.stage} ${step.system} `, h("i", "", told)),
      h("span", "quiet", `${(step.nanoseconds / 1000).toFixed(1)} µs`),
    ),
    ...step.commands.map(({ command = "", ...fields }) =>
      h("div", "command", `${inWords(command, names)} ${inWords(fields, names).slice(1, -1)}`),
    ),
  );
}

export function trace(bench: Bench): HTMLElement {
  const title = h("span", "grow", "Nothing is being traced.");
  const log = h("div", { className: "trace scroll grow", role: "log" });
  let subject: object | undefined;
  let isAsking = false;

  const sift = () => {
    const words = filter.value.toLowerCase();
    for (const event of log.querySelectorAll("section"))
      event.hidden = !event.textContent.toLowerCase().includes(words);
  };
  const filter = Object.assign(searchInput(sift), { placeholder: "Filter", ariaLabel: "Filter" });
  const idle = checkbox("Effects that did nothing", true, (shown) =>
    log.classList.toggle("busy-only", !shown),
  );

  const show = (steps: readonly Step[], names: readonly Summary[]) => {
    const follows = log.scrollTop + log.clientHeight >= log.scrollHeight - 20;
    let [last, list] = ["", h("ul")];
    for (const step of steps) {
      const key = JSON.stringify([step.input, step.depth, step.event, step.fields]);
      if (key !== last) {
        const head = h("p", "", h("b", "", step.event), ` ${inWords(step.fields ?? {}, names).slice(1, -1)}`);
        const event = h(
          "section",
          { title: new Date(step.time).toLocaleTimeString() },
          head,
          (list = h("ul")),
        );
        event.style.marginLeft = `${Math.min(step.depth, 6) * 10}px`;
        log.append(event);
      }
      last = key;
      list.append(effectOf(step, names));
    }
    while (log.childElementCount > EVENTS_MAX) log.firstElementChild?.remove();
    sift();
    if (follows) log.scrollTop = log.scrollHeight;
  };

  const poll = async () => {
    if (!subject || isAsking) return;
    isAsking = true;
    const answer = await bench.read<{ steps: Step[]; names: Summary[]; dropped: number }>("trace", subject);
    isAsking = false;
    if (!answer) return stop();
    if (answer.dropped > 0)
      log.append(h("p", "empty", `${answer.dropped} effects came too fast to be shown.`));
    if (answer.steps.length > 0) show(answer.steps, answer.names);
  };
  const stop = () => {
    subject = undefined;
    title.textContent = "Nothing is being traced.";
  };
  const pick = (isOfTile: boolean) => () =>
    bench.pick({
      prompt: `Click the ${isOfTile ? "tile" : "player or thing"} to trace.`,
      take: ({ x, y, z }, thing) =>
        bench.wantsTrace.emit(
          thing && !isOfTile
            ? { label: `what was at ${x}, ${y}, ${z}`, subject: { thing } }
            : { label: `the tile ${x}, ${y}, ${z}`, subject: { at: [x, y, z] } },
        ),
    });

  bench.wantsTrace.on((wanted) => {
    subject = wanted.subject;
    fill(log);
    void poll().then(() => (title.textContent = subject ? `Tracing ${wanted.label}.` : title.textContent));
  });
  setInterval(() => void poll(), POLL_MS);
  return h(
    "div",
    "panel",
    h("div", "row", button("Pick a player", pick(false)), button("Pick a tile", pick(true))),
    h(
      "div",
      "row",
      title,
      button("Stop", stop),
      button("Clear", () => fill(log)),
    ),
    h("div", "row", filter, idle.element),
    log,
  );
}
