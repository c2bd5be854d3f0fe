// What a player is shown on dying.
import type { Client } from "../client";
import type { Game } from "../model/game";
import type { Notice } from "../protocol";
import { button, h } from "../ui/dom";

const LAST_WORDS_MS = 1000;
const LINES_MAX = 4;

/** What it returns gives the notices of the last moment. */
export function keepLastWords(game: Game): () => Notice[] {
  let heard: { notice: Notice; at: number }[] = [];
  const recent = () => heard.filter(({ at }) => performance.now() - at < LAST_WORDS_MS);
  game.on("notice", (notice) => (heard = [...recent(), { notice, at: performance.now() }]));
  return () => recent().map(({ notice }) => notice);
}

/** Whether the player wants to play on. */
export function mourn({ desk }: Client, lastWords: readonly Notice[]): Promise<boolean> {
  desk.closeAll();
  return new Promise((resolve) => {
    const wake = button("Wake in the temple", () => resolve(true), "primary");
    desk.open(
      "death",
      { title: "You have died", className: "dialog death", onDismiss: () => resolve(true) },
      ...lastWords.slice(-LINES_MAX).map(({ text }) => h("p", "", text)),
      h("p", "quiet", "Death costs some experience and skill. Whatever you dropped lies where you fell."),
      h(
        "footer",
        "",
        button("Leave", () => resolve(false)),
        wake,
      ),
    );
    wake.focus();
  });
}
