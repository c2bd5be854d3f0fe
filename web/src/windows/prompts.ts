// Small windows that ask for one thing.
import type { Client } from "../client";
import type { Thing } from "../model/terrain";
import { field, form, h, numberInput, submitButton } from "../ui/dom";
import { capitalised } from "../ui/wording";

/** A number to type, and a slider that goes with it. */
export function countInput(value: number, max: number, change: () => void = () => undefined) {
  const input = Object.assign(numberInput(value, 1, max), { ariaLabel: "Amount" });
  const slider = h("input", {
    type: "range",
    min: "1",
    max: String(max),
    value: String(value),
    ariaHidden: "true",
    tabIndex: -1,
  });
  const follow = (leader: HTMLInputElement, follower: HTMLInputElement) => () => {
    follower.value = leader.value;
    change();
  };
  slider.oninput = follow(slider, input);
  input.oninput = follow(input, slider);
  const set = (count: number) => (input.value = slider.value = String(count));
  return { input, set, element: h("div", "count-input", slider, input) };
}

export function askCount(
  { desk, pictures }: Client,
  { type, item }: Thing,
  max: number,
  answer: (count: number) => void,
): void {
  const count = countInput(Math.ceil(max / 2), max);
  const submit = () => {
    pane.close();
    answer(count.input.valueAsNumber);
  };
  const content = form(
    "row",
    submit,
    h("div", "slot", pictures.item(type.look, item)),
    count.element,
    submitButton("Move"),
  );
  const pane = desk.open("prompt", { title: capitalised(type.name), className: "prompt-window" }, content);
  count.input.select();
}

export function askText(
  { desk }: Client,
  { title, label, value = "" }: { title: string; label: string; value?: string },
  answer: (text: string) => void,
): void {
  const input = h("input", { value, required: true, maxLength: 255 });
  const submit = () => {
    pane.close();
    answer(input.value.trim());
  };
  const pane = desk.open(
    "prompt",
    { title, className: "prompt-window" },
    form("row", submit, field(label, input), submitButton("OK")),
  );
  input.focus();
}
