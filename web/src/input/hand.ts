// What the player points at, drags and aims.
import type { Hotkey } from "../client";
import type { Body } from "../model/body";
import type { Place } from "../model/places";
import type { Thing } from "../model/terrain";
import type { TargetInit } from "../protocol";
import type { Point } from "../render/camera";
import { Signal } from "../signal";

export interface Subject {
  readonly target: TargetInit;
  /** "nearby" is in a container that the player does not carry. */
  readonly where: "map" | "worn" | "carried" | "nearby";
  readonly thing?: Thing;
  readonly body?: Body;
  /** On the map. */
  readonly position?: Place;
  /** The number of the window that shows it. */
  readonly window?: number;
}

export interface Load {
  readonly subject?: Subject;
  /** What it makes of a hotkey that it is dropped on. */
  readonly hotkey?: Hotkey;
  /** The hotkey that it came from. */
  readonly slot?: number;
  /** The player wants to be asked how many. */
  readonly splits?: boolean;
}

export function byId(id: bigint): TargetInit {
  return { kind: { case: "id", value: id } };
}

export class Hand {
  /** What the player is asked to choose, or nothing once that is over. */
  readonly prompt = new Signal<string | undefined>();
  private chosen: ((subject: Subject) => void) | undefined;
  private readonly receivers = new WeakMap<Element, (load: Load, at: Point) => void>();

  get isAiming(): boolean {
    return this.chosen !== undefined;
  }

  /** The next tap on anything goes to `chosen`. */
  aim(prompt: string, chosen: (subject: Subject) => void): void {
    this.chosen = chosen;
    this.prompt.emit(prompt);
  }

  /** With nothing, it is called off. False if the player was not aiming. */
  choose(subject?: Subject): boolean {
    const { chosen } = this;
    this.chosen = undefined;
    this.prompt.emit(undefined);
    if (subject) chosen?.(subject);
    return chosen !== undefined;
  }

  receive(element: Element, receiver: (load: Load, at: Point) => void): void {
    this.receivers.set(element, receiver);
  }

  drop(load: Load, at: Point): void {
    for (let element = document.elementFromPoint(at.x, at.y); element; element = element.parentElement) {
      const receiver = this.receivers.get(element);
      if (receiver) return receiver(load, at);
    }
  }
}
