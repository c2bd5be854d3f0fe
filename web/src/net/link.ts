// One WebSocket to the server that the page came from, after its handshake.
import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import {
  ClientMessageSchema,
  type Refusal,
  type ServerMessage,
  ServerMessageSchema,
  type Welcome,
  WelcomeSchema,
} from "../protocol";

export type Saying = NonNullable<MessageInitShape<typeof ClientMessageSchema>["kind"]>;

const PROTOCOL_VERSION = 1;
const WELCOME_MS_MAX = 8000;

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.text);
  }
}

export class Dropped extends Error {
  constructor() {
    super("The server cannot be reached.");
  }
}

export function encode(kind: Saying): Uint8Array<ArrayBuffer> {
  return toBinary(ClientMessageSchema, create(ClientMessageSchema, { kind }));
}

export class Link {
  welcome: Welcome = create(WelcomeSchema);
  private readonly socket: WebSocket;
  private readonly inbox: ArrayBuffer[] = [];
  private isClosed = false;
  private wake: (() => void) | undefined;

  static async open(): Promise<Link> {
    const link = new Link();
    const timer = setTimeout(() => link.close(), WELCOME_MS_MAX);
    try {
      const answer = await link.next();
      if (answer.case !== "welcome") throw new Dropped();
      link.welcome = answer.value;
      return link;
    } finally {
      clearTimeout(timer);
    }
  }

  private constructor() {
    const address = new URL("play", location.href);
    address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    this.socket = new WebSocket(address);
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => {
      this.send(encode({ case: "hello", value: { versions: [PROTOCOL_VERSION], client: "Tessera web" } }));
    };
    this.socket.onmessage = ({ data }) => {
      if (data instanceof ArrayBuffer) this.inbox.push(data);
      this.wake?.();
    };
    this.socket.onclose = () => this.close();
  }

  send(message: Uint8Array<ArrayBuffer>): void {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(message);
  }

  /** The next message. Throws Refused for a refusal, and Dropped once there are no more. */
  async next(): Promise<ServerMessage["kind"]> {
    for (;;) {
      const bytes = this.inbox.shift();
      if (bytes) {
        const { kind } = fromBinary(ServerMessageSchema, new Uint8Array(bytes));
        if (kind.case === "refusal") throw new Refused(kind.value);
        if (kind.case) return kind;
      } else if (this.isClosed) {
        throw new Dropped();
      } else {
        await new Promise<void>((resolve) => (this.wake = resolve));
      }
    }
  }

  close(): void {
    this.isClosed = true;
    this.socket.close();
    this.wake?.();
  }
}
