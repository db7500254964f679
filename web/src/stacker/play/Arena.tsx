import type { Practice, StackerAction } from "gridfall/internal";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { copy } from "../../state/files";
import { t } from "../../state/settings";
import { Button } from "../../ui/Button";
import { Icon, type IconName } from "../../ui/Icon";
import { boards, study } from "../boards";
import { actionName, actionOf, controls } from "./controls";
import { Table } from "./Table";

const TICK_MILLISECONDS = 1000 / 60;

/** After a stall, the game goes on from where it was, and doesn't rush to catch up. */
const MOST_TICKS_A_FRAME = 6;

const PAD: [StackerAction, IconName][] = [
  ["hold", "shuffle"],
  ["counterclockwise", "restart"],
  ["clockwise", "turn"],
  ["hard_drop", "drop"],
  ["left", "left"],
  ["soft_drop", "down"],
  ["right", "right"],
];

const COMMANDS: [StackerAction, IconName][] = [
  ["hint", "bulb"],
  ["undo", "undo"],
  ["restart", "restart"],
  ["new_game", "dice"],
];

/** Runs `game`. Time passes only while the game has the focus. */
export function Arena({ game }: { game: Practice }) {
  const [view, setView] = useState(() => game.view());
  const [hasFocus, setFocus] = useState(false);
  const field = useRef<HTMLDivElement>(null);
  const { das, arr, soft_drop } = controls.value;

  function show(): void {
    const next = game.view();
    setView((old) => (JSON.stringify(old) === JSON.stringify(next) ? old : next));
  }
  useLayoutEffect(() => game.repeatKeys({ das, arr, soft_drop }), [game, das, arr, soft_drop]);
  useEffect(() => {
    show();
    if (!hasFocus) return;
    let played = performance.now();
    let frame = requestAnimationFrame(function advance(now) {
      played = Math.max(played, now - MOST_TICKS_A_FRAME * TICK_MILLISECONDS);
      for (; played + TICK_MILLISECONDS <= now; played += TICK_MILLISECONDS) game.tick();
      show();
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [game, hasFocus]);

  function press(action: StackerAction): void {
    field.current?.focus({ preventScroll: true });
    game.press(action);
    show();
  }
  function tap(action: StackerAction): void {
    press(action);
    game.release(action);
  }
  function takeKey(event: KeyboardEvent): void {
    const action = actionOf(event.code);
    if (!action) return;
    // Control is a common key to turn with, so a bound key is never a shortcut here.
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "keyup") game.release(action);
    else if (!event.repeat) press(action);
  }
  function leave(): void {
    game.releaseAll();
    setFocus(false);
  }

  const isOver = view.has_won || view.ending !== null;
  const standing = view.has_won
    ? t("You won", "你赢了")
    : isOver
      ? t("Game over", "游戏结束")
      : view.is_running
        ? t("Click here to play", "点击此处开始")
        : t("Paused", "已暂停");
  return (
    <>
      <div
        ref={field}
        class="well arena"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a game takes keys
        tabIndex={0}
        aria-label={t("Game", "游戏")}
        onKeyDown={takeKey}
        onKeyUp={takeKey}
        onFocus={() => setFocus(true)}
        onBlur={leave}
        onPointerDown={() => !view.is_running && !isOver && press("pause")}
      >
        <Table view={view} />
        {!(view.is_running && hasFocus) && (
          <div class="curtain" role="status">
            <strong>{standing}</strong>
          </div>
        )}
      </div>
      <div class="pad">
        {PAD.map(([action, icon]) => (
          <button
            key={action}
            type="button"
            class="button plain"
            style={{ gridArea: action }}
            aria-label={actionName(action)}
            onPointerDown={(event) => {
              event.preventDefault();
              press(action);
            }}
            onPointerUp={() => game.release(action)}
            onPointerLeave={() => game.release(action)}
            onClick={(event) => event.detail === 0 && tap(action)}
          >
            <Icon name={icon} />
          </button>
        ))}
      </div>
      <div class="row">
        {COMMANDS.map(([action, icon]) => (
          <Button
            key={action}
            icon={icon}
            disabled={!view.offers.includes(action)}
            onClick={() => tap(action)}
          >
            {actionName(action)}
          </Button>
        ))}
        <span class="grow" />
        <Button icon="copy" onClick={() => copy(game.toFumen())}>
          {t("Copy the fumen", "复制 fumen")}
        </Button>
        <Button
          icon="plus"
          onClick={() =>
            boards.add({
              ...study(t("My game", "我的对局"), game.toFumen()),
              rules: boards.current.rules,
            })
          }
        >
          {t("Keep it", "保留")}
        </Button>
      </div>
    </>
  );
}
