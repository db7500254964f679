import type { Special } from "gridfall";
import type { Sketch } from "gridfall/internal";
import { Sample } from "./Board";
import { COLORS, lookOfKeys } from "./look";

const MADE: [goal: string, special: Special][] = [
  ["stripes", "row_stripe"],
  ["bombs", "bomb"],
  ["color_bombs", "color_bomb"],
  ["flyers", "flyer"],
];

/** The thing that a `goal` counts. */
export function GoalArt({ goal, kinds }: { goal: string; kinds: Sketch["kinds"] }) {
  const color = goal === "score" ? "yellow" : COLORS.find((it) => it === goal);
  const special = MADE.find(([name]) => name === goal)?.[1];
  const kind = goal.replace(/^(crate|lock)s$/, "$1");
  return (
    <Sample
      look={lookOfKeys(
        { color, special, [kind]: 1, empty: kinds[kind]?.place === "under" || kind === "jelly" },
        kinds,
      )}
    />
  );
}
