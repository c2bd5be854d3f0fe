// The shapes of what the editor's calls answer. docs/editor.md lists them.
import type { Place } from "../model/places";

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };
export type Fields = Record<string, Json>;
export type Handle = Record<"$", string>;
export type Spot = [x: number, y: number, z: number];

export interface Status {
  run: number;
  revision: number;
  /** The revision at which the pack was last reloaded. */
  reload: number;
  is_unsaved: boolean;
  undo: string | null;
  redo: string | null;
  others: string[];
}

export interface Pictured {
  look?: number;
  outfit?: Record<"look" | "head" | "body" | "legs" | "feet" | "addons" | "mount", number>;
}

export interface Summary extends Pictured {
  thing: Handle | null;
  prefab: string;
  name: string;
  kind: string;
  at: Spot | null;
  has_members: boolean;
}

export interface Shape {
  kind: string;
  name: string;
  least: number;
  most: number;
  choices: string[];
  parts: Shape[];
}

export interface AttributeType {
  name: string;
  shape: Shape;
  is_sealed: boolean;
  help: string;
  field_help: Record<string, string>;
}

export interface Hello {
  caller: string;
  pack: string;
  is_otbm: boolean;
  attributes: AttributeType[];
  status: Status;
}

export interface AttributeState {
  name: string;
  /** Null, where it hides its prefab's. */
  fields: Fields | null;
  is_own: boolean;
  own: string[];
}

export interface Clip {
  name: string;
  loops: boolean;
  end_signal: string;
  frames: (Pictured & { ms: number; signal: string })[];
}

export function isHandle(value: Json | undefined): value is Handle {
  return typeof value === "object" && value !== null && "$" in value;
}

export function toSpot({ x, y, z }: Place): Spot {
  return [x, y, z];
}

export function toPlace([x, y, z]: Spot): Place {
  return { x, y, z };
}

/** From "100, 100, 7", or as a map editor or a script would write it. */
export function parseSpot(text: string, floor?: number): Spot | undefined {
  const [x, y, z = floor, more] = (text.match(/-?\d+/g) ?? []).map(Number);
  return x === undefined || y === undefined || z === undefined || more !== undefined ? undefined : [x, y, z];
}

export function titleOf({ prefab, name, kind }: Summary): string {
  if (kind === "creature" && name) return name;
  const hasOwnName = name && !prefab.toLowerCase().includes(name.toLowerCase());
  return (hasOwnName ? (prefab ? `${prefab} (${name})` : name) : prefab) || "a thing with no prefab";
}
