import { dismiss, notices } from "../state/notices";
import { t } from "../state/settings";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";

export function Notices() {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div key={notice.text} class="notice" role={notice.isError ? "alert" : undefined}>
          <Icon name={notice.isError ? "alert" : "check"} />
          <p class="grow">{notice.text}</p>
          <Button icon="close" label={t("Dismiss", "关闭")} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
