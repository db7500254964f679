import { useRef, useState } from "preact/hooks";
import { CellGrid, type GridProps, type Spot } from "./CellGrid";

const ARROWS: Record<string, Spot | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export interface Stroke {
  spots: [Spot, ...Spot[]];
  /** Tells this stroke from others, for the history. */
  id: symbol;
  isDone: boolean;
}

interface Props extends GridProps {
  /**
   * Is given the whole stroke each time that it grows, and once more at its end. It is always the
   * function from when the stroke began, so it still sees the board as it was then.
   */
  onStroke: (stroke: Stroke) => void;
}

/** A board to draw on. The arrow keys move a cursor, and Space or Enter draws there. */
export function PaintGrid({ onStroke, ...grid }: Props) {
  const [moved, setCursor] = useState<Spot>([0, 0]);
  const active = useRef<{ stroke: Stroke; draw: Props["onStroke"] } | null>(null);
  const inside = ([row, column]: Spot): Spot => [
    Math.max(0, Math.min(grid.rows - 1, row)),
    Math.max(0, Math.min(grid.columns - 1, column)),
  ];
  const cursor = inside(moved);

  function begin(spot: Spot): void {
    setCursor(spot);
    active.current = { stroke: { spots: [spot], id: Symbol(), isDone: false }, draw: onStroke };
    onStroke(active.current.stroke);
  }

  function extend(spot: Spot): void {
    setCursor(spot);
    active.current?.stroke.spots.push(spot);
    active.current?.draw(active.current.stroke);
  }

  function end(): void {
    active.current?.draw({ ...active.current.stroke, isDone: true });
    active.current = null;
  }

  function takeKey({ key }: KeyboardEvent): boolean {
    const arrow = ARROWS[key];
    if (arrow) setCursor(inside([cursor[0] + arrow[0], cursor[1] + arrow[1]]));
    else if (key === " " || key === "Enter")
      onStroke({ spots: [cursor], id: Symbol(), isDone: true });
    else return false;
    return true;
  }

  return (
    <CellGrid
      {...grid}
      cursor={cursor}
      onPress={begin}
      onDrag={extend}
      onRelease={end}
      onKey={takeKey}
    />
  );
}
