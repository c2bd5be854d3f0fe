// What is written on a thing, a house's lists, and the questions that scripts ask.
import type { Client } from "../client";
import { showcase } from "../panels/slot";
import type { Dialog, HouseList, TextWindow } from "../protocol";
import { button, fill, form, h, pressed, submitButton } from "../ui/dom";
import { capitalised, date } from "../ui/wording";

const HOUSE_LIST_CHARACTERS_MAX = 8000;
const DIALOGS_MAX = 8;

function editor(value: string, maxLength: number, save: (text: string) => void): HTMLElement {
  const area = h("textarea", { className: "paper", value, maxLength, rows: 10, ariaLabel: "Text" });
  return form("stack", () => save(area.value), area, h("footer", "", submitButton("Save")));
}

export function showText(client: Client, { item, text, writer, writtenAtMs, lengthMax }: TextWindow): void {
  const { desk, game } = client;
  const name = capitalised(game.terrain.type(item?.type ?? 0)?.name ?? "") || "Text";
  const save = (written: string) => {
    if (game.ask("writeText", { item: item?.id, text: written })) pane.close();
  };
  const origin = [writer && `by ${writer}`, writtenAtMs && `on ${date(writtenAtMs)}`]
    .filter(Boolean)
    .join(" ");
  const pane = desk.open(
    "text",
    { title: name, className: "text" },
    h(
      "div",
      "row",
      showcase(client, item),
      h("p", "quiet", origin ? `Written ${origin}.` : lengthMax > 0 ? "You can write on it." : "You read:"),
    ),
    lengthMax > 0
      ? editor(text, lengthMax, save)
      : h("p", "paper scroll", text || "Nothing is written on it."),
  );
}

export function showHouseList({ desk, game }: Client, { number, text }: HouseList): void {
  const save = (written: string) => {
    if (game.ask("writeHouseList", { number, text: written })) pane.close();
  };
  const hint = h("p", "quiet", "A name on each line.");
  const pane = desk.open(
    "house list",
    { title: "House list", className: "text" },
    hint,
    editor(text, HOUSE_LIST_CHARACTERS_MAX, save),
  );
}

/** Shows each dialog that comes from now on. */
export function showDialogs({ desk, game }: Client): void {
  const open: string[] = [];
  game.on("dialog", (dialog: Dialog) => {
    const id = `dialog ${dialog.number}`;
    let choice = dialog.choices.length > 0 ? 1 : 0;
    const send = (pressedButton: number) =>
      game.ask("answerDialog", { number: dialog.number, button: pressedButton, choice });
    const answer = (pressedButton: number) => () => {
      if (send(pressedButton)) pane.close();
    };
    const list = h("div", "list picks scroll");
    const choose = (chosen: number) => {
      choice = chosen;
      fill(
        list,
        ...dialog.choices.map((label, at) =>
          pressed(
            button(label, () => choose(at + 1)),
            at + 1 === chosen,
          ),
        ),
      );
    };
    choose(choice);
    const buttons = dialog.buttons.map((label, at) =>
      button(label, answer(at + 1), at + 1 === dialog.enterButton ? "primary" : ""),
    );
    const pane = desk.open(
      id,
      {
        title: dialog.title,
        className: "dialog",
        onDismiss: () => {
          if (dialog.escapeButton > 0) send(dialog.escapeButton);
        },
      },
      h("p", "lines", dialog.text),
      choice > 0 && list,
      h("footer", "", ...buttons),
    );
    buttons[dialog.enterButton - 1]?.focus();
    if (open.push(id) > DIALOGS_MAX) desk.close(open.shift() ?? id);
    if (dialog.durationMs > 0) setTimeout(pane.close, Math.min(Number(dialog.durationMs), 2 ** 31 - 1));
    game.on(
      "creatureMoved",
      ({ id: moved }) => {
        if (moved === game.player?.id) pane.close();
      },
      pane.until,
    );
  });
}
