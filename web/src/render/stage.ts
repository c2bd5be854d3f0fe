// Draws the world on a canvas: the scene floor by floor, then light, then labels.
import { Container, RenderTexture, type WebGLRenderer } from "pixi.js";
import type { Library } from "../art/library";
import { TILE } from "../art/look";
import type { Game } from "../model/game";
import { DEEPEST, type Place } from "../model/places";
import { Atlas } from "./atlas";
import { Brush } from "./brush";
import { Camera, VIEW } from "./camera";
import { Effects } from "./effects";
import { Floors } from "./floors";
import { Ground } from "./ground";
import { Labels } from "./labels";
import { FONT } from "./lettering";
import { Lighting } from "./lighting";
import { Ink, Quads, withAlpha } from "./quads";
import { Screen } from "./screen";
import { openSurface } from "./surface";
import { Things } from "./things";

const THREAT_MS = 1000;
const SHAKE_MS = 350;
// Each floor below the player's is this much darker.
const DEPTH_SHADE = 0.8;

export class Stage {
  readonly camera = new Camera();
  readonly floors = new Floors();
  readonly things: Things;
  readonly ground: Ground;
  /** With no graphics card, every frame costs the processor dearly. */
  readonly isSoftware: boolean;
  /** The tile under the pointer. */
  pointed: Place | undefined;

  private readonly atlas = new Atlas(2048);
  private readonly ink = new Ink(this.atlas);
  private readonly lighting: Lighting;
  private readonly effects: Effects;
  private readonly labels: Labels;
  private readonly screen: Screen;
  private readonly moving: Quads[] = [];
  private readonly scene = new Container();
  private readonly overlay = new Container();
  private readonly target: RenderTexture;
  private density = 1;
  private drawnAt = 0;
  private shakenAt = -Infinity;

  static async open(game: Game, art: Library): Promise<Stage> {
    const { renderer, isSoftware } = await openSurface();
    // Labels are drawn once, so they cannot wait for the font as the page does.
    await document.fonts.load(`600 12px ${FONT}`).catch(() => []);
    return new Stage(game, art, renderer, isSoftware);
  }

  private constructor(
    private readonly game: Game,
    art: Library,
    private readonly renderer: WebGLRenderer,
    isSoftware: boolean,
  ) {
    const { camera, floors } = this;
    const brush = new Brush(art, this.atlas);
    this.isSoftware = isSoftware;
    camera.fineness = isSoftware ? 1 : 2;
    this.lighting = new Lighting(game, camera, floors);
    this.ground = new Ground(game.terrain, brush, this.ink);
    this.things = new Things(game, brush, camera, this.lighting);
    this.effects = new Effects(game, brush, camera, this.lighting);
    this.labels = new Labels(game, camera, floors, this.things);
    this.target = RenderTexture.create({
      width: VIEW.columns * TILE * camera.fineness,
      height: VIEW.rows * TILE * camera.fineness,
    });
    this.screen = new Screen(this.target, this.lighting);
    this.scene.scale.set(camera.fineness);
    this.overlay.addChild(this.screen.mesh, this.labels.quads.mesh);

    art.replaced.on(() => this.atlas.clear());
    game.watch(["chunkDropped"], () => this.ground.prune());
    this.things.cues.on(({ name }) => {
      if (name === "shake" && !matchMedia("(prefers-reduced-motion)").matches)
        this.shakenAt = performance.now();
    });
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  /** In CSS pixels. */
  resize(width: number, height: number): void {
    this.density = this.isSoftware ? 1 : Math.min(devicePixelRatio, 3);
    this.camera.width = Math.max(width, 1);
    this.camera.height = Math.max(height, 1);
    this.renderer.resize(
      Math.round(this.camera.width * this.density),
      Math.round(this.camera.height * this.density),
    );
  }

  draw(now: number): void {
    const { player, bodies, terrain } = this.game;
    if (!player || this.renderer.context.isLost) return;
    const elapsedMs = now - this.drawnAt;
    this.drawnAt = now;
    for (const body of bodies.values()) body.advance(now);
    this.camera.lookAt({ x: player.x, y: player.y, z: player.goal.z });
    this.floors.advance(
      terrain,
      { x: Math.round(player.x), y: Math.round(player.y), z: player.goal.z },
      elapsedMs,
    );
    this.atlas.beginFrame();
    this.lighting.beginFrame(elapsedMs);
    this.things.beginFrame(now);
    this.effects.beginFrame(now);
    this.ink.timeMs = now;

    const meshes: Container[] = [];
    for (let z = DEEPEST; z >= 0; z -= 1)
      if (this.floors.opacity(z) > 0) meshes.push(...this.paintFloor(z, now));
    const { children } = this.scene;
    if (meshes.length !== children.length || meshes.some((mesh, at) => mesh !== children[at])) {
      this.scene.removeChildren();
      for (const mesh of meshes) this.scene.addChild(mesh);
    }
    this.atlas.upload();
    this.lighting.upload();
    this.renderer.render({ container: this.scene, target: this.target, clearColor: 0x07060b });

    const shake = Math.max(1 - (now - this.shakenAt) / SHAKE_MS, 0) * 2;
    this.screen.frame(this.camera, this.density, {
      x: Math.sin(now / 11) * shake,
      y: Math.cos(now / 17) * shake,
    });
    this.labels.paint(now, this.density);
    this.renderer.render({ container: this.overlay, clear: false });
  }

  destroy(): void {
    this.renderer.destroy();
  }

  private paintFloor(z: number, now: number): Container[] {
    const moving = (this.moving[z] ??= new Quads(this.ink));
    moving.count = 0;
    this.things.paint(moving, z, () => this.paintMarks(moving, z, now));
    this.effects.paint(moving, z, now);
    moving.finish();

    const batches = this.things.hasStaticGround ? this.ground.inView(this.camera, z) : [];
    if (moving.count > 0) batches.push(moving);
    const grey = Math.round(255 * DEPTH_SHADE ** Math.min(Math.max(z - this.camera.centre.z, 0), 2));
    return batches.map(({ mesh }) =>
      Object.assign(mesh, { alpha: this.floors.opacity(z), tint: grey * 0x010101 }),
    );
  }

  private paintMarks(quads: Quads, z: number, now: number): void {
    const corners = (tile: { x: number; y: number }, colour: number) => {
      const x = this.camera.sceneX(this.camera.snap(tile.x), z);
      const y = this.camera.sceneY(this.camera.snap(tile.y), z);
      for (const far of [0, 1]) {
        for (const low of [0, 1]) {
          quads.box(x + far * (TILE - 8), y + low * (TILE - 1.5), 8, 1.5, colour);
          quads.box(x + far * (TILE - 1.5), y + low * (TILE - 8), 1.5, 8, colour);
        }
      }
    };
    if (this.pointed?.z === z) corners(this.pointed, withAlpha(0xffffff, 0.4));
    const pursuit = this.game.last("pursuit");
    for (const body of this.game.bodies.values()) {
      if (body.goal.z !== z) continue;
      if (body.id === pursuit?.creature) corners(body, withAlpha(pursuit.onlyFollows ? 0x62d65a : 0xff4030));
      else if (now - body.threatenedAt < THREAT_MS) corners(body, withAlpha(0x120e18, 0.8));
    }
  }
}
