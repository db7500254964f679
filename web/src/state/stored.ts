// A value that outlasts a reload, and that all tabs share.

import { type Signal, signal } from "@preact/signals";
import { type Check, isRecord } from "./shape";

const VERSION = 1;

/** Why a value is not being kept. A `newer` studio's data is never written over. */
export type Trouble = "full" | "blocked" | "newer";

/** The trouble of each value that has any. */
export const troubles = signal<ReadonlyMap<string, Trouble>>(new Map());

/** What was found in storage that could not be read. It stays there under another key. */
export const damaged = signal<string[]>([]);

interface Options<T> {
  check: Check<T>;
  initial: () => T;
  /** Joins this tab's changes with another's. By default the other tab's win. */
  merge?: (base: T, mine: T, theirs: T) => T;
}

export class Stored<T> {
  readonly #key: string;
  readonly #options: Options<T>;
  #signal: Signal<T> | undefined;
  /** What storage held when this tab last read or wrote it. */
  #known: { text: string | null; value?: T } = { text: null };

  constructor(name: string, options: Options<T>) {
    this.#key = `gridfall.${name}`;
    this.#options = options;
  }

  get value(): T {
    return this.#open().value;
  }

  /** Changes the newest value, even if another tab's notice of it has not arrived yet. */
  update(change: (value: T) => T): void {
    const current = this.#open();
    this.#pull(current);
    current.value = change(current.peek());
    this.#push(current.peek());
  }

  /** Reads storage on first use, since an initial value may need the engine. */
  #open(): Signal<T> {
    if (this.#signal) return this.#signal;
    const current = signal(this.#read() ?? this.#options.initial());
    this.#known.value = current.peek();
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => this.#pull(current));
    this.#signal = current;
    return current;
  }

  #pull(current: Signal<T>): void {
    const [base, mine] = [this.#known.value, current.peek()];
    const theirs = this.#read();
    if (theirs === undefined) return;
    const { merge } = this.#options;
    current.value =
      merge && base !== undefined && base !== mine ? merge(base, mine, theirs) : theirs;
  }

  /** The stored value, if it is sound and this tab has not seen it. */
  #read(): T | undefined {
    try {
      const text = localStorage.getItem(this.#key);
      if (text === null || text === this.#known.text) return;
      this.#known.text = text;
      const { version, value } = parsed(text);
      if (typeof version === "number" && version > VERSION) return this.#note("newer");
      if (version === VERSION && this.#options.check(value)) {
        this.#known.value = value;
        return value;
      }
      damaged.value = [...damaged.peek(), text];
      localStorage.setItem(`${this.#key}.damaged`, text);
      localStorage.removeItem(this.#key);
    } catch (error) {
      this.#note(troubleOf(error));
    }
  }

  #push(value: T): void {
    if (troubles.peek().get(this.#key) === "newer") return;
    try {
      const text = JSON.stringify({ version: VERSION, value });
      localStorage.setItem(this.#key, text);
      this.#known = { text, value };
      this.#note(undefined);
    } catch (error) {
      this.#note(troubleOf(error));
    }
  }

  #note(trouble: Trouble | undefined): undefined {
    if (troubles.peek().get(this.#key) === trouble) return;
    const all = new Map(troubles.peek());
    if (trouble) all.set(this.#key, trouble);
    else all.delete(this.#key);
    troubles.value = all;
  }
}

function troubleOf(error: unknown): Trouble {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
}

function parsed(text: string): Record<string, unknown> {
  try {
    const data: unknown = JSON.parse(text);
    return isRecord(data) ? data : {};
  } catch {
    return {};
  }
}
