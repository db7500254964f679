// All the work that runs in workers. A job takes a way to report, and then plain data.

import * as learn from "../learn/jobs";
import * as levels from "../levels/jobs";
import * as stacker from "../stacker/jobs";

export const jobs = { ...learn, ...levels, ...stacker };

/** Tells the share of a job that is done, and perhaps its result so far. */
export type Report<T = never> = (share: number, partial?: T) => void;

export type JobName = keyof typeof jobs;
export type Result<N extends JobName> = ReturnType<(typeof jobs)[N]>;
export type Arguments<N extends JobName> =
  Parameters<(typeof jobs)[N]> extends [unknown, ...infer Rest] ? Rest : never;
