// A workbench's inputs, levels or boards: a stored list with a selection and a history.

import { signal } from "@preact/signals";
import { merge, newId } from "./merge";
import { type Check, type Fields, isText, listOf, shaped } from "./shape";
import { Stored } from "./stored";

const MOST_UNDOS = 200;

/** Typing makes one step of history until it pauses for this long. */
const PAUSE_MILLISECONDS = 1000;

export type Named<D> = D & { name: string };
export type Item<D> = Named<D> & { id: string };

/** Edits with the same group, one after another, are undone as one. A symbol is one stroke. */
export type Group = string | symbol;

interface Step<D> {
  before: Item<D>[];
  after: Item<D>[];
  selected: string;
  group?: Group;
  time: number;
}

export class Shelf<D extends object> {
  readonly selectedId = signal("");
  readonly #past = signal<Step<D>[]>([]);
  readonly #future = signal<Step<D>[]>([]);
  readonly #stored: Stored<Item<D>[]>;
  readonly #keys: (keyof Named<D>)[];
  readonly #isNamed: Check<Named<D>>;

  constructor(name: string, fields: Fields<D>, examples: () => Named<D>[]) {
    const named = { ...fields, name: isText } as Fields<Named<D>>;
    const isList = listOf(shaped({ ...named, id: isText } as Fields<Item<D>>));
    this.#keys = Object.keys(named) as (keyof Named<D>)[];
    this.#isNamed = shaped(named);
    this.#stored = new Stored(name, {
      check: (value): value is Item<D>[] => isList(value) && value.length > 0,
      initial: () => examples().map((example, index) => ({ ...example, id: `${index + 1}` })),
      merge,
    });
  }

  get items(): Item<D>[] {
    return this.#stored.value;
  }

  /** The selected item. A shelf is never empty. */
  get current(): Item<D> {
    return this.items.find(({ id }) => id === this.selectedId.value) ?? (this.items[0] as Item<D>);
  }

  get canUndo(): boolean {
    return this.#past.value.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.value.length > 0;
  }

  /** Changes the selected item. */
  edit(patch: Partial<Named<D>>, group?: Group): void {
    const { id } = this.current;
    this.change((all) => all.map((item) => (item.id === id ? { ...item, ...patch } : item)), group);
  }

  /** Adds items at the end, and selects the first of them. */
  add(...named: Named<D>[]): void {
    const added = named.map((item) => ({ ...item, id: newId() }));
    this.change((all) => [...all, ...added]);
    if (added[0]) this.selectedId.value = added[0].id;
  }

  /** Removes the selected item, and selects `next`. */
  remove(next: Item<D>): void {
    const { id } = this.current;
    this.change((all) => all.filter((item) => item.id !== id));
    this.selectedId.value = next.id;
  }

  /** The selected item as a link carries it. */
  shared(): Named<D> {
    return this.#own(this.current);
  }

  /** Adds what a link carried, or selects the same item if it is here. It tells whether that fit. */
  receive(data: unknown): boolean {
    if (!this.#isNamed(data)) return false;
    const twin = this.items.find((item) => this.#keys.every((key) => item[key] === data[key]));
    if (twin) this.selectedId.value = twin.id;
    else this.add(this.#own(data));
    return true;
  }

  change(change: (items: Item<D>[]) => Item<D>[], group?: Group): void {
    const [selected, time] = [this.current.id, Date.now()];
    this.#stored.update((before) => {
      const changed = change(before);
      const after = changed.length > 0 ? changed : before;
      const last = this.#past.peek().at(-1);
      const isRecent = typeof group === "symbol" || time - (last?.time ?? 0) < PAUSE_MILLISECONDS;
      const joins =
        group !== undefined && last?.group === group && last.after === before && isRecent;
      const earlier = joins ? this.#past.peek().slice(0, -1) : this.#past.peek().slice(-MOST_UNDOS);
      const step = { before: joins ? last.before : before, after, selected, group, time };
      this.#past.value = [...earlier, step];
      this.#future.value = [];
      return after;
    });
  }

  undo(): void {
    const step = this.#past.value.at(-1);
    if (!step) return;
    this.#past.value = this.#past.value.slice(0, -1);
    this.#future.value = [...this.#future.value, step];
    this.#go(step, step.after, step.before);
  }

  redo(): void {
    const step = this.#future.value.at(-1);
    if (!step) return;
    this.#future.value = this.#future.value.slice(0, -1);
    this.#past.value = [...this.#past.value, { ...step, group: undefined }];
    this.#go(step, step.before, step.after);
  }

  /** A step is merged in, so that it leaves alone what another tab has done since. */
  #go(step: Step<D>, from: Item<D>[], to: Item<D>[]): void {
    this.#stored.update((now) => {
      const merged = merge(from, to, now);
      return merged.length > 0 ? merged : to;
    });
    this.selectedId.value = step.selected;
  }

  #own(data: Named<D>): Named<D> {
    return Object.fromEntries(this.#keys.map((key) => [key, data[key]])) as Named<D>;
  }
}

/** What the shell needs of any shelf. */
export type AnyShelf = Pick<
  Shelf<object>,
  "selectedId" | "canUndo" | "canRedo" | "undo" | "redo" | "receive" | "shared"
>;
