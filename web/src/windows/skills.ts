// The character's figures and skills.
import type { Client } from "../client";
import type { Skills_Odds, Skills_Skill } from "../protocol";
import { type Child, fill, h, meter } from "../ui/dom";
import { capitalised, date, hoursAndMinutes, number, ounces } from "../ui/wording";

function figure(name: string, value: Child, bar?: HTMLElement): HTMLElement {
  return h("div", "figure", h("span", "", name), h("b", "", value), bar);
}

function skill(
  name: string,
  { level = 0, baseLevel = 0, percent = 0 }: Partial<Skills_Skill> = {},
): HTMLElement {
  const bonus = level - baseLevel;
  const value = h("span", bonus > 0 ? "raised" : bonus < 0 ? "lowered" : "", String(level));
  const row = figure(name, value, meter(`thin ${name === "Magic" ? "mana" : "skill"}`, percent / 100));
  return Object.assign(row, {
    title: `${percent}% to the next level${bonus === 0 ? "" : `; ${baseLevel} without gear and spells`}`,
  });
}

function odds(name: string, chance: Skills_Odds | undefined): Child {
  return chance?.chancePercent
    ? figure(name, `${chance.chancePercent}% for ${chance.amountPercent}%`)
    : undefined;
}

export function openSkills({ desk, game }: Client): void {
  const { body, until } = desk.open("skills", { title: "Skills", className: "skills" });
  const show = () => {
    const [stats, skills] = [game.last("stats"), game.last("skills")];
    if (!stats || !skills) return;
    const fedMinutes = Math.max(Number(stats.hungryAtMs) - game.serverTime(), 0) / 60_000;
    const premium = stats.premiumEndsAtMs
      ? `until ${date(stats.premiumEndsAtMs)}`
      : stats.isPremium
        ? "yes"
        : "no";
    fill(
      body,
      h(
        "div",
        "",
        figure("Level", number(stats.level), meter("thin experience", stats.levelPercent / 100)),
        figure("Experience", number(stats.experience)),
        figure("Vocation", capitalised(stats.vocation) || "None"),
        figure("Speed", number(game.player?.info.speed ?? stats.baseSpeed)),
        figure("Load", `${number(stats.load / 100n)} of ${ounces(stats.capacity)}`),
        figure("Soul", number(stats.soul)),
        figure("Food", `${Math.ceil(fedMinutes)} min`),
        figure("Stamina", hoursAndMinutes(stats.staminaMinutes)),
        figure("Offline training", hoursAndMinutes(stats.trainingMinutes)),
        figure("Premium", premium),
        odds("Critical hits", skills.critical),
        odds("Life leech", skills.lifeLeech),
        odds("Mana leech", skills.manaLeech),
      ),
      h(
        "div",
        "",
        skill("Magic", skills.magic),
        skill("Fist", skills.fist),
        skill("Club", skills.club),
        skill("Sword", skills.sword),
        skill("Axe", skills.axe),
        skill("Distance", skills.distance),
        skill("Shielding", skills.shielding),
        skill("Fishing", skills.fishing),
      ),
    );
  };
  game.watch(["stats", "skills"], show, until);
}
