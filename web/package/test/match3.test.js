import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Level, Match3Game, playtest, Tally, tune } from "../index.js";
import { commandJson, example, ROOT, sameKeys } from "./support.js";

const PATHS = ["levels", "elements"].flatMap((folder) =>
  readdirSync(join(ROOT, "examples", folder)).map((name) => `${folder}/${name}`),
);
const HEART = new Level(example("levels/3-jelly-heart.toml"));

function playOut(game, onMove = () => {}) {
  for (let move = game.choose(); move; move = game.choose()) onMove(game.play(move));
  return game;
}

test("a seed plays the same games as in the command, on every example", () => {
  const seed = 2n ** 63n + 5n;
  for (const path of PATHS) {
    const summary = playtest(new Level(example(path)), { games: 30, seed }).summary();
    const printed = commandJson([
      "match3",
      "playtest",
      `examples/${path}`,
      "--games",
      30,
      "--seed",
      seed,
    ]);
    assert.deepEqual(summary, sameKeys(printed[0], summary), path);
  }
});

test("a bot's own game is the playtest's game of that number", () => {
  const { first_won_game, first_lost_game } = playtest(HEART, { games: 100, skill: 0.3 }).summary();
  const endings = [first_won_game, first_lost_game].map((number) => {
    const game = new Match3Game(HEART, { game: number });
    for (let move = game.choose({ skill: 0.3 }); move; move = game.choose({ skill: 0.3 }))
      game.play(move);
    return game.state().status;
  });
  assert.deepEqual(endings, ["won", "out_of_moves"]);
});

test("the command reads a replay to the same end", () => {
  const game = new Match3Game(HEART, { seed: 9 });
  game.boost({ hammer: { row: 4, column: 4 } });
  const { status, score } = playOut(game).state();
  const printed = commandJson(["match3", "replay"], game.replay());
  assert.deepEqual([printed.status, printed.score], [status, score]);
  assert.deepEqual(Match3Game.fromReplay(game.replay()).state(), game.state());
});

test("a move's events turn the tiles before it into those after it", () => {
  const game = new Match3Game(new Level(example("levels/2-fireworks.toml")), { seed: 3 });
  const tilesOf = ({ board }) => board.map((row) => row.map(({ tile }) => tile));
  const tiles = tilesOf(game.state());
  const put = ({ row, column }, tile) => tiles[row - 1].splice(column - 1, 1, tile)[0];
  playOut(game, ({ events }) => {
    for (const { event, cell, from, to, tile } of events) {
      if (event === "swapped" || event === "fell") put(from, put(to, put(from, null)));
      if (event === "cleared") put(cell, null);
      if (["made", "spawned", "shuffled"].includes(event)) put(cell, tile);
    }
    assert.deepEqual(tiles, tilesOf(game.state()));
  });
  assert.ok(game.state().moves_played > 3);
});

test("a saved game goes on with the same tiles, and an illegal move changes nothing", () => {
  const game = new Match3Game(HEART, { seed: 4 });
  game.play(game.choose());
  const saved = game.save();
  assert.throws(() => game.play({ from: { row: 1, column: 1 }, to: { row: 1, column: 2 } }), {
    name: "GridfallError",
  });
  assert.equal(game.save(), saved);
  const [move] = game.legalSwaps();
  assert.deepEqual(Match3Game.load(saved).play(move), game.play(move));
});

test("a playtest in parts merges into the whole", () => {
  const [first, second] = [0, 40].map((first_game) => playtest(HEART, { games: 40, first_game }));
  assert.deepEqual(
    Tally.load(first.save()).merged(second).summary(),
    playtest(HEART, { games: 80 }).summary(),
  );
});

test("progress rises, and a throw from it stops the work", () => {
  const shares = [];
  const stop = new Error("enough");
  function onProgress(share) {
    if (shares.push(share) === 3) throw stop;
  }
  assert.throws(() => playtest(HEART, { games: 1e9 }, onProgress), stop);
  assert.equal(shares.length, 3);
  assert.ok(shares[0] < shares[2]);
});

test("tuning meets its target and keeps the comments", () => {
  const { text, miss } = tune(HEART, { target_win_rate: 0.4, games: 3000 });
  assert.equal(miss, null);
  assert.equal(text.split("\n")[0], HEART.toToml().split("\n")[0]);
  const { win_rate } = playtest(new Level(text), { games: 3000, seed: 77 }).summary();
  assert.ok(Math.abs(win_rate - 0.4) < 0.05, `${win_rate}`);
});
