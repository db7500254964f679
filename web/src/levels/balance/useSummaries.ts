import type { Summary } from "gridfall";
import { useEffect, useState } from "preact/hooks";
import { type Job, useJob } from "../../jobs/useJob";
import { draftOf } from "../draft";
import { type EpisodeLevel, episode, skill } from "../episode";

/** Typing has paused for this long before a playtest starts. */
const DELAY_MILLISECONDS = 60;

export interface Summaries {
  /** The playtest of the selected level, and that of whichever other level is next. */
  current: Job<Summary>;
  others: Job<Summary>;
  of(level: EpisodeLevel): Summary | undefined;
}

/** Playtests the selected level, and then each other level whose figures are not known. */
export function useSummaries(): Summaries {
  const [known, setKnown] = useState<ReadonlyMap<string, Summary>>(new Map());
  const keyOf = ({ text }: EpisodeLevel): string => `${skill.value} ${text}`;

  function useMeasure(level: EpisodeLevel | undefined, delay: number): Job<Summary> {
    const job = useJob("measure", level ? [level.text, skill.value] : null, delay);
    const summary = job.status === "done" && job.isFresh ? job.value : undefined;
    useEffect(() => {
      if (!level || !summary) return;
      const wanted = new Set(episode.items.map(keyOf));
      setKnown((old) =>
        new Map([...old].filter(([key]) => wanted.has(key))).set(keyOf(level), summary),
      );
    }, [summary]);
    return job;
  }

  const selected = episode.current;
  const isSound = ({ text }: EpisodeLevel): boolean => !draftOf(text).fault;
  const current = useMeasure(isSound(selected) ? selected : undefined, DELAY_MILLISECONDS);
  const waiting = episode.items.find(
    (it) => it.text !== selected.text && !known.has(keyOf(it)) && isSound(it),
  );
  const others = useMeasure(
    current.status === "running" || current.status === "canceled" ? undefined : waiting,
    0,
  );
  return { current, others, of: (level) => known.get(keyOf(level)) };
}
