// What the engine makes of a level's text, and changes to it.

import { Level, type LevelInfo } from "gridfall";
import { type Change, changeLevel, type Sketch, sketch } from "gridfall/internal";
import { attempt, borrowing, type Fault } from "../jobs/fault";
import { complain } from "../state/notices";
import type { Group, Named } from "../state/shelf";
import { type Look, lookOfKeys } from "./art/look";
import { episode, type LevelFile } from "./episode";

export interface Draft {
  /** The checked level, or else its fault. */
  info: LevelInfo | undefined;
  fault: Fault | undefined;
  /** A text with a fault may still have a board to draw. */
  sketch: Sketch | null;
  looks: Look[][];
}

const MOST_KEPT = 200;
const kept = new Map<string, Draft>();

function read(text: string): Draft {
  const { value: info, fault } = attempt(() => borrowing(new Level(text), (it) => it.info()));
  const drawn = sketch(text);
  const looks = drawn?.cells.map((row) => row.map((keys) => lookOfKeys(keys, drawn.kinds)));
  return { info, fault, sketch: drawn, looks: looks ?? [] };
}

export function draftOf(text: string): Draft {
  const draft = kept.get(text) ?? read(text);
  // A map keeps the order of insertion, so its first entry is the one used longest ago.
  kept.delete(text);
  kept.set(text, draft);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value ?? "");
  return draft;
}

export function titleOf({ name, text }: Named<LevelFile>): string {
  const own = draftOf(text).sketch?.keys.name;
  return typeof own === "string" && own ? own : name;
}

/** Makes the selected level `text` with `change` made. */
export function apply(text: string, change: Change, group?: Group): void {
  const { value, fault } = attempt(() => changeLevel(text, change));
  if (fault) complain(fault.reason);
  else episode.edit({ text: value }, group);
}
