import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  tone?: "plain" | "primary" | "quiet";
  disabled?: boolean;
  pressed?: boolean;
  onClick: () => unknown;
  children?: ComponentChildren;
}

export function Button({ icon, label, tone, disabled, pressed, onClick, children }: Props) {
  return (
    <button
      type="button"
      class={`button ${tone ?? (children ? "plain" : "quiet")} ${children ? "" : "square"}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={() => onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
