import type { Seed, Whole } from "./common.js";
import type { Match3Bot, Status } from "./match3.js";

export interface PlaytestOptions extends Match3Bot {
  /** The number of games, which is 1,000 by default. */
  games?: number;
  /** The number of the first game, for a run that is played in parts. */
  first_game?: Seed;
  seed?: Seed;
  /** How far games play on for the win curve. By default it is three times the move limit. */
  max_moves?: number;
}

/** A figure that the games may not give, as a mean over no games. */
type Figure = number | null;

export interface GoalSummary {
  goal: string;
  target: number;
  fail_rate: Figure;
  progress: Figure;
  out_of_moves_rate: Figure;
  /** For each cell, the share of games that missed the goal with work left there. */
  unfinished: number[][];
}

/** The figures of a playtest. They are those of `gridfall match3 playtest --json`. */
export interface Summary {
  level: string;
  games: number;
  moves: number;
  max_moves: number;
  wins: number;
  win_rate: Figure;
  /** The ends of the win rate's 95% interval. */
  win_rate_low: Figure;
  win_rate_high: Figure;
  moves_left: Figure;
  best_5_percent_moves: Figure;
  moves_played: number;
  cleared_per_move: Figure;
  waves_per_move: Figure;
  score_per_game: Figure;
  shuffles_per_game: Figure;
  dead_rate: Figure;
  unsettled: number;
  undealt: number;
  given_up: number;
  goals: GoalSummary[];
  wins_by_move: number[];
  /** The win rate under each move limit, from 1 to `max_moves`. */
  win_curve: number[];
  /** For each cell, the mean layers of the blockers that games left there. */
  leftover: number[][];
  endings: Partial<Record<Status, number>>;
  first_won_game: Whole | null;
  first_lost_game: Whole | null;
  near_miss_rate: Figure;
  score_p10: Whole | null;
  score_p25: Whole | null;
  score_p50: Whole | null;
  score_p75: Whole | null;
  score_p90: Whole | null;
  star_shares: number[];
  stripes_per_game: Figure;
  bombs_per_game: Figure;
  color_bombs_per_game: Figure;
  flyers_per_game: Figure;
  taps_per_game: Figure;
  items_per_game: Figure;
  grown_per_game: Figure;
  redeals_per_game: Figure;
  blockers: { kind: string; start: number; left: number }[];
}

export interface TuneOptions extends Match3Bot {
  /** By default it is the level's own. */
  target_win_rate?: number;
  /** The games of each full playtest. */
  games?: number;
  seed?: Seed;
  /** The move limits that are allowed. */
  moves?: [low: number, high: number];
  /** What may be changed. By default it is the first two. */
  vary?: ("moves" | "goals" | "weights")[];
}

/** Why a level did not come within three points of its target. */
export type Miss = "no_goals" | "too_hard" | "too_easy" | "too_coarse" | "unconfirmed";

export interface Tuning {
  /** The tuned level. */
  text: string;
  win_rate_before: Figure;
  /** A playtest of the tuned level, on games that the search didn't see. */
  summary: Summary;
  miss: Miss | null;
}
