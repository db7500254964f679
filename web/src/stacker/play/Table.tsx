// What a game shows: the hold, the stack and the queue, and any opponent's stack.

import type { StackerState } from "gridfall";
import type { PracticeView } from "gridfall/internal";
import type { ComponentChildren } from "preact";
import { grouped, t } from "../../state/settings";
import { Facts } from "../../ui/Facts";
import { Field, Mino, PieceIcon, Tetromino } from "../Field";
import { clearName } from "../words";

/** The rows above the visible ones, in which pieces appear. */
const SKY = 2;

function Stack({
  state,
  pending,
  children,
}: {
  state: StackerState;
  pending?: number;
  children?: ComponentChildren;
}) {
  const height = state.visible_height * 10;
  return (
    <Field board={state.field} rows={state.visible_height + SKY}>
      <path class="ceiling" d={`M0 ${-height}h100`} />
      {children}
      {pending ? (
        <rect
          class="pending"
          x="-3.5"
          width="2.5"
          y={-Math.min(pending * 10, height)}
          height={Math.min(pending * 10, height)}
        />
      ) : null}
    </Field>
  );
}

export function Table({ view }: { view: PracticeView }) {
  const { hint, opponent, last_clear } = view;
  const totals: [string, string | number][] = opponent
    ? [
        [t("Sent", "已攻击"), opponent.attack[0]],
        [t("Incoming", "待接收"), opponent.pending[0]],
      ]
    : [
        [t("Score", "得分"), grouped(view.score)],
        [t("Level", "等级"), view.level],
      ];
  return (
    <div class={opponent ? "table versus" : "table"}>
      <div class="side">
        <span class="caption">{t("Hold", "暂存")}</span>
        <div class={view.can_hold ? "slot" : "slot spent"}>
          {view.held && <PieceIcon piece={view.held} />}
        </div>
        <p class="call" aria-live="polite">
          {hint?.perfect_clear
            ? t(`Perfect clear in ${hint.perfect_clear}`, `${hint.perfect_clear} 块内全消`)
            : last_clear && clearName(last_clear)}
          {hint?.holds && <small>{t("Hold first", "先暂存")}</small>}
        </p>
        <Facts
          facts={[
            [t("Pieces", "方块数"), view.pieces],
            [t("Lines", "行数"), view.lines],
            ...totals,
          ]}
        />
      </div>
      <Stack state={view} pending={opponent?.pending[0]}>
        {hint?.later.map(([x, y, letter]) => (
          <Mino key={`${x},${y}`} {...{ x, y, letter }} as="ghost" />
        ))}
        <Tetromino placed={view.ghost} as="ghost" />
        <Tetromino placed={hint?.placement} as="hinted" />
        <Tetromino placed={view.falling} as="active" />
      </Stack>
      <div class="side">
        <span class="caption">{t("Next", "下一个")}</span>
        <div class="slot">
          {view.previews.map((piece, index) => (
            <PieceIcon key={index} piece={piece} />
          ))}
        </div>
      </div>
      {opponent && (
        <div class="side rival">
          <span class="caption">{t("Bot", "机器人")}</span>
          <Stack state={opponent.state} pending={opponent.pending[1]} />
          <Facts
            facts={[
              [t("Bot's pieces", "对方块数"), opponent.state.pieces],
              [t("Bot sent", "对方攻击"), opponent.attack[1]],
            ]}
          />
        </div>
      )}
    </div>
  );
}
