// A canvas with a WebGL renderer.
import "pixi.js/mesh";
import "pixi.js/unsafe-eval";
import { WebGLRenderer } from "pixi.js";

function drawsInSoftware(gl: WebGL2RenderingContext): boolean {
  const name: unknown = gl.getParameter(
    gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  return /swiftshader|llvmpipe|software|basic render/i.test(String(name));
}

export async function openSurface(): Promise<{ renderer: WebGLRenderer; isSoftware: boolean }> {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgl2", { alpha: false, antialias: false, stencil: true });
  if (!context) throw new Error("This page needs WebGL 2, which this browser lacks or has switched off.");
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, context, skipExtensionImports: true });
  return { renderer, isSoftware: drawsInSoftware(context) };
}
