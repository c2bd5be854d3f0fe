// The controls, and reports to the world's staff.
import type { Client } from "../client";
import { Report_Kind } from "../protocol";
import { button, field, form, h, submitButton } from "../ui/dom";

const CONTROLS = [
  ["Click or tap", "Walk there, attack, talk, open, take or use"],
  ["Right click or hold", "All that can be done with a thing"],
  ["Shift + click", "Look"],
  ["Drag", "Move an item; with Shift, part of a pile"],
  ["W A S D or arrows", "Walk; with Shift, turn"],
  ["Q E Z C", "Walk diagonally"],
  ["Space", "Attack the next monster"],
  ["1 to 0", "Hotkeys: drag an item or a spell onto one"],
  ["Enter", "Chat"],
  ["Esc", "Close a window, or stop"],
] as const;

export function openReport({ desk, game }: Client, kind: Report_Kind, about = ""): void {
  const text = h("textarea", { required: true, maxLength: 500, rows: 5 });
  const send = () => {
    if (game.ask("report", { kind, about, text: text.value })) pane.close();
  };
  const title = about ? `Report ${about}` : "Report a bug";
  const content = form(
    "stack",
    send,
    field("What happened?", text),
    h("footer", "", submitButton("Send to the staff")),
  );
  const pane = desk.open("report", { title, className: "text" }, content);
  text.focus();
}

export function openHelp(client: Client): void {
  client.desk.open(
    "help",
    { title: "Controls", className: "help" },
    h("dl", "", ...CONTROLS.flatMap(([keys, effect]) => [h("dt", "", keys), h("dd", "", effect)])),
    h(
      "footer",
      "",
      button("Report a bug…", () => openReport(client, Report_Kind.BUG)),
    ),
  );
}
