// The character's name, health, mana, level and conditions.
import type { Client } from "../client";
import type { Game } from "../model/game";
import { Conditions_Kind as Kind } from "../protocol";
import { every } from "../signal";
import { fill, h, meter } from "../ui/dom";
import { icon, type IconName } from "../ui/icons";
import { capitalised, number } from "../ui/wording";

type Badge = readonly [title: string, icon: IconName, colour: string];

const BADGES: Record<Kind, Badge> = {
  [Kind.POISON]: ["Poisoned", "drop", "#80d656"],
  [Kind.BURNING]: ["Burning", "flame", "#f58526"],
  [Kind.ELECTRIFIED]: ["Electrified", "bolt", "#ba7ade"],
  [Kind.BLEEDING]: ["Bleeding", "drop", "#e8634f"],
  [Kind.DROWNING]: ["Drowning", "drop", "#5aa2cc"],
  [Kind.FREEZING]: ["Freezing", "snow", "#c0e8f5"],
  [Kind.DAZZLED]: ["Dazzled", "sun", "#fff8c0"],
  [Kind.CURSED]: ["Cursed", "moon", "#b84776"],
  [Kind.HASTE]: ["Hasted", "chase", "#f8dc58"],
  [Kind.PARALYSIS]: ["Slowed", "feet", "#e8634f"],
  [Kind.DRUNK]: ["Drunk", "mug", "#e29c58"],
  [Kind.INVISIBLE]: ["Invisible", "eye", "#c4d0db"],
  [Kind.MAGIC_SHIELD]: ["Shielded by mana", "shield", "#6c9cee"],
  [Kind.LIGHT]: ["Shining", "sun", "#f8dc58"],
  [Kind.OUTFIT]: ["Transformed", "body", "#ba7ade"],
  [Kind.BOOST]: ["Strengthened", "up", "#80d656"],
  [Kind.MUTED]: ["Muted", "chat", "#e8634f"],
};

function badgesOf(game: Game): Badge[] {
  const { kinds = [], isSheltered, isInFight, isBarred } = game.last("conditions") ?? {};
  const states: [boolean | undefined, Badge][] = [
    [isSheltered, ["In a protection zone", "temple", "#9fd8ff"]],
    [isInFight && !isBarred, ["In a fight", "weapon", "#f3c69b"]],
    [isBarred, ["Barred from protection zones", "weapon", "#e8634f"]],
    [
      Number(game.last("stats")?.hungryAtMs) < game.serverTime(),
      ["Hungry: eat to regain health and mana", "food", "#c6a572"],
    ],
  ];
  return [
    ...states.filter(([holds]) => holds).map(([, badge]) => badge),
    ...kinds.flatMap((kind) => (kind in BADGES ? [BADGES[kind]] : [])),
  ];
}

export function vitals({ game, until }: Client): HTMLElement {
  const heading = h("header");
  const bars = h("div", "bars");
  const badges = h("div", "badges");

  game.watch(["vitals", "stats"], () => {
    const { health = 0n, healthMax = 0n, mana = 0n, manaMax = 0n } = game.last("vitals") ?? {};
    const { level = 1, levelPercent = 0, vocation = "" } = game.last("stats") ?? {};
    const bar = (name: string, now: bigint, max: bigint) =>
      Object.assign(meter(name, Number(now) / Number(max), `${number(now)} / ${number(max)}`), {
        title: capitalised(name),
      });
    const rank = `Level ${level} ${vocation.toLowerCase() === "none" ? "" : vocation}`;
    fill(heading, h("h2", "", game.player?.info.name), h("span", "quiet", rank));
    const experience = Object.assign(meter("experience thin", levelPercent / 100), {
      title: `${levelPercent}% to the next level`,
    });
    fill(bars, bar("health", health, healthMax), bar("mana", mana, manaMax), experience);
  });

  let shown = "";
  const showBadges = () => {
    const all = badgesOf(game);
    if (all.join() === shown) return;
    shown = all.join();
    fill(
      badges,
      ...all.map(([title, name, colour]) => {
        const badge = h("span", { title, role: "img", ariaLabel: title }, icon(name));
        badge.style.color = colour;
        return badge;
      }),
    );
  };
  game.watch(["conditions", "stats"], showBadges);
  every(1000, showBadges, until);
  return h("section", { className: "vitals", ariaLabel: "Vitals" }, heading, bars, badges);
}
