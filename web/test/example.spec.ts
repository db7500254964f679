import { readFileSync } from "node:fs";
import { init, Level, Match3Game } from "gridfall";
import { expect, test } from "./support";

test("the package's example is short, and its sprites end where the engine's tiles do", async ({
  page,
}) => {
  const source = readFileSync(new URL("../package/examples/match3.html", import.meta.url), "utf8");
  expect(source.trimEnd().split("\n").length).toBeLessThan(100);

  await init();
  const level = { colors: 5, moves: 15, layout: Array(7).fill("......."), goals: { red: 30 } };
  const game = new Match3Game(new Level(JSON.stringify(level)), { seed: 7 });
  await page.goto("../package/examples/match3.html");
  const sprite = ({ row, column }) =>
    page.locator(`[style*="--row: ${row};"][style*="--column: ${column};"]`);
  for (const left of [14, 13]) {
    const move = game.choose();
    await sprite(move.from).click();
    await sprite(move.to).click();
    game.play(move);
    await expect(page.getByRole("status")).toContainText(`${left} moves left`);
    await expect(page.locator("#board button")).toHaveCount(49);
  }
  const shown = await page
    .locator("#board button")
    .evaluateAll((all) =>
      all.map(
        ({ style }) =>
          `${style.getPropertyValue("--row")} ${style.getPropertyValue("--column")} ${style.color}`,
      ),
    );
  const tiles = game
    .state()
    .board.flatMap((row, y) => row.map(({ tile }, x) => `${y + 1} ${x + 1} ${tile.color ?? ""}`));
  expect(shown.sort()).toEqual(tiles);
});
