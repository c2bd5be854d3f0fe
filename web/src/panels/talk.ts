// The card that shows a talk with an NPC, whose keywords can be tapped.
import type { Client } from "../client";
import type { Game } from "../model/game";
import { distance } from "../model/places";
import { Creature_Kind, Voice } from "../protocol";
import { button, type Child, fill, h, iconButton } from "../ui/dom";

const STEPS_MAX = 4;
const LINES_MAX = 4;

/** An NPC's line, with a button for each word in braces. */
export function withKeywords(game: Game, line: string): Child[] {
  return line
    .split(/\{([^{}]*)\}/)
    .map((text, at) =>
      at % 2 === 0 ? text : button(text, () => game.ask("say", { text, voice: Voice.NPC }), "keyword"),
    );
}

export function talkCard({ game, pictures }: Client): HTMLElement {
  const card = h("section", { className: "talk", ariaLabel: "Talk" });
  let npc = 0n;
  let lines: string[] = [];
  const end = () => {
    npc = 0n;
    fill(card);
  };
  const leave = () => {
    game.ask("endTalk", {});
    end();
  };

  game.on("speech", ({ voice, creature, text }) => {
    const speaker = game.bodies.get(creature);
    if (speaker === game.player) lines = [];
    if (voice !== Voice.NPC || speaker?.info.kind !== Creature_Kind.NPC) return;
    lines = [...(creature === npc ? lines : []), text].slice(-LINES_MAX);
    npc = creature;
    const answers = [
      ...(text.trimEnd().endsWith("?") && !text.includes("{") ? ["yes", "no"] : []),
      ...(speaker.info.trades ? ["trade"] : []),
    ];
    const answer = (word: string) => button(word, () => game.ask("say", { text: word, voice: Voice.NPC }));
    fill(
      card,
      h("div", "portrait", pictures.figure(speaker.info.outfit)),
      h(
        "div",
        "words",
        h("h3", "", speaker.info.name),
        ...lines.map((line) => h("p", "", ...withKeywords(game, line))),
        answers.length > 0 && h("div", "answers", ...answers.map(answer)),
      ),
      iconButton("close", "End the talk", leave),
    );
  });
  game.settled.on(() => {
    const [there, here] = [game.bodies.get(npc)?.position, game.player?.position];
    if (npc !== 0n && (!there || there.z !== here?.z || distance(there, here) > STEPS_MAX)) end();
  });
  return card;
}
