export interface Identified {
  id: string;
}

export function newId(): string {
  return crypto
    .getRandomValues(new Uint32Array(2))
    .reduce((id, word) => id + word.toString(36), "");
}

function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/**
 * The list `theirs` with the changes that turned `base` into `mine`. Where both sides changed one
 * item, both versions are kept, so no one's work is lost.
 */
export function merge<T extends Identified>(base: T[], mine: T[], theirs: T[]): T[] {
  const find = (list: T[], { id }: T): T | undefined => list.find((item) => item.id === id);
  const kept = mine.flatMap((item) => {
    const [old, other] = [find(base, item), find(theirs, item)];
    if (isSame(item, old)) return other ? [other] : [];
    const clashes = other && !isSame(other, old) && !isSame(other, item);
    return clashes ? [item, { ...other, id: newId() }] : [item];
  });
  const added = theirs.filter((item) => !find(mine, item) && !isSame(item, find(base, item)));
  return [...kept, ...added];
}
