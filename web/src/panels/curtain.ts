// Covers the map while there is no play.
import type { Client } from "../client";
import type { Session } from "../net/session";
import { every } from "../signal";
import { button, fill, h } from "../ui/dom";

const ART_POLL_MS = 100;
const ART_POLLS_MAX = 100;

export function curtain({ game, art, until }: Client, session: Session): HTMLElement {
  const element = h("div", { className: "curtain", role: "alert" });
  let hindrance: string | undefined;
  let hasArt = false;
  const show = (text: string | undefined) => {
    hindrance = text;
    const words = text ?? (hasArt ? undefined : "Entering the world…");
    fill(
      element,
      words !== undefined &&
        h(
          "div",
          "card",
          h("p", "", words),
          button("Leave", () => session.giveUp()),
        ),
    );
  };
  session.hindrance.on(show);
  game.on("pause", ({ isPaused, reason }) => show(isPaused ? reason || "The world is paused." : undefined));

  // The first frames only ask for the art, and would show names with no bodies.
  let [polls, calmPolls] = [0, 0];
  const awaitArt = () => {
    if (hasArt || !game.player) return;
    polls += 1;
    calmPolls = art.isReady && art.pending === 0 ? calmPolls + 1 : 0;
    hasArt = calmPolls > 1 || polls > ART_POLLS_MAX;
    if (hasArt) show(hindrance);
  };
  every(ART_POLL_MS, awaitArt, until);
  show(undefined);
  return element;
}
