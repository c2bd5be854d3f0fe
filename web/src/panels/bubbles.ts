// What is said, over the speaker's head.
import type { Client } from "../client";
import type { Place } from "../model/places";
import { type Speech, Voice } from "../protocol";
import type { Stage } from "../render/stage";
import { h } from "../ui/dom";

const BUBBLES_MAX = 24;
const LINES_MAX = 3;
const WIDTH_MAX = 220;

interface Bubble {
  readonly element: HTMLElement;
  readonly creature: bigint;
  position: Place;
  endsAt: number;
}

function classOf({ voice, isMonster }: Speech): string {
  return isMonster || voice === Voice.NOISE ? "noise" : voice === Voice.SPELL ? "spell" : "";
}

export function speechBubbles({ game }: Client, { camera }: Stage) {
  const element = h("div", "bubbles");
  const bubbles = new Map<string, Bubble>();
  const drop = (key: string) => {
    bubbles.get(key)?.element.remove();
    bubbles.delete(key);
  };

  game.on("speech", (speech) => {
    const { position, creature, speaker, text, voice } = speech;
    // A talk has its own card.
    if (!position || voice === Voice.NPC) return;
    const key = `${creature} ${speaker}`;
    const bubble = bubbles.get(key) ?? {
      element: element.appendChild(h("div", "bubble")),
      creature,
      position,
      endsAt: 0,
    };
    bubbles.set(
      key,
      Object.assign(bubble, { position, endsAt: performance.now() + 2500 + 50 * text.length }),
    );
    bubble.element.append(h("p", classOf(speech), text));
    if (bubble.element.childElementCount > LINES_MAX) bubble.element.firstElementChild?.remove();
    if (bubbles.size > BUBBLES_MAX) drop(bubbles.keys().next().value ?? key);
  });

  const place = (now: number) => {
    for (const [key, bubble] of bubbles) {
      const body = game.bodies.get(bubble.creature);
      if (body) bubble.position = { x: camera.snap(body.x), y: camera.snap(body.y), z: body.goal.z };
      const { x, y } = camera.toScreen(bubble.position);
      const left = Math.min(Math.max(x, WIDTH_MAX / 4), camera.width - WIDTH_MAX / 4);
      const top = Math.min(Math.max(y - 25 * camera.zoom - 22, 30), camera.height);
      bubble.element.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
      bubble.element.hidden = bubble.position.z !== camera.centre.z;
      if (now > bubble.endsAt) drop(key);
    }
  };
  return { element, place };
}
