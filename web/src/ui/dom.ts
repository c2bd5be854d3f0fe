// Builds elements. A string is always text, never markup.
import { icon, type IconName } from "./icons";

export type Child = Node | string | false | undefined;

type Properties<Element> = Partial<Omit<Element, "style" | "innerHTML" | "outerHTML">>;

/** `classes` is separated by spaces. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  classes: string | (Properties<HTMLElementTagNameMap[Tag]> & { className?: string }) = "",
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (typeof classes !== "string") Object.assign(element, classes);
  else if (classes) element.className = classes;
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function button(label: Child, onclick: () => void, className = ""): HTMLButtonElement {
  return h("button", { type: "button", className, onclick }, label);
}

export function submitButton(label: string): HTMLButtonElement {
  return h("button", "primary", label);
}

export function iconButton(name: IconName, title: string, onclick: () => void): HTMLButtonElement {
  return h(
    "button",
    { type: "button", className: "icon-button", title, ariaLabel: title, onclick },
    icon(name),
  );
}

export function pressed<Element extends HTMLElement>(element: Element, isPressed: boolean): Element {
  element.ariaPressed = String(isPressed);
  return element;
}

export function form(className: string, submit: () => void, ...children: Child[]): HTMLFormElement {
  const onsubmit = (event: Event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { className, onsubmit }, ...children);
}

export function field(label: string, input: HTMLElement): HTMLLabelElement {
  return h("label", "field", h("span", "", label), input);
}

export function checkbox(label: string, checked: boolean, change?: (checked: boolean) => void) {
  const input = h("input", { type: "checkbox", checked, onchange: () => change?.(input.checked) });
  return { input, element: h("label", "check", input, label) };
}

export function numberInput(value: number, min: number, max: number): HTMLInputElement {
  return h("input", {
    type: "number",
    required: true,
    min: String(min),
    max: String(max),
    value: String(value),
  });
}

export function searchInput(oninput: () => void): HTMLInputElement {
  return h("input", { type: "search", placeholder: "Search", ariaLabel: "Search", oninput });
}

/** A row of buttons of which one is chosen. */
export function choices<Value>(
  options: readonly (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
): HTMLElement {
  const row = h("div", "choices");
  const show = (current: Value) => {
    const pick = (value: Value) => () => {
      show(value);
      choose(value);
    };
    fill(row, ...options.map(([value, label]) => pressed(button(label, pick(value)), value === current)));
  };
  show(chosen);
  return row;
}

export function meter(className: string, share: number, label = ""): HTMLElement {
  const level = h("div", "level");
  level.style.width = `${Math.min(Math.max(share || 0, 0), 1) * 100}%`;
  return h("div", `meter ${className}`, level, label && h("span", "", label));
}

export function table(headings: readonly string[], rows: readonly Child[][], empty: string): HTMLElement {
  if (rows.length === 0) return h("p", "empty", empty);
  const row = (tag: "th" | "td", cells: readonly Child[]) =>
    h("tr", "", ...cells.map((cell) => h(tag, "", cell)));
  return h("table", "", row("th", headings), ...rows.map((cells) => row("td", cells)));
}

export function isTyping(target: EventTarget | null): boolean {
  return target instanceof HTMLElement && target.matches("input:not([type=checkbox]), textarea, select");
}
