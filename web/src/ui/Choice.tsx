import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

export interface Option<T> {
  value: T;
  label: string;
  /** Shown in place of the label, which is then read out and shown under the pointer. */
  picture?: ComponentChildren;
}

interface Props<T> {
  label: string;
  look: "tabs" | "swatches" | "tiles";
  options: Option<T>[];
  value: T;
  onChange: (value: T) => void;
  /** Lets several choices act as one. */
  group?: string;
}

/** One of a few options. They are radio buttons, so the arrow keys move among them. */
export function Choice<T>({ label, look, options, value, onChange, group }: Props<T>) {
  const id = useId();
  return (
    <div class={`choice ${look}`} role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value} title={look === "swatches" ? option.label : undefined}>
          <input
            type="radio"
            name={group ?? id}
            aria-label={option.label}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.picture ?? option.label}
        </label>
      ))}
    </div>
  );
}
