// What can be done with a creature, and what a tap on it does.
import type { Client } from "../client";
import type { Body } from "../model/body";
import type { Game } from "../model/game";
import { isInSight } from "../model/paths";
import { distance } from "../model/places";
import { Creature_Kind, Creature_PartySign, PartyAction_Kind, Report_Kind, Voice } from "../protocol";
import type { Action } from "../ui/desk";
import { openReport } from "../windows/help";

const TALK_STEPS = 2;

function pursue(game: Game, { id }: Body, onlyFollows: boolean): Action {
  const pursuit = game.last("pursuit");
  const isUnderWay = pursuit?.creature === id && pursuit.onlyFollows === onlyFollows;
  const [start, stop] = onlyFollows ? ["Follow", "Stop following"] : ["Attack", "Stop attacking"];
  return {
    label: isUnderWay ? stop : start,
    run: () => game.ask("pursue", { creature: isUnderWay ? 0n : id, onlyFollows }),
  };
}

function talk({ game, walker }: Client, { info, position }: Body): Action {
  const greet = () => game.ask("say", { text: `hi ${info.name}`, voice: Voice.NPC });
  const isNear = () =>
    game.player?.position.z === position.z && distance(game.player.position, position) <= TALK_STEPS + 1;
  return { label: "Talk", run: () => (isNear() ? greet() : walker.approach(position, TALK_STEPS, greet)) };
}

export function partyAction(game: Game, label: string, kind: PartyAction_Kind, player = 0n): Action {
  return { label, run: () => game.ask("party", { kind, player }) };
}

function partyActions(game: Game, { id, info }: Body): Action[] {
  const party = game.last("party");
  const leads = party?.leader === game.player?.id;
  if (info.party === Creature_PartySign.INVITES)
    return [partyAction(game, "Join the party", PartyAction_Kind.JOIN, id)];
  if (info.party === Creature_PartySign.INVITED)
    return [partyAction(game, "Take back the invitation", PartyAction_Kind.REVOKE, id)];
  if (info.party === Creature_PartySign.MEMBER)
    return leads ? [partyAction(game, "Pass the lead", PartyAction_Kind.PASS_LEAD, id)] : [];
  return leads || !party?.members.length
    ? [partyAction(game, "Invite to a party", PartyAction_Kind.INVITE, id)]
    : [];
}

/** Of a player by name, who need not be in view. */
export function nameActions(client: Client, name: string): Action[] {
  const { game } = client;
  return [
    { label: "Message", run: () => game.ask("openPrivateTab", { name }) },
    { label: "Add to friends", run: () => game.ask("addFriend", { name }) },
    { label: "Report…", run: () => openReport(client, Report_Kind.VIOLATION, name) },
  ];
}

/** For a player there is none, and a tap shows the menu. */
export function usualCreatureAction(client: Client, body: Body): Action | undefined {
  if (body.info.kind === Creature_Kind.MONSTER) return pursue(client.game, body, false);
  return body.info.kind === Creature_Kind.NPC && body.info.talks ? talk(client, body) : undefined;
}

export function creatureActions(client: Client, body: Body): Action[] {
  const { game } = client;
  const { info } = body;
  if (body === game.player) {
    const isOn = !info.outfit?.mount;
    return [
      { label: "Change outfit", run: () => game.ask("showOutfits", {}) },
      { label: isOn ? "Mount" : "Dismount", run: () => game.ask("ride", { isOn }) },
    ];
  }
  const follow = pursue(game, body, true);
  if (info.kind === Creature_Kind.NPC) return info.talks ? [talk(client, body), follow] : [follow];
  const hostile = [pursue(game, body, false), follow];
  if (info.kind === Creature_Kind.MONSTER) return hostile;
  return [...hostile, ...partyActions(game, body), ...nameActions(client, info.name)];
}

/** The hostile monsters in sight by turns, the nearest first. */
export function attackNext(game: Game): void {
  const here = game.player?.position;
  if (!here) return;
  const monsters = [...game.bodies.values()]
    .filter(
      ({ info, position }) =>
        info.kind === Creature_Kind.MONSTER && !info.isHarmless && isInSight(game.terrain, here, position),
    )
    .sort((a, b) => distance(a.position, here) - distance(b.position, here));
  const current = monsters.findIndex(({ id }) => id === game.last("pursuit")?.creature);
  const next = monsters[(current + 1) % monsters.length];
  if (next) game.ask("pursue", { creature: next.id });
  else game.notify("No foe is in sight.");
}
