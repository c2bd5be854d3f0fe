// The windows that float over the game, and the one context menu.
import type { Point } from "../render/camera";
import { button, type Child, fill, h, iconButton } from "./dom";

export interface WindowOptions {
  readonly title: string;
  /** Names its styles. */
  readonly className: string;
  /** The player has closed it. */
  readonly onDismiss?: () => void;
}

export interface Pane {
  readonly body: HTMLElement;
  /** Aborted when it closes. */
  readonly until: AbortSignal;
  readonly close: () => void;
}

export interface Action {
  readonly label: string;
  readonly run: () => void;
}

const CASCADE = 22;

export class Desk {
  readonly element = h("div", "desk");
  private readonly panes = new Map<string, Pane & { dismiss: () => void }>();
  private readonly places = new Map<string, Point>();
  private menu: HTMLElement | undefined;
  private topmost = 0;

  constructor(private readonly until: AbortSignal) {
    until.addEventListener("abort", () => this.closeAll());
    const leaveMenu = ({ target }: Event) => {
      if (!(target instanceof Node && this.menu?.contains(target))) this.closeMenu();
    };
    addEventListener("pointerdown", leaveMenu, { signal: until });
  }

  get hasMenu(): boolean {
    return this.menu !== undefined;
  }

  find(id: string): Pane | undefined {
    return this.panes.get(id);
  }

  /** In place of any that has that id. */
  open(id: string, { title, className, onDismiss }: WindowOptions, ...content: Child[]): Pane {
    this.close(id);
    const life = new AbortController();
    const close = () => {
      if (life.signal.aborted) return;
      life.abort();
      frame.remove();
      this.panes.delete(id);
    };
    const dismiss = () => {
      close();
      onDismiss?.();
    };
    const bar = h("header", "", h("h2", "", title), iconButton("close", "Close", dismiss));
    const body = h("div", "window-body", ...content);
    const frame = h(
      "section",
      { className: `window ${className}`, role: "dialog", ariaLabel: title },
      bar,
      body,
    );
    const raise = () => (frame.style.zIndex = String((this.topmost += 1)));
    frame.onpointerdown = raise;
    raise();
    this.element.append(frame);
    const cascade = (this.panes.size % 6) * CASCADE;
    this.makeMovable(id, frame, bar, this.places.get(id) ?? { x: cascade, y: cascade });
    const pane = { body, until: life.signal, close, dismiss };
    this.panes.set(id, pane);
    return pane;
  }

  /** Closes it if it is open, and else calls `open`. */
  toggle(id: string, open: () => void): void {
    const pane = this.panes.get(id);
    if (pane) pane.dismiss();
    else open();
  }

  close(id: string): void {
    this.panes.get(id)?.close();
  }

  closeAll(): void {
    for (const pane of [...this.panes.values()]) pane.close();
    this.closeMenu();
  }

  /** The menu, or else the newest window. False if there was neither. */
  dismissTop(): boolean {
    const pane = [...this.panes.values()].at(-1);
    const hadMenu = this.hasMenu;
    if (hadMenu) this.closeMenu();
    else pane?.dismiss();
    return hadMenu || pane !== undefined;
  }

  showMenu(at: Point, heading: string, actions: readonly Action[]): void {
    this.closeMenu();
    if (actions.length === 0 || this.until.aborted) return;
    const menu = (this.menu = h("div", { className: "menu", role: "menu" }));
    const entry = ({ label, run }: Action) => {
      const choose = () => {
        this.closeMenu();
        run();
      };
      return Object.assign(button(label, choose), { role: "menuitem" });
    };
    fill(menu, heading && h("h3", "", heading), ...actions.map(entry));
    this.element.append(menu);
    menu.style.left = `${Math.max(Math.min(at.x + 2, innerWidth - menu.offsetWidth - 4), 0)}px`;
    menu.style.top = `${Math.max(Math.min(at.y + 2, innerHeight - menu.offsetHeight - 4), 0)}px`;
  }

  closeMenu(): void {
    this.menu?.remove();
    this.menu = undefined;
  }

  // The offset is from where the styles put it. Its bar stays on the screen.
  private makeMovable(id: string, frame: HTMLElement, bar: HTMLElement, first: Point): void {
    let offset = first;
    const place = (to: Point) => {
      offset = to;
      frame.style.setProperty("--moved", `${to.x}px ${to.y}px`);
    };
    place(first);
    bar.onpointerdown = (down) => {
      if (down.target instanceof Element && down.target.closest("button")) return;
      const from = offset;
      bar.setPointerCapture(down.pointerId);
      bar.onpointermove = ({ clientX, clientY }) => {
        const x = Math.min(Math.max(clientX, 8), innerWidth - 8) - down.clientX;
        const y = Math.min(Math.max(clientY, 8), innerHeight - 8) - down.clientY;
        place({ x: from.x + x, y: from.y + y });
        this.places.set(id, offset);
      };
      bar.onlostpointercapture = () => (bar.onpointermove = null);
    };
  }
}
