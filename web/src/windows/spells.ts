// The spell book.
import type { Client, Hotkey } from "../client";
import { onPress } from "../input/gestures";
import { Cooldown_Group, type Spells_Spell } from "../protocol";
import { button, fill, h } from "../ui/dom";
import { icon, type IconName } from "../ui/icons";
import { capitalised } from "../ui/wording";

const GROUP_ICONS: Partial<Record<Cooldown_Group, IconName>> = {
  [Cooldown_Group.ATTACK]: "flame",
  [Cooldown_Group.HEALING]: "cross",
};

export function spellBadge({ name, groups: [group = Cooldown_Group.SPECIAL] }: Spells_Spell): HTMLElement {
  const words = name.split(" ");
  const initials = words.length > 1 ? words.map((word) => word.charAt(0)).join("") : name.slice(0, 3);
  const picture = icon(GROUP_ICONS[group] ?? "spells");
  return h("span", `spell-badge group-${group}`, picture, h("b", "", capitalised(initials.slice(0, 3))));
}

/** `compose` begins a line in the chat. */
export function openSpells(client: Client, compose: (text: string) => void): void {
  const { desk, game, hand } = client;
  const { body, until } = desk.open("spells", { title: "Spells", className: "spells" });
  game.ask("showSpells", {});

  const row = (spell: Spells_Spell) => {
    const { name, words, level, mana, soul, takesParameter, isUnlearned } = spell;
    const hotkey: Hotkey = { kind: "say", text: words };
    const badge = h("div", "slot filled", spellBadge(spell));
    onPress(badge, () => ({
      drag: () => ({ ghost: spellBadge(spell), drop: (at) => hand.drop({ hotkey }, at) }),
    }));
    const isBeyond = level > (game.last("stats")?.level ?? 0);
    const costs = [
      level > 1 && `level ${level}`,
      `${mana} mana`,
      soul > 0 && `${soul} soul`,
      isUnlearned && "not learned",
    ];
    return h(
      "li",
      isBeyond || isUnlearned ? "locked" : "",
      badge,
      h(
        "div",
        "grow",
        h("p", "", capitalised(name), " ", h("i", "", words)),
        h("p", "quiet", costs.filter(Boolean).join(" · ")),
      ),
      button("Cast", () => (takesParameter ? compose(`${words} "`) : game.ask("say", { text: words }))),
      button("Hotkey", () => client.wantsHotkey.emit(hotkey)),
    );
  };
  const show = () => {
    const spells = game.last("spells")?.spells ?? [];
    fill(
      body,
      spells.length > 0
        ? h("ul", "list", ...spells.map(row))
        : h("p", "empty", "Your vocation has no spells."),
    );
  };
  game.watch(["spells"], show, until);
}
