import { useId, useRef } from "preact/hooks";

/** A row and a column, from 0 at the top left. */
export type Spot = [row: number, column: number];

export interface GridProps {
  label: string;
  rows: number;
  columns: number;
  /** What a cell holds, for a screen reader. */
  describe: (spot: Spot) => string;
}

interface Props extends GridProps {
  cursor: Spot;
  onPress: (spot: Spot) => void;
  /** The pointer has entered another cell since it was pressed. It skips none. */
  onDrag: (spot: Spot) => void;
  onRelease?: () => void;
  /** Tells whether it used the key. */
  onKey: (event: KeyboardEvent) => boolean;
}

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** Lies over a picture of a board, and takes the pointer and the keys for it. */
export function CellGrid(props: Props) {
  const { label, rows, columns, describe, cursor, onPress, onDrag, onRelease, onKey } = props;
  const id = useId();
  const pressed = useRef<Spot | null>(null);

  function spotOf(event: PointerEvent): Spot {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const index = (share: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor(share * count)));
    return [
      index((event.clientY - box.top) / box.height, rows),
      index((event.clientX - box.left) / box.width, columns),
    ];
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    pressed.current = spotOf(event);
    onPress(pressed.current);
  }

  function drag(event: PointerEvent): void {
    if (!pressed.current || !event.isPrimary) return;
    const [[row, column], to] = [pressed.current, spotOf(event)];
    const [down, right] = [to[0] - row, to[1] - column];
    const steps = Math.max(Math.abs(down), Math.abs(right));
    for (let step = 1; step <= steps; step++) {
      onDrag([
        row + Math.round((down * step) / steps),
        column + Math.round((right * step) / steps),
      ]);
    }
    pressed.current = to;
  }

  function release(): void {
    if (pressed.current) onRelease?.();
    pressed.current = null;
  }

  return (
    <table
      class="cell-grid"
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grids are tables
      role="grid"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={`${id}-${cursor.join("-")}`}
      onPointerDown={press}
      onPointerMove={drag}
      onLostPointerCapture={release}
      onKeyDown={(event) =>
        !(event.ctrlKey || event.metaKey) && onKey(event) && event.preventDefault()
      }
    >
      <tbody>
        {range(rows).map((row) => (
          <tr key={row}>
            {range(columns).map((column) => (
              <td
                key={column}
                id={`${id}-${row}-${column}`}
                class={row === cursor[0] && column === cursor[1] ? "cursor" : undefined}
                aria-label={describe([row, column])}
              />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
