// The last pass: the scene, enlarged with crisp edges at any zoom, times the light.
import { Geometry, Mesh, type RenderTexture, Shader, UniformGroup } from "pixi.js";
import { TILE } from "../art/look";
import { type Camera, type Point, VIEW } from "./camera";
import type { Lighting } from "./lighting";

const VERTEX = `#version 300 es
in vec2 aPosition;
uniform vec4 uShown;
out vec2 vScene;
void main() {
  vScene = uShown.xy + aPosition * uShown.zw;
  gl_Position = vec4(aPosition.x * 2.0 - 1.0, 1.0 - aPosition.y * 2.0, 0.0, 1.0);
}`;

// Within a texel it samples the middle, and it blends only across the one screen pixel on an edge.
const FRAGMENT = `#version 300 es
precision highp float;
in vec2 vScene;
uniform sampler2D uScene;
uniform sampler2D uLight;
uniform vec4 uLightArea;
uniform vec4 uGrid;
out vec4 colour;
void main() {
  vec2 texel = vScene * uGrid.z;
  vec2 edge = floor(texel + 0.5);
  vec3 scene = texture(uScene, (edge + clamp((texel - edge) * uGrid.w, -0.5, 0.5)) / uGrid.xy).rgb;
  colour = vec4(scene * texture(uLight, (vScene - uLightArea.xy) / uLightArea.zw).rgb, 1.0);
}`;

export class Screen {
  readonly mesh: Mesh<Geometry, Shader>;
  private readonly shown = new Float32Array(4);
  private readonly grid = new Float32Array(4);

  constructor(
    private readonly scene: RenderTexture,
    lighting: Lighting,
  ) {
    const uniforms = new UniformGroup({
      uShown: { value: this.shown, type: "vec4<f32>" },
      uGrid: { value: this.grid, type: "vec4<f32>" },
      uLightArea: { value: lighting.area, type: "vec4<f32>" },
    });
    this.mesh = new Mesh({
      geometry: new Geometry({
        attributes: { aPosition: [0, 0, 1, 0, 0, 1, 1, 1] },
        indexBuffer: [0, 1, 2, 2, 1, 3],
      }),
      shader: Shader.from({
        gl: { vertex: VERTEX, fragment: FRAGMENT, name: "screen" },
        resources: { uScene: scene.source, uLight: lighting.source, uniforms },
      }),
    });
    this.mesh.blendMode = "none";
  }

  /** `density` is in screen pixels to a CSS pixel, and `shake` in scene pixels. */
  frame(camera: Camera, density: number, shake: Point): void {
    const [width, height] = [camera.width / camera.zoom, camera.height / camera.zoom];
    const [left, top] = [(VIEW.columns * TILE - width) / 2, (VIEW.rows * TILE - height) / 2];
    this.shown.set([left + shake.x, top + shake.y, width, height]);
    const sharpness = Math.max((camera.zoom * density) / camera.fineness, 1);
    this.grid.set([this.scene.width, this.scene.height, camera.fineness, sharpness]);
  }
}
