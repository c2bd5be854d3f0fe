// What the browser remembers. It may refuse to, and what it gives back may be anything.

export class Preferences {
  /** Stands in for a storage that refuses. */
  private readonly unsaved = new Map<string, unknown>();

  /** `scope` tells apart the characters and worlds of one address. */
  constructor(
    private readonly scope: string,
    private readonly lasts: "localStorage" | "sessionStorage" = "localStorage",
  ) {}

  get(name: string): unknown {
    if (this.unsaved.has(name)) return this.unsaved.get(name);
    try {
      return JSON.parse(window[this.lasts].getItem(`${this.scope}/${name}`) ?? "null");
    } catch {
      return null;
    }
  }

  text(name: string): string | undefined {
    const value = this.get(name);
    return typeof value === "string" ? value : undefined;
  }

  set(name: string, value: unknown): void {
    try {
      window[this.lasts].setItem(`${this.scope}/${name}`, JSON.stringify(value ?? null));
    } catch {
      this.unsaved.set(name, value);
    }
  }
}
