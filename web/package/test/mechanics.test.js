import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, clear, drop, holes } from "../index.js";
import { command, commandJson, example } from "./support.js";

for (const problem of ["drop", "clear", "holes"]) {
  test(`${problem} answers as the command does, however the input was saved`, () => {
    const input = example(`${problem}.txt`);
    const expected = command([problem], input);
    const windows = `\ufeff${input.replaceAll("\n", "\r\n")}`;
    for (const saved of [input, windows, Buffer.from(windows, "utf16le")]) {
      assert.equal(answer(problem, saved), expected);
    }
  });
}

test("drop and clear give the command's JSON", () => {
  const [piece, board] = [example("drop.txt"), example("clear.txt")];
  assert.deepEqual(drop(piece), commandJson(["drop"], piece));
  assert.deepEqual(
    clear(board, { cascade: true, min_run: 2 }),
    commandJson(["clear", "--cascade", "--min-run", 2], board),
  );
});

test("holes tells where each block lands and what it seals", () => {
  const [, , lid] = holes("3\n0 1 2\n4 5 2\n0 5 1\n");
  assert.deepEqual(lid, {
    block: 3,
    left: 0,
    right: 5,
    bottom: 2,
    top: 3,
    holes: [{ kind: "bottom", area: 6 }],
  });
});

test("an area that a number would round is a string", () => {
  const [, , lid] = holes("3\n0 1 999999999\n999999998 999999999 999999999\n0 999999999 1\n");
  assert.equal(lid.holes[0].area, String(999999997n * 999999999n));
});
