// The player's party, and the invitations to others.
import type { Client } from "../client";
import { partyAction } from "../input/creature_actions";
import { Creature_Kind, Creature_PartySign, type Party_Member, PartyAction_Kind as Kind } from "../protocol";
import { button, checkbox, type Child, fill, h, meter } from "../ui/dom";

export function openParty({ desk, game, pictures }: Client): void {
  const { body, until } = desk.open("party", { title: "Party", className: "people" });
  const act = (label: string, kind: Kind, player?: bigint) =>
    button(label, partyAction(game, label, kind, player).run);
  const row = ({ id, name }: Pick<Party_Member, "id" | "name">, note: string, action: Child) => {
    const info = game.bodies.get(id)?.info;
    const health = info && meter("thin health", info.healthPercent / 100);
    return h(
      "li",
      "",
      h("div", "slot", pictures.figure(info?.outfit)),
      h("div", "grow", h("p", "", name, " ", h("span", "quiet", note)), health),
      action,
    );
  };

  const show = () => {
    const { leader = 0n, members = [], invited = [], sharesExperience = false } = game.last("party") ?? {};
    const leads = leader === game.player?.id;
    const strangers = [...game.bodies.values()]
      .map(({ info }) => info)
      .filter(({ kind, id }) => kind === Creature_Kind.PLAYER && id !== game.player?.id)
      .filter(({ id }) => ![...members, ...invited].some((member) => member.id === id));
    const rows = [
      ...members.map((member) =>
        row(
          member,
          member.id === leader ? "leads" : "",
          leads && member.id !== leader && act("Make leader", Kind.PASS_LEAD, member.id),
        ),
      ),
      ...invited.map((guest) => row(guest, "is invited", act("Take back", Kind.REVOKE, guest.id))),
      ...strangers.flatMap((player) => {
        if (player.party === Creature_PartySign.INVITES)
          return row(player, "invites you", act("Join", Kind.JOIN, player.id));
        return leads || members.length === 0
          ? row(player, "is nearby", act("Invite", Kind.INVITE, player.id))
          : [];
      }),
    ];
    const sharing = checkbox("Share experience", sharesExperience, (isOn) => {
      game.ask("party", { kind: isOn ? Kind.SHARE_EXPERIENCE : Kind.STOP_SHARING });
    });
    sharing.input.disabled = !leads;
    fill(
      body,
      rows.length > 0
        ? h("ul", "list", ...rows)
        : h("p", "empty", "You are in no party. Players in view can be invited here."),
      members.length > 0 && h("footer", "", sharing.element, act("Leave", Kind.LEAVE)),
    );
  };
  game.watch(["party", "creature", "creatureGone", "creatureHealth"], show, until);
}
