// The log, and the audit.
import { field, fill, form, h, searchInput, submitButton } from "../ui/dom";
import { clock, type Desk, type LogLine, messageOf } from "./desk";
import { live, section } from "./live";

const LOG_LINES_MAX = 500;

function menu(options: Record<string, string>): HTMLSelectElement {
  return h("select", "", ...Object.entries(options).map(([value, label]) => h("option", { value }, label)));
}

/** The newest first. */
export function logLines(lines: LogLine[], empty: string): HTMLElement {
  if (lines.length === 0) return h("p", "empty", empty);
  return h(
    "div",
    "lines",
    ...lines.toReversed().map(({ time, level, text }) => h("p", level, `${clock(time)} ${level} ${text}`)),
  );
}

export function log(desk: Desk): HTMLElement {
  const level = menu({ debug: "all", warning: "warnings and errors", error: "errors" });
  const filter = searchInput(() => undefined);
  const read = async () =>
    (await desk.read("log", { level: level.value }))
      .filter(({ text }) => text.toLowerCase().includes(filter.value.toLowerCase()))
      .slice(-LOG_LINES_MAX);
  const lines = live("Lines", read, (all) => [logLines(all, "No such line.")]);
  return section("The log", h("div", "row", field("Level", level), field("With the words", filter)), lines);
}

export function audit(desk: Desk): HTMLElement {
  const of = menu({ admins: "administrators", character: "a character", item: "an item", tile: "a tile" });
  const subject = h("input", { placeholder: "Ann, #12 or 100,100,7", disabled: true, required: true });
  const [since, text] = [h("input", { placeholder: "2h ago" }), h("input")];
  const found = h("div", { className: "lines", role: "region", ariaLabel: "Found" });
  of.onchange = () => (subject.disabled = of.value === "admins");
  const search = async () => {
    try {
      const asked = { of: of.value, subject: subject.value, since: since.value, text: text.value };
      const { lines, has_more } = await desk.read("audit", asked);
      const end = has_more
        ? "There are older ones. Narrow the search."
        : lines.length === 0 && "The journal has nothing on that.";
      fill(found, ...lines.map((line) => h("p", "", line)), end && h("p", "empty", end));
    } catch (error) {
      fill(found, h("p", "fault", messageOf(error)));
    }
  };
  const fields = [
    field("Of", of),
    field("Which", subject),
    field("Since", since),
    field("With the words", text),
  ];
  return section(
    "The audit",
    form("row", () => void search(), ...fields, submitButton("Search")),
    found,
  );
}
