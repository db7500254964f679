import type { Group } from "../state/shelf";
import type { Spot } from "../ui/CellGrid";
import { PaintGrid, type Stroke } from "../ui/PaintGrid";
import { Surface } from "../ui/Surface";

const COLORS = ["red", "blue", "green", "yellow", "purple", "orange", "cyan", "pink", "brown"];

/** The color of the thing numbered `number`, from 1, as the engine's pictures have it. */
export const colorOf = (number: number): string => `var(--${COLORS[(number - 1) % COLORS.length]})`;

interface CellProps {
  value: number;
  /** With a color, a full cell has that and no number. */
  color?: string;
}

/** One cell, ten units wide. */
export function NumberCell({ value, color }: CellProps) {
  const fill = value === 0 ? "var(--well-line)" : (color ?? colorOf(value));
  return (
    <>
      <rect x=".5" y=".5" width="9" height="9" rx="1.8" fill={fill} />
      {value > 0 && !color && (
        <text class="on-tile" x="5" y="5" font-size={Math.min(5.5, 13 / String(value).length)}>
          {value}
        </text>
      )}
    </>
  );
}

interface Props extends Pick<CellProps, "color"> {
  label: string;
  board: number[][];
  cell: number;
  /** The value that a stroke draws, given that of the cell where it starts. */
  ink: (first: number) => number;
  onChange: (board: number[][], group: Group) => void;
}

/** A board of numbers to draw on. */
export function NumberBoard({ label, board, cell, color, ink, onChange }: Props) {
  const [rows, columns] = [board.length, board[0]?.length ?? 0];
  const at = ([row, column]: Spot): number => board[row]?.[column] ?? 0;
  function draw({ spots, id }: Stroke): void {
    const [value, drawn] = [ink(at(spots[0])), new Set(spots.map(String))];
    onChange(
      board.map((cells, y) => cells.map((old, x) => (drawn.has(`${y},${x}`) ? value : old))),
      id,
    );
  }
  return (
    <Surface {...{ rows, columns, cell }}>
      <svg viewBox={`0 0 ${columns * 10} ${rows * 10}`} aria-hidden="true">
        {board.map((cells, y) =>
          cells.map((value, x) => (
            <g key={`${y},${x}`} transform={`translate(${x * 10} ${y * 10})`}>
              <NumberCell {...{ value, color }} />
            </g>
          )),
        )}
      </svg>
      <PaintGrid
        {...{ label, rows, columns }}
        describe={(spot) => String(at(spot))}
        onStroke={draw}
      />
    </Surface>
  );
}
