// The rules and the pieces that a game, or the bot's line, starts with.

import type { Page, StackerOptions } from "gridfall";
import { t } from "../state/settings";
import { Select, TextField } from "../ui/fields";
import { boards, PIECES } from "./boards";

/** The game that starts at `page`. With no queue of the player's own, the page's quiz gives one. */
export function startAt(page: Page): StackerOptions {
  const { rules, queue, hold } = boards.current;
  const pieces = queue.trim() || !page.quiz ? { queue, held: hold || null } : page.quiz;
  return { rules, board: page.field, queue: pieces.queue.trim() || undefined, held: pieces.held };
}

export function RulesField() {
  return (
    <Select
      label={t("Rules", "规则")}
      value={boards.current.rules}
      options={[
        ["guideline", t("Guideline", "标准规则")],
        ["tetrio", "TETR.IO"],
      ]}
      onChange={(rules) => boards.edit({ rules })}
    />
  );
}

export function StartFields({ page }: { page: Page }) {
  const { queue, hold } = boards.current;
  return (
    <div class="row bottom">
      <TextField
        isCode
        label={t("First pieces", "起始方块")}
        placeholder={page.quiz?.queue ?? t("random", "随机")}
        value={queue}
        onChange={(typed) => boards.edit({ queue: typed }, "queue")}
      />
      <Select
        label={t("Hold", "暂存")}
        value={hold}
        options={[["", "–"], ...PIECES.map((it) => [it, it] as const)]}
        onChange={(piece) => boards.edit({ hold: piece })}
      />
      <RulesField />
    </div>
  );
}
