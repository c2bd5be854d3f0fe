// One character's stay in the world. It outlasts dropped connections and restarts of the server.
import { type Left, Left_Reason, Refusal_Reason, type RequestKind, type Update } from "../protocol";
import { Signal } from "../signal";
import { Dropped, encode, Link, Refused } from "./link";
import { Pacer } from "./pacer";

const PING_EVERY_MS = 4000;
const PONG_MS_MAX = 10_000;
const RETRY_MS_FIRST = 400;
const RETRY_MS_MAX = 3000;

export class Session {
  readonly batches = new Signal<readonly Update[]>();
  /** Why there is no play just now, or nothing once there is. */
  readonly hindrance = new Signal<string | undefined>();
  readonly renewedKey = new Signal<string>();
  roundTripMs = 0;

  private link: Link | undefined;
  private pacer: Pacer<Uint8Array<ArrayBuffer>> | undefined;
  private resumeToken: Uint8Array | undefined;
  private received = 0n;
  private pingedAt: number | undefined;
  private retryMs = RETRY_MS_FIRST;
  private isGivenUp = false;
  private endWait: (() => void) | undefined;

  constructor(
    private sessionKey: string,
    private readonly character: string,
  ) {}

  /** Plays until the character leaves, or until `giveUp`. Throws Refused if the server will not have it. */
  async run(): Promise<Left | undefined> {
    const pinger = setInterval(() => this.ping(), PING_EVERY_MS);
    try {
      while (!this.isGivenUp) {
        try {
          const left = await this.connect();
          if (left.reason !== Left_Reason.SHUTDOWN) return left;
          this.resumeToken = undefined;
          await this.wait("The server is restarting…");
        } catch (error) {
          await this.recover(error);
        }
      }
      return undefined;
    } finally {
      clearInterval(pinger);
    }
  }

  giveUp(): void {
    this.isGivenUp = true;
    this.link?.close();
    this.endWait?.();
  }

  /** Gives why the request was not sent, if it was not. */
  send(kind: RequestKind): string | undefined {
    if (!this.link || !this.pacer) return "There is no connection.";
    const message = encode({ case: "request", value: { kind } });
    if (message.length > this.link.welcome.messageBytesMax) return "That is too long.";
    return this.pacer.add(message) ? undefined : "Not so fast.";
  }

  private async connect(): Promise<Left> {
    const link = (this.link = await Link.open());
    try {
      if (this.isGivenUp) throw new Dropped();
      if (this.resumeToken) {
        link.send(encode({ case: "resume", value: { token: this.resumeToken, received: this.received } }));
      } else {
        link.send(encode({ case: "logIn", value: { sessionKey: this.sessionKey } }));
        link.send(encode({ case: "play", value: { character: this.character } }));
      }
      for (;;) {
        const message = await link.next();
        if (message.case === "account") this.renewedKey.emit((this.sessionKey = message.value.sessionKey));
        if (message.case !== "batch") continue;
        if (!this.pacer) this.begin(link);
        this.received = message.value.number;
        const left = this.take(message.value.updates);
        if (left) return left;
      }
    } finally {
      link.close();
      this.link = this.pacer = this.pingedAt = undefined;
    }
  }

  private begin(link: Link): void {
    this.pacer = new Pacer(link.welcome.messagesPerSecond, (message) => link.send(message));
    this.retryMs = RETRY_MS_FIRST;
    this.hindrance.emit(undefined);
  }

  private take(updates: readonly Update[]): Left | undefined {
    let left: Left | undefined;
    for (const { kind } of updates) {
      if (kind.case === "entered" || kind.case === "resumed") this.resumeToken = kind.value.resumeToken;
      if (kind.case === "heartbeat") this.ping();
      if (kind.case === "left") left = kind.value;
      if (kind.case === "pong" && this.pingedAt !== undefined) {
        this.roundTripMs = performance.now() - this.pingedAt;
        this.pingedAt = undefined;
      }
    }
    this.batches.emit(updates);
    return left;
  }

  // A connection that has died in silence shows only by this.
  private ping(): void {
    if (this.pingedAt !== undefined && performance.now() - this.pingedAt > PONG_MS_MAX) this.link?.close();
    const problem = this.send({ case: "ping", value: { received: this.received } });
    if (problem === undefined) this.pingedAt ??= performance.now();
  }

  private async recover(error: unknown): Promise<void> {
    if (error instanceof Dropped) return this.wait("Reconnecting…");
    if (!(error instanceof Refused)) throw error;
    const { reason, text, retryMs } = error.refusal;
    if (reason === Refusal_Reason.WORLD_FULL || reason === Refusal_Reason.TRY_LATER)
      return this.wait(text, retryMs);
    if (reason !== Refusal_Reason.CANNOT_RESUME) throw error;
    this.resumeToken = undefined;
  }

  // By chance a little longer, so that a restarted server is not met by all its players at once.
  private async wait(why: string, ms = 0): Promise<void> {
    if (this.isGivenUp) return;
    this.hindrance.emit(why);
    await new Promise<void>((resolve) => {
      this.endWait = resolve;
      setTimeout(resolve, ms || this.retryMs * (1 + Math.random() / 2));
    });
    this.retryMs = Math.min(this.retryMs * 1.5, RETRY_MS_MAX);
  }
}
