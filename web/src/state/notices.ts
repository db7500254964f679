// Short messages about what just happened.

import { signal } from "@preact/signals";

const GOOD_NEWS_MILLISECONDS = 5000;
const MOST_SHOWN = 4;

export interface Notice {
  text: string;
  isError: boolean;
}

export const notices = signal<Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

function show(notice: Notice): void {
  const others = notices.value.filter(({ text }) => text !== notice.text);
  notices.value = [...others, notice].slice(-MOST_SHOWN);
}

export function inform(text: string): void {
  const notice = { text, isError: false };
  show(notice);
  setTimeout(() => dismiss(notice), GOOD_NEWS_MILLISECONDS);
}

/** An error stays until it is dismissed. */
export function complain(text: string): void {
  show({ text, isError: true });
}
