import { Level } from "gridfall";
import { type Frame, Play, type PlayAction, type PlayView } from "gridfall/internal";
import { useEffect, useMemo, useState } from "preact/hooks";
import { borrowing } from "../../jobs/fault";

export interface Game {
  view: PlayView;
  /** The frame of the last move that is being shown, with a number that no other frame has. */
  frame: (Frame & { serial: number }) | undefined;
  act(action: PlayAction): void;
  replay(): string;
}

/** Tiles glide here, which needs a little longer than a terminal's frames. */
const SLOWER = 1.35;

/** How long a refused swap takes there and back. */
const REFUSAL_MILLISECONDS = 220;

function framesOf(view: PlayView): Frame[] {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return [];
  if (view.refused && "move" in view.refused) {
    return [{ board: view.board, events: [], milliseconds: REFUSAL_MILLISECONDS }];
  }
  return view.frames.map((frame) => ({ ...frame, milliseconds: frame.milliseconds * SLOWER }));
}

/** A game of the level `text`, or of a `replay`. It lasts as long as its component. */
export function usePlay(text: string, replay: string | undefined): Game {
  const play = useMemo(
    () =>
      replay ? Play.watch(replay) : borrowing(new Level(text), (level) => new Play(level, {})),
    [text, replay],
  );
  const [shown, setShown] = useState(() => ({
    view: play.act("look"),
    frames: [] as Frame[],
    serial: 0,
  }));
  const [frame] = shown.frames;

  useEffect(() => {
    if (!frame) return;
    const next = (): void =>
      setShown((old) => ({ ...old, frames: old.frames.slice(1), serial: old.serial + 1 }));
    const timer = setTimeout(next, frame.milliseconds);
    return () => clearTimeout(timer);
  }, [frame]);

  return {
    view: shown.view,
    frame: frame && { ...frame, serial: shown.serial },
    act(action) {
      const view = play.act(action);
      const frames = framesOf(view);
      // A drag that goes on past its swap leaves the animation alone.
      if (typeof action === "object" && "drag" in action && frames.length === 0) {
        setShown((old) => ({ ...old, view: { ...view, refused: old.view.refused } }));
      } else {
        setShown((old) => ({ view, frames, serial: old.serial + 1 }));
      }
    },
    replay: () => play.replay(),
  };
}
