import { useState } from "preact/hooks";
import { needed } from "../jobs/engine";
import { copy } from "../state/files";
import { pack } from "../state/links";
import { complain } from "../state/notices";
import { t } from "../state/settings";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { workbench } from "./router";

export function ShareButton() {
  const [link, setLink] = useState<string>();
  async function share(): Promise<void> {
    const { path, shelf, part } = workbench.value;
    if (!(await needed(part))) return;
    const packed = await pack(shelf.shared());
    if (packed) setLink(new URL(`#/${path}?share=${packed}`, location.href).href);
    else
      complain(
        t(
          "This is too large for a link. Save it as a file.",
          "内容过大，无法放进链接。请保存为文件。",
        ),
      );
  }
  const copyLink = (text: string): void => {
    setLink(undefined);
    void copy(text);
  };
  return (
    <>
      <Button icon="link" tone="primary" onClick={share}>
        <span class="wide-only">{t("Share", "分享")}</span>
      </Button>
      {link && (
        <Dialog title={t("Share a link", "分享链接")} onClose={() => setLink(undefined)}>
          <p class="hint">
            {t(
              "The link itself carries your work. Nothing is sent to a server.",
              "内容就在链接里，不会发送到任何服务器。",
            )}
          </p>
          <div class="row">
            <input
              class="grow mono"
              readOnly
              value={link}
              aria-label={t("Link", "链接")}
              onFocus={(event) => event.currentTarget.select()}
            />
            <Button icon="copy" tone="primary" onClick={() => copyLink(link)}>
              {t("Copy", "复制")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
