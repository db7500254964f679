import assert from "node:assert/strict";
import { test } from "node:test";
import * as gridfall from "../index.js";
import * as internal from "../internal.js";
import { example } from "./support.js";

const { answer, GridfallError, Level, Match3Game, playtest, StackerGame, Tally } = gridfall;
const TEXT = example("levels/3-jelly-heart.toml");
const level = new Level(TEXT);

test("an error in a text has its place", () => {
  assert.throws(() => new Level(TEXT.replace("colors = 5", "colors = 55")), {
    name: "GridfallError",
    line: 3,
    column: 10,
    length: 2,
  });
  assert.throws(() => answer("clear", "1 2\n1 x\n", { language: "zh" }), {
    line: 2,
    column: 3,
    reason: /\p{Script=Han}/u,
  });
});

test("an error in an argument names it", () => {
  assert.throws(() => playtest(level, { game: 5 }), {
    argument: "options",
    reason: /unknown field `game`/,
  });
  assert.throws(() => new Match3Game(level, { seed: 2 ** 60 }), {
    argument: "deal",
    reason: /BigInt/,
  });
  assert.throws(() => new Level(" ".repeat(2 ** 25 + 1)), { argument: "text", reason: /32 MiB/ });
});

const cycle = {};
cycle.self = cycle;
const ODD = [
  undefined,
  null,
  true,
  -1,
  0,
  0.5,
  41,
  2 ** 32 - 1,
  Number.NaN,
  2n ** 70n,
  "",
  "\ud800",
  "v115@vh",
  [],
  [[]],
  {},
  cycle,
];

/** Copies of `value`, each with one part replaced by something odd. */
function* spoiled(value) {
  yield* ODD;
  if (typeof value === "string") yield value.slice(0, value.length / 2);
  if (!Array.isArray(value) && value?.constructor !== Object) return;
  for (const key of Object.keys(value)) {
    for (const part of spoiled(value[key]))
      yield Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: part });
  }
}

const tiny = new Level("colors = 3\nmoves = 2\nlayout = ['...j', '....']\ngoals.jelly = 1");
const cell = { row: 3, column: 3 };
const placement = { piece: "T", orientation: "north", x: 0, y: 0, spin: "none" };
const question = {
  queue: "I,I",
  board: ["XXXXXX____"],
  lines: 1,
  rules: "tetrio",
  drop: "hard",
  limit: 1,
};
const match3 = () => new Match3Game(level);
const stacker = () => new StackerGame({ queue: "T" });

/** A sound call of each function. An option that sets how long a job takes is left sound. */
const CALLS = {
  answer: [answer, "holes", "1\n0 1 1\n", { strict: true, language: "en" }],
  drop: [gridfall.drop, example("drop.txt"), { size: [15, 10], clear_lines: true }],
  clear: [gridfall.clear, "1 1 1\n", { size: [1, 3], min_run: 3, cascade: true }],
  holes: [gridfall.holes, example("holes.txt")],
  Level: [(text) => new Level(text), TEXT],
  Match3Game: [(deal) => new Match3Game(level, deal), { seed: 1, game: 2 }],
  play: [(swap) => match3().play(swap), match3().legalSwaps()[0]],
  hammer: [(booster) => match3().boost(booster), { hammer: cell }],
  moves: [(booster) => match3().boost(booster), { moves: 5 }],
  choose: [(options) => match3().choose(options), { skill: 0.2 }],
  fromReplay: [Match3Game.fromReplay, match3().replay()],
  playtest: [
    (options, tell) => playtest(level, { ...options, games: 1 }, tell).summary(),
    { first_game: 1, bot: "random", max_moves: 9 },
    () => {},
  ],
  tune: [
    (options) => gridfall.tune(level, { ...options, games: 1 }),
    { target_win_rate: 0.5, vary: ["moves"] },
  ],
  loadTally: [
    (saved) => Tally.load(JSON.stringify(saved, exactly)).summary(),
    JSON.parse(playtest(tiny, { games: 2, max_moves: 0 }).save()),
  ],
  StackerGame: [
    (options) => new StackerGame(options).state(),
    { rules: "research", height: 8, level: 1, board: ["X_________"], queue: "T" },
  ],
  loadStacker: [
    (saved) => StackerGame.load(JSON.stringify(saved, exactly)).input("hard_drop"),
    JSON.parse(stacker().save()),
  ],
  place: [(it) => stacker().place(it), placement],
  input: [(input) => stacker().input(input), "hold"],
  addGarbage: [(rows, hole) => stacker().addGarbage(rows, hole), 1, 2],
  plan: [(options) => stacker().plan({ ...options, nodes: 50 }), { bot: "search" }],
  decodeFumen: [gridfall.decodeFumen, "v115@vhCRQJUmBXnB"],
  encodeFumen: [
    gridfall.encodeFumen,
    [
      { field: ["X_________"], garbage: "X_________", piece: placement, comment: "a", rise: true },
      {},
    ],
  ],
  chance: [gridfall.perfectClearChance, question],
  solutions: [gridfall.perfectClearSolutions, question],
  changeLevel: [
    internal.changeLevel,
    TEXT,
    { change: "paint", cells: [[1, 1]], brush: { brush: "key", key: "jelly", value: 1 } },
  ],
};

function exactly(key, value) {
  return typeof value === "bigint" || key === "self" ? String(value) : value;
}

for (const [name, [call, ...args]] of Object.entries(CALLS)) {
  test(`${name} takes or refuses any arguments, and never traps`, () => {
    call(...args);
    for (const odd of [...spoiled(args)].filter(Array.isArray)) {
      try {
        call(...odd);
      } catch (error) {
        assert.ok(
          error instanceof GridfallError,
          `${error.stack}\nfor ${JSON.stringify(odd, exactly)}`,
        );
      }
    }
  });
}
