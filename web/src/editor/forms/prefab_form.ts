// A prefab, or one of the things that it lists. Each change is in force at once.
import { button, form, h, iconButton, isTyping } from "../../ui/dom";
import { type AttributeState, type Clip, type Json, type Status, type Summary, titleOf } from "../api";
import type { Bench } from "../bench";
import { row } from "../panels/rows";
import { whileShown } from "../../admin/tabs";
import { attributeForms, replaceForm } from "./attributes";
import { clipPreview } from "./clips";
import { prefabInput, textInput } from "./fields";

type Listing = "parts" | "contains";

interface Subject {
  prefab: string;
  list?: Listing;
  index?: number;
}

interface PrefabState extends Summary, Record<Listing, Summary[]> {
  is_gone?: boolean;
  attributes: AttributeState[];
  labels: string[];
  clips: Clip[] | null;
  stated_extends: string | string[] | null;
  stated_label: string | null;
  stated_at: string[] | null;
  is_drafted: boolean;
  status?: Status;
}

const LISTINGS: Record<Listing, string> = { parts: "Parts", contains: "Contents" };

function line(label: string, input: HTMLElement): HTMLElement {
  return h("div", "line", h("span", "", label), input);
}

export function prefabForm(bench: Bench): HTMLElement {
  const panel = h("div", "panel scroll");
  let subject: Subject = { prefab: "" };
  let [shown, seen, isDue] = ["", 0, true];

  const open = (next: Subject) => {
    [subject, shown, isDue] = [next, "", true];
    refresh();
  };
  const change = (body: object, of = subject) => void bench.edit("change_prefab", { ...of, ...body }, seen);
  const setKey = (key: string, value: Json) => change({ key, value });

  const maker = () => {
    const { prefab } = subject;
    const name = h("input", {
      ariaLabel: "Name of a new prefab",
      placeholder: "Name of a new prefab",
      required: true,
    });
    const make = async () => {
      if (!(await bench.edit("make_prefab", { name: name.value, extends: prefab || null }))) return;
      open({ prefab: (bench.prefab.value = name.value.trim()) });
    };
    return form("row", () => void make(), name, h("button", "", prefab ? "Extend this" : "Make it"));
  };

  const listing = (list: Listing, things: readonly Summary[]) => {
    const { prefab } = subject;
    const each = (thing: Summary, index: number) =>
      h(
        "div",
        "row",
        row(bench, thing, () => open({ prefab, list, index })),
        iconButton("close", `Drop ${titleOf(thing)}`, () => change({ drop: true }, { prefab, list, index })),
      );
    const add = (name: Json) =>
      name && change({ add: list === "parts" ? { at: [0, 0], prefab: name } : name }, { prefab, list });
    // Grounds and walls are many, and seldom what is looked for.
    const rank = ({ kind }: Summary) => ["wall", "ground", "border"].indexOf(kind);
    const rows = things
      .map((thing, index) => [rank(thing), each(thing, index)] as const)
      .sort(([a], [b]) => a - b);
    return h(
      "section",
      { ariaLabel: LISTINGS[list] },
      h("h2", "", LISTINGS[list]),
      line("add", prefabInput(bench, `Add to the ${LISTINGS[list].toLowerCase()}`, "", add)),
      ...rows.map(([, element]) => element),
    );
  };

  const headOfPrefab = (state: PrefabState) => {
    const parents = [state.stated_extends ?? []].flat().join(", ");
    const extend = (text: string) =>
      setKey("extends", text.includes(",") ? text.split(",").map((name) => name.trim()) : text || null);
    return [
      line("extends", textInput("Extends", parents, extend)),
      h(
        "div",
        "actions",
        button(
          "Take in hand",
          () =>
            ([bench.prefab.value, bench.tool.value] = [
              subject.prefab,
              state.kind === "creature" ? "spawn" : "brush",
            ]),
        ),
        state.is_drafted && button("Discard unsaved changes", () => change({ discard: true })),
      ),
    ];
  };

  const headOfListed = (state: PrefabState) => [
    h(
      "div",
      "actions",
      button(`Back to ${subject.prefab}`, () => open({ prefab: subject.prefab })),
    ),
    line(
      "prefab",
      prefabInput(bench, "Its prefab", state.prefab, (name) => setKey("prefab", name)),
    ),
    line(
      "label",
      textInput("Label", state.stated_label ?? "", (text) => setKey("label", text || null)),
    ),
    subject.list === "parts" &&
      line(
        "at",
        textInput("Offset", (state.stated_at ?? [0, 0]).join(", "), (text) =>
          setKey("at", text.match(/-?\d+/g)),
        ),
      ),
  ];

  const refresh = whileShown(panel, 1500, async () => {
    if (!isDue && panel.contains(document.activeElement) && isTyping(document.activeElement)) return;
    isDue = false;
    const asked = subject;
    const { status, ...state } = asked.prefab
      ? await bench.ask<PrefabState>("prefab", asked)
      : ({} as PrefabState);
    seen = status?.revision ?? 0;
    if (asked !== subject || shown === JSON.stringify(state)) return;
    shown = JSON.stringify(state);
    if (state.is_gone) subject = { prefab: asked.list ? asked.prefab : "" };
    if (!asked.prefab || state.is_gone)
      return replaceForm(
        panel,
        h("p", "empty", "Open a prefab from the palette or the inspector, or make one."),
        maker(),
      );
    replaceForm(
      panel,
      h(
        "div",
        "row",
        bench.picture(state),
        h("h3", "grow", asked.list ? `${state.prefab}, in ${asked.prefab}` : state.prefab),
      ),
      ...(asked.list ? headOfListed(state) : headOfPrefab(state)),
      state.clips?.length ? clipPreview(bench, state.clips) : undefined,
      attributeForms({ bench, names: [], labels: state.labels, touch: change }, state.attributes),
      ...(asked.list ? [] : [listing("parts", state.parts), listing("contains", state.contains), maker()]),
    );
  });
  bench.wantsPrefab.on((prefab) => open({ prefab }));
  bench.edited.on(() => open(subject));
  return panel;
}
