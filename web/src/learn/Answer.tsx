import type { LessonReport } from "gridfall/internal";
import type { Job } from "../jobs/useJob";
import { copy, download } from "../state/files";
import { t } from "../state/settings";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { Progress } from "../ui/Progress";
import { inputs } from "./inputs";

/** A longer answer would make the page slow. Copying and saving give all of it. */
const MOST_SHOWN = 20_000;

export function Answer({ solved }: { solved: Job<LessonReport> }) {
  const answer = solved.fault ? "" : (solved.value?.answer ?? "");
  const isReady = solved.isFresh && !solved.fault;
  const actions = (
    <>
      <Progress job={solved} />
      <Button
        icon="copy"
        label={t("Copy the answer", "复制答案")}
        disabled={!isReady}
        onClick={() => copy(answer)}
      />
      <Button
        icon="save"
        label={t("Save the answer", "保存答案")}
        disabled={!isReady}
        onClick={() => download(`${inputs.current.problem}.out`, answer)}
      />
    </>
  );
  return (
    <Card title={t("Answer", "答案")} actions={actions} class="answer">
      <textarea
        class={isReady ? "mono" : "mono stale"}
        readOnly
        wrap="off"
        aria-label={t("The right output", "正确输出")}
        value={answer.length > MOST_SHOWN ? `${answer.slice(0, MOST_SHOWN)}…` : answer}
      />
    </Card>
  );
}
