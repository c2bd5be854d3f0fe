// Ten hotkeys, for spells, phrases and items.
import type { Aim, Client, Hotkey } from "../client";
import { onPress } from "../input/gestures";
import { byId } from "../input/hand";
import type { Spellbook, Wait } from "../model/spellbook";
import type { TargetInit } from "../protocol";
import type { Action } from "../ui/desk";
import { fill, h } from "../ui/dom";
import { capitalised } from "../ui/wording";
import { askText } from "../windows/prompts";
import { spellBadge } from "../windows/spells";

export const HOTKEYS = 10;

const AIMS: readonly (readonly [Aim, string])[] = [
  ["nothing", "Just use it"],
  ["self", "Use on yourself"],
  ["target", "Use on your target"],
  ["pointer", "Ask what to use it on"],
];

function parse(kept: unknown): Hotkey | undefined {
  const { text, look, name, aim } = (kept ?? {}) as Record<string, unknown>;
  if (typeof text === "string") return { kind: "say", text };
  const known = AIMS.find(([value]) => value === aim)?.[0];
  const isItem = typeof look === "number" && Number.isInteger(look) && look > 0 && typeof name === "string";
  return isItem && known ? { kind: "item", look, name, aim: known } : undefined;
}

function cooldown({ start, end }: Wait): HTMLElement {
  const shade = h("div", "cooldown");
  const sweep = shade.animate({ height: ["100%", "0"] }, { duration: end - start, fill: "forwards" });
  sweep.currentTime = performance.now() - start;
  sweep.onfinish = () => shade.remove();
  return shade;
}

export class Hotbar {
  readonly element = h("div", { className: "hotbar", role: "toolbar", ariaLabel: "Hotkeys" });
  private readonly hotkeys: (Hotkey | undefined)[];

  constructor(
    private readonly client: Client,
    private readonly spellbook: Spellbook,
  ) {
    const kept = client.preferences.get("hotkeys");
    this.hotkeys = Array.from({ length: HOTKEYS }, (_, at) =>
      parse(Array.isArray(kept) ? kept[at] : undefined),
    );
    client.wantsHotkey.on((hotkey) => {
      const free = this.hotkeys.indexOf(undefined);
      if (free < 0) client.game.notify("All hotkeys are taken. Clear one from its menu.");
      else this.assign(free, hotkey);
    });
    spellbook.changed.on(() => this.show());
    this.show();
  }

  press(at: number): void {
    const { game, hand } = this.client;
    const hotkey = this.hotkeys[at];
    if (!hotkey) return;
    if (hotkey.kind === "say") return void game.ask("say", { text: hotkey.text });
    const use = (on?: TargetInit) =>
      game.ask("use", { item: { kind: { case: "carriedLook", value: hotkey.look } }, on });
    const creature = hotkey.aim === "self" ? game.player?.id : game.last("pursuit")?.creature;
    if (hotkey.aim === "nothing") use();
    else if (hotkey.aim !== "pointer" && creature) use(byId(creature));
    else hand.aim(`Use the ${hotkey.name} on…`, ({ target }) => use(target));
  }

  private assign(at: number, hotkey: Hotkey | undefined): void {
    this.hotkeys[at] = hotkey;
    this.client.preferences.set("hotkeys", this.hotkeys);
    this.show();
  }

  private actions(at: number): Action[] {
    const hotkey = this.hotkeys[at];
    const write = () => {
      const value = hotkey?.kind === "say" ? hotkey.text : "";
      askText(this.client, { title: "Hotkey", label: "Words to say", value }, (text) =>
        this.assign(at, { kind: "say", text }),
      );
    };
    const aims =
      hotkey?.kind === "item"
        ? AIMS.map(([aim, label]) => ({
            label: aim === hotkey.aim ? `${label} ✓` : label,
            run: () => this.assign(at, { ...hotkey, aim }),
          }))
        : [];
    return [
      ...aims,
      { label: "Words to say…", run: write },
      ...(hotkey ? [{ label: "Clear", run: () => this.assign(at, undefined) }] : []),
    ];
  }

  private face(hotkey: Hotkey): HTMLElement {
    if (hotkey.kind === "item") return this.client.pictures.item(hotkey.look);
    const spell = this.spellbook.spokenIn(hotkey.text);
    return spell ? spellBadge(spell) : h("span", "phrase", hotkey.text);
  }

  private slot(hotkey: Hotkey | undefined, at: number): HTMLElement {
    const { desk, hand } = this.client;
    const spell = hotkey?.kind === "say" ? this.spellbook.spokenIn(hotkey.text) : undefined;
    const wait = spell && this.spellbook.waitFor(spell);
    const name = capitalised(spell?.name ?? (hotkey?.kind === "say" ? hotkey.text : (hotkey?.name ?? "")));
    const key = String((at + 1) % 10);
    const slot = h(
      "div",
      {
        className: hotkey ? "slot filled" : "slot",
        role: "button",
        ariaLabel: `Hotkey ${key} ${name}`.trim(),
        title: name || "Drag an item or a spell here",
      },
      hotkey && this.face(hotkey),
      wait && cooldown(wait),
      h("kbd", "", key),
    );
    onPress(slot, (point) => {
      const menu = () => desk.showMenu(point, name, this.actions(at));
      return {
        menu,
        tap: hotkey ? () => this.press(at) : menu,
        drag: () => hotkey && { ghost: this.face(hotkey), drop: (to) => hand.drop({ hotkey, slot: at }, to) },
      };
    });
    hand.receive(slot, (load) => {
      if (load.slot !== undefined) this.assign(load.slot, hotkey);
      if (load.hotkey) this.assign(at, load.hotkey);
    });
    return slot;
  }

  private show(): void {
    fill(this.element, ...this.hotkeys.map((hotkey, at) => this.slot(hotkey, at)));
  }
}
