import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { decoder } from "tetris-fumen";
import {
  decodeFumen,
  encodeFumen,
  perfectClearChance,
  perfectClearSolutions,
  StackerGame,
} from "../index.js";
import { command, commandJson, example, SCRATCH } from "./support.js";

function played(options, bot, pieces) {
  const game = new StackerGame(options);
  while (game.state().pieces < pieces && !game.state().ending) game.place(game.plan({ bot })[0]);
  return game;
}

for (const [rules, bot] of [
  ["guideline", "dt20"],
  ["tetrio", "random"],
  ["guideline", "search"],
  ["tetrio", "search"],
]) {
  test(`${bot} plays the command's game under ${rules} rules`, () => {
    const file = join(SCRATCH, "game.fumen");
    command([
      "stacker",
      "sim",
      "--rules",
      rules,
      "--bot",
      bot,
      "--games",
      1,
      "--seed",
      7,
      "--max-pieces",
      12,
      "--save",
      file,
    ]);
    assert.equal(played({ rules, seed: 7 }, bot, 12).toFumen(), readFileSync(file, "utf8").trim());
  });
}

test("inputs spin a T into its slot", () => {
  const game = new StackerGame({ board: example("stacker/t-slot.txt"), queue: "T" });
  for (const input of ["left", "left", "clockwise", ...Array(25).fill("soft_drop"), "clockwise"])
    game.input(input);
  const { lines, placement } = game.input("hard_drop");
  assert.deepEqual([lines, placement.spin], [2, "full"]);
});

test("ticks let a piece fall and lock", () => {
  const game = new StackerGame({ level: 10 });
  const outcomes = Array.from({ length: 150 }, () => game.tick()).filter(Boolean);
  assert.equal(outcomes[0].placement.y, 0);
});

test("a saved game goes on with the same pieces", () => {
  const game = played({ seed: 2 }, "bcts", 9);
  game.addGarbage(2, 3);
  const loaded = StackerGame.load(game.save());
  for (let piece = 0; piece < 8; piece++)
    assert.deepEqual(loaded.input("hard_drop"), game.input("hard_drop"));
  assert.deepEqual(loaded.state(), game.state());
});

test("a fumen reads as tetris-fumen reads it, and is written back the same", () => {
  const fumen = played({ seed: 5 }, "dt20", 25).toFumen();
  const pages = decodeFumen(`https://example.com/?${fumen}`);
  const theirs = decoder.decode(fumen).map(({ field }) => field.str({ garbage: false }));
  assert.deepEqual(
    pages.map(({ field }) => field.join("\n")),
    theirs,
  );
  assert.equal(encodeFumen(pages), fumen);
});

test("perfect clears are the command's, and each solution clears the board", () => {
  const question = { board: example("stacker/opener.txt"), queue: "I,*p4" };
  const printed = commandJson([
    "stacker",
    "pc",
    "examples/stacker/opener.txt",
    "--queue",
    "I,*p4",
    "--solutions",
    "--minimal",
  ]);
  const { success, total, failing } = perfectClearChance(question);
  assert.deepEqual([success, total, failing], [711, 840, printed.failing]);
  const { count, minimal_count, minimal_bound, solutions } = perfectClearSolutions(question);
  assert.deepEqual(
    [count, minimal_count, minimal_bound],
    [printed.solutions.length, printed.minimal.length, printed.minimal_bound],
  );
  for (const { fumen } of solutions) {
    assert.deepEqual(decodeFumen(encodeFumen([...decodeFumen(fumen), {}])).at(-1).field, []);
  }
});
