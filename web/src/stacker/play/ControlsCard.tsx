import type { Handling, StackerAction } from "gridfall/internal";
import { useState } from "preact/hooks";
import { t } from "../../state/settings";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { NumberField } from "../../ui/fields";
import {
  ACTIONS,
  actionName,
  bind,
  controls,
  DEFAULTS,
  keyName,
  MOST_MILLISECONDS,
} from "./controls";

function Binding({ action }: { action: StackerAction }) {
  const [isListening, setListening] = useState(false);
  function take(event: KeyboardEvent): void {
    if (!isListening || event.code === "Tab") return;
    event.preventDefault();
    if (event.code !== "Escape") bind(action, event.code);
    setListening(false);
  }
  function listen(event: MouseEvent): void {
    // Safari doesn't focus a button that is clicked.
    (event.currentTarget as HTMLElement).focus();
    setListening(true);
  }
  const keys = controls.value.keys[action].map(keyName).join(" ") || "–";
  return (
    <button
      type="button"
      aria-pressed={isListening}
      onClick={listen}
      onKeyDown={take}
      onBlur={() => setListening(false)}
    >
      {actionName(action)} <kbd>{isListening ? t("Press a key", "请按键") : keys}</kbd>
    </button>
  );
}

export function ControlsCard() {
  const time = (key: keyof Handling, label: string) => (
    <NumberField
      label={label}
      min={0}
      max={MOST_MILLISECONDS}
      value={controls.value[key]}
      onChange={(value) => controls.update((old) => ({ ...old, [key]: value }))}
    />
  );
  const reset = (
    <Button tone="quiet" onClick={() => controls.update(() => DEFAULTS)}>
      {t("Reset", "恢复默认")}
    </Button>
  );
  return (
    <Card title={t("Controls", "操作")} actions={reset} class="controls">
      <div class="row bottom">
        {time("das", t("DAS, ms", "DAS 毫秒"))}
        {time("arr", t("ARR, ms", "ARR 毫秒"))}
        {time("soft_drop", t("Soft drop, ms", "软降毫秒"))}
      </div>
      <div class="bindings">
        {ACTIONS.map((action) => (
          <Binding key={action} action={action} />
        ))}
      </div>
    </Card>
  );
}
