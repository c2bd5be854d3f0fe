// An input for a value of any shape. Nothing here knows one attribute from another.
import { button, fill, h, iconButton } from "../../ui/dom";
import { type Fields, isHandle, type Json, parseSpot, type Shape, type Summary, titleOf } from "../api";
import type { Bench } from "../bench";

export interface Setting {
  readonly bench: Bench;
  /** The things that the values name, if they are still there. */
  readonly names: readonly Summary[];
  /** In a prefab, what an entity field can name. */
  readonly labels?: readonly string[];
}

type Commit = (value: Json) => void;
type Input = (setting: Setting, shape: Shape, value: Json, label: string, commit: Commit) => HTMLElement;

let lists = 0;

function textOf(value: Json): string {
  return typeof value === "string" ? value : value === null ? "" : JSON.stringify(value);
}

function fieldsOf(value: Json): Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? value : {};
}

/** What a new item of a list starts as. The server gives a record's fields their defaults. */
function blank({ kind, least, most, choices }: Shape): Json {
  const zero = Math.min(Math.max(0, least), most);
  const blanks: Fields = {
    boolean: false,
    integer: zero,
    real: 0,
    time: 0,
    text: "",
    duration: `${zero}ms`,
    choice: choices[0] ?? "",
    position: [0, 0, 7],
    list: [],
    map: {},
    record: {},
    blueprint: {},
  };
  return blanks[kind] ?? null;
}

/** `read` gives nothing for a text that is no such value. */
function typed(
  label: string,
  text: string,
  commit: Commit,
  read: (text: string) => Json | undefined,
): HTMLInputElement {
  const input = h("input", { ariaLabel: label, defaultValue: text, spellcheck: false });
  input.oninput = () => input.setCustomValidity("");
  input.onchange = () => {
    const value = read(input.value);
    if (value === undefined) input.setCustomValidity("That is no such value.");
    if (input.reportValidity() && value !== undefined) commit(value);
    input.defaultValue = input.value;
  };
  return input;
}

function menu(label: string, options: readonly string[], chosen: string, commit: (option: string) => void) {
  const all = options.includes(chosen) ? options : [chosen, ...options];
  const select = h("select", { ariaLabel: label, onchange: () => commit(select.value) });
  fill(select, ...all.map((value) => h("option", { value, selected: value === chosen }, value || "nothing")));
  return select;
}

export function prefabInput(bench: Bench, label: string, name: string, commit: Commit): HTMLElement {
  const options = h("datalist", { id: `prefabs-${(lists += 1)}` });
  const input = typed(label, name, commit, (text) => text.trim() || null);
  input.setAttribute("list", options.id);
  input.addEventListener("input", () => {
    void bench.read<{ prefabs: Summary[] }>("prefabs", { query: input.value }).then((found) => {
      const first = found?.prefabs.slice(0, 30) ?? [];
      fill(options, ...first.map(({ prefab, name }) => h("option", { value: prefab, label: name })));
    });
  });
  return h("span", "row", input, options);
}

const entity: Input = ({ bench, names, labels }, _, value, label, commit) => {
  if (labels) return menu(label, ["", ...labels], textOf(value), (text) => commit(text || null));
  const named = isHandle(value) ? names.find(({ thing }) => thing?.$ === value.$) : undefined;
  const text = named
    ? `${titleOf(named)}${named.at ? ` at ${named.at.join(", ")}` : ""}`
    : value
      ? "gone"
      : "nothing";
  const shown = button(text, () => bench.select(named?.thing ?? undefined), "handle");
  Object.assign(shown, { disabled: !named, ariaInvalid: String(value !== null && !named), title: text });
  const pick = () =>
    bench.pick({ prompt: `Click a thing for ${label}.`, take: (_, thing) => thing && commit(thing) });
  return h(
    "span",
    "row",
    shown,
    iconButton("map", `Pick ${label}`, pick),
    value !== null && iconButton("minus", `Clear ${label}`, () => commit(null)),
  );
};

const position: Input = ({ bench }, _, value, label, commit) => {
  const pick = () =>
    bench.pick({ prompt: `Click a tile for ${label}.`, take: ({ x, y, z }) => commit([x, y, z]) });
  const text = Array.isArray(value) ? value.map(textOf).join(", ") : "";
  return h("span", "row", typed(label, text, commit, parseSpot), iconButton("map", `Pick ${label}`, pick));
};

const number: Input = (_, { kind, least, most }, value, label, commit) => {
  // A text keeps all the digits of a large number.
  const read = (text: string) =>
    text === "" ? undefined : Math.abs(Number(text)) < 2 ** 53 ? Number(text) : text;
  const bounds = kind === "real" ? { step: "any" } : { min: String(least), max: String(most) };
  return Object.assign(typed(label, textOf(value), commit, read), { type: "number", ...bounds });
};

const text: Input = (_, __, value, label, commit) => {
  const area = h(
    "textarea",
    { ariaLabel: label, rows: 1, onchange: () => commit(area.value) },
    textOf(value),
  );
  area.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    area.blur();
  };
  return area;
};

const time: Input = (_, __, value, label, commit) => {
  const shown = new Date(Math.min(Number(value), 253402300799000)).toISOString().slice(0, 19);
  const input = typed(label, shown, commit, (text) => (text ? Date.parse(`${text}Z`) : undefined));
  return Object.assign(input, { type: "datetime-local", step: "1", title: "UTC" });
};

// A blueprint, an event or a place: a name, or JSON as a map's file would have it in YAML.
const written: Input = (_, __, value, label, commit) =>
  typed(label, textOf(value), commit, (given) => {
    try {
      return /^\s*[[{]/.test(given) ? (JSON.parse(given) as Json) : given.trim() || null;
    } catch {
      return undefined;
    }
  });

const optional: Input = (setting, { parts: [item] }, value, label, commit) => {
  const toggle = () => commit(value === null && item ? blank(item) : null);
  const has = h("input", {
    type: "checkbox",
    ariaLabel: `Has ${label}`,
    checked: value !== null,
    onchange: toggle,
  });
  const isAlwaysShown = item && ["entity", "prefab"].includes(item.kind);
  if (isAlwaysShown) return fieldInput(setting, item, value, label, commit);
  return h("span", "row", has, item && value !== null && fieldInput(setting, item, value, label, commit));
};

const list: Input = (setting, { parts: [shape] }, value, label, commit) => {
  const items = Array.isArray(value) ? value : [];
  if (!shape) return h("span");
  const add = (item: Json) => commit([...items, item]);
  const picks = shape.kind === "entity" && !setting.labels;
  const pick = () =>
    setting.bench.pick({ prompt: `Click a thing for ${label}.`, take: (_, thing) => thing && add(thing) });
  const line = (item: Json, index: number) =>
    h(
      "div",
      "row item",
      fieldInput(setting, shape, item, `${label}.${index + 1}`, (next) => commit(items.with(index, next))),
      iconButton("close", `Remove ${label}.${index + 1}`, () => commit(items.toSpliced(index, 1))),
    );
  return h(
    "div",
    "items",
    ...items.map(line),
    iconButton("plus", `Add to ${label}`, picks ? pick : () => add(blank(shape))),
  );
};

const map: Input = (setting, { parts: [, shape] }, value, label, commit) => {
  const items = fieldsOf(value);
  if (!shape) return h("span");
  const without = (gone: string) => Object.fromEntries(Object.entries(items).filter(([key]) => key !== gone));
  const line = ([key, item]: [string, Json]) =>
    h(
      "div",
      "row item",
      h("span", "quiet", key),
      fieldInput(setting, shape, item, `${label}.${key}`, (next) => commit({ ...items, [key]: next })),
      iconButton("close", `Remove ${label}.${key}`, () => commit(without(key))),
    );
  const adder = typed(`Add to ${label}`, "", commit, (key) =>
    key ? { [key]: blank(shape), ...items } : undefined,
  );
  return h(
    "div",
    "items",
    ...Object.entries(items).map(line),
    Object.assign(adder, { placeholder: "a new key" }),
  );
};

export const recordFields: Input = (setting, { parts }, value, label, commit) => {
  const fields = fieldsOf(value);
  const line = (part: Shape) =>
    h(
      "div",
      "line",
      h("span", "", part.name),
      fieldInput(setting, part, fields[part.name] ?? null, `${label}.${part.name}`, (next) =>
        commit({ ...fields, [part.name]: next }),
      ),
    );
  return h("div", "record", ...parts.map(line));
};

const INPUTS: Record<string, Input> = {
  boolean: (_, __, value, label, commit) =>
    h("input", {
      type: "checkbox",
      ariaLabel: label,
      checked: value === true,
      onchange: () => commit(value !== true),
    }),
  integer: number,
  real: number,
  text,
  choice: (_, { choices }, value, label, commit) => menu(label, choices, textOf(value), commit),
  duration: (_, __, value, label, commit) => typed(label, textOf(value), commit, (given) => given),
  time,
  entity,
  prefab: ({ bench }, _, value, label, commit) => prefabInput(bench, label, textOf(value), commit),
  position,
  optional,
  list,
  map,
  record: recordFields,
};

export function fieldInput(
  setting: Setting,
  shape: Shape,
  value: Json,
  label: string,
  commit: Commit,
): HTMLElement {
  return (INPUTS[shape.kind] ?? written)(setting, shape, value, label, commit);
}

export function textInput(label: string, value: string, commit: (text: string) => void): HTMLInputElement {
  return typed(
    label,
    value,
    (given) => commit(textOf(given)),
    (given) => given.trim(),
  );
}
