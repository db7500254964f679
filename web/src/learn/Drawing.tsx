import { type Figure, type LessonReport, writeFigure } from "gridfall/internal";
import { useState } from "preact/hooks";
import type { Job } from "../jobs/useJob";
import { t } from "../state/settings";
import type { Group } from "../state/shelf";
import { ClearDrawing, DropDrawing } from "./BoardDrawings";
import { inputs } from "./inputs";
import { PileDrawing } from "./PileDrawing";
import { MendFirst } from "./Working";

export interface DrawingProps<P extends Figure["problem"]> {
  figure: Extract<Figure, { problem: P }>;
  onChange: (figure: Figure, group?: Group) => void;
}

export function Drawing({ solved }: { solved: Job<LessonReport> }) {
  const { problem, input } = inputs.current;
  // A drawing may not be a valid input yet, as when its pattern is empty, so it is kept here too.
  const [drawn, setDrawn] = useState<{ input: string; figure: Figure }>();
  const isDrawn = drawn?.input === input && !solved.isFresh;
  const figure = isDrawn ? drawn.figure : solved.fault ? undefined : solved.value?.figure;

  function onChange(next: Figure, group?: Group): void {
    const text = writeFigure(next);
    setDrawn({ input: text, figure: next });
    inputs.edit({ input: text }, group);
  }

  if (figure === null) {
    return (
      <p class="empty">
        {t("This input is too large to draw by hand.", "这份输入太大，无法手绘。")}
      </p>
    );
  }
  if (figure?.problem !== problem) return solved.fault ? <MendFirst /> : null;
  if (figure.problem === "drop") return <DropDrawing {...{ figure, onChange }} />;
  if (figure.problem === "clear") return <ClearDrawing {...{ figure, onChange }} />;
  return <PileDrawing {...{ figure, onChange }} />;
}
