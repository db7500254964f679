import type { Problem } from "gridfall";
import { t } from "../state/settings";
import { Choice } from "../ui/Choice";
import { inputs, PROBLEMS, sample } from "./inputs";

/** Each problem's emblem: four rows of four, where a letter is a color. */
const EMBLEMS: Record<Problem, string> = {
  drop: ".ppp" + "..p." + "x..." + "xx.x",
  clear: "gbyg" + "rrrb" + "ygrg" + "byry",
  holes: "...." + "oooo" + "b..g" + "b..g",
};

const COLORS: Record<string, string> = {
  r: "red",
  g: "green",
  b: "blue",
  y: "yellow",
  p: "purple",
  o: "orange",
  x: "gray",
  ".": "well-line",
};

function words(problem: Problem): [title: string, question: string, source: string] {
  const all: Record<Problem, [string, string, string]> = {
    drop: [
      t("Drop", "下落"),
      t("Where does a falling piece rest?", "下落的板块停在哪里？"),
      "CCF CSP 201604-2",
    ],
    clear: [
      t("Clear", "消除"),
      t("Which runs of three vanish?", "哪些三连会被消除？"),
      "CCF CSP 201512-2",
    ],
    holes: [
      t("Holes", "积木与洞"),
      t("How many holes does each block seal?", "每块积木封住几个洞？"),
      "HNOI 2009",
    ],
  };
  return all[problem];
}

function pick(problem: Problem): void {
  const latest = inputs.items.findLast((item) => item.problem === problem);
  if (latest) inputs.selectedId.value = latest.id;
  else inputs.add(sample(problem));
}

function Tile({ problem }: { problem: Problem }) {
  const [title, question, source] = words(problem);
  return (
    <>
      <svg class="emblem" viewBox="-4 -4 47 47" aria-hidden="true">
        {[...EMBLEMS[problem]].map((letter, at) => (
          <rect
            key={at}
            x={(at % 4) * 10}
            y={Math.floor(at / 4) * 10}
            width="9"
            height="9"
            rx="2"
            fill={`var(--${COLORS[letter]})`}
          />
        ))}
      </svg>
      <span>
        <strong>{title}</strong> <small class="wide-only">{source}</small>
        <span class="hint wide-only">{question}</span>
      </span>
    </>
  );
}

export function ProblemPicker() {
  const options = PROBLEMS.map((problem) => ({
    value: problem,
    label: words(problem)[0],
    picture: <Tile problem={problem} />,
  }));
  return (
    <Choice
      look="tiles"
      label={t("Problem", "题目")}
      options={options}
      value={inputs.current.problem}
      onChange={pick}
    />
  );
}
