/** A text, or the bytes of a file in UTF-8 or UTF-16. It is at most 32 MiB. */
export type Text = string | Uint8Array | ArrayBuffer;

/** A whole number below 2^64. From 2^53 on, it must be a BigInt or a string of digits. */
export type Seed = number | bigint | string;

/** A whole number. From 2^53 on, which a number would round, it is a string of digits. */
export type Whole = number | string;

/** Which game to deal. Both are 0 by default. */
export interface Deal {
  seed?: Seed;
  /** The game's number under its seed. */
  game?: Seed;
}

/** A place on a board, counted from 1 at the top left. */
export interface Cell {
  row: number;
  column: number;
}

/** Is told the share of a job that is done, from 0 to 1. If it throws, the job stops. */
export type OnProgress = (share: number) => void;
