import type { Summary } from "gridfall";
import { useState } from "preact/hooks";
import { t } from "../../state/settings";
import { Select } from "../../ui/fields";
import type { Look } from "../art/look";
import { word } from "../words";

const textOf = (share: number): string =>
  share === 0 ? "" : share < 0.01 ? "<1" : (share * 100).toFixed(0);

/** For each cell, the share of games that missed a goal and left work there. */
export function HeatMap({ summary, looks }: { summary: Summary; looks: Look[][] }) {
  const [chosen, setChosen] = useState("");
  const goals = summary.goals.filter(({ unfinished }) => unfinished.length > 0);
  const shown = goals.find(({ goal }) => goal === chosen) ?? goals[0];
  if (!shown) {
    return (
      <p class="hint">
        {t(
          "A goal of jelly or other blockers gets a heat map here.",
          "以果冻等障碍为目标时，这里会显示热力图。",
        )}
      </p>
    );
  }
  const { goal, unfinished } = shown;
  const title = t(
    `Games lost with ${word(goal)} left here, %`,
    `因此处剩有${word(goal)}而失败的对局 %`,
  );
  return (
    <figure>
      <figcaption class="row">
        <span class="caption grow">{title}</span>
        {goals.length > 1 && (
          <Select
            label={t("Goal to map", "热力图的目标")}
            isLabelHidden
            value={goal}
            options={goals.map((it) => [it.goal, word(it.goal)])}
            onChange={setChosen}
          />
        )}
      </figcaption>
      <table
        class="heat"
        aria-label={t("Heat map", "热力图")}
        style={{ "--columns": unfinished[0]?.length }}
      >
        <tbody>
          {unfinished.map((shares, row) => (
            <tr key={row}>
              {shares.map((share, column) => (
                // The square root spreads the small shares, which are all that an easy level has.
                <td
                  key={column}
                  class={looks[row]?.[column]?.gap ? "gap" : share > 0 ? "hot" : undefined}
                  style={{ "--heat": Math.sqrt(share) }}
                >
                  {textOf(share)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </figure>
  );
}
