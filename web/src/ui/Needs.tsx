import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { failures, load, loaded, type Part } from "../jobs/engine";
import { t } from "../state/settings";
import { Button } from "./Button";

/** Shows its children once a `part` of the engine has been loaded. */
export function Needs({ part, children }: { part: Part; children: ComponentChildren }) {
  useEffect(() => void load(part), [part]);
  const failure = failures.value[part];
  if (loaded.value[part]) return <>{children}</>;
  if (!failure) return <p class="empty">{t("Loading…", "正在加载…")}</p>;
  return (
    <p class="banner" role="alert">
      <span class="grow">
        {t(
          "The engine could not be loaded. It needs a network the first time, and a browser with WebAssembly SIMD.",
          "无法加载引擎。首次使用需要联网，且浏览器须支持 WebAssembly SIMD。",
        )}
        <small>{failure}</small>
      </span>
      <Button onClick={() => load(part)}>{t("Try again", "重试")}</Button>
    </p>
  );
}
