import { Level, Match3Game, playtest, type Summary, type Tally, type Tuning, tune } from "gridfall";
import { type Attempt, attempt, borrowing } from "../jobs/fault";
import type { Report } from "../jobs/jobs";

const GAMES = 2000;

/** Games are played in batches that take about this long, and the figures are sent after each. */
const BATCH_MILLISECONDS = 150;

export function measure(report: Report<Summary>, text: string, skill: number): Summary {
  return borrowing(new Level(text), (level) => {
    let tally: Tally = playtest(level, { skill, games: 0 });
    let summary = tally.summary();
    for (let batch = 2; summary.games < GAMES; ) {
      const [start, earlier] = [performance.now(), tally];
      const games = Math.min(batch, GAMES - summary.games);
      const more = playtest(level, { skill, games, first_game: summary.games });
      tally = borrowing(more, () => borrowing(earlier, () => earlier.merged(more)));
      summary = tally.summary();
      report(summary.games / GAMES, summary);
      const pace = BATCH_MILLISECONDS / (performance.now() - start + 1);
      batch = Math.ceil(batch * Math.min(pace, 8));
    }
    tally.free();
    return summary;
  });
}

/** The replay of one game of the playtest. */
export function replayGame(
  _: Report,
  text: string,
  skill: number,
  number: number | string,
): string {
  const dealt = borrowing(new Level(text), (level) => new Match3Game(level, { game: number }));
  return borrowing(dealt, (game) => {
    for (let move = game.choose({ skill }); move; move = game.choose({ skill })) game.play(move);
    return game.replay();
  });
}

export function tuneLevels(report: Report, texts: string[], skill: number): Attempt<Tuning>[] {
  return texts.map((text, index) => {
    const onProgress = (share: number): void => report((index + share) / texts.length);
    return attempt(() => borrowing(new Level(text), (level) => tune(level, { skill }, onProgress)));
  });
}
