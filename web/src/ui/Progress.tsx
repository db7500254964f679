import type { Job } from "../jobs/useJob";
import { t } from "../state/settings";
import { Button } from "./Button";

/** How far a job is, with a button to stop it. It fades in late, so that quick jobs don't flicker. */
export function Progress({ job }: { job: Job<unknown> }) {
  if (job.status === "canceled") {
    return (
      <div class="progress">
        <span class="hint">{t("Stopped", "已停止")}</span>
        <Button icon="restart" label={t("Start again", "重新开始")} onClick={job.restart} />
      </div>
    );
  }
  if (job.status !== "running") return null;
  return (
    <div class="progress running">
      <progress aria-label={t("Progress", "进度")} max={1} value={job.share} />
      <Button icon="close" label={t("Cancel", "取消")} onClick={job.cancel} />
    </div>
  );
}
