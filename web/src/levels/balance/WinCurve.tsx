import type { Summary } from "gridfall";
import { t } from "../../state/settings";
import { Chart, ticksTo } from "./Chart";

/** The win rate under each move limit, with the level's own limit and its target marked. */
export function WinCurve({ summary, target }: { summary: Summary; target: number | null }) {
  const { win_curve, moves, win_rate } = summary;
  const last = win_curve.length;
  const title = t("Win rate by move limit", "胜率随步数上限的变化");
  return (
    <figure>
      <figcaption class="caption">{title}</figcaption>
      <Chart label={title} height={150} domain={[0, last]} ticks={ticksTo(last, 7)}>
        {({ x, y }) => {
          const line = `M${x(0)} ${y(0)}${win_curve.map((rate, index) => `L${x(index + 1)} ${y(rate)}`).join("")}`;
          return (
            <>
              <path class="area" d={`${line}V${y(0)}Z`} />
              <path class="curve" d={line} />
              {target !== null && (
                <>
                  <path class="target" d={`M${x(0)} ${y(target)}H${x(last)}`} />
                  <text x={x(last)} y={y(target) + (target < 0.2 ? -5 : 14)} text-anchor="end">
                    {t("target", "目标")}
                  </text>
                </>
              )}
              <path class="limit" d={`M${x(moves)} ${y(0)}V${y(win_rate ?? 0)}`} />
              <circle class="point" cx={x(moves)} cy={y(win_rate ?? 0)} r="5" />
            </>
          );
        }}
      </Chart>
    </figure>
  );
}
