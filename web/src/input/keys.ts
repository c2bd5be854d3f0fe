// The keyboard. Keys go by their place, so that any layout walks with the same fingers.
import type { Client } from "../client";
import { isTyping } from "../ui/dom";

const HEADINGS: Partial<Record<string, readonly [number, number]>> = {
  ...{ ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] },
  ...{ KeyW: [0, -1], KeyD: [1, 0], KeyS: [0, 1], KeyA: [-1, 0] },
  ...{ KeyE: [1, -1], KeyC: [1, 1], KeyZ: [-1, 1], KeyQ: [-1, -1] },
  ...{ Numpad8: [0, -1], Numpad6: [1, 0], Numpad2: [0, 1], Numpad4: [-1, 0] },
  ...{ Numpad9: [1, -1], Numpad3: [1, 1], Numpad1: [-1, 1], Numpad7: [-1, -1] },
};

/** `commands` is by the key's code. */
export function listenToKeys(
  { walker, desk, hand, game, until }: Client,
  commands: Partial<Record<string, () => void>>,
): void {
  let held: string[] = [];
  const hold = (codes: string[]) => {
    held = codes;
    walker.hold(...(HEADINGS[held.at(-1) ?? ""] ?? [0, 0]));
  };
  const escape = (target: EventTarget | null) => {
    if (target instanceof HTMLElement && isTyping(target) && !target.closest(".window")) return target.blur();
    if (hand.choose() || desk.dismissTop()) return;
    walker.halt();
    game.ask("stop", { endsPursuit: true });
  };

  const press = (event: KeyboardEvent) => {
    const { code, target } = event;
    if (code === "Escape") return escape(target);
    if (event.defaultPrevented || isTyping(target) || event.ctrlKey || event.metaKey || event.altKey) return;
    const pressesButton =
      (code === "Enter" || code === "Space") && target instanceof Element && target.matches("button");
    const heading = HEADINGS[code];
    const command = commands[code];
    if (pressesButton || (!heading && !command)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (!heading) command?.();
    else if (event.shiftKey) walker.turn(...heading);
    else hold([...held.filter((other) => other !== code), code]);
  };
  const release = ({ code }: KeyboardEvent) => {
    if (held.includes(code)) hold(held.filter((other) => other !== code));
  };
  // A button that was clicked gives the keys back, or the space bar would press it again.
  const unfocus = ({ detail }: MouseEvent) => {
    if (detail > 0 && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  };
  addEventListener("keydown", press, { signal: until });
  addEventListener("keyup", release, { signal: until });
  addEventListener("blur", () => hold([]), { signal: until });
  addEventListener("click", unfocus, { signal: until });
}
