// What can be done with an item, and what a tap on it does.
import type { Client, Hotkey } from "../client";
import type { Thing } from "../model/terrain";
import { Layer, type Requests, Slot } from "../protocol";
import type { Action } from "../ui/desk";
import { askCount } from "../windows/prompts";
import { byId, type Load, type Subject } from "./hand";

type Destination = Pick<Requests["move"], "to" | "onto">;

const INTO_BACKPACK: Destination = { to: { case: "slot", value: Slot.BACK } };

export function hotkeyOf({ type }: Thing): Hotkey {
  const aim = type.isForOneself ? "self" : type.isForAFoe ? "target" : "pointer";
  return { kind: "item", look: type.look, name: type.name, aim: type.isTool ? aim : "nothing" };
}

export function move(
  client: Client,
  { subject, splits }: Load,
  { to, onto }: Destination = INTO_BACKPACK,
): void {
  if (!subject) return;
  const send = (count: number) => client.game.ask("move", { thing: subject.target, to, onto, count });
  const pile = subject.thing?.item?.count ?? 0;
  if (splits && subject.thing && pile > 1) askCount(client, subject.thing, pile, send);
  else send(0);
}

function use({ game, hand }: Client, { target, window }: Subject, { type }: Thing): Action {
  if (type.isContainer) return { label: "Open", run: () => game.ask("use", { item: target, window }) };
  if (!type.isTool)
    return { label: type.isReadable ? "Read" : "Use", run: () => game.ask("use", { item: target }) };
  const aim = () =>
    hand.aim(`Use the ${type.name} on…`, (on) => game.ask("use", { item: target, on: on.target }));
  return { label: "Use on…", run: aim };
}

function useOnOneself({ game }: Client, { target }: Subject): Action {
  return {
    label: "Use on yourself",
    run: () => game.ask("use", { item: target, on: byId(game.player?.id ?? 0n) }),
  };
}

function equip({ game }: Client, { target, where }: Subject): Action {
  return { label: where === "worn" ? "Take off" : "Equip", run: () => game.ask("equip", { item: target }) };
}

function take(client: Client, subject: Subject): Action {
  return { label: "Take", run: () => move(client, { subject }) };
}

export function lookAt({ game }: Client, { target }: Subject): Action {
  return { label: "Look", run: () => game.ask("look", { thing: target }) };
}

/** On the map there may be none, and a tap walks there. */
export function usualItemAction(client: Client, subject: Subject, thing: Thing): Action | undefined {
  const { type } = thing;
  const isOwn = subject.where === "worn" || subject.where === "carried";
  if (type.isContainer) return use(client, subject, thing);
  if (!isOwn && type.isPortable && type.isMovable) return take(client, subject);
  if (isOwn && type.isForOneself) return useOnOneself(client, subject);
  // An open door is for walking through.
  if (subject.where === "map" && (type.layer === Layer.TOP || type.leadsElsewhere)) return undefined;
  if (type.isUsable || type.isReadable || (isOwn && type.isTool)) return use(client, subject, thing);
  if (subject.where === "carried" && type.slot !== Slot.NONE) return equip(client, subject);
  return subject.where === "map" ? undefined : lookAt(client, subject);
}

export function itemActions(client: Client, subject: Subject, thing: Thing): Action[] {
  const { game, hand } = client;
  const { target, where, position } = subject;
  const { type, item } = thing;
  const isOwn = where === "worn" || where === "carried";
  const atFeet = (): Destination => ({ to: { case: "tile", value: { ...game.player?.position } } });
  const offer = () => {
    hand.aim(`Offer the ${type.name} to…`, ({ body }) => {
      if (body) game.ask("offerTrade", { item: target, partner: body.id });
      else game.notify("Choose a player to trade with.");
    });
  };
  const split = () => {
    askCount(client, thing, item?.count ?? 1, (count) =>
      game.ask("move", { thing: target, ...INTO_BACKPACK, count }),
    );
  };
  const offered: [boolean, Action][] = [
    [true, lookAt(client, subject)],
    [type.isForOneself, useOnOneself(client, subject)],
    [true, use(client, subject, thing)],
    [
      type.isContainer && subject.window !== undefined,
      { label: "Open beside", run: () => game.ask("use", { item: target }) },
    ],
    [!isOwn && type.isPortable, take(client, subject)],
    [!isOwn && (item?.count ?? 0) > 1, { label: "Take some…", run: split }],
    [where === "worn" || (isOwn && type.slot !== Slot.NONE), equip(client, subject)],
    [isOwn, { label: "Drop", run: () => move(client, { subject }, atFeet()) }],
    [
      isOwn && (item?.count ?? 0) > 1,
      { label: "Drop some…", run: () => move(client, { subject, splits: true }, atFeet()) },
    ],
    [type.isPortable, { label: "Trade with…", run: offer }],
    [
      isOwn && !type.isContainer,
      { label: "Put on a hotkey", run: () => client.wantsHotkey.emit(hotkeyOf(thing)) },
    ],
    [type.isRotatable, { label: "Rotate", run: () => game.ask("rotate", { item: target }) }],
    [type.isWrappable, { label: "Wrap or unwrap", run: () => game.ask("wrap", { item: target }) }],
    [
      position !== undefined && type.isMovable,
      { label: "Browse the tile", run: () => game.ask("browse", { tile: { ...position } }) },
    ],
  ];
  return offered.filter(([applies]) => applies).map(([, action]) => action);
}
