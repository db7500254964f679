import { encodeFumen, type NewPage, type Page } from "gridfall";
import { useState } from "preact/hooks";
import { attempt } from "../jobs/fault";
import { complain } from "../state/notices";
import { t } from "../state/settings";
import type { Group } from "../state/shelf";
import { Button } from "../ui/Button";
import type { Spot } from "../ui/CellGrid";
import { Choice } from "../ui/Choice";
import { TextField } from "../ui/fields";
import { Pager } from "../ui/Pager";
import { PaintGrid, type Stroke } from "../ui/PaintGrid";
import { Surface } from "../ui/Surface";
import { boards, PIECES } from "./boards";
import { COLUMNS, Field, Mino, Tetromino } from "./Field";

const EMPTY_ROW = "_".repeat(COLUMNS);

/** A fumen has 23 rows. The upper ones are shown only where the stack comes near them. */
export function rowsFor(page: Page): number {
  const tops = page.piece?.cells.map(([, y]) => y + 1) ?? [];
  return Math.max(page.field.length, ...tops) > 14 ? 23 : 16;
}

function save(pages: NewPage[], group?: Group): void {
  const { value: fumen, fault } = attempt(() => encodeFumen(pages));
  if (fault) complain(fault.reason);
  else boards.edit({ fumen }, group);
}

interface Props {
  pages: Page[];
  page: Page;
  index: number;
  onTurn: (index: number) => void;
}

/** One page of the selected fumen, to draw on. */
export function Draw({ pages, page, index, onTurn }: Props) {
  const [ink, setInk] = useState("X");
  const rows = rowsFor(page);
  const board = [
    ...Array<string>(Math.max(0, rows - page.field.length)).fill(EMPTY_ROW),
    ...page.field,
  ];
  const at = ([row, column]: Spot): string => board[row]?.[column] ?? "_";
  const change = (patch: Partial<Page>, group?: Group): void =>
    save(pages.with(index, { ...page, ...patch }), group);

  function draw({ spots, id }: Stroke): void {
    const [letter, drawn] = [at(spots[0]) === ink ? "_" : ink, new Set(spots.map(String))];
    const paint = (row: string, y: number): string =>
      row.replace(/./g, (old, x) => (drawn.has(`${y},${x}`) ? letter : old));
    change({ field: board.map(paint) }, id);
  }
  function addPage(): void {
    save((pages as NewPage[]).toSpliced(index + 1, 0, {}));
    onTurn(index + 1);
  }

  const inks = ["X", ...PIECES, "_"].map((value) => ({
    value,
    label: { X: t("Garbage", "垃圾块"), _: t("Eraser", "橡皮") }[value] ?? value,
    picture: (
      <svg viewBox="-1 -11 12 12" aria-hidden="true">
        {value === "_" ? (
          <path d="m2-8 6 6M8-8 2-2" stroke="#9aa2d4" stroke-linecap="round" />
        ) : (
          <Mino x={0} y={0} letter={value} />
        )}
      </svg>
    ),
  }));
  return (
    <>
      <div class="well">
        <Surface rows={rows} columns={COLUMNS} cell={28}>
          <Field board={page.field} rows={rows}>
            <Tetromino placed={page.piece} as="active" />
          </Field>
          <PaintGrid
            label={t("Stack", "方块棋盘")}
            rows={rows}
            columns={COLUMNS}
            describe={(spot) => at(spot).replace("_", t("empty", "空"))}
            onStroke={draw}
          />
        </Surface>
      </div>
      <Choice
        look="swatches"
        label={t("Piece to draw with", "画笔")}
        options={inks}
        value={ink}
        onChange={setInk}
      />
      <div class="row tight">
        <Pager label={t("Page", "页码")} index={index} count={pages.length} onChange={onTurn} />
        <Button icon="plus" label={t("Add a page", "添加一页")} onClick={addPage} />
        <Button
          icon="trash"
          label={t("Delete this page", "删除此页")}
          onClick={() => save(pages.length > 1 ? pages.toSpliced(index, 1) : [{}])}
        />
      </div>
      <div class="row">
        <TextField
          label={t("Comment", "注释")}
          value={page.comment}
          onChange={(comment) => change({ comment }, "comment")}
        />
      </div>
    </>
  );
}
