import type { ComponentChildren } from "preact";

interface Props {
  rows: number;
  columns: number;
  /** The most pixels that a cell may take. */
  cell: number;
  children: ComponentChildren;
}

/** Holds the layers of a board, as large as fits with square cells. */
export function Surface({ rows, columns, cell, children }: Props) {
  return (
    <div class="surface" style={{ "--rows": rows, "--columns": columns, "--cell": `${cell}px` }}>
      {children}
    </div>
  );
}
