// The selected thing or area.
import { button, fill, form, h, isTyping } from "../../ui/dom";
import { type AttributeState, type Clip, type Handle, type Status, type Summary, titleOf } from "../api";
import type { Area, Bench } from "../bench";
import { deleteSelection } from "../keys";
import { thingRow } from "../panels/rows";
import { whileShown } from "../../admin/tabs";
import { attributeForms, replaceForm } from "./attributes";
import { clipPreview } from "./clips";
import { prefabInput } from "./fields";

interface Inspection extends Summary {
  is_gone?: boolean;
  attributes: AttributeState[];
  names: Summary[];
  is_authored: boolean;
  is_container: boolean;
  authored_prefab: string | null;
  played: string[];
  members: Summary[];
  within: Summary | null;
  clips: Clip[] | null;
  status?: Status;
}

function prefabMaker(bench: Bench): HTMLElement {
  const name = h("input", {
    ariaLabel: "Name of the prefab",
    placeholder: "Name of a new prefab",
    required: true,
  });
  const make = async () => {
    const { prefabs } = await bench.ask<{ prefabs: Summary[] }>("prefabs", { query: name.value });
    const replace = prefabs.some(({ prefab }) => prefab.toLowerCase() === name.value.trim().toLowerCase());
    if (replace && !confirm(`Replace the prefab "${name.value}"? All that is made of it will follow.`))
      return;
    if (!(await bench.edit("make_prefab", { ...bench.selection, name: name.value, replace }))) return;
    bench.prefab.value = name.value.trim();
    bench.say(`"${bench.prefab.value}" is in hand: place it with the brush.`);
  };
  return form("row", () => void make(), name, h("button", "", "Make prefab"));
}

function history(bench: Bench, subject: object, label: string): HTMLElement {
  const lines = h("div", { className: "history", role: "log", ariaLabel: label });
  const element = h("details", "", h("summary", "", label), lines);
  element.ontoggle = async () => {
    const told = element.open ? await bench.read<{ lines: string[] }>("history", subject) : undefined;
    if (told)
      fill(
        lines,
        ...told.lines.map((line) => h("p", "", line)),
        told.lines.length === 0 && "The journal has nothing on it.",
      );
  };
  return element;
}

function ofArea(bench: Bench, { from, to }: Area): HTMLElement[] {
  return [
    h("h3", "", `${to[0] - from[0] + 1} × ${to[1] - from[1] + 1} tiles from ${from.join(", ")}`),
    h(
      "div",
      "actions",
      button("Copy", () => void bench.copy()),
      button("Delete", () => deleteSelection(bench)),
    ),
    prefabMaker(bench),
  ];
}

function ofThing(
  bench: Bench,
  thing: Handle,
  shown: Inspection,
  seen: () => number,
): (HTMLElement | false | undefined)[] {
  const edit = (name: string, body: object) => bench.edit(name, { thing, ...body }, seen());
  const { at, is_authored, within } = shown;
  const title = at ? titleOf(shown) : "The world";
  const origin = is_authored
    ? "Of the map: changes are saved to the pack."
    : "Not of the map: changes are play's, and are not saved to the pack.";
  const hasChanged = is_authored && shown.authored_prefab !== null && shown.authored_prefab !== shown.prefab;
  // One of the map's is made anew for another prefab.
  const transform = async (prefab: unknown) => {
    const answer = await bench.edit<{ thing?: Handle | null }>("transform", { thing, prefab }, seen());
    if (answer?.thing) bench.select(answer.thing);
  };
  const putIn = (body: object) => () => void bench.edit("paste", { into: thing, ...body }, seen());
  const takesThings = is_authored && shown.is_container;
  return [
    h(
      "div",
      "row",
      bench.picture(shown),
      h("h3", "grow", title),
      at ? button(at.join(", "), () => bench.wantsPlace.emit(at)) : undefined,
    ),
    h("p", "quiet", origin, hasChanged && ` The map has it as "${shown.authored_prefab ?? ""}".`),
    within ? h("div", "line", h("span", "", "within"), thingRow(bench, within)) : undefined,
    at
      ? h(
          "div",
          "line",
          h("span", "", "prefab"),
          prefabInput(bench, "Its prefab", shown.prefab, (prefab) => void transform(prefab)),
        )
      : undefined,
    h(
      "div",
      "actions",
      shown.prefab !== "" && button("Edit its prefab", () => bench.wantsPrefab.emit(shown.prefab)),
      is_authored && button("Copy", () => void bench.copy()),
      is_authored && button("Delete", () => deleteSelection(bench)),
      takesThings && button("Paste into it", putIn({})),
      takesThings && button("Put the prefab in hand into it", () => putIn({ prefab: bench.prefab.value })()),
      button("Trace", () => bench.wantsTrace.emit({ label: title, subject: { thing } })),
    ),
    shown.clips?.length ? clipPreview(bench, shown.clips) : undefined,
    attributeForms(
      { bench, names: shown.names, played: shown.played, touch: (touch) => void edit("change", touch) },
      shown.attributes,
    ),
    shown.members.length > 0 &&
      h(
        "section",
        { ariaLabel: "Contents and parts" },
        h("h2", "", "Contents and parts"),
        ...shown.members.map((member) => thingRow(bench, member)),
      ),
    is_authored && prefabMaker(bench),
  ];
}

export function inspector(bench: Bench): HTMLElement {
  const body = h("div", "stack");
  const past = h("div", "stack");
  const panel = h("div", "panel scroll", body, past);
  let [shown, seen, isDue] = ["", 0, true];

  const showWorld = () =>
    void bench.read<Inspection>("inspect").then((world) => bench.select(world?.thing ?? undefined));
  const refresh = whileShown(panel, 700, async () => {
    const [thing, area] = [bench.thing.value, bench.area.value];
    // What is being typed is an answer to what is shown, so that stays until it is sent.
    if (
      !isDue &&
      (bench.picking || (panel.contains(document.activeElement) && isTyping(document.activeElement)))
    )
      return;
    isDue = false;
    const { status, ...inspection } = thing
      ? await bench.ask<Inspection>("inspect", { thing })
      : ({} as Inspection);
    if (thing !== bench.thing.value) return;
    seen = status?.revision ?? 0;
    const isThere = thing && !inspection.is_gone;
    bench.highlights = isThere
      ? { own: inspection.at ?? undefined, named: inspection.names.flatMap(({ at }) => (at ? [at] : [])) }
      : { named: [] };
    const next = JSON.stringify([inspection, area, bench.hello.attributes.length]);
    if (next === shown) return;
    shown = next;
    if (area) return replaceForm(body, ...ofArea(bench, area));
    if (!isThere)
      return replaceForm(
        body,
        h("p", "empty", thing ? "It is no longer there." : "Select a thing, or drag over an area."),
        button("Inspect the world", showWorld),
      );
    replaceForm(body, ...ofThing(bench, thing, inspection, () => seen));
    if (!past.hasChildNodes())
      fill(
        past,
        history(bench, { thing }, "Its history"),
        inspection.at ? history(bench, { at: inspection.at }, "Its tile's history") : undefined,
      );
  });
  const hurry = () => {
    [isDue, shown] = [true, ""];
    refresh();
  };
  bench.edited.on(hurry);
  for (const watched of [bench.thing, bench.area]) {
    watched.watch(() => {
      bench.highlights = { named: [] };
      fill(past);
      hurry();
    });
  }
  return panel;
}
