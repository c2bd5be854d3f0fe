// The attributes of a thing or a prefab, with what is its own told apart from what it inherits.
import { button, h, iconButton } from "../../ui/dom";
import type { AttributeState, AttributeType, Json } from "../api";
import { fieldInput, type Setting, textInput } from "./fields";

export interface Touch {
  how: "set" | "add" | "remove" | "revert";
  attribute: string;
  field?: string;
  value?: Json;
}

interface Form extends Setting {
  readonly touch: (touch: Touch) => void;
  /** The attributes that play has made other than the map has them. */
  readonly played?: readonly string[];
}

function section(form: Form, type: AttributeType, { name: attribute, fields, is_own, own }: AttributeState) {
  const { touch } = form;
  const isPlayed = form.played?.includes(attribute) === true;
  const head = h(
    "header",
    { title: type.help },
    h(
      "span",
      "grow",
      attribute,
      isPlayed && h("i", "quiet", " changed in play"),
      !fields && h("i", "quiet", " removed"),
    ),
    (is_own || isPlayed) &&
      iconButton("turn", `Revert ${attribute}`, () => touch({ how: "revert", attribute })),
    fields
      ? iconButton("close", `Remove ${attribute}`, () => touch({ how: "remove", attribute }))
      : undefined,
  );
  const lines = (fields ? type.shape.parts : []).map((shape) => {
    const { name: field } = shape;
    const label = `${attribute}.${field}`;
    const isOwn = own.includes(field);
    const isWide = ["list", "map", "record"].includes(shape.kind);
    return h(
      "div",
      {
        className: `line${isOwn ? " own" : ""}${isWide ? " wide" : ""}`,
        title: type.field_help[field] ?? "",
      },
      h("span", "", field),
      fieldInput(form, shape, fields?.[field] ?? null, label, (value) =>
        touch({ how: "set", attribute, field, value }),
      ),
      isOwn && iconButton("turn", `Revert ${label}`, () => touch({ how: "revert", attribute, field })),
    );
  });
  return h(
    "section",
    { className: `attribute${is_own ? " own" : ""}`, ariaLabel: attribute },
    head,
    ...lines,
  );
}

export function attributeForms(form: Form, states: readonly AttributeState[]): HTMLElement {
  const types = new Map(form.bench.hello.attributes.map((type) => [type.name, type]));
  const isSealed = ({ name }: AttributeState) => types.get(name)?.is_sealed !== false;
  const sections = states.flatMap((state) => {
    const type = types.get(state.name);
    return type && !isSealed(state) ? section(form, type, state) : [];
  });

  const lacking = [...types.values()].filter(
    (type) => !type.is_sealed && !states.some(({ name, fields }) => name === type.name && fields),
  );
  const id = form.labels ? "attributes-of-prefabs" : "attributes-of-things";
  const adder = textInput("Add an attribute", "", (text) => {
    if (text) form.touch({ how: "add", attribute: text.toLowerCase().replaceAll(" ", "_") });
    adder.value = "";
  });
  adder.placeholder = "Add an attribute";
  adder.setAttribute("list", id);

  const sealed = states
    .filter(isSealed)
    .map(({ name, fields }) => h("p", "quiet", `${name}: ${JSON.stringify(fields).slice(0, 300)}`));
  const more = button(
    `The server's own (${sealed.length})`,
    () => more.replaceWith(...sealed),
    "thing quiet",
  );
  return h(
    "div",
    "attributes",
    adder,
    h(
      "datalist",
      { id },
      ...lacking.map(({ name, help }) => h("option", { value: name, label: help.slice(0, 80) })),
    ),
    ...sections,
    sealed.length > 0 && more,
  );
}

/** Replaces a form, and keeps the focus, and what is being typed. */
export function replaceForm(panel: HTMLElement, ...children: (HTMLElement | false | undefined)[]): void {
  const old = document.activeElement;
  const label = panel.contains(old) ? old?.ariaLabel : undefined;
  const isTyped = old instanceof HTMLInputElement || old instanceof HTMLTextAreaElement;
  const unsent = isTyped && old.value !== old.defaultValue && old.type !== "checkbox" ? old.value : undefined;
  if (isTyped) old.onchange = null;
  panel.replaceChildren(...children.filter((child) => child instanceof HTMLElement));
  const heir = label
    ? [...panel.querySelectorAll<HTMLElement>("[aria-label]")].find((each) => each.ariaLabel === label)
    : undefined;
  heir?.focus({ preventScroll: true });
  if (unsent === undefined || !(heir instanceof HTMLInputElement || heir instanceof HTMLTextAreaElement))
    return;
  // Only typing counts as a change, so the text is typed again.
  heir.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  if (heir.value !== unsent) document.execCommand("insertText", false, unsent);
}
