import { useEffect } from "preact/hooks";
import { download } from "../state/files";
import { t } from "../state/settings";
import { damaged, type Trouble, troubles } from "../state/stored";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { WORKBENCHES } from "./workbenches";

function cause(trouble: Trouble): string {
  return {
    full: t("This browser's storage is full.", "浏览器的存储空间已满。"),
    blocked: t("This browser blocks storage.", "浏览器禁止了本地存储。"),
    newer: t("A newer studio saved work here.", "这里存有更新版本的工作室保存的内容。"),
  }[trouble];
}

function warnBeforeLeaving(event: BeforeUnloadEvent): void {
  if (WORKBENCHES.some(({ shelf }) => shelf.canUndo)) event.preventDefault();
}

function saveDamaged(): void {
  download("gridfall-damaged.txt", damaged.value.join("\n"));
  damaged.value = [];
}

export function StorageWarning() {
  const [trouble] = troubles.value.values();
  useEffect(() => {
    if (!trouble) return;
    addEventListener("beforeunload", warnBeforeLeaving);
    return () => removeEventListener("beforeunload", warnBeforeLeaving);
  }, [trouble]);
  return (
    <>
      {trouble && (
        <p class="banner" role="alert">
          <Icon name="alert" />
          {cause(trouble) +
            t(
              " Your changes are not being kept, so save them as files before you close this tab.",
              "你的修改不会被保留，请在关闭此标签页之前保存为文件。",
            )}
        </p>
      )}
      {damaged.value.length > 0 && (
        <p class="banner" role="alert">
          <Icon name="alert" />
          <span class="grow">
            {t(
              "Some saved work is damaged, and was set aside.",
              "部分已保存的内容已损坏，已另行存放。",
            )}
          </span>
          <Button onClick={saveDamaged}>{t("Download it", "下载")}</Button>
        </p>
      )}
    </>
  );
}
