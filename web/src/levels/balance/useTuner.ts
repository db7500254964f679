import type { Miss, Tuning } from "gridfall";
import { useEffect, useState } from "preact/hooks";
import type { Attempt } from "../../jobs/fault";
import { type Job, useJob } from "../../jobs/useJob";
import { complain, inform } from "../../state/notices";
import { t } from "../../state/settings";
import { titleOf } from "../draft";
import { type EpisodeLevel, episode, skill } from "../episode";

export interface Tuner {
  job: Job<unknown>;
  start(levels: EpisodeLevel[]): void;
}

function missText(miss: Miss): string {
  return {
    no_goals: t("it has no goals", "它没有目标"),
    too_hard: t("it stays too hard", "它仍然太难"),
    too_easy: t("it stays too easy", "它仍然太简单"),
    too_coarse: t("the smallest change jumps over the target", "最小的改动也会越过目标"),
    unconfirmed: t("fresh games did not confirm the result", "新的对局未能确认结果"),
  }[miss];
}

/** Puts the tuned texts in, as one step of history. A level that has changed since is left alone. */
function adopt(levels: EpisodeLevel[], tunings: Attempt<Tuning>[]): void {
  const texts = new Map<string, string>();
  const refusals = levels.flatMap((level, index) => {
    const { value, fault } = tunings[index] ?? {};
    const isSame = episode.items.some(({ id, text }) => id === level.id && text === level.text);
    if (value && !value.miss && isSame) {
      texts.set(level.id, value.text);
      return [];
    }
    const why = value?.miss
      ? missText(value.miss)
      : (fault?.reason ?? t("it was edited meanwhile", "它在此期间被修改了"));
    return t(
      `${titleOf(level)} was left as it is: ${why}.`,
      `${titleOf(level)} 未作改动：${why}。`,
    );
  });
  if (refusals.length > 0) complain(refusals.join(" "));
  if (texts.size === 0) return;
  episode.change((all) =>
    all.map((level) => ({ ...level, text: texts.get(level.id) ?? level.text })),
  );
  inform(
    t(
      `Tuned ${texts.size} of ${levels.length}. Undo takes it back.`,
      `已调整 ${texts.size} / ${levels.length} 个关卡，可以撤销。`,
    ),
  );
}

export function useTuner(): Tuner {
  const [order, setOrder] = useState<{ levels: EpisodeLevel[]; skill: number }>();
  const job = useJob(
    "tuneLevels",
    order ? [order.levels.map(({ text }) => text), order.skill] : null,
  );
  const tunings = job.isFresh ? job.value : undefined;
  useEffect(() => {
    if (!order || !(tunings || job.fault)) return;
    setOrder(undefined);
    adopt(
      order.levels,
      tunings ?? order.levels.map(() => ({ fault: job.fault ?? { reason: "" } })),
    );
  }, [order, tunings, job.fault]);
  return {
    job,
    start(levels) {
      setOrder({ levels, skill: skill.value });
      job.restart();
    },
  };
}
