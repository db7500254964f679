// The designer's levels, in the order in which they are played.

import { changeLevel } from "gridfall/internal";
import { between, isText } from "../state/shape";
import { type Item, type Named, Shelf } from "../state/shelf";
import { Stored } from "../state/stored";

export interface LevelFile {
  text: string;
}

export type EpisodeLevel = Item<LevelFile>;

/** A replay holds its level, so it may be larger than the largest level. */
export const MOST_KILOBYTES = 1024;

const FILES = import.meta.glob<string>("../../../examples/{levels,elements}/*.{toml,json}", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const EXAMPLES: Named<LevelFile>[] = Object.entries(FILES)
  .sort(([a], [b]) => Number(b.includes("/levels/")) - Number(a.includes("/levels/")))
  .map(([path, text]) => ({ name: path.replace(/.*\/\d+-|\.\w+$/g, ""), text }));

export const BLANK: Named<LevelFile> = {
  name: "level",
  text: `colors = 5\nmoves = 20\nlayout = """\n${"........\n".repeat(8)}"""\n\n[goals]\nred = 40\n`,
};

/** The examples that a new designer starts with, and the win rate that each aims for. */
const FIRST_EPISODE = {
  "jelly-heart": 0.8,
  acorns: 0.7,
  belts: 0.55,
  hourglass: 0.65,
  portals: 0.45,
  fortress: 0.3,
};

function firstEpisode(): Named<LevelFile>[] {
  return Object.entries(FIRST_EPISODE).map(([name, value]) => {
    const { text } = EXAMPLES.find((example) => example.name === name) ?? BLANK;
    return { name, text: changeLevel(text, { change: "set", path: ["target_win_rate"], value }) };
  });
}

export const episode = new Shelf<LevelFile>("levels", { text: isText }, firstEpisode);

/** How well the bot plays, from 0 to 1. */
export const skill = new Stored("skill", { check: between(0, 1), initial: () => 0.5 });
