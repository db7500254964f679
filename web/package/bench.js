// Times the package beside the command, on one thread each: `node bench.js PATH_TO_GRIDFALL`.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { init, Level, perfectClearChance, playtest } from "./index.js";

const ROUNDS = 5;
const ROOT = new URL("../../", import.meta.url);
const [command] = process.argv.slice(2);

function playtestOf(path, games) {
  const level = new Level(readFileSync(new URL(path, ROOT)));
  return {
    args: ["match3", "playtest", path, "--games", games],
    native: ([{ wins }]) => wins,
    own: () => playtest(level, { games }).summary().wins,
  };
}

function perfectClearOf(board, pattern) {
  return {
    args: ["stacker", "pc", board, "--queue", pattern, "--failing", 0],
    native: ({ success }) => success,
    own: () => perfectClearChance({ board, queue: pattern, limit: 0 }).success,
  };
}

/** The shortest time of `work` in milliseconds, and its result. */
function timed(work) {
  const runs = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    const result = work();
    return [performance.now() - start, result];
  });
  return runs.sort(([a], [b]) => a - b)[0];
}

await init();
for (const { args, native, own } of [
  playtestOf("examples/levels/3-jelly-heart.toml", 10_000),
  playtestOf("examples/levels/8-fortress.toml", 3000),
  playtestOf("examples/elements/06-belts.toml", 3000),
  perfectClearOf("v115@9gB8HeB8HeB8HeB8ReAgH", "*p7,*p2"),
  perfectClearOf("v115@9gD8FeD8FeD8FeD8PeAgH", "*p7"),
]) {
  const all = [...args, "--threads", 1, "--json"].map(String);
  const run = () => native(JSON.parse(execFileSync(command, all, { cwd: ROOT, stdio: "pipe" })));
  const [[theirs, expected], [ours, got]] = [timed(run), timed(own)];
  if (got !== expected) throw new Error(`${args.join(" ")}: ${got} is not ${expected}`);
  const times = `${ours.toFixed(0)} ms beside ${theirs.toFixed(0)} ms`;
  console.log(`${(ours / theirs).toFixed(2)}x  ${times}  ${args.join(" ")}`);
}
