// The learner's inputs. Each belongs to one problem, and keeps the output that was pasted for it.

import type { Problem } from "gridfall";
import clear from "../../../examples/clear.txt?raw";
import drop from "../../../examples/drop.txt?raw";
import holes from "../../../examples/holes.txt?raw";
import { t } from "../state/settings";
import { isText, oneOf } from "../state/shape";
import { type Named, Shelf } from "../state/shelf";

export interface Input {
  problem: Problem;
  input: string;
  output: string;
}

export const PROBLEMS: Problem[] = ["drop", "clear", "holes"];

/** The largest contest input is under half of this. */
export const MOST_KILOBYTES = 4096;

export function sample(problem: Problem): Named<Input> {
  return { name: t("Sample", "样例"), problem, input: { drop, clear, holes }[problem], output: "" };
}

export const inputs = new Shelf<Input>(
  "learn",
  { problem: oneOf(PROBLEMS), input: isText, output: isText },
  () => PROBLEMS.map(sample),
);
