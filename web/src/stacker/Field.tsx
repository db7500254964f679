// Pictures of stacks and pieces. Each cell carries its piece's letter, so color is never needed.

import type { Board, Piece, Placed } from "gridfall";
import type { ComponentChildren } from "preact";

export const COLUMNS = 10;

const COLORS: Record<string, string | undefined> = {
  I: "cyan",
  O: "yellow",
  T: "purple",
  L: "orange",
  J: "blue",
  S: "green",
  Z: "red",
};

/** How a cell is drawn: as part of the stack, as the piece in play, or as a place for one. */
type Role = "locked" | "active" | "ghost" | "hinted";

/** One cell, ten units wide. `y` counts up from the floor, which is at 0. */
export function Mino({
  x,
  y,
  letter,
  as = "locked",
}: {
  x: number;
  y: number;
  letter: string;
  as?: Role;
}) {
  return (
    <g
      class={`mino ${as}`}
      transform={`translate(${x * 10} ${-10 - y * 10})`}
      style={{ color: `var(--${COLORS[letter] ?? "gray"})` }}
    >
      <rect x=".4" y=".4" width="9.2" height="9.2" rx="1.7" />
      {letter !== "X" && as !== "ghost" && (
        <text x="5" y="5.2">
          {letter}
        </text>
      )}
    </g>
  );
}

export function Tetromino({ placed, as }: { placed: Placed | null | undefined; as: Role }) {
  return (
    <>
      {placed?.cells.map(([x, y]) => (
        <Mino key={`${x},${y}`} {...{ x, y, as }} letter={placed.piece} />
      ))}
    </>
  );
}

function Minos({ board }: { board: Board }) {
  const minos = (row: string, y: number) =>
    [...row].map((letter, x) => letter !== "_" && <Mino key={`${x},${y}`} {...{ x, y, letter }} />);
  return <>{board.toReversed().map(minos)}</>;
}

export function Field({
  board,
  rows,
  children,
}: {
  board: Board;
  rows: number;
  children?: ComponentChildren;
}) {
  return (
    <svg
      class="stack-field ruled"
      viewBox={`0 ${-rows * 10} ${COLUMNS * 10} ${rows * 10}`}
      style={{ "--rows": rows, "--columns": COLUMNS }}
      aria-hidden="true"
    >
      <Minos board={board} />
      {children}
    </svg>
  );
}

const ICONS: Record<Piece, Board> = {
  I: ["IIII"],
  O: ["OO", "OO"],
  T: ["_T_", "TTT"],
  L: ["__L", "LLL"],
  J: ["J__", "JJJ"],
  S: ["_SS", "SS_"],
  Z: ["ZZ_", "_ZZ"],
};

/** A piece alone, as in the hold or the queue. */
export function PieceIcon({ piece }: { piece: Piece }) {
  const board = ICONS[piece];
  const [width, height] = [board[0]?.length ?? 0, board.length];
  return (
    <svg
      class="piece"
      viewBox={`${width * 5 - 20} ${-10 - height * 5} 40 20`}
      role="img"
      aria-label={piece}
    >
      <Minos board={board} />
    </svg>
  );
}
