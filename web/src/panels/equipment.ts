// What the character wears, and how it fights.
import type { Client } from "../client";
import { move } from "../input/item_actions";
import { FightModes_Stance, Slot } from "../protocol";
import { fill, h, iconButton, pressed } from "../ui/dom";
import { icon, type IconName } from "../ui/icons";
import { capitalised, number } from "../ui/wording";
import { itemSlot } from "./slot";

const SLOTS: readonly (readonly [Slot, IconName])[] = [
  [Slot.NECK, "neck"],
  [Slot.HEAD, "head"],
  [Slot.BACK, "back"],
  [Slot.WEAPON, "weapon"],
  [Slot.BODY, "body"],
  [Slot.SHIELD, "shield"],
  [Slot.RING, "ring"],
  [Slot.LEGS, "legs"],
  [Slot.AMMUNITION, "ammunition"],
  [Slot.FEET, "feet"],
];

const STANCES: readonly (readonly [FightModes_Stance, IconName, string])[] = [
  [FightModes_Stance.OFFENSIVE, "weapon", "Offensive"],
  [FightModes_Stance.BALANCED, "balance", "Balanced"],
  [FightModes_Stance.DEFENSIVE, "shield", "Defensive"],
];

function doll(client: Client): HTMLElement {
  const { game, hand } = client;
  const element = h("div", "doll");
  game.watch(["equipment"], () => {
    const slots = SLOTS.map(([slot, name]) => {
      const item = game.last("equipment")?.worn.find((worn) => worn.slot === slot)?.item;
      const square = item
        ? itemSlot(client, item, "worn")
        : h("div", { className: "slot", title: capitalised(name) }, icon(name));
      square.style.gridArea = name;
      hand.receive(square, (load) => move(client, load, { to: { case: "slot", value: slot } }));
      return square;
    });
    fill(element, ...slots);
  });
  return element;
}

function tactics({ game, preferences }: Client): HTMLElement {
  const element = h("div", "tactics");
  game.watch(["fightModes"], () => {
    const {
      stance = FightModes_Stance.BALANCED,
      chases = false,
      isSecure = true,
    } = game.last("fightModes") ?? {};
    const choose = (change: object) => () => game.ask("fightModes", { stance, chases, isSecure, ...change });
    fill(
      element,
      ...STANCES.map(([value, name, title]) =>
        pressed(iconButton(name, title, choose({ stance: value })), stance === value),
      ),
      pressed(iconButton("chase", "Chase the target", choose({ chases: !chases })), chases),
      pressed(iconButton("lock", "Never attack peaceful players", choose({ isSecure: !isSecure })), isSecure),
    );
  });

  // One who taps a monster expects to walk up to it, so that is how a player starts.
  game.on("fightModes", ({ stance, chases, isSecure }) => {
    if (hasRestored) preferences.set("fight", [stance, chases, isSecure]);
  });
  let hasRestored = false;
  game.on("entered", () => (hasRestored = false));
  game.watch([], () => {
    if (!game.player) return;
    const kept = preferences.get("fight");
    const [stance, chases, isSecure] = Array.isArray(kept) ? (kept as unknown[]) : [];
    const known = STANCES.find(([value]) => value === stance)?.[0] ?? game.last("fightModes")?.stance;
    hasRestored = game.ask("fightModes", {
      stance: known,
      chases: chases !== false,
      isSecure: isSecure !== false,
    });
  });
  return element;
}

export function equipment(client: Client): HTMLElement {
  const { game } = client;
  const figures = h("dl", "figures");
  game.watch(["stats"], () => {
    const { capacity = 0n, load = 0n, soul = 0 } = game.last("stats") ?? {};
    const free = `${number((capacity - load) / 100n)} oz`;
    fill(
      figures,
      h("dt", "", "Can carry"),
      h("dd", "", free),
      h("dt", "", "Soul"),
      h("dd", "", number(soul)),
    );
  });
  return h(
    "section",
    { className: "panel equipment", ariaLabel: "Equipment" },
    doll(client),
    h("div", "", figures, tactics(client)),
  );
}
