import type { Summary } from "gridfall";
import { useEffect, useState } from "preact/hooks";
import { type Job, useJob } from "../../jobs/useJob";
import { grouped, percent, t } from "../../state/settings";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Facts } from "../../ui/Facts";
import { Progress } from "../../ui/Progress";
import type { Draft } from "../draft";
import { episode, skill } from "../episode";
import { HeatMap } from "./HeatMap";
import type { Tuner } from "./useTuner";
import { WinCurve } from "./WinCurve";

function SkillSlider() {
  return (
    <label class="field skill">
      <span>{t("Bot's skill", "机器人水平")}</span>
      <input
        type="range"
        min={0}
        max={1}
        step={0.05}
        value={skill.value}
        aria-label={t("Bot's skill", "机器人水平")}
        onInput={(event) => skill.update(() => event.currentTarget.valueAsNumber)}
      />
      <span class="count">{skill.value.toFixed(2)}</span>
    </label>
  );
}

function Figures({ summary, draft }: { summary: Summary; draft: Draft }) {
  const { win_rate, win_rate_low, win_rate_high, games, moves_left, near_miss_rate, score_p50 } =
    summary;
  const [low, high, count] = [percent(win_rate_low), percent(win_rate_high), grouped(games)];
  const target = draft.info?.target_win_rate ?? null;
  if (summary.goals.length === 0) {
    return (
      <p class="empty">
        {t("Give the level a goal, and it has a win rate.", "给关卡设定目标后，才有胜率。")}
      </p>
    );
  }
  return (
    <>
      <div class="headline">
        <output aria-label={t("Win rate", "胜率")}>{percent(win_rate, 1)}</output>
        <p>
          <strong>{t("of games won", "的对局获胜")}</strong>
          <span class="hint">
            {t(`${low} to ${high}, in ${count} games`, `${low} 至 ${high}，共 ${count} 局`)}
          </span>
        </p>
      </div>
      <Facts
        facts={[
          [t("Target", "目标"), percent(target)],
          [t("Near misses", "惜败"), percent(near_miss_rate)],
          [t("Moves spare", "富余步数"), moves_left?.toFixed(1) ?? "–"],
          [t("Median score", "得分中位数"), score_p50 === null ? "–" : grouped(score_p50)],
        ]}
      />
      <WinCurve {...{ summary, target }} />
      <HeatMap summary={summary} looks={draft.looks} />
    </>
  );
}

interface Props {
  draft: Draft;
  measured: Job<Summary>;
  tuner: Tuner;
  onWatch: (replay: string) => void;
}

export function Difficulty({ draft, measured, tuner, onWatch }: Props) {
  const level = episode.current;
  const lost = (measured.isFresh ? measured.value?.first_lost_game : null) ?? null;
  const [wanted, setWanted] = useState<string>();
  const replayed = useJob(
    "replayGame",
    wanted === level.text && lost !== null ? [level.text, skill.value, lost] : null,
  );
  const replay = wanted === level.text && replayed.isFresh ? replayed.value : undefined;
  useEffect(() => {
    if (!replay) return;
    setWanted(undefined);
    onWatch(replay);
  }, [replay, onWatch]);
  return (
    <Card title={t("Difficulty", "难度")} actions={<Progress job={measured} />} class="difficulty">
      <SkillSlider />
      {draft.fault ? (
        <p class="empty">
          {t("Mend the level, and its figures follow at once.", "修正关卡后，数据会立即更新。")}
        </p>
      ) : (
        <div
          class={measured.isFresh ? "stack" : "stack stale"}
          aria-busy={measured.status === "running"}
        >
          {measured.value && <Figures summary={measured.value} draft={draft} />}
        </div>
      )}
      <div class="row foot">
        <Button icon="bot" disabled={lost === null} onClick={() => setWanted(level.text)}>
          {t("Watch a loss", "观看败局")}
        </Button>
        <Button
          icon="tune"
          disabled={!draft.info?.target_win_rate || tuner.job.status === "running"}
          onClick={() => tuner.start([level])}
        >
          {t("Tune to target", "调到目标胜率")}
        </Button>
        <Progress job={tuner.job} />
      </div>
    </Card>
  );
}
