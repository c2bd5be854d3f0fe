// The character's spells, and how long each has to cool down.
import type { Spells_Spell } from "../protocol";
import { Signal } from "../signal";
import type { Game } from "./game";

export interface Wait {
  readonly start: number;
  readonly end: number;
}

export class Spellbook {
  readonly changed = new Signal();
  private readonly waits = new Map<string, Wait>();

  constructor(private readonly game: Game) {
    let askedFor: string | undefined;
    game.on("entered", () => (askedFor = undefined));
    game.on("stats", ({ vocation }) => {
      if (vocation !== askedFor && game.ask("showSpells", {})) askedFor = vocation;
    });
    game.on("cooldown", ({ of, durationMs }) => {
      const start = performance.now();
      this.waits.set(`${of.case ?? ""} ${of.value ?? 0}`, { start, end: start + Number(durationMs) });
    });
    game.watch(["spells", "cooldown"], () => this.changed.emit());
  }

  get all(): readonly Spells_Spell[] {
    return this.game.last("spells")?.spells ?? [];
  }

  /** The spell that saying this would cast. */
  spokenIn(text: string): Spells_Spell | undefined {
    const said = text.trim().toLowerCase();
    return this.all.find(({ words, takesParameter }) =>
      takesParameter ? `${said} `.startsWith(`${words.toLowerCase()} `) : said === words.toLowerCase(),
    );
  }

  /** The longest that holds the spell back, if any does. */
  waitFor({ icon, groups }: Spells_Spell): Wait | undefined {
    const waits = [`icon ${icon}`, ...groups.map((group) => `group ${group}`)].flatMap(
      (key) => this.waits.get(key) ?? [],
    );
    return waits.filter(({ end }) => end > performance.now()).sort((a, b) => b.end - a.end)[0];
  }
}
