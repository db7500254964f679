import type { Cell, Whole } from "./common.js";

export type Problem = "drop" | "clear" | "holes";

export type Language = "en" | "zh";

export interface ReadOptions {
  /** Refuses all that lies outside the contest's limits and plain format. */
  strict?: boolean;
  /** The language of errors. */
  language?: Language;
}

export interface DropOptions extends ReadOptions {
  /** The board's size, which is 15 by 10 by default. */
  size?: [rows: number, columns: number];
  /** Removes full rows afterward. */
  clear_lines?: boolean;
}

export interface DropSolution {
  board: number[][];
  /** The cells that the piece filled. */
  cells: Cell[];
  /** The full cells that stopped it. */
  supports: Cell[];
  on_floor: boolean;
  cleared_rows: number[];
}

export interface ClearOptions extends ReadOptions {
  /** The board's size, for an input without a size line. */
  size?: [rows: number, columns: number];
  /** The length from which a run clears, which is 3 by default. */
  min_run?: number;
  /** Lets tiles fall and clear again until nothing clears. */
  cascade?: boolean;
}

/** A line of one color, by its first cell. */
export interface Run extends Cell {
  direction: "horizontal" | "vertical";
  length: number;
  color: number;
}

export interface ClearSolution {
  board: number[][];
  cleared: number;
  waves: { runs: Run[]; cleared: number }[];
}

/** Where a hole lies on the block that sealed it. */
export type HoleKind =
  | "left"
  | "left-foot"
  | "left-corner"
  | "bottom-left"
  | "bottom"
  | "bottom-right"
  | "right-corner"
  | "right-foot"
  | "right";

export interface Landing {
  /** The block's number, from 1. */
  block: number;
  left: number;
  right: number;
  bottom: number;
  top: number;
  holes: { kind: HoleKind; area: Whole }[];
}
