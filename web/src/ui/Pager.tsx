import { t } from "../state/settings";
import { Button } from "./Button";

interface Props {
  label: string;
  index: number;
  count: number;
  onChange: (index: number) => void;
}

export function Pager({ label, index, count, onChange }: Props) {
  return (
    <div class="pager">
      <Button
        icon="left"
        tone="plain"
        label={t("Previous", "上一个")}
        disabled={index <= 0}
        onClick={() => onChange(index - 1)}
      />
      <input
        type="range"
        aria-label={label}
        min={1}
        max={count}
        value={index + 1}
        disabled={count < 2}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber - 1)}
      />
      <Button
        icon="right"
        tone="plain"
        label={t("Next", "下一个")}
        disabled={index >= count - 1}
        onClick={() => onChange(index + 1)}
      />
      <span class="count">{`${index + 1} / ${count}`}</span>
    </div>
  );
}
