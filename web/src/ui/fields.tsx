// Labeled form controls.

import { useState } from "preact/hooks";

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

interface NumberProps extends Omit<Field<number>, "value"> {
  value: number | undefined;
  min: number;
  max: number;
  placeholder?: string;
  /** Is called when the field is emptied. Without it, an empty field changes nothing. */
  onClear?: () => void;
  isLabelHidden?: boolean;
}

/** A whole number. While it is being typed, the field may hold what is not one yet. */
export function NumberField(props: NumberProps) {
  const { label, value, min, max, placeholder, onChange, onClear, isLabelHidden } = props;
  const [typed, setTyped] = useState<{ text: string; value: number | undefined }>();
  function read(input: HTMLInputElement): void {
    const isEmpty = input.value === "";
    const isSound = input.validity.valid && (!isEmpty || onClear !== undefined);
    const number = isEmpty ? undefined : input.valueAsNumber;
    setTyped({ text: input.value, value: isSound ? number : value });
    if (!isSound) return;
    if (number === undefined) onClear?.();
    else onChange(number);
  }
  return (
    <label class="field">
      <span class={isLabelHidden ? "visually-hidden" : undefined}>{label}</span>
      <input
        type="number"
        inputMode="numeric"
        {...{ min, max, placeholder }}
        value={typed && typed.value === value ? typed.text : (value ?? "")}
        onInput={(event) => read(event.currentTarget)}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}

export function TextField(props: Field<string> & { placeholder?: string; isCode?: boolean }) {
  const { label, value, onChange, placeholder, isCode } = props;
  return (
    <label class="field grow">
      <span>{label}</span>
      <input
        class={isCode ? "mono" : undefined}
        spellcheck={false}
        autocapitalize="off"
        {...{ value, placeholder }}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface SelectProps<T> extends Field<T> {
  options: (readonly [value: T, label: string])[];
  isLabelHidden?: boolean;
}

export function Select<T extends string>(props: SelectProps<T>) {
  const { label, value, onChange, options, isLabelHidden } = props;
  return (
    <label class="field">
      <span class={isLabelHidden ? "visually-hidden" : undefined}>{label}</span>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as T)}
      >
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Toggle({ label, value, onChange }: Field<boolean>) {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
