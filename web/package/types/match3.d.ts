import type { Cell, Whole } from "./common.js";

export type Color = "red" | "green" | "blue" | "yellow" | "purple" | "orange" | "cyan" | "pink";

export type Special =
  "row_stripe" | "column_stripe" | "bomb" | "color_bomb" | "lit_bomb" | "lit_pair" | "flyer";

export type Side = "above" | "below" | "left" | "right";

/** Where in its cell a blocker is. */
export type Place = "under" | "cell" | "over" | "loose";

/** Names one of a level's kinds of blocker, by its index in `LevelInfo.kinds`. */
export interface Kind {
  index: number;
  place: Place;
}

export interface Blocker {
  kind: Kind;
  layers: number;
}

/** What falls and is swapped: a color, a special or both, or else a loose blocker. */
export interface Tile {
  color: Color | null;
  special: Special | null;
  blocker?: Blocker;
  /** The moves within which it must be cleared. */
  countdown?: number;
}

/** All that one cell holds. */
export interface Square {
  gap: boolean;
  entry: boolean;
  exit: boolean;
  walls: Side[];
  belt: Side | null;
  portal_to: Cell | null;
  portal_from: Cell | null;
  tile: Tile | null;
  under: Blocker | null;
  filling: Blocker | null;
  cover: Blocker | null;
}

export interface LevelInfo {
  name: string;
  rows: number;
  columns: number;
  moves: number;
  colors: Color[];
  /** Jelly, crate and lock, and then the level's own kinds. */
  kinds: { name: string; place: Place }[];
  goals: { goal: string; target: number }[];
  stars: number[];
  target_win_rate: number | null;
  meta: unknown;
}

export type Status =
  | "playing"
  | "won"
  | "out_of_moves"
  | "no_legal_swap"
  | "unsettled"
  | "undealt"
  | "countdown_expired";

export interface Match3State {
  /** The rows, from the top. */
  board: Square[][];
  status: Status;
  score: Whole;
  stars: number;
  moves_played: number;
  moves_left: number;
  goals: { goal: string; target: number; done: number }[];
}

/** A tile dragged onto its neighbor. A tap names its cell twice. */
export interface Swap {
  from: Cell;
  to: Cell;
}

export type Booster = { moves: number } | { hammer: Cell } | "shuffle" | { special: Special };

/** A built-in bot, by its name or by a skill. */
export interface Match3Bot {
  /** `greedy` by default. */
  bot?: "random" | "greedy" | "search";
  /** In place of `bot`, one that plays like a person: careless at 0, and expert at 1. */
  skill?: number;
}

/**
 * One thing that happens in a move. A `wave` starts the things that clear together, and a `step`
 * the tiles that fall together.
 */
export type Match3Event =
  | { event: "swapped"; from: Cell; to: Cell }
  | { event: "tapped"; cell: Cell }
  | { event: "boosted"; booster: Booster }
  | { event: "wave"; number: number }
  | { event: "combined"; cell: Cell; dragged: Tile; other: Tile }
  | { event: "fired"; cell: Cell; special: Special }
  | { event: "flew"; from: Cell; to: Cell; carried: Special | null }
  | { event: "cleared" | "made" | "spawned" | "shuffled"; cell: Cell; tile: Tile }
  | { event: "damaged"; cell: Cell; obstacle: "jelly" | "crate" | "lock" }
  | { event: "worn" | "left" | "placed"; cell: Cell; kind: Kind }
  | { event: "step" | "belts" }
  | { event: "fell"; from: Cell; to: Cell }
  | {
      event: "carried";
      from: Cell;
      to: Cell;
      tile: Tile | null;
      filling: Blocker | null;
      cover: Blocker | null;
    }
  | { event: "ticked"; cell: Cell; moves: number };

export interface Match3Outcome {
  cleared: number;
  waves: number;
  score: Whole;
  /** All that happened, in order. */
  events: Match3Event[];
}
