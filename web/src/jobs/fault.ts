import { GridfallError } from "gridfall";

/** An error as plain data, which a worker can send. */
export type Fault = Pick<GridfallError, "reason" | "help" | "line" | "column" | "length">;

export type Attempt<T> = { value: T; fault?: undefined } | { value?: undefined; fault: Fault };

/** What `work` gives, or why the engine refused it. */
export function attempt<T>(work: () => T): Attempt<T> {
  try {
    return { value: work() };
  } catch (error) {
    if (!(error instanceof GridfallError)) throw error;
    const { reason, help, line, column, length } = error;
    return { fault: { reason, help, line, column, length } };
  }
}

/** What `use` makes of one of the engine's objects, whose memory is then given back at once. */
export function borrowing<O extends { free(): void }, T>(object: O, use: (object: O) => T): T {
  try {
    return use(object);
  } finally {
    object.free();
  }
}
