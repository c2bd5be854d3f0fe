// The card that shows a talk with an NPC, whose keywords can be tapped.
import type { Client } from "../client";
import type { Body } from "../model/body";
import { Creature_Kind, Voice } from "../protocol";
import { button, type Child, fill, form, h, iconButton } from "../ui/dom";

const LINES_MAX = 4;
// Lines that come closer together than this are one answer.
const ANSWER_MS = 250;
const FAREWELL_MS = 2500;
const OPEN_QUESTION = /(^|[.!?] )(how|what|wh[oy]|whom|which|where|when|to whom)\b[^.!?]*\?$/i;

/** An NPC's line, with a button for each word in braces. */
export function withKeywords(line: string, say: (word: string) => void): Child[] {
  return line.split(/(\{[^{}]*\}[.,!?:;]*)/).map((part, at) => {
    if (at % 2 === 0) return part;
    const [word = "", stop = ""] = part.slice(1).split("}");
    return h(
      "span",
      "nowrap",
      button(word, () => say(word), "keyword"),
      stop,
    );
  });
}

export function talkCard({ game, pictures }: Client): HTMLElement {
  const card = h("section", { className: "talk", ariaLabel: "Talk" });
  let npc: Body | undefined;
  let lines: string[] = [];
  let spokeAt = 0;
  let closing: ReturnType<typeof setTimeout> | undefined;

  const close = () => {
    clearTimeout(closing);
    npc = undefined;
    card.classList.remove("ended");
    fill(card);
  };
  const leave = () => {
    game.ask("endTalk", {});
    close();
  };
  const say = (text: string) => void game.ask("say", { text, voice: Voice.NPC });

  const show = ({ info }: Body, last: string) => {
    const isOpen = OPEN_QUESTION.test(last);
    const words = [
      ...(last.endsWith("?") && !last.includes("{") && !isOpen ? ["yes", "no"] : []),
      ...(info.trades && !last.includes("{trade}") ? ["trade"] : []),
    ];
    const reply = h("input", { ariaLabel: "Reply", placeholder: "Reply", required: true, maxLength: 255 });
    const answers = form(
      "answers",
      () => say(reply.value),
      ...words.map((word) => button(word, () => say(word))),
      reply,
    );
    const text = h(
      "div",
      "words",
      h("h3", "", info.name),
      ...lines.map((line) => h("p", "", ...withKeywords(line, say))),
      answers,
    );
    fill(
      card,
      h("div", "portrait", pictures.figure(info.outfit)),
      text,
      iconButton("close", "End the talk", leave),
    );
    text.scrollTop = text.scrollHeight;
    if (isOpen) reply.focus();
  };

  game.on("speech", ({ voice, creature, text }) => {
    const speaker = game.bodies.get(creature);
    if (voice !== Voice.NPC || speaker?.info.kind !== Creature_Kind.NPC) return;
    const goesOn = speaker === npc && performance.now() - spokeAt < ANSWER_MS;
    if (!goesOn) close();
    lines = [...(goesOn ? lines : []), text].slice(-LINES_MAX);
    spokeAt = performance.now();
    show((npc = speaker), text.trimEnd());
  });
  game.on("talkEnded", () => {
    if (!npc) return;
    card.classList.add("ended");
    card.querySelector("form")?.remove();
    clearTimeout(closing);
    closing = setTimeout(close, FAREWELL_MS);
  });
  game.settled.on(() => {
    if (npc && game.bodies.get(npc.id) !== npc) close();
  });
  return card;
}
