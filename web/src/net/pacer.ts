const WAITING_MAX = 20;

/** Holds messages back, so that an eager player never passes the server's rate and is dropped for it. */
export class Pacer<Message> {
  private readonly waiting: Message[] = [];
  private allowance: number;
  private countedAt = performance.now();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly perSecond: number,
    private readonly send: (message: Message) => void,
  ) {
    this.allowance = perSecond;
  }

  /** False if too many wait already. */
  add(message: Message): boolean {
    if (this.waiting.length >= WAITING_MAX) return false;
    this.waiting.push(message);
    this.flush();
    return true;
  }

  private flush(): void {
    const now = performance.now();
    this.allowance = Math.min(
      this.allowance + ((now - this.countedAt) * this.perSecond) / 1000,
      this.perSecond,
    );
    this.countedAt = now;
    for (const message of this.waiting.splice(0, Math.floor(this.allowance))) {
      this.allowance -= 1;
      this.send(message);
    }
    clearTimeout(this.timer);
    if (this.waiting.length > 0) this.timer = setTimeout(() => this.flush(), 1000 / this.perSecond);
  }
}
