// The minimap's picture of each sector. The browser keeps the latest for the character's next visit.
import type { Client } from "../client";
import { SECTOR, type Sector, sectorKey } from "../model/terrain";
import { h } from "../ui/dom";

const KEPT_MAX = 400;
const CHART_BYTES = SECTOR * SECTOR * 4;

interface Chart {
  /** Its pixels, a byte to a letter. */
  readonly bytes: string;
  readonly of?: Sector;
  readonly edition?: number;
  image?: HTMLCanvasElement;
}

function isKept(entry: unknown): entry is [key: number, base64: string] {
  return (
    Array.isArray(entry) && typeof entry[0] === "number" && /^[A-Za-z0-9+/]{1366}==$/.test(String(entry[1]))
  );
}

function imageOf({ bytes }: Chart): HTMLCanvasElement {
  const image = h("canvas", { width: SECTOR, height: SECTOR });
  const pixels = Uint8ClampedArray.from(bytes, (letter) => letter.charCodeAt(0));
  image.getContext("2d", { willReadFrequently: true })?.putImageData(new ImageData(pixels, SECTOR), 0, 0);
  return image;
}

export class Charts {
  /** The oldest first. */
  private readonly charts = new Map<number, Chart>();
  private artEdition = 0;

  constructor(private readonly client: Client) {
    const { art, preferences, until } = client;
    const kept = preferences.get("charts");
    for (const [key, base64] of Array.isArray(kept) ? kept.filter(isKept) : [])
      this.charts.set(key, { bytes: atob(base64) });
    const keep = () => {
      preferences.set(
        "charts",
        [...this.charts].slice(-KEPT_MAX).map(([key, { bytes }]) => [key, btoa(bytes)]),
      );
    };
    art.changed.on(() => (this.artEdition += 1));
    until.addEventListener("abort", keep);
    addEventListener("pagehide", keep, { signal: until });
  }

  at(x: number, y: number, z: number): HTMLCanvasElement | undefined {
    const key = sectorKey(x, y, z);
    const sector = this.client.game.terrain.recallSector(x, y, z);
    let chart = this.charts.get(key);
    if (sector && (chart?.of !== sector || chart.edition !== sector.edition + this.artEdition)) {
      chart = { bytes: this.paint(sector), of: sector, edition: sector.edition + this.artEdition };
      this.charts.delete(key);
      this.charts.set(key, chart);
    }
    return chart && (chart.image ??= imageOf(chart));
  }

  private paint(sector: Sector): string {
    const pixels = new Uint8Array(CHART_BYTES);
    sector.stacks.forEach((stack, index) => {
      for (const { type } of stack) {
        const colour = type.isMovable
          ? undefined
          : this.client.art.get("items", type.look)?.sheet.minimapColour;
        if (colour !== undefined)
          pixels.set([colour >> 16, (colour >> 8) & 255, colour & 255, 255], index * 4);
      }
    });
    return String.fromCharCode(...pixels);
  }
}
