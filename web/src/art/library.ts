// The world's art, fetched a page at a time as it is first wanted.
import { type DescMessage, fromBinary, type MessageShape } from "@bufbuild/protobuf";
import { type ArtIndex, ArtIndexSchema, ArtPageSchema } from "../protocol";
import { Signal } from "../signal";
import { Look } from "./look";

const RETRY_MS = 3000;

export type ArtKind = "items" | "outfits" | "effects" | "missiles";

async function fetchMessage<Schema extends DescMessage>(
  path: string,
  schema: Schema,
): Promise<MessageShape<Schema> | undefined> {
  try {
    const answer = await fetch(`art/${path}`);
    return answer.ok ? fromBinary(schema, new Uint8Array(await answer.arrayBuffer())) : undefined;
  } catch {
    return undefined;
  }
}

function noLooks(): Record<ArtKind, Map<number, Look | null>> {
  return { items: new Map(), outfits: new Map(), effects: new Map(), missiles: new Map() };
}

export class Library {
  /** More has come, or all is new. */
  readonly changed = new Signal();
  /** All that it gave before is out of date. */
  readonly replaced = new Signal();
  /** Pages on their way. */
  pending = 0;

  private index: ArtIndex | undefined;
  /** Null for one that has been asked for. */
  private looks = noLooks();
  private asked = new Set<string>();
  private retry: ReturnType<typeof setTimeout> | undefined;
  private isClosed = false;

  get isReady(): boolean {
    return this.index !== undefined;
  }

  /** Nothing while it is on its way, and if the art has no such look. */
  get(kind: ArtKind, number: number): Look | undefined {
    const known = this.looks[kind].get(number);
    if (known === undefined && this.index) {
      this.looks[kind].set(number, null);
      void this.fetchPage(
        kind,
        kind === "items" ? Math.floor(number / this.index.itemsPerPage) : number,
        this.index,
      );
    }
    return known ?? undefined;
  }

  /** Learns the edition in force, and asks again for what has failed to come. */
  async refresh(): Promise<void> {
    const index = await fetchMessage("index", ArtIndexSchema);
    if (!index) return this.refreshLater();
    if (index.edition !== this.index?.edition) {
      this.index = index;
      this.looks = noLooks();
      this.asked = new Set();
      this.replaced.emit();
    }
    for (const looks of Object.values(this.looks)) {
      for (const [number, look] of looks) if (!look) looks.delete(number);
    }
    this.changed.emit();
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.retry);
  }

  private refreshLater(): void {
    clearTimeout(this.retry);
    if (!this.isClosed) this.retry = setTimeout(() => void this.refresh(), RETRY_MS);
  }

  private async fetchPage(kind: ArtKind, number: number, index: ArtIndex): Promise<void> {
    const path = `${index.edition}/${kind}/${number}`;
    if (this.asked.has(path)) return;
    this.asked.add(path);
    this.pending += 1;
    const page = await fetchMessage(path, ArtPageSchema);
    this.pending -= 1;
    if (index !== this.index) return;
    if (!page) {
      this.asked.delete(path);
      return this.refreshLater();
    }
    for (const sheet of page.sheets) {
      const look = new Look(sheet, index.fluidCells);
      if (look.isSound) this.looks[kind].set(sheet.look, look);
    }
    this.changed.emit();
  }
}
