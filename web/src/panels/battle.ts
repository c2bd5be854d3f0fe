// The creatures on the player's floor.
import { css, healthColour } from "../art/colours";
import type { Client } from "../client";
import { onPress } from "../input/gestures";
import { subjectOfBody } from "../input/picking";
import { pressOn } from "../input/presses";
import type { Body } from "../model/body";
import { marksOf } from "../model/marks";
import { distance } from "../model/places";
import { type Creature, Creature_Kind } from "../protocol";
import { fill, h, meter } from "../ui/dom";

const ROWS_MAX = 40;

interface Row {
  readonly element: HTMLElement;
  info?: Creature;
  health?: number;
}

function describe({ pictures }: Client, row: Row, { info }: Body): void {
  if (row.info === info && row.health === info.healthPercent) return;
  const portrait = row.info === info ? row.element.firstChild : pictures.figure(info.outfit);
  Object.assign(row, { info, health: info.healthPercent });
  const marks = marksOf(info).map(({ sign, colour, meaning }) => {
    const mark = h("span", { title: meaning }, ` ${sign}`);
    mark.style.color = css(colour);
    return mark;
  });
  const health = meter("thin", info.healthPercent / 100);
  health.style.setProperty("--fill", css(healthColour(info.healthPercent)));
  const isNpc = info.kind === Creature_Kind.NPC;
  row.element.ariaLabel = row.element.title = info.name;
  fill(
    row.element,
    portrait ?? undefined,
    h("div", "", h("p", isNpc ? "npc" : "", info.name, ...marks), !isNpc && health),
  );
}

export function battleList(client: Client): HTMLElement {
  const { game } = client;
  const list = h("div", "rows");
  const rows = new Map<Body, Row>();

  // Rows keep their order, so that none slips from under the pointer.
  game.watch(["creature", "creatureMoved", "creatureHealth", "creatureGone", "pursuit"], () => {
    const here = game.player?.position;
    const listed = [...game.bodies.values()]
      .filter((body) => body !== game.player && body.position.z === here?.z)
      .sort((a, b) => (here ? distance(a.position, here) - distance(b.position, here) : 0))
      .slice(0, ROWS_MAX);
    for (const [body, { element }] of rows) {
      if (listed.includes(body)) continue;
      element.remove();
      rows.delete(body);
    }
    const pursuit = game.last("pursuit");
    for (const body of listed) {
      let row = rows.get(body);
      if (!row) {
        rows.set(
          body,
          (row = { element: list.appendChild(h("div", { className: "creature", role: "button" })) }),
        );
        onPress(row.element, () => ({ ...pressOn(client, subjectOfBody(body)), drag: undefined }));
      }
      describe(client, row, body);
      row.element.classList.toggle("attacked", body.id === pursuit?.creature && !pursuit.onlyFollows);
      row.element.classList.toggle("followed", body.id === pursuit?.creature && pursuit.onlyFollows);
    }
  });
  return h(
    "section",
    { className: "panel battle", ariaLabel: "Battle list" },
    h("header", "", h("h2", "", "Nearby")),
    list,
  );
}
