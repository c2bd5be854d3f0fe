// The quest log.
import type { Client } from "../client";
import { Notice_Kind } from "../protocol";
import { button, fill, h, pressed } from "../ui/dom";

export function openQuests({ desk, game }: Client): void {
  const list = h("div", "list picks");
  const details = h("div", "missions");
  const { until } = desk.open("quests", { title: "Quest log", className: "quests" }, list, details);
  let chosen: number | undefined;

  const choose = (number: number | undefined) => {
    const quests = game.last("quests")?.quests ?? [];
    chosen = number;
    if (number === undefined)
      fill(details, h("p", "empty", "No quests yet. Talk to the people that you meet."));
    else game.ask("showMissions", { quest: number });
    fill(
      list,
      ...quests.map(({ name, number: own, isComplete }) =>
        pressed(
          button(name, () => choose(own), isComplete ? "done" : ""),
          own === number,
        ),
      ),
    );
  };
  game.on(
    "quests",
    ({ quests }) => choose(chosen ?? (quests.find(({ isComplete }) => !isComplete) ?? quests[0])?.number),
    until,
  );
  game.on(
    "missions",
    ({ quest, missions }) => {
      if (quest !== chosen) return;
      fill(
        details,
        ...missions.map(({ name, text, isComplete }) =>
          h("article", "", h("h3", isComplete ? "done" : "", name), h("p", "", text)),
        ),
      );
    },
    until,
  );
  // A quest that moves on says so, and nothing else tells of it.
  game.on(
    "notice",
    ({ kind }) => {
      if (kind === Notice_Kind.EVENT) game.ask("showQuests", {});
    },
    until,
  );
  game.ask("showQuests", {});
}
