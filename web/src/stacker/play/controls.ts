// The player's keys and handling.

import type { Handling, StackerAction } from "gridfall/internal";
import { t } from "../../state/settings";
import { between, type Fields, isFlag, isText, listOf, shaped } from "../../state/shape";
import { Stored } from "../../state/stored";

/** The physical keys of each action, by their `KeyboardEvent.code`. */
type Keys = Record<StackerAction, string[]>;

export interface Controls extends Handling {
  gravity: boolean;
  keys: Keys;
}

export const DEFAULTS: Controls = {
  das: 166,
  arr: 33,
  soft_drop: 33,
  gravity: true,
  keys: {
    left: ["ArrowLeft"],
    right: ["ArrowRight"],
    soft_drop: ["ArrowDown"],
    hard_drop: ["Space"],
    clockwise: ["ArrowUp", "KeyX"],
    counterclockwise: ["KeyZ"],
    half_turn: ["KeyA"],
    hold: ["KeyC"],
    hint: ["KeyH"],
    undo: ["KeyU"],
    restart: ["KeyR"],
    new_game: ["KeyN"],
    pause: ["KeyP"],
  },
};

export const ACTIONS = Object.keys(DEFAULTS.keys) as StackerAction[];
export const MOST_MILLISECONDS = 1000;

const isTime = between(0, MOST_MILLISECONDS);
const isKeys = shaped(
  Object.fromEntries(ACTIONS.map((it) => [it, listOf(isText)])) as Fields<Keys>,
);

export const controls = new Stored<Controls>("controls", {
  check: shaped<Controls>({
    das: isTime,
    arr: isTime,
    soft_drop: isTime,
    gravity: isFlag,
    keys: isKeys,
  }),
  initial: () => DEFAULTS,
});

export function actionOf(code: string): StackerAction | undefined {
  return ACTIONS.find((action) => controls.value.keys[action].includes(code));
}

/** Gives `action` the one key `code`, and takes that key from any other action. */
export function bind(action: StackerAction, code: string): void {
  controls.update((old) => {
    const others = ACTIONS.map((it) => [it, old.keys[it].filter((key) => key !== code)]);
    return { ...old, keys: { ...Object.fromEntries(others), [action]: [code] } };
  });
}

export function keyName(code: string): string {
  const arrows: Record<string, string> = {
    ArrowLeft: "←",
    ArrowRight: "→",
    ArrowUp: "↑",
    ArrowDown: "↓",
  };
  return arrows[code] ?? code.replace(/^(Key|Digit)/, "");
}

export function actionName(action: StackerAction): string {
  return {
    left: t("Left", "左移"),
    right: t("Right", "右移"),
    soft_drop: t("Soft drop", "软降"),
    hard_drop: t("Hard drop", "硬降"),
    clockwise: t("Turn right", "顺时针"),
    counterclockwise: t("Turn left", "逆时针"),
    half_turn: t("Half turn", "转 180°"),
    hold: t("Hold", "暂存"),
    hint: t("Hint", "提示"),
    undo: t("Take back", "悔棋"),
    restart: t("Restart", "重来"),
    new_game: t("New pieces", "换一组方块"),
    pause: t("Pause", "暂停"),
  }[action];
}
