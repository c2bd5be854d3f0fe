// How the world fares, and what can be done to it as a whole.
import { button, checkbox, field, form, h, submitButton, table } from "../ui/dom";
import { charts } from "./charts";
import { date, type Desk } from "./desk";
import { live, section } from "./live";
import { logLines } from "./records";

const SLOWEST = 12;
const ERRORS = 10;

function systems(desk: Desk): HTMLElement {
  return live(
    "Systems",
    () => desk.read("systems"),
    (all) => [
      table(
        ["system", "ms in all", "calls", "longest, ms", "errors"],
        all
          .filter(({ errors }, rank) => rank < SLOWEST || errors > 0)
          .map(({ name, seconds, calls, longest_seconds, errors }) => [
            name,
            (1000 * seconds).toFixed(1),
            calls.toLocaleString(),
            (1000 * longest_seconds).toFixed(2),
            h("span", errors > 0 ? "fault" : "", String(errors)),
          ]),
        "No system has run yet.",
      ),
    ],
  );
}

export function overview(desk: Desk): HTMLElement {
  const errors = async () => (await desk.read("log", { level: "error" })).slice(-ERRORS);
  return h(
    "div",
    "stack",
    charts(desk),
    h(
      "div",
      "columns",
      section("The slowest systems", systems(desk)),
      section(
        "Errors of scripts and the server",
        live("Errors", errors, (lines) => [logLines(lines, "None since the boot.")]),
      ),
    ),
  );
}

export function upkeep(desk: Desk): HTMLElement {
  const reason = h("input", { maxLength: 255 });
  const delay = h("input", { value: "5m", required: true });
  const kick = checkbox("Put players out too", false);
  const act =
    (name: string, body: () => object = () => ({})) =>
    () =>
      void desk.act(name, body());
  const shutDown = () => {
    if (confirm(`Shut the server down in ${delay.value}?`))
      void desk.act("shutdown", { in: delay.value, reason: reason.value });
  };
  const backups = live(
    "Backups",
    () => desk.read("backups"),
    (all) => [
      table(
        ["made", "MB", "file"],
        all.map(({ time, bytes, file }) => [date(time), (bytes / 1e6).toFixed(1), file]),
        "There is no backup yet.",
      ),
    ],
  );
  return h(
    "div",
    "columns",
    section(
      "The world",
      field("Reason, for players", reason),
      h(
        "div",
        "row",
        button(
          "Close to players",
          act("close", () => ({ reason: reason.value, kick: kick.input.checked })),
        ),
        kick.element,
        button("Open", act("open")),
      ),
      form(
        "row",
        shutDown,
        field("Shut down in", delay),
        submitButton("Shut down"),
        button(
          "Call off",
          act("shutdown", () => ({ cancel: true })),
        ),
      ),
      h("div", "row", button("Reload scripts and prefabs", act("reload"))),
    ),
    section("Backups", h("div", "row", button("Back up now", act("backup"))), backups),
  );
}
