// Drawing the input of holes: each rectangle that is dragged out falls onto the pile.

import type { Slab } from "gridfall/internal";
import { useState } from "preact/hooks";
import { t } from "../state/settings";
import { Button } from "../ui/Button";
import type { Spot } from "../ui/CellGrid";
import { NumberField } from "../ui/fields";
import { PaintGrid, type Stroke } from "../ui/PaintGrid";
import { Surface } from "../ui/Surface";
import type { DrawingProps } from "./Drawing";
import { colorOf } from "./NumberBoard";

/** The free cells beside and above the pile. */
const ROOM = 3;

function Block({ slab, rows, number }: { slab: Slab; rows: number; number: number }) {
  const { left, right, height, bottom } = slab;
  const [width, top] = [right - left, rows - bottom - height];
  return (
    <g class="slab" style={{ translate: `${left * 10}px ${top * 10}px` }}>
      <rect
        x=".4"
        y=".4"
        width={width * 10 - 0.8}
        height={height * 10 - 0.8}
        rx="1.8"
        fill={colorOf(number)}
      />
      <text class="on-tile" x={width * 5} y={height * 5} font-size="5.5">
        {number}
      </text>
    </g>
  );
}

export function PileDrawing({ figure, onChange }: DrawingProps<"holes">) {
  const { blocks } = figure;
  const [dragged, setDragged] = useState<Slab>();
  const [typed, setTyped] = useState({ left: 0, right: 3, height: 1 });
  const columns = Math.max(14, ...blocks.map(({ right }) => right + ROOM));
  const rows = Math.max(9, ...blocks.map(({ bottom, height }) => bottom + height + ROOM));
  const add = (slab: Slab): void => onChange({ ...figure, blocks: [...blocks, slab] });

  function draw({ spots, isDone }: Stroke): void {
    const [[y1, x1], [y2, x2]] = [spots[0], spots.at(-1) ?? spots[0]];
    const [left, right] = [Math.min(x1, x2), Math.max(x1, x2) + 1];
    const slab = {
      left,
      right,
      height: Math.abs(y1 - y2) + 1,
      bottom: rows - 1 - Math.max(y1, y2),
    };
    setDragged(isDone ? undefined : slab);
    if (isDone) add(slab);
  }

  function describe([row, x]: Spot): string {
    const y = rows - 1 - row;
    const index = blocks.findIndex(
      (it) => it.left <= x && x < it.right && it.bottom <= y && y < it.bottom + it.height,
    );
    return index < 0 ? t("empty", "空") : t(`block ${index + 1}`, `${index + 1} 号积木`);
  }

  const field = (key: keyof typeof typed, label: string, min: number) => (
    <NumberField
      label={label}
      min={min}
      max={60}
      value={typed[key]}
      onChange={(value) => setTyped({ ...typed, [key]: value })}
    />
  );
  return (
    <div class="stage">
      <Surface {...{ rows, columns }} cell={32}>
        <svg class="ruled" viewBox={`0 0 ${columns * 10} ${rows * 10}`} aria-hidden="true">
          {(dragged ? [...blocks, dragged] : blocks).map((slab, index) => (
            <Block key={index} slab={slab} rows={rows} number={index + 1} />
          ))}
        </svg>
        <PaintGrid label={t("Pile", "积木堆")} {...{ rows, columns, describe }} onStroke={draw} />
      </Surface>
      <p class="hint">{t("Drag out a rectangle, and it falls.", "拖出一个矩形，它就会落下。")}</p>
      <div class="row bottom">
        {field("left", t("Left", "左"), 0)}
        {field("right", t("Right", "右"), 1)}
        {field("height", t("Height", "高"), 1)}
        <Button
          icon="plus"
          tone="plain"
          label={t("Add this block", "添加这块积木")}
          disabled={typed.left >= typed.right}
          onClick={() => add({ ...typed, bottom: rows - 1 })}
        />
        <Button
          icon="trash"
          tone="plain"
          label={t("Remove the last block", "移除最后一块")}
          disabled={blocks.length < 2}
          onClick={() => onChange({ ...figure, blocks: blocks.slice(0, -1) })}
        />
      </div>
    </div>
  );
}
