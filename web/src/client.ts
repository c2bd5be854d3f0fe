// What the parts of the play screen share.
import type { Library } from "./art/library";
import type { Hand } from "./input/hand";
import type { Walker } from "./input/walker";
import type { Game } from "./model/game";
import type { Preferences } from "./preferences";
import type { Signal } from "./signal";
import type { Desk } from "./ui/desk";
import type { Pictures } from "./ui/pictures";

export interface Client {
  readonly game: Game;
  readonly art: Library;
  readonly pictures: Pictures;
  readonly desk: Desk;
  readonly hand: Hand;
  readonly walker: Walker;
  readonly preferences: Preferences;
  /** The player wants something on a free hotkey. */
  readonly wantsHotkey: Signal<Hotkey>;
  /** Aborted when the character has left. */
  readonly until: AbortSignal;
}

/** What a tool on a hotkey is used on. */
export type Aim = "nothing" | "self" | "target" | "pointer";

export type Hotkey =
  | { readonly kind: "say"; readonly text: string }
  | { readonly kind: "item"; readonly look: number; readonly name: string; readonly aim: Aim };
