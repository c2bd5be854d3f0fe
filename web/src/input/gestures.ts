// Taps, long presses and drags, the same by mouse, pen and finger.
import type { Point } from "../render/camera";

const DRAG_PIXELS = 7;
const LONG_PRESS_MS = 450;

export interface Drag {
  /** It follows the pointer. */
  readonly ghost: HTMLElement;
  drop(at: Point, event: PointerEvent): void;
}

/** Of one press. What it means is settled as it begins, since the world moves on under the pointer. */
export interface Press {
  tap?(event: PointerEvent): void;
  /** A right click or a long press. */
  menu?(at: Point): void;
  drag?(): Drag | undefined;
}

export function pointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

// The listeners are on the window, because an update may replace the element in mid-drag.
function follow(down: PointerEvent, press: Press): void {
  const life = new AbortController();
  let drag: Drag | undefined;
  let hasStrayed = false;
  const end = () => {
    life.abort();
    clearTimeout(timer);
    drag?.ghost.remove();
  };
  const showMenu = () => {
    end();
    press.menu?.(pointOf(down));
  };
  const timer = down.pointerType === "mouse" || !press.menu ? undefined : setTimeout(showMenu, LONG_PRESS_MS);
  const listen = (
    type: "pointermove" | "pointerup" | "pointercancel",
    listener: (event: PointerEvent) => void,
  ) => {
    addEventListener(
      type,
      (event) => {
        if (event.pointerId === down.pointerId) listener(event);
      },
      {
        signal: life.signal,
      },
    );
  };

  listen("pointermove", ({ clientX, clientY }) => {
    if (!hasStrayed && Math.hypot(clientX - down.clientX, clientY - down.clientY) > DRAG_PIXELS) {
      hasStrayed = true;
      clearTimeout(timer);
      drag = press.drag?.();
      drag?.ghost.classList.add("ghost");
      if (drag) document.body.append(drag.ghost);
    }
    if (drag) drag.ghost.style.translate = `${clientX}px ${clientY}px`;
  });
  listen("pointerup", (up) => {
    end();
    if (drag) drag.drop(pointOf(up), up);
    else if (!hasStrayed || up.target === down.target) press.tap?.(up);
  });
  listen("pointercancel", end);
}

export function onPress(element: HTMLElement, begin: (at: Point) => Press | undefined): void {
  element.addEventListener("pointerdown", (down) => {
    const press = down.button === 0 || down.button === 2 ? begin(pointOf(down)) : undefined;
    if (!press) return;
    if (down.button === 0) follow(down, press);
    // After this event has gone by, or it would close the menu again.
    else setTimeout(() => press.menu?.(pointOf(down)));
  });
}
