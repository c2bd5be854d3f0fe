// What a press on a thing or a creature does, wherever that is shown.
import type { Client } from "../client";
import type { Point } from "../render/camera";
import type { Action } from "../ui/desk";
import { capitalised } from "../ui/wording";
import { creatureActions, usualCreatureAction } from "./creature_actions";
import { pointOf, type Press } from "./gestures";
import type { Subject } from "./hand";
import { hotkeyOf, itemActions, lookAt, usualItemAction } from "./item_actions";

export function nameOf({ body, thing }: Subject): string {
  return capitalised(body?.info.name ?? thing?.type.name ?? "");
}

export function usualAction(client: Client, subject: Subject): Action | undefined {
  const { body, thing } = subject;
  return body ? usualCreatureAction(client, body) : thing && usualItemAction(client, subject, thing);
}

function actionsOf(client: Client, subject: Subject): Action[] {
  const { body, thing } = subject;
  if (body) return [lookAt(client, subject), ...creatureActions(client, body)];
  return thing ? itemActions(client, subject, thing) : [];
}

export interface Surroundings {
  /** What a tap does when the subject has no usual action. */
  readonly otherwise?: Action;
  /** The item at a creature's feet. */
  readonly beneath?: Subject;
}

export function pressOn(client: Client, subject: Subject, { otherwise, beneath }: Surroundings = {}): Press {
  const { desk, hand, pictures, game } = client;
  const { thing, body } = subject;
  const menu = (at: Point) => {
    if (hand.choose()) return;
    const below = beneath && usualAction(client, beneath);
    const more = below
      ? [{ label: `${below.label}: ${beneath.thing?.type.name ?? ""}`, run: below.run }]
      : [];
    desk.showMenu(at, nameOf(subject), [
      ...actionsOf(client, subject),
      ...more,
      ...(otherwise ? [otherwise] : []),
    ]);
  };
  return {
    menu,
    tap(event) {
      if (hand.choose(subject)) return;
      const own = body === game.player && beneath ? usualAction(client, beneath) : undefined;
      const action = event.shiftKey ? lookAt(client, subject) : (own ?? usualAction(client, subject));
      if (action) action.run();
      else if (otherwise && !body) otherwise.run();
      else menu(pointOf(event));
    },
    drag() {
      const held = body === game.player && beneath?.thing?.type.isMovable ? beneath : subject;
      if (held.thing && !held.thing.type.isMovable) return undefined;
      const ghost = held.thing
        ? pictures.item(held.thing.type.look, held.thing.item)
        : pictures.figure(body?.info.outfit);
      const hotkey = thing?.type.isPortable ? hotkeyOf(thing) : undefined;
      return {
        ghost,
        drop: (at, { shiftKey }) => hand.drop({ subject: held, hotkey, splits: shiftKey }, at),
      };
    },
  };
}
