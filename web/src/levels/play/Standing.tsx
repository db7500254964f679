import type { Match3State } from "gridfall";
import type { Sketch } from "gridfall/internal";
import { grouped, t } from "../../state/settings";
import { GoalArt } from "../art/GoalArt";
import { word } from "../words";

/** The moves left, the goals and the score, above the board. */
export function Standing({ state, kinds }: { state: Match3State; kinds: Sketch["kinds"] }) {
  return (
    <div class="standing">
      <p>
        <span class="caption">{t("Moves left", "剩余步数")}</span>
        <output aria-label={t("Moves left", "剩余步数")}>{state.moves_left}</output>
      </p>
      <ul aria-label={t("Goals", "目标")}>
        {state.goals.map(({ goal, done, target }) => (
          <li key={goal} title={word(goal)}>
            <GoalArt {...{ goal, kinds }} />
            <span class="visually-hidden">{word(goal)}</span>
            {done >= target ? `✓ ${target}` : `${done}/${target}`}
          </li>
        ))}
      </ul>
      <p>
        <span class="caption">{t("Score", "得分")}</span>
        <strong>{grouped(state.score)}</strong>
      </p>
    </div>
  );
}
