// Short texts as pictures in an atlas, white with a dark edge, so that a batch can colour and draw them.
import type { Atlas, Region } from "./atlas";

export const FONT = "Signika, system-ui, sans-serif";

const WIDTH = 512;
const HEIGHT = 96;
const KEPT_MAX = 4096;
// Below this an alpha would be taken for a tint.
const ALPHA_MIN = 5;

export class Lettering {
  private readonly owners = new Map<string, object>();
  private readonly pen: CanvasRenderingContext2D | null;

  constructor(private readonly atlas: Atlas) {
    const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
    this.pen = canvas.getContext("2d", { willReadFrequently: true });
  }

  /** Its margins are counted from the middle of its baseline. `size` is in whole pixels. */
  get(text: string, size: number): Region {
    if (this.owners.size > KEPT_MAX) this.owners.clear();
    let owner = this.owners.get(text);
    if (!owner) this.owners.set(text, (owner = {}));
    return this.atlas.find(owner, size) ?? this.draw(owner, text, size);
  }

  private draw(owner: object, text: string, size: number): Region {
    const { pen } = this;
    if (!pen) return this.atlas.add(owner, size, { width: 0, height: 0, frames: [] });
    pen.clearRect(0, 0, WIDTH, HEIGHT);
    Object.assign(pen, {
      font: `600 ${size}px ${FONT}`,
      lineWidth: size / 4,
      lineJoin: "round",
      textAlign: "center",
    });
    Object.assign(pen, { strokeStyle: "#0c0a12", fillStyle: "#fff" });
    const width = Math.min(2 * Math.ceil(pen.measureText(text).width / 2 + size / 4), WIDTH);
    const [baseline, height] = [Math.ceil(size * 1.2), Math.min(Math.ceil(size * 1.7), HEIGHT)];
    pen.strokeText(text, width / 2, baseline, width);
    pen.fillText(text, width / 2, baseline, width);
    const { data } = pen.getImageData(0, 0, width, height);
    for (let at = 3; at < data.length; at += 4) if ((data[at] ?? 0) < ALPHA_MIN) data[at] = 0;
    return this.atlas.add(owner, size, {
      width,
      height,
      frames: [data],
      origin: { x: width / 2, y: baseline },
    });
  }
}
