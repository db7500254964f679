import type { Deal, Whole } from "./common.js";

export type Piece = "I" | "O" | "T" | "L" | "J" | "S" | "Z";

export type Rules = "guideline" | "tetrio" | "research";

/** The rows of a stack from the top, each as ten of the letters `_IOTLJSZX`. */
export type Board = string[];

/** A board's rows, a drawing of them in one text, or a fumen. */
export type BoardSource = Board | string;

export type Spin = "none" | "mini" | "full";

/** A piece at its leftmost column `x` and its lowest row `y`, from 0 at the lower left. */
export interface Placement {
  piece: Piece;
  orientation: "north" | "east" | "south" | "west";
  x: number;
  y: number;
  spin: Spin;
}

export interface Placed extends Placement {
  cells: [x: number, y: number][];
}

export type Input =
  | "left"
  | "right"
  | "clockwise"
  | "counterclockwise"
  | "half_turn"
  | "soft_drop"
  | "hard_drop"
  | "hold";

export type Ending = "block_out" | "lock_out" | "overflow";

export interface StackerOptions extends Deal {
  /** `guideline` by default. */
  rules?: Rules;
  /** The board's rows under research rules. */
  height?: number;
  level?: number;
  board?: BoardSource;
  /** The first pieces, as in `TIO`. Whole bags follow them. */
  queue?: string;
  held?: Piece | null;
}

export interface StackerState {
  field: Board;
  visible_height: number;
  current: Piece;
  falling: Placed | null;
  /** Where a hard drop would lock the falling piece. */
  ghost: Placed | null;
  previews: Piece[];
  held: Piece | null;
  can_hold: boolean;
  score: Whole;
  lines: number;
  pieces: number;
  level: number;
  combo: number;
  back_to_back: boolean;
  ending: Ending | null;
}

/** What locking a piece did. */
export interface StackerOutcome {
  placement: Placement;
  lines: number;
  score: Whole;
  combo: number;
  back_to_back: boolean;
  perfect_clear: boolean;
  /** The lines that it sends in versus play. */
  attack: number;
  ending: Ending | null;
}

export interface StackerBot {
  /** `search`, which is the default, `random`, or a published controller such as `dt20`. */
  bot?: string;
  /** How many positions `search` may look at. */
  nodes?: number;
}

/** A page of a fumen. */
export interface Page {
  field: Board;
  /** The row below the floor. */
  garbage: string;
  piece: Placed | null;
  comment: string;
  /** The pieces of a comment such as `#Q=[I](T)SZ`. */
  quiz: { held: Piece | null; queue: string } | null;
  lock: boolean;
  rise: boolean;
  mirror: boolean;
  colorize: boolean;
}

export type NewPage = Partial<Omit<Page, "field" | "piece" | "quiz">> & {
  field?: BoardSource;
  piece?: Placement | null;
};

/** A question about perfect clears. */
export interface Question {
  /** The queues in solution-finder's notation, as in `T,*p4`. */
  queue: string;
  /** The empty board by default. */
  board?: BoardSource;
  /** The lines to clear, which are 4 by default. */
  lines?: number;
  rules?: Rules;
  hold?: boolean;
  drop?: "soft" | "hard" | "t-soft";
  /** The most failing queues and solutions to list, which is 1,000 by default. */
  limit?: number;
}

/** How many of a pattern's queues succeed. */
export interface Share {
  success: number;
  total: number;
  chance: number;
}

export interface Chance extends Share {
  failing: string[];
}

export interface Solution extends Share {
  /** The board with all of its pieces, before any row clears. */
  field: Board;
  /** A page for each piece. */
  fumen: string;
}

export interface Solutions extends Chance {
  /** The number of solutions, listed or not. */
  count: number;
  /** So many of the first solutions serve every queue that can be served. */
  minimal_count: number;
  /** It is proved that no fewer than this do. Mostly it equals `minimal_count`. */
  minimal_bound: number;
  solutions: Solution[];
}
