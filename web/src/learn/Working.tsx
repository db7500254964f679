import type { LessonReport } from "gridfall/internal";
import { useState } from "preact/hooks";
import { type Job, useJob } from "../jobs/useJob";
import { download } from "../state/files";
import { t } from "../state/settings";
import { Button } from "../ui/Button";
import { Pager } from "../ui/Pager";
import type { Subject } from "./jobs";

/** A picture is shown as an image, where nothing in it can run. */
const imageOf = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** How much larger than its own size a picture is drawn. */
const ZOOM = 1.6;

async function savePng(name: string, svg: string): Promise<void> {
  const image = new Image();
  image.src = imageOf(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * 2, image.height * 2);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  download(name, await canvas.convertToBlob());
}

export function MendFirst() {
  return (
    <p class="empty">
      {t("Mend the input, and this follows at once.", "修正输入后，这里会立即更新。")}
    </p>
  );
}

export function Working({ subject, solved }: { subject: Subject; solved: Job<LessonReport> }) {
  // It opens on the last step, which shows the whole of the reasoning.
  const [chosen, setChosen] = useState<number>();
  const count = solved.value?.steps ?? 1;
  const index = Math.min(chosen ?? count, count - 1);
  const explained = useJob("explain", solved.isFresh ? [subject, index] : null);
  const step = explained.value;
  if (solved.fault) return <MendFirst />;
  if (!step) return null;
  const name = `${subject[0]}-${index + 1}`;
  const width = Number(/width="([\d.]+)"/.exec(step.picture)?.[1]) * ZOOM;
  return (
    <>
      <Pager label={t("Step", "步骤")} index={index} count={count} onChange={setChosen} />
      <figure class={explained.isFresh ? "step" : "step stale"} aria-busy={!explained.isFresh}>
        <div class="paper">
          <img src={imageOf(step.picture)} alt={step.title} style={{ width: `${width}px` }} />
        </div>
        <figcaption aria-live="polite">
          <h3>{step.title}</h3>
          {step.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </figcaption>
      </figure>
      <div class="row">
        <Button icon="save" onClick={() => download(`${name}.svg`, step.whole)}>
          {t("Save as SVG", "保存为 SVG")}
        </Button>
        <Button icon="save" onClick={() => savePng(`${name}.png`, step.whole)}>
          {t("Save as PNG", "保存为 PNG")}
        </Button>
      </div>
    </>
  );
}
