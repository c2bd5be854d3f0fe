// A real server on a free port, with a store of its own.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");
export const PASSWORD = "a fine password";

const BINARY = process.env.TESSERA_BINARY ?? join(ROOT, "build/release/tessera");
const HTTP_PORT_OFFSET = 9;
const ADMIN_PORT_OFFSET = 7;
const BOOTS_MAX = 5;

export function tessera(...words: string[]): string {
  return execFileSync(BINARY, words, { cwd: ROOT, stdio: "pipe", encoding: "utf8" });
}

export class Server {
  log = "";
  /** The login port of classic clients. */
  port = 0;
  readonly folder = mkdtempSync(join(tmpdir(), "tessera-web-"));
  private readonly options: string[];
  private process: ChildProcess | undefined;

  /** `pack` is a path from the project's root. */
  constructor(pack: string, settings: readonly string[] = []) {
    const all = [`web.folder=${join(ROOT, "build/web")}`, ...settings].flatMap((setting) => [
      "--set",
      setting,
    ]);
    this.options = ["--pack", resolve(ROOT, pack), "--store", this.store, ...all];
  }

  get address(): string {
    return `http://127.0.0.1:${this.port + HTTP_PORT_OFFSET}/`;
  }

  get adminAddress(): string {
    return `http://127.0.0.1:${this.port + ADMIN_PORT_OFFSET}/`;
  }

  get store(): string {
    return join(this.folder, "world.db");
  }

  /** The account has the character's name. */
  addCharacter(name: string, ...options: string[]): void {
    tessera("account", "add", name, "--character", name, "--password", PASSWORD, ...options, ...this.options);
  }

  /** On the port that it had before, if it has run. */
  async start(...settings: string[]): Promise<void> {
    const isFirst = this.port === 0;
    for (let boot = 0; boot < BOOTS_MAX; boot += 1) {
      // Below the ports that the kernel gives to outgoing connections.
      if (isFirst) this.port = 10_000 + 10 * Math.floor(Math.random() * 2000);
      if (await this.boot(settings)) return;
    }
    throw new Error(`The server did not start:\n${this.log}`);
  }

  async stop(signal: "SIGTERM" | "SIGKILL" = "SIGTERM"): Promise<void> {
    const { process } = this;
    this.process = undefined;
    if (process?.kill(signal)) await once(process, "close");
  }

  reload(): void {
    this.process?.kill("SIGHUP");
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }

  private boot(settings: readonly string[]): Promise<boolean> {
    const options = [
      ...this.options,
      "--port",
      String(this.port),
      ...settings.flatMap((setting) => ["--set", setting]),
    ];
    const process = (this.process = spawn(BINARY, ["serve", ...options], {
      cwd: ROOT,
      stdio: ["ignore", "ignore", "pipe"],
    }));
    const from = this.log.length;
    return new Promise((done) => {
      process.stderr.on("data", (text: Buffer) => {
        this.log += text.toString();
        if (/\bready\b/.test(this.log.slice(from))) done(true);
      });
      process.on("close", () => done(false));
    });
  }
}
