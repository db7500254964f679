// The language and the theme.

import type { Language } from "gridfall";
import { oneOf } from "./shape";
import { Stored } from "./stored";

export const language = new Stored<Language>("language", {
  check: oneOf(["en", "zh"]),
  initial: () => (navigator.language.startsWith("zh") ? "zh" : "en"),
});

export const theme = new Stored("theme", {
  check: oneOf(["system", "light", "dark"]),
  initial: () => "system" as const,
});

/** A text in the chosen language. Both stand side by side, so that neither can be forgotten. */
export function t(english: string, chinese: string): string {
  return language.value === "zh" ? chinese : english;
}

export function percent(share: number | null | undefined, digits = 0): string {
  return share == null ? "–" : `${(share * 100).toFixed(digits)}%`;
}

/** A number with its thousands set apart. */
export function grouped(number: number | string): string {
  return BigInt(number).toLocaleString("en");
}
