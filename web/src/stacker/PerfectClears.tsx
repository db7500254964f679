import type { Page, Solutions } from "gridfall";
import { useState } from "preact/hooks";
import { useJob } from "../jobs/useJob";
import { grouped, percent, t } from "../state/settings";
import { Button } from "../ui/Button";
import { FaultNote } from "../ui/FaultNote";
import { Select, TextField } from "../ui/fields";
import { Progress } from "../ui/Progress";
import { boards, LINES } from "./boards";
import { Field } from "./Field";
import type { Shown } from "./Preview";
import { RulesField } from "./StartFields";

const DELAY_MILLISECONDS = 200;
const SOLUTIONS_A_TIME = 30;
const MOST_LISTED = 480;
const FAILURES_SHOWN = 60;

interface GalleryProps {
  found: Solutions;
  shown: Shown | undefined;
  onShow: (shown: Shown) => void;
}

function Gallery({ found, shown, onShow }: GalleryProps) {
  const [most, setMost] = useState(SOLUTIONS_A_TIME);
  const { solutions, count, minimal_count: minimal, minimal_bound } = found;
  if (count === 0) return null;
  const set =
    minimal === minimal_bound ? t("a smallest set", "最小集合") : t("a small set", "较小的集合");
  return (
    <>
      <p class="hint">
        {t(
          `Solutions: ${grouped(count)}. The ${minimal} with a star are ${set} that serves all of those queues.`,
          `共 ${grouped(count)} 种解法。带星号的 ${minimal} 种是覆盖所有可行序列的${set}。`,
        )}
      </p>
      <div class="gallery solutions">
        {solutions.slice(0, most).map(({ field, fumen, chance }, index) => {
          const name = t(`Solution ${index + 1}`, `解法 ${index + 1}`);
          return (
            <button
              key={fumen}
              type="button"
              aria-pressed={shown?.fumen === fumen}
              onClick={() => onShow({ name, fumen, index: 0 })}
            >
              <Field board={field} rows={field.length} />
              <span>
                {`${index < minimal ? "★ " : ""}${name}`} <strong>{percent(chance, 1)}</strong>
              </span>
            </button>
          );
        })}
      </div>
      {most < solutions.length && (
        <Button onClick={() => setMost(most + SOLUTIONS_A_TIME * 2)}>
          {t("Show more", "显示更多")}
        </Button>
      )}
    </>
  );
}

export function PerfectClears({ page, ...showing }: { page: Page } & Omit<GalleryProps, "found">) {
  const { pattern, lines, rules } = boards.current;
  const job = useJob(
    "findPerfectClears",
    [{ board: page.field, queue: pattern, lines, rules, limit: MOST_LISTED }],
    DELAY_MILLISECONDS,
  );
  const found = job.fault && !job.isFresh ? undefined : job.value;
  const failures = found ? found.total - found.success : 0;
  return (
    <>
      <div class="row bottom">
        <TextField
          isCode
          label={t("Queues, as in T,*p4 or [IOT]!", "方块序列，如 T,*p4 或 [IOT]!")}
          value={pattern}
          onChange={(typed) => boards.edit({ pattern: typed }, "pattern")}
        />
        <Select
          label={t("Lines", "消除行数")}
          value={String(lines)}
          options={LINES.map((it) => [String(it), String(it)])}
          onChange={(count) => boards.edit({ lines: Number(count) })}
        />
        <RulesField />
      </div>
      <FaultNote fault={job.fault} />
      <div class="row">
        {found && (
          <div
            class={job.isFresh ? "headline grow" : "headline grow stale"}
            aria-busy={!job.isFresh}
          >
            <output aria-label={t("Perfect-clear chance", "全消概率")}>
              {percent(found.chance, 2)}
            </output>
            <p>
              <strong>{t("chance of a perfect clear", "的全消概率")}</strong>
              <span class="hint">
                {t(
                  `${grouped(found.success)} of ${grouped(found.total)} queues`,
                  `${grouped(found.total)} 个序列中的 ${grouped(found.success)} 个`,
                )}
              </span>
            </p>
          </div>
        )}
        <Progress job={job} />
      </div>
      {found && job.isFresh && (
        <>
          {found.solutions && <Gallery found={found as Solutions} {...showing} />}
          {failures > 0 && (
            <details>
              <summary>
                {t(`Queues that fail: ${grouped(failures)}`, `无解的序列：${grouped(failures)}`)}
              </summary>
              <p class="mono hint">
                {found.failing.slice(0, FAILURES_SHOWN).join(" ") +
                  (failures > FAILURES_SHOWN ? " …" : "")}
              </p>
            </details>
          )}
        </>
      )}
    </>
  );
}
