// Checks on data from storage and from links, which may have been damaged or made up.

export type Check<T> = (value: unknown) => value is T;

export const isText: Check<string> = (value) => typeof value === "string";

export const isFlag: Check<boolean> = (value) => typeof value === "boolean";

export const isRecord: Check<Record<string, unknown>> = (value): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function between(low: number, high: number): Check<number> {
  return (value): value is number => typeof value === "number" && value >= low && value <= high;
}

export function oneOf<const T>(choices: readonly T[]): Check<T> {
  return (value): value is T => choices.includes(value as T);
}

export function listOf<T>(check: Check<T>): Check<T[]> {
  return (value): value is T[] => Array.isArray(value) && value.every(check);
}

export type Fields<T> = { [K in keyof T]: Check<T[K]> };

export function shaped<T>(fields: Fields<T>): Check<T> {
  const checks: [string, Check<unknown>][] = Object.entries(fields);
  return (value): value is T =>
    isRecord(value) && checks.every(([key, check]) => check(value[key]));
}
