/// <reference lib="esnext.disposable" />

export { Level, Match3Game, playtest, Tally, tune } from "./dist/match3.js";
export { answer, clear, drop, holes } from "./dist/mechanics.js";
export {
  decodeFumen,
  encodeFumen,
  perfectClearChance,
  perfectClearSolutions,
  StackerGame,
} from "./dist/stacker.js";
export type * from "./types/index.js";

/** `true` for the package's own file, or else that file's address, its bytes or its compiled module. */
export type Source = boolean | string | URL | BufferSource | WebAssembly.Module;

/** The parts of the engine. Each is a file, such as `gridfall/match3.wasm`. */
export interface Parts {
  /** Drop, clear and holes. */
  mechanics?: Source;
  match3?: Source;
  stacker?: Source;
  /** What the stacker's bots need besides, which is `gridfall/networks.bin`. */
  networks?: Source;
}

/** Loads the `parts`, or else all. Await it before using one, in each page, worker or process. */
export function init(parts?: Parts): Promise<void>;

/** What a function throws for bad input or an illegal move. Nothing has changed when it does. */
export class GridfallError extends Error {
  /** What is wrong, without its place. */
  readonly reason: string;
  /** How to mend it, where that is known. */
  readonly help?: string | null;
  /** The argument or option at fault. */
  readonly argument?: string;
  /** The line of a fault in a text, from 1. */
  readonly line?: number;
  /** Its column in characters, from 1. */
  readonly column?: number;
  /** Its length in characters. */
  readonly length?: number;
}
