import { decodeFumen, type Page } from "gridfall";
import { useJob } from "../jobs/useJob";
import { t } from "../state/settings";
import { FaultNote } from "../ui/FaultNote";
import { Progress } from "../ui/Progress";
import { Field, Tetromino } from "./Field";
import type { Shown } from "./Preview";
import { StartFields, startAt } from "./StartFields";
import { clearName } from "./words";

const DELAY_MILLISECONDS = 200;

interface Props {
  page: Page;
  shown: Shown | undefined;
  onShow: (shown: Shown) => void;
}

export function BotLine({ page, shown, onShow }: Props) {
  const job = useJob("planLine", [startAt(page)], DELAY_MILLISECONDS);
  const line = job.fault ? undefined : job.value;
  const pages = line ? decodeFumen(line.fumen) : [];
  const rows = Math.max(
    4,
    ...pages.flatMap(({ field, piece }) => [
      field.length,
      ...(piece?.cells.map(([, y]) => y + 1) ?? []),
    ]),
  );
  return (
    <>
      <StartFields page={page} />
      <FaultNote fault={job.fault} />
      <div class="row">
        <p class="hint grow">
          {line?.moves.length === 0
            ? t("The first piece has no place on this board.", "第一个方块在此棋盘上无处可放。")
            : t(
                "The search bot sees what a player sees, and plays to attack and to survive.",
                "搜索机器人只能看到玩家看到的内容，以进攻和生存为目标。",
              )}
        </p>
        <Progress job={job} />
      </div>
      <div
        class={job.isFresh ? "gallery solutions line" : "gallery solutions line stale"}
        aria-busy={job.status === "running"}
      >
        {line?.moves.map(({ placement, outcome }, index) => (
          <button
            key={index}
            type="button"
            aria-pressed={shown?.fumen === line.fumen && shown.index === index}
            onClick={() =>
              onShow({ name: t("The bot's line", "机器人的思路"), fumen: line.fumen, index })
            }
          >
            <Field board={pages[index]?.field ?? []} rows={rows}>
              <Tetromino placed={placement} as="active" />
            </Field>
            <span>
              {`${index + 1}. ${placement.piece}`} <strong>{clearName(outcome)}</strong>
            </span>
          </button>
        ))}
      </div>
    </>
  );
}
