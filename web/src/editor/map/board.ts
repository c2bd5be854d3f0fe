// Draws the map with the client's own batches, at any zoom and in full light.
import { Container, type WebGLRenderer } from "pixi.js";
import { Atlas } from "../../render/atlas";
import { Brush } from "../../render/brush";
import { Ground } from "../../render/ground";
import { Ink, Quads } from "../../render/quads";
import { openSurface } from "../../render/surface";
import { Things } from "../../render/things";
import { h } from "../../ui/dom";
import type { Bench } from "../bench";
import type { Places } from "../panels/places";
import type { Feed } from "./feed";
import { Overlay } from "./overlay";
import type { Pointer } from "./pointer";
import type { Viewport } from "./viewport";

const LOWER_FLOOR_TINT = 0x707070;
// With no graphics card, a frame that only animates is not worth the processor's time more often.
const SOFTWARE_IDLE_MS = 500;

export class Board {
  readonly element: HTMLElement;

  private readonly atlas = new Atlas(4096);
  private readonly ink = new Ink(this.atlas);
  private readonly ground: Ground;
  private readonly things: Things;
  private readonly moving: Quads[] = [];
  private readonly marks = new Quads(this.ink);
  private readonly overlay: Overlay;
  private readonly scene = new Container();
  private density = 1;
  private isStale = true;
  private drawnAt = 0;

  static async open(
    bench: Bench,
    viewport: Viewport,
    feed: Feed,
    pointer: Pointer,
    places: Places,
  ): Promise<Board> {
    const { renderer, isSoftware } = await openSurface();
    return new Board(bench, viewport, feed, pointer, places, renderer, isSoftware);
  }

  private constructor(
    private readonly bench: Bench,
    private readonly viewport: Viewport,
    private readonly feed: Feed,
    private readonly pointer: Pointer,
    private readonly places: Places,
    private readonly renderer: WebGLRenderer,
    isSoftware: boolean,
  ) {
    const { camera } = viewport;
    const { game } = feed;
    const brush = new Brush(bench.art, this.atlas);
    this.ground = new Ground(game.terrain, brush, this.ink);
    this.things = new Things(game, brush, camera, { add: () => undefined });
    this.overlay = new Overlay(this.marks, brush, camera);
    this.element = h(
      "div",
      { className: "board", tabIndex: 0, role: "application", ariaLabel: "The map" },
      renderer.canvas,
    );
    pointer.listenTo(this.element);

    const redraw = () => void (this.isStale = true);
    for (const signal of [viewport.moved, pointer.changed, bench.art.changed]) signal.on(redraw);
    game.on("chunkDropped", redraw);
    game.watch(["chunkDropped"], () => this.ground.prune());
    bench.art.replaced.on(() => this.atlas.clear());
    new ResizeObserver(() => {
      // Even, so that the middle lies between two pixels.
      const [clientWidth, clientHeight] = [this.element.clientWidth & ~1, this.element.clientHeight & ~1];
      Object.assign(renderer.canvas.style, { width: `${clientWidth}px`, height: `${clientHeight}px` });
      this.density = isSoftware ? 1 : Math.min(Math.round(devicePixelRatio) || 1, 2);
      renderer.resize(
        Math.max(Math.round(clientWidth * this.density), 1),
        Math.max(Math.round(clientHeight * this.density), 1),
      );
      viewport.resize(clientWidth, clientHeight);
    }).observe(this.element);

    const frame = (now: number) => {
      if (this.isStale || !isSoftware || now > this.drawnAt + SOFTWARE_IDLE_MS) this.draw(now);
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  }

  private draw(now: number): void {
    if (this.renderer.context.isLost) return;
    const { bench, viewport, overlay, marks } = this;
    [this.isStale, this.drawnAt, this.ink.timeMs] = [false, now, now];
    for (const body of this.feed.game.bodies.values()) body.advance(now);
    this.atlas.beginFrame();
    this.things.beginFrame(now);
    const meshes = viewport.floors.flatMap((z) => this.paintFloor(z));

    marks.count = 0;
    overlay.marks([...this.feed.marks, ...this.places.marks(viewport.floor)], bench.tool.value === "zone");
    overlay.selection(bench);
    overlay.hand(bench, this.pointer);
    marks.finish();
    if (marks.count > 0) meshes.push(marks.mesh);

    const { children } = this.scene;
    if (meshes.length !== children.length || meshes.some((mesh, at) => mesh !== children[at])) {
      this.scene.removeChildren();
      for (const mesh of meshes) this.scene.addChild(mesh);
    }
    this.scene.scale.set(viewport.zoom * this.density);
    this.atlas.upload();
    this.renderer.render({ container: this.scene, clearColor: 0x07060b });
  }

  private paintFloor(z: number): Container[] {
    const moving = (this.moving[z] ??= new Quads(this.ink));
    moving.count = 0;
    this.things.paint(moving, z, () => undefined);
    moving.finish();
    const batches = this.ground.inView(this.viewport.camera, z);
    if (moving.count > 0) batches.push(moving);
    const tint = z === this.viewport.floor ? 0xffffff : LOWER_FLOOR_TINT;
    return batches.map(({ mesh }) => Object.assign(mesh, { tint }));
  }
}
