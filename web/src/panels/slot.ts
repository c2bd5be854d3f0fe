// A square that shows one item.
import type { Client } from "../client";
import { onPress } from "../input/gestures";
import { byId, type Subject } from "../input/hand";
import { pressOn } from "../input/presses";
import type { Item } from "../protocol";
import { fill, h } from "../ui/dom";
import { capitalised } from "../ui/wording";

/** It only shows. */
export function showcase({ game, pictures }: Client, item: Item | undefined): HTMLElement {
  const type = item && game.terrain.type(item.type);
  const slot = h("div", "slot");
  if (!type) return slot;
  const name = capitalised(type.name);
  Object.assign(slot, {
    title: name,
    role: "img",
    ariaLabel: item.count > 1 ? `${name} (${item.count})` : name,
  });
  fill(slot, pictures.item(type.look, item), item.count > 1 && h("span", "count", String(item.count)));
  return slot;
}

export function itemSlot(client: Client, item: Item, where: Subject["where"], window?: number): HTMLElement {
  const slot = showcase(client, item);
  const type = client.game.terrain.type(item.type);
  if (!type) return slot;
  slot.role = "button";
  slot.classList.add("filled");
  onPress(slot, () => pressOn(client, { target: byId(item.id), where, thing: { type, item }, window }));
  return slot;
}
