// Drawing the inputs of drop and of clear.

import { useState } from "preact/hooks";
import { t } from "../state/settings";
import { Choice } from "../ui/Choice";
import { NumberField } from "../ui/fields";
import type { DrawingProps } from "./Drawing";
import { NumberBoard, NumberCell } from "./NumberBoard";

const flip = (value: number): number => 1 - value;

export function DropDrawing({ figure, onChange }: DrawingProps<"drop">) {
  return (
    <div class="stage drop-drawing">
      <NumberBoard
        label={t("Board", "棋盘")}
        board={figure.board}
        cell={26}
        color="var(--gray)"
        ink={flip}
        onChange={(board, group) => onChange({ ...figure, board }, group)}
      />
      <div class="stack">
        <span class="caption">{t("Pattern", "板块图案")}</span>
        <NumberBoard
          label={t("Pattern", "板块图案")}
          board={figure.pattern}
          cell={26}
          color="var(--orange)"
          ink={flip}
          onChange={(pattern, group) => onChange({ ...figure, pattern }, group)}
        />
        <NumberField
          label={t("Column", "列号")}
          min={1}
          max={10}
          value={figure.column}
          onChange={(column) => onChange({ ...figure, column }, "column")}
        />
      </div>
    </div>
  );
}

const INKS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

export function ClearDrawing({ figure, onChange }: DrawingProps<"clear">) {
  const [ink, setInk] = useState(1);
  const { board } = figure;
  const [rows, columns] = [board.length, board[0]?.length ?? 0];
  function resize(height: number, width: number): void {
    const row = (y: number): number[] =>
      Array.from({ length: width }, (_, x) => board[y]?.[x] ?? 0);
    onChange({ ...figure, board: Array.from({ length: height }, (_, y) => row(y)) });
  }
  const options = INKS.map((value) => ({
    value,
    label: value ? t(`Color ${value}`, `颜色 ${value}`) : t("Empty", "空"),
    picture: (
      <svg viewBox="-1 -1 12 12" aria-hidden="true">
        <NumberCell value={value} />
      </svg>
    ),
  }));
  return (
    <div class="stage">
      <NumberBoard
        label={t("Board", "棋盘")}
        board={board}
        cell={48}
        ink={() => ink}
        onChange={(next, group) => onChange({ ...figure, board: next }, group)}
      />
      <Choice
        look="swatches"
        label={t("Color", "颜色")}
        options={options}
        value={ink}
        onChange={setInk}
      />
      <div class="row">
        <NumberField
          label={t("Rows", "行数")}
          min={1}
          max={30}
          value={rows}
          onChange={(count) => resize(count, columns)}
        />
        <NumberField
          label={t("Columns", "列数")}
          min={1}
          max={30}
          value={columns}
          onChange={(count) => resize(rows, count)}
        />
      </div>
    </div>
  );
}
