import {
  type Chance,
  encodeFumen,
  type Placed,
  perfectClearChance,
  perfectClearSolutions,
  type Question,
  type Solutions,
  StackerGame,
  type StackerOptions,
  type StackerOutcome,
} from "gridfall";
import { borrowing } from "../jobs/fault";
import type { Report } from "../jobs/jobs";

/** The share of the whole search that finding the chance alone counts as. */
const CHANCE_SHARE = 0.2;

/** The chance is sent as soon as it is known. The solutions take longer. */
export function findPerfectClears(
  report: Report<Chance>,
  question: Question,
): Chance & Partial<Solutions> {
  const tell = throttled(report);
  const chance = perfectClearChance(question, (share) => tell(share * CHANCE_SHARE));
  report(CHANCE_SHARE, chance);
  return perfectClearSolutions(question, (share) =>
    tell(CHANCE_SHARE + share * (1 - CHANCE_SHARE)),
  );
}

/** Passes on only each hundredth of the progress. */
function throttled(report: Report): (share: number) => void {
  let told = 0;
  return (share) => {
    if (share < told + 0.01) return;
    told = share;
    report(share);
  };
}

export interface BotLine {
  moves: { placement: Placed; outcome: StackerOutcome }[];
  /** A page for each move. */
  fumen: string;
}

const NODES = 200_000;

export function planLine(_: Report, start: StackerOptions): BotLine {
  return borrowing(new StackerGame(start), (game) => {
    const moves = game
      .plan({ nodes: NODES })
      .map((placement) => ({ placement, outcome: game.place(placement) }));
    return {
      moves,
      fumen: moves.length > 0 ? game.toFumen() : encodeFumen([{ field: start.board }]),
    };
  });
}
