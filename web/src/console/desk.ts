// The console's calls, and the shapes of their answers. static/admin/openapi.json describes them.
import { CallFailed, post } from "../admin/calls";
import { signOut } from "../admin/sign_in";
import { h } from "../ui/dom";

export interface Status {
  name: string;
  version: string;
  phase: string;
  booted: string;
  players: number;
  closed: string | null;
  shutdown: string | null;
  held_seconds: number;
  memory_bytes: number;
}

export interface Sample {
  time: string;
  players: number;
  busy: number;
  longest_turn_seconds: number;
  journal_lag_seconds: number;
  bytes_in: number;
  bytes_out: number;
}

export interface LogLine {
  number: number;
  time: string;
  level: string;
  text: string;
}

interface Readings {
  status: Status;
  load: Sample[];
  log: LogLine[];
  players: {
    name: string;
    level: number;
    vocation: string;
    group: string;
    position: number[];
    address: string;
  }[];
  systems: { name: string; seconds: number; calls: number; longest_seconds: number; errors: number }[];
  chat: { time: string; name: string; voice: string; text: string }[];
  bans: {
    name: string | null;
    account: string | null;
    address: string | null;
    until: string | null;
    reason: string;
    by: string;
  }[];
  backups: { file: string; time: string; bytes: number; is_requested: boolean }[];
  audit: { lines: string[]; has_more: boolean };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function clock(time: string): string {
  return new Date(time).toLocaleTimeString([], { hour12: false });
}

export function date(time: string): string {
  return new Date(time).toLocaleString([], { hour12: false });
}

export class Desk {
  /** What came of the last act. */
  readonly notice = h("p", { role: "status" });

  constructor(private readonly bearer: string) {}

  async read<Name extends keyof Readings>(name: Name, body: object = {}): Promise<Readings[Name]> {
    return post<Readings[Name]>(name, this.bearer, body).catch((error: unknown) => {
      if (error instanceof CallFailed && error.status === 401) signOut();
      throw error;
    });
  }

  /** Whether it was done. */
  async act(name: string, body: object = {}): Promise<boolean> {
    this.say("…");
    try {
      this.say((await post<{ done: string }>(name, this.bearer, body)).done);
      return true;
    } catch (error) {
      this.say(messageOf(error), "fault");
      return false;
    }
  }

  say(textContent: string, className = ""): void {
    Object.assign(this.notice, { textContent, className });
  }
}
