import { percent, t } from "../../state/settings";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Progress } from "../../ui/Progress";
import { draftOf, titleOf } from "../draft";
import { episode } from "../episode";
import { Chart, type Scales, ticksTo } from "./Chart";
import type { Summaries } from "./useSummaries";
import type { Tuner } from "./useTuner";

/** A line through each level's share, where it has one. */
function lineOf(shares: (number | null)[], { x, y }: Scales): string {
  const points = shares.flatMap((share, index) =>
    share === null ? [] : `${x(index + 1)} ${y(share)}`,
  );
  return points.length > 0 ? `M${points.join("L")}` : "";
}

/** Each level's win rate beside its target, in the order of play. */
export function EpisodeCurve({ summaries, tuner }: { summaries: Summaries; tuner: Tuner }) {
  const levels = episode.items;
  const rates = levels.map((level) => summaries.of(level)?.win_rate ?? null);
  const targets = levels.map(({ text }) => draftOf(text).info?.target_win_rate ?? null);
  const aimed = levels.filter((_, index) => targets[index]);
  const told = levels.map(
    (level, at) => `${titleOf(level)}: ${percent(rates[at])} / ${percent(targets[at])}`,
  );
  const actions = (
    <>
      <Progress job={tuner.job.status === "idle" ? summaries.others : tuner.job} />
      <Button
        icon="tune"
        disabled={aimed.length === 0 || tuner.job.status === "running"}
        onClick={() => tuner.start(aimed)}
      >
        {t("Tune all", "全部调整")}
      </Button>
    </>
  );
  return (
    <Card title={t("Episode", "章节难度曲线")} actions={actions} class="episode-curve">
      <Chart
        label={t("Win rates and targets. ", "胜率与目标。") + told.join("; ")}
        height={200}
        domain={[0.5, levels.length + 0.5]}
        ticks={ticksTo(levels.length, 14)}
      >
        {({ x, y }) => (
          <>
            <path class="target" d={lineOf(targets, { x, y })} />
            <path class="curve" d={lineOf(rates, { x, y })} />
            {targets.map(
              (share, at) =>
                share !== null && (
                  <path key={at} class="aim" d={`M${x(at + 1)} ${y(share) - 6}l6 6-6 6-6-6Z`} />
                ),
            )}
            {rates.map(
              (share, at) =>
                share !== null && (
                  <circle
                    key={at}
                    class="point"
                    cx={x(at + 1)}
                    cy={y(share)}
                    r={levels[at] === episode.current ? 7 : 5}
                  />
                ),
            )}
          </>
        )}
      </Chart>
      <p class="hint legend">
        <span>{t("● Win rate", "● 胜率")}</span>
        <span>{t("◇ Target", "◇ 目标")}</span>
        <span>
          {t(
            "Tuning changes a level's moves, and then its goals, and keeps its comments.",
            "调整会先改步数，再改目标，并保留注释。",
          )}
        </span>
      </p>
    </Card>
  );
}
