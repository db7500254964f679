// The player's boards. Each is a fumen, with the questions that are asked of it.

import { encodeFumen, type Piece } from "gridfall";
import { t } from "../state/settings";
import { isText, oneOf } from "../state/shape";
import { type Named, Shelf } from "../state/shelf";

export const PIECES: Piece[] = ["I", "O", "T", "L", "J", "S", "Z"];
export const RULES = ["guideline", "tetrio"] as const;
export const LINES = [1, 2, 3, 4, 5, 6];

export const MOST_KILOBYTES = 256;

export interface Study {
  fumen: string;
  rules: (typeof RULES)[number];
  /** The queues to find perfect clears for, and the lines that those clear. */
  pattern: string;
  lines: number;
  /** The first pieces of a game, and the piece that it starts with in the hold. */
  queue: string;
  hold: Piece | "";
}

export function study(name: string, fumen: string): Named<Study> {
  return { name, fumen, rules: "guideline", pattern: "*p4", lines: 4, queue: "", hold: "" };
}

export const blank = (): Named<Study> => ({
  ...study(t("Empty board", "空棋盘"), encodeFumen([{}])),
  pattern: "I,O,L,J,S,Z,T,I,O,L,J",
});

function examples(): Named<Study>[] {
  const opener = ["LLL_____SS", "LOO____SST", "JOO___ZZTT", "JJJ____ZZT"];
  const slot = ["XX________", "X___XXXXXX", "XX_XXXXXXX"];
  return [
    {
      ...study(t("Perfect-clear opener", "全消开局"), encodeFumen([{ field: opener }])),
      pattern: "I,*p4",
      hold: "I",
    },
    {
      ...study(t("T-spin slot", "T 旋槽"), encodeFumen([{ field: slot }])),
      pattern: "T,*p5",
      queue: "T",
    },
    blank(),
  ];
}

export const boards = new Shelf<Study>(
  "stacker",
  {
    fumen: isText,
    rules: oneOf(RULES),
    pattern: isText,
    lines: oneOf(LINES),
    queue: isText,
    hold: oneOf(["", ...PIECES]),
  },
  examples,
);
