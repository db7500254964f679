// The values of `gridfall/internal`. They may change in any release.

import type * as T from "./index.js";

export interface Slab {
  left: number;
  right: number;
  height: number;
  bottom: number;
}

export type Figure =
  | { problem: "drop"; board: number[][]; pattern: number[][]; column: number }
  | { problem: "clear"; board: number[][] }
  | { problem: "holes"; blocks: Slab[] };

export interface LessonReport {
  answer: string;
  notes: string[];
  figure: Figure | null;
  steps: number;
}

export interface Step {
  title: string;
  /** The picture alone, as SVG. */
  picture: string;
  notes: string[];
  /** The picture with its title and notes, as SVG. */
  whole: string;
}

export interface ComparedLine {
  number: number;
  expected: string;
  got: { text: string; differs: boolean }[] | null;
  differs: boolean;
}

export interface Verdict {
  code: string;
  name: string;
  reason: string;
  /** The first line that differs, from 1. */
  line: number | null;
  comparison: { lines: ComparedLine[]; continues: boolean } | null;
}

export interface GenerateOptions {
  kind: string;
  size: number;
  seed: T.Seed;
}

export interface SuiteOptions {
  count: number;
  judge: string | null;
}

/** What a level's text says. Until the level is checked, a value may be anything. */
export type Keys = Readonly<Record<string, unknown>>;

export interface Sketch {
  cells: Keys[][];
  kinds: Record<string, Keys>;
  keys: Keys;
}

export type Brush =
  | { brush: "erase" }
  | { brush: "key"; key: string; value: string | number | boolean }
  | { brush: "wall"; side: T.Side }
  | { brush: "spawn"; what: string; chance: number };

export type Change =
  | { change: "paint"; cells: [row: number, column: number][]; brush: Brush }
  | { change: "resize"; rows: number; columns: number }
  | { change: "set"; path: string[]; value: unknown };

export type PlayAction =
  | "look"
  | "pick"
  | "tap"
  | "hammer"
  | "hint"
  | "undo"
  | "new_game"
  | "next"
  | { move: T.Side }
  | { click: T.Cell }
  | { drag: T.Cell }
  | { boost: T.Booster };

/** A board, and the events that then happen on it together. */
export interface Frame {
  board: T.Square[][];
  events: T.Match3Event[];
  milliseconds: number;
}

export interface PlayView extends T.Match3State {
  frames: Frame[];
  cursor: T.Cell;
  is_held: boolean;
  hint: T.Swap | null;
  refused: { move: T.Swap } | { boost: T.Booster } | null;
  /** The moves of a watched game that are still to come. */
  script: number;
}

export interface PracticeOptions {
  start: T.StackerOptions;
  gravity: boolean;
  opponent?: T.StackerBot;
}

/** How held keys repeat, in milliseconds. */
export interface Handling {
  das: number;
  arr: number;
  soft_drop: number;
}

export type StackerAction = T.Input | "hint" | "undo" | "restart" | "new_game" | "pause";

export interface Hint {
  placement: T.Placed;
  holds: boolean;
  perfect_clear: number | null;
  later: [x: number, y: number, piece: T.Piece][];
}

/** Lines of garbage. */
type Both = [person: number, bot: number];

export interface PracticeView extends T.StackerState {
  is_running: boolean;
  hint: Hint | null;
  last_clear: T.StackerOutcome | null;
  has_won: boolean;
  /** The actions that do anything in this game. */
  offers: string[];
  opponent: { state: T.StackerState; pending: Both; attack: Both } | null;
}
