// The containers that are open.
import type { Client } from "../client";
import { byId } from "../input/hand";
import { move } from "../input/item_actions";
import type { Game } from "../model/game";
import { Slot, type Window } from "../protocol";
import { h, iconButton } from "../ui/dom";
import { capitalised } from "../ui/wording";
import { itemSlot } from "./slot";

const COLUMNS = 6;

/** Adds the ids of what the player is seen to carry, and drops those that are seen elsewhere. */
function learnCarried(game: Game, carried: Set<bigint>): void {
  const worn = game.last("equipment")?.worn.flatMap(({ item }) => item?.id ?? []) ?? [];
  for (const id of worn) carried.add(id);
  for (const { shows, items } of game.windows.values()) {
    const id = shows.case === "container" ? shows.value.id : 0n;
    for (const item of items) {
      if (carried.has(id) && game.terrain.type(item.type)?.isContainer) carried.add(item.id);
      else carried.delete(item.id);
    }
  }
}

function panelOf(client: Client, window: Window, isCarried: boolean): HTMLElement {
  const { game, hand } = client;
  const { number, shows, items, first, pageSize, size } = window;
  const to =
    shows.case === "tile"
      ? ({ case: "tile", value: shows.value } as const)
      : ({ case: "container", value: shows.value?.id ?? 0n } as const);

  // A large container shows only as many rows as it needs, and one free place.
  const places = Math.min(pageSize, Math.ceil((items.length + 1) / COLUMNS) * COLUMNS);
  const slots = Array.from({ length: places }, (_, at) => {
    const item = items[at];
    if (!item) return h("div", "slot");
    const slot = itemSlot(client, item, isCarried ? "carried" : "nearby", number);
    hand.receive(slot, (load) => {
      if (load.subject?.thing?.item?.id !== item.id) move(client, load, { to, onto: item.id });
    });
    return slot;
  });

  const loot = isCarried ? [] : items.filter(({ type }) => game.terrain.type(type)?.isPortable);
  const takeAll = () =>
    loot.every(({ id }) => game.ask("move", { thing: byId(id), to: { case: "slot", value: Slot.BACK } }));
  const turn = (by: number) => () => game.ask("turnPage", { number, first: first + by * pageSize });
  const title = capitalised(window.title);
  const panel = h(
    "section",
    { className: "panel container", ariaLabel: title },
    h(
      "header",
      "",
      h("h2", "", title),
      h("span", "quiet", window.capacity > 0 ? `${size}/${window.capacity}` : ""),
      first > 0 && iconButton("left", "Previous page", turn(-1)),
      first + pageSize < size && iconButton("right", "Next page", turn(1)),
      loot.length > 0 && iconButton("take", "Take all", takeAll),
      window.hasParent && iconButton("up", "Back", () => game.ask("showParent", { number })),
      iconButton("close", "Close", () => game.ask("closeWindow", { number })),
    ),
    h("div", "slots", ...slots),
  );
  hand.receive(panel, (load) => move(client, load, { to }));
  return panel;
}

/** `reveal` is called when one opens at the player's wish. */
export function containers(client: Client, reveal: () => void): HTMLElement {
  const { game } = client;
  const element = h("div", "containers");
  const carried = new Set<bigint>();
  let panels = new Map<number, { window: Window; panel: HTMLElement }>();
  let isOpeningBackpack = false;

  game.watch(["window", "windowClosed", "equipment"], () => {
    learnCarried(game, carried);
    const before = panels;
    panels = new Map();
    for (const [number, window] of game.windows) {
      const known = before.get(number);
      const isCarried = window.shows.case === "container" && carried.has(window.shows.value.id);
      const panel = known?.window === window ? known.panel : panelOf(client, window, isCarried);
      panels.set(number, { window, panel });
      if (known) {
        if (known.panel !== panel) known.panel.replaceWith(panel);
        continue;
      }
      element.append(panel);
      if (!isOpeningBackpack) reveal();
      if (!isOpeningBackpack) panel.scrollIntoView({ block: "nearest" });
      isOpeningBackpack = false;
    }
    for (const [number, { panel }] of before) if (!panels.has(number)) panel.remove();
  });

  game.watch([], () => {
    const backpack = game.last("equipment")?.worn.find(({ slot }) => slot === Slot.BACK)?.item;
    if (!backpack || game.windows.size > 0 || !game.terrain.type(backpack.type)?.isContainer) return;
    isOpeningBackpack = game.ask("use", { item: byId(backpack.id) });
  });
  return element;
}
