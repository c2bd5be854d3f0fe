// The picture behind the forms: an island at dusk.
import { h } from "../ui/dom";

const WIDTH = 384;
const HEIGHT = 216;
const HORIZON = 150;
const SKY = [
  "#14122b",
  "#1b1a3c",
  "#26224e",
  "#382b5e",
  "#533568",
  "#7a416d",
  "#a9526a",
  "#d67262",
  "#f0a068",
];
const SEA = ["#6a4a6e", "#43396a", "#2b2e5c", "#1e244a", "#161a38", "#10122a"];
const ORDER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

function chance(seed: number): number {
  return Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
}

export function backdrop(): HTMLCanvasElement {
  const canvas = h("canvas", { className: "backdrop", width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) return canvas;
  const box = (colour: string, x: number, y: number, width = 1, height = 1) => {
    pen.fillStyle = colour;
    pen.fillRect(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
  };
  const spire = (colour: string, x: number, top: number, height: number, slope: number) => {
    for (let row = 0; row < height; row += 1)
      box(colour, x - Math.round(row * slope), top + row, 2 * Math.round(row * slope) + 1);
  };

  for (let y = 0; y < HEIGHT; y += 1) {
    const [bands, share] =
      y < HORIZON ? [SKY, (y / HORIZON) ** 1.5] : [SEA, ((y - HORIZON) / (HEIGHT - HORIZON)) ** 0.7];
    for (let x = 0; x < WIDTH; x += 1) {
      box(
        bands[Math.floor(share * (bands.length - 1) + (ORDER[(y % 4) * 4 + (x % 4)] ?? 0) / 16)] ?? "",
        x,
        y,
      );
    }
  }
  for (let star = 0; star < 110; star += 1) {
    box(star % 5 === 0 ? "#fff8c0" : "#7d78b4", chance(star) * WIDTH, chance(star + 0.5) ** 1.6 * 90);
  }
  for (let row = -9; row <= 9; row += 1) {
    const half = Math.sqrt(90 - row * row);
    box("#faf0d0", 318 - half, 44 + row, 2 * half);
  }
  for (let glint = 0; glint < 260; glint += 1) {
    const depth = chance(glint + 0.2) * (HEIGHT - HORIZON);
    const isMoonlit = glint % 4 === 0;
    const x = isMoonlit ? 316 + (chance(glint) - 0.5) * (10 + depth * 0.7) : chance(glint) * WIDTH;
    box(isMoonlit ? "#e8cfa8" : "#4b4a84", x, HORIZON + depth, 2 + chance(glint + 0.7) * (2 + depth / 9));
  }

  const hill = (x: number, middle: number, width: number, height: number) =>
    height * Math.exp(-(((x - middle) / width) ** 2));
  const land = (x: number) =>
    HORIZON + 14 - hill(x, 20, 55, 58) - hill(x, 105, 42, 26) - Math.sin(x / 6) * 1.2;
  for (let x = 0; x < WIDTH; x += 1) {
    const far = hill(x, 130, 50, 22) + hill(x, 205, 34, 12) + hill(x, 380, 30, 15);
    box("#5b3c68", x, HORIZON - Math.round(far), 1, far);
    if (x < 185) box("#120f22", x, land(x), 1, HORIZON + 17 - x / 70 - land(x));
  }
  for (const x of [3, 10, 18, 47, 53, 60, 131, 138])
    spire("#120f22", x, land(x) - 13 - chance(x) * 5, 20, 0.28);
  for (const x of [72, 86, 101, 117]) {
    box("#120f22", x - 5, land(x) - 8, 11, 12);
    spire("#120f22", x, land(x) - 14, 7, 1.1);
    box("#fdc043", x - 3, land(x) - 5, 2, 2);
    box("#f58526", x + 2, land(x) - 5, 1, 2);
  }
  const lamp = land(32) - 34;
  spire("#120f22", 32, lamp - 7, 5, 1);
  box("#120f22", 29, lamp, 7, 40);
  box("#fff3a8", 30, lamp - 2, 5, 4);
  box("#120f22", 27, lamp + 2, 11, 1);
  for (let reach = 3; reach < 130; reach += 1) {
    box(
      `rgb(255 243 168 / ${0.3 * (1 - reach / 130)})`,
      32 + reach,
      lamp - 1 - reach * 0.09,
      1,
      2 + reach * 0.14,
    );
  }
  return canvas;
}
