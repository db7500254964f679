import type { Cell, LevelInfo, Side } from "gridfall";
import type { PlayAction, Sketch } from "gridfall/internal";
import { useEffect, useMemo, useState } from "preact/hooks";
import { download } from "../../state/files";
import { t } from "../../state/settings";
import { Button } from "../../ui/Button";
import { CellGrid, type Spot } from "../../ui/CellGrid";
import { Surface } from "../../ui/Surface";
import { type Look, Stylist } from "../art/look";
import type { EpisodeLevel } from "../episode";
import { describeCell, statusName } from "../words";
import { At, Motion } from "./Motion";
import { Standing } from "./Standing";
import { type Game, usePlay } from "./usePlay";

const KEYS: Record<string, PlayAction | undefined> = {
  ...Object.fromEntries(
    Object.entries<Side>({
      ArrowUp: "above",
      ArrowDown: "below",
      ArrowLeft: "left",
      ArrowRight: "right",
    }).map(([key, move]) => [key, { move }]),
  ),
  h: "hint",
  u: "undo",
};

/** The rest between two moves of a watched game. */
const WATCH_MILLISECONDS = 350;

const cellOf = ([row, column]: Spot): Cell => ({ row: row + 1, column: column + 1 });

function WatchControls({
  game: { view, frame, act },
  onTakeOver,
}: {
  game: Game;
  onTakeOver: () => void;
}) {
  const [isPaused, setPaused] = useState(false);
  const isDue = !isPaused && !frame && view.script > 0;
  useEffect(() => {
    if (!isDue) return;
    const timer = setTimeout(() => act("next"), WATCH_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [isDue, view.script]);
  return (
    <>
      <Button
        icon={isPaused ? "play" : "pause"}
        disabled={view.script === 0}
        onClick={() => setPaused(!isPaused)}
      >
        {isPaused ? t("Go on", "继续") : t("Pause", "暂停")}
      </Button>
      <Button icon="right" disabled={view.script === 0} onClick={() => act("next")}>
        {t("Next move", "下一步")}
      </Button>
      <Button onClick={onTakeOver}>{t("Take over", "接手")}</Button>
    </>
  );
}

interface Props {
  level: EpisodeLevel;
  info: LevelInfo;
  sketch: Sketch;
  drawn: Look[][];
  /** A game to watch. */
  replay: string | undefined;
}

export function PlayLevel({ level, info, sketch, drawn, replay }: Props) {
  const game = usePlay(level.text, replay);
  const { view, frame, act } = game;
  const [isWatching, setWatching] = useState(replay !== undefined);
  const [hasHammer, setHammer] = useState(false);
  const stylist = useMemo(() => new Stylist(info, sketch.kinds), [info, sketch]);
  const { rows, columns } = info;
  const looks = (frame ?? view).board.map((squares, y) =>
    squares.map((it, x) => stylist.square(it, drawn[y]?.[x])),
  );
  const rings: [Cell, string][] = view.hint
    ? [
        [view.hint.from, "ring hinted"],
        [view.hint.to, "ring hinted"],
      ]
    : [];
  if (view.is_held) rings.push([view.cursor, "ring"]);

  const play = (action: PlayAction): unknown => isWatching || act(action);
  function press(cell: Cell): void {
    play({ click: cell });
    if (hasHammer) play("hammer");
    setHammer(false);
  }
  function takeKey({ key }: KeyboardEvent): boolean {
    const action = KEYS[key];
    if (action) play(action);
    else if (key === " " || key === "Enter") press(view.cursor);
    else return false;
    return true;
  }
  function liftHammer(): void {
    if (view.is_held) act("pick");
    setHammer(!hasHammer);
  }
  function startAgain(): void {
    setWatching(false);
    act("new_game");
  }

  const advice = isWatching
    ? t(`A recorded game, at move ${view.moves_played}.`, `正在回放，第 ${view.moves_played} 步。`)
    : view.refused
      ? t("That would do nothing.", "这样做没有效果。")
      : hasHammer
        ? t("Choose a cell to strike.", "选择要敲击的格子。")
        : t(
            "Drag a tile, or pick it up with Space and swap it with an arrow key.",
            "拖动棋子，或按空格拿起后用方向键交换。",
          );
  return (
    <>
      <div
        class="well"
        style={{ "--frame": `${frame?.milliseconds ?? 0}ms` }}
        aria-busy={frame !== undefined}
      >
        <Standing state={view} kinds={sketch.kinds} />
        <Surface {...{ rows, columns }} cell={54}>
          <Motion
            {...{ looks, stylist }}
            events={frame?.events ?? []}
            serial={frame?.serial ?? 0}
            refused={
              frame && view.refused && "move" in view.refused ? view.refused.move : undefined
            }
          >
            {rings.map(([cell, name], index) => (
              <At key={index} cell={cell}>
                <rect class={name} x="-46" y="-46" width="92" height="92" rx="16" />
              </At>
            ))}
          </Motion>
          <CellGrid
            label={t("Game board", "游戏棋盘")}
            {...{ rows, columns }}
            cursor={[view.cursor.row - 1, view.cursor.column - 1]}
            describe={([row, column]) => describeCell(looks[row]?.[column])}
            onPress={(spot) => press(cellOf(spot))}
            onDrag={(spot) => play({ drag: cellOf(spot) })}
            onKey={takeKey}
          />
        </Surface>
        {!frame && view.status !== "playing" && (
          <div class="curtain" role="status">
            <strong>{statusName(view.status)}</strong>
            {view.status === "won" && info.stars.length > 0 && (
              <span class="stars">{"★".repeat(view.stars).padEnd(info.stars.length, "☆")}</span>
            )}
            <Button tone="primary" onClick={startAgain}>
              {t("Play a new game", "再来一局")}
            </Button>
          </div>
        )}
      </div>
      <p class="hint" aria-live="polite">
        {advice}
      </p>
      <div class="row">
        {isWatching ? (
          <WatchControls game={game} onTakeOver={() => setWatching(false)} />
        ) : (
          <>
            <Button icon="bulb" onClick={() => act("hint")}>
              {t("Hint", "提示")}
            </Button>
            <Button
              icon="undo"
              tone="plain"
              label={t("Take back", "悔棋")}
              onClick={() => act("undo")}
            />
            <Button
              icon="restart"
              tone="plain"
              label={t("New game", "新一局")}
              onClick={startAgain}
            />
            <Button
              icon="hammer"
              tone="plain"
              label={t("Hammer", "锤子")}
              pressed={hasHammer}
              onClick={liftHammer}
            />
            <Button
              icon="shuffle"
              tone="plain"
              label={t("Shuffle", "洗牌")}
              onClick={() => act({ boost: "shuffle" })}
            />
            <Button onClick={() => act({ boost: { moves: 5 } })}>{t("+5 moves", "+5 步")}</Button>
          </>
        )}
        <Button icon="save" onClick={() => download(`${level.name}.replay.json`, game.replay())}>
          {t("Replay", "回放文件")}
        </Button>
      </div>
    </>
  );
}
