// A batch: rectangles from one atlas, drawn in one call in the order in which they were added.
import { Buffer, BufferUsage, Geometry, Mesh, Shader, UniformGroup } from "pixi.js";
import type { Atlas, Region } from "./atlas";

const VERTEX = `#version 300 es
in vec2 aPosition;
in vec2 aTexel;
in vec4 aColour;
in vec4 aTints;
in vec4 aFrames;
uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform mat3 uTransformMatrix;
uniform vec4 uColor;
uniform float uTimeMs;
out vec2 vTexel;
flat out vec4 vColour;
flat out vec4 vTints;
void main() {
  vec4 frames = floor(aFrames * 255.0 + 0.5);
  float frame = mod(floor(uTimeMs / max(frames.z + 256.0 * frames.w, 1.0)), max(frames.x, 1.0));
  vTexel = aTexel + vec2(frame * frames.y, 0.0);
  vColour = vec4(aColour.bgr * aColour.a, aColour.a) * uColor;
  vTints = aTints * 255.0 + 0.5;
  gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
}`;

// An alpha from 1 to 4 stands for a tint, as in art.proto.
const FRAGMENT = `#version 300 es
precision highp float;
in vec2 vTexel;
flat in vec4 vColour;
flat in vec4 vTints;
uniform sampler2D uAtlas;
out vec4 colour;
void main() {
  vec4 texel = texelFetch(uAtlas, ivec2(vTexel), 0);
  float ink = floor(texel.a * 255.0 + 0.5);
  if (ink >= 1.0 && ink <= 4.0) {
    float tint = dot(vTints, vec4(equal(vec4(ink), vec4(1.0, 2.0, 3.0, 4.0))));
    texel = vec4(texel.rgb * texelFetch(uAtlas, ivec2(tint, 0), 0).rgb, 1.0);
  }
  colour = vec4(texel.rgb * texel.a, texel.a) * vColour;
}`;

const VERTEX_WORDS = 7;
const QUAD_WORDS = 4 * VERTEX_WORDS;
const FIRST_CAPACITY = 256;

/** As 0xAARRGGBB, which is what a batch takes. */
export function withAlpha(colour: number, alpha = 1): number {
  return ((Math.round(alpha * 255) << 24) | colour) >>> 0;
}

export const OPAQUE = withAlpha(0xffffff);

/** What all batches of one atlas share. */
export class Ink {
  readonly shader: Shader;
  private readonly clock = new UniformGroup({ uTimeMs: { value: 0, type: "f32" } });

  constructor(readonly atlas: Atlas) {
    this.shader = Shader.from({
      gl: { vertex: VERTEX, fragment: FRAGMENT, name: "quads" },
      resources: { uAtlas: atlas.source, clock: this.clock },
    });
  }

  /** For the frames that the shader steps through. A float holds whole milliseconds for a few hours. */
  set timeMs(now: number) {
    this.clock.uniforms.uTimeMs = now % 3_600_000;
  }
}

function indicesFor(quads: number): Uint32Array {
  const corners = [0, 1, 2, 2, 1, 3];
  return Uint32Array.from({ length: quads * 6 }, (_, at) => Math.floor(at / 6) * 4 + (corners[at % 6] ?? 0));
}

export class Quads {
  readonly mesh: Mesh<Geometry, Shader>;
  count = 0;

  private floats = new Float32Array(FIRST_CAPACITY * QUAD_WORDS);
  private words = new Uint32Array(this.floats.buffer);
  private readonly vertices = new Buffer({
    data: this.floats,
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });

  constructor(ink: Ink) {
    const attribute = (word: number, format: "float32x2" | "unorm8x4") => ({
      buffer: this.vertices,
      format,
      stride: VERTEX_WORDS * 4,
      offset: word * 4,
    });
    const geometry = new Geometry({
      attributes: {
        aPosition: attribute(0, "float32x2"),
        aTexel: attribute(2, "float32x2"),
        aColour: attribute(4, "unorm8x4"),
        aTints: attribute(5, "unorm8x4"),
        aFrames: attribute(6, "unorm8x4"),
      },
      indexBuffer: indicesFor(FIRST_CAPACITY),
    });
    this.mesh = new Mesh({ geometry, shader: ink.shader });
  }

  /** `tints` has a byte for each of head, body, legs and feet, the lowest first. */
  picture(region: Region, x: number, y: number, colour = OPAQUE, tints = 0): void {
    this.add(x + region.left, y + region.top, region.width, region.height, region, colour, tints, 0);
  }

  /** A picture whose frames loop with no further work. */
  loop(region: Region, x: number, y: number, frames: number, frameMs: number): void {
    const steps = (frames | (region.width << 8) | (Math.min(frameMs, 0xffff) << 16)) >>> 0;
    this.add(x + region.left, y + region.top, region.width, region.height, region, OPAQUE, 0, steps);
  }

  box(x: number, y: number, width: number, height: number, colour: number): void {
    this.add(x, y, width, height, WHITE, colour, 0, 0);
  }

  /** After the last rectangle. Set `count` to 0 to begin anew. */
  finish(): void {
    this.mesh.geometry.indexCount = this.count * 6;
    if (this.count > 0) this.vertices.update(this.count * QUAD_WORDS * 4);
  }

  destroy(): void {
    const { geometry } = this.mesh;
    this.mesh.destroy();
    geometry.destroy(true);
  }

  private add(
    x: number,
    y: number,
    width: number,
    height: number,
    texels: Region,
    colour: number,
    tints: number,
    steps: number,
  ): void {
    if (width === 0) return;
    let at = this.count * QUAD_WORDS;
    if (at === this.floats.length) this.grow();
    this.count += 1;
    const { floats, words } = this;
    for (let corner = 0; corner < 4; corner += 1, at += VERTEX_WORDS) {
      const right = corner & 1;
      const lower = corner >> 1;
      floats[at] = x + right * width;
      floats[at + 1] = y + lower * height;
      floats[at + 2] = texels.u + right * texels.width;
      floats[at + 3] = texels.v + lower * texels.height;
      words[at + 4] = colour;
      words[at + 5] = tints;
      words[at + 6] = steps;
    }
  }

  private grow(): void {
    const words = new Uint32Array(this.words.length * 2);
    words.set(this.words);
    this.words = words;
    this.vertices.data = this.floats = new Float32Array(words.buffer);
    this.mesh.geometry.indexBuffer.data = indicesFor(words.length / QUAD_WORDS);
  }
}

const WHITE: Region = { u: 0.5, v: 0.5, width: 0, height: 0, left: 0, top: 0 };
