import { init, Level, Match3Game, playtest } from "gridfall";
import {
  button,
  cell,
  choose,
  example,
  expect,
  expectAccessible,
  labeled,
  open,
  saved,
  test,
  textOf,
} from "./support";

test.beforeAll(() => init());
test.beforeEach(({ page }) => page.goto("./#/levels"));

const editorOf = (page) => labeled(page, "Level's text");

/** Waits for the page to show the engine's own win rate for the text in its editor. */
async function expectWinRate(page, skill = 0.5) {
  const { win_rate } = playtest(new Level(await textOf(editorOf(page))), {
    games: 2000,
    skill,
  }).summary();
  await expect(page.getByText("in 2,000 games")).toBeVisible();
  await expect(labeled(page, "Win rate")).toHaveText(`${(win_rate * 100).toFixed(1)}%`);
  return win_rate;
}

test("the board and the text follow each other, and the figures follow both", async ({ page }) => {
  const [editor, board] = [editorOf(page), page.getByRole("grid")];
  await expectWinRate(page);
  await expect(labeled(page, "Heat map").locator(".hot").first()).toBeVisible();
  await expectAccessible(page);

  const before = await textOf(editor);
  await choose(page, "crate");
  await labeled(page, "Layers").fill("2");
  await cell(board, 2, 1).dragTo(cell(board, 2, 3));
  expect(await textOf(editor)).toBe(before.replace("\n.........\n", "\n222......\n"));
  await expectWinRate(page);
  await button(page, "Undo").click();
  expect(await textOf(editor)).toBe(before);

  await editor.fill(before.replace(".........", "l........"));
  await expect(cell(board, 2, 1)).toHaveAccessibleName("tile, lock 1, entry");
  await editor.fill(before.replace("colors = 5", "colors = 55"));
  await expect(page.getByRole("alert")).toContainText("Line 3, column 10");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("55");
});

test("portals, belts and walls are painted by keyboard, and keys are set in the form", async ({
  page,
}) => {
  const board = page.getByRole("grid");
  async function paint(tool: string, ...keys: string[]) {
    await choose(page, tool);
    for (const key of keys) await board.press(key);
  }
  await paint("portal in", "ArrowDown", "Space");
  await expect(page.getByRole("alert")).toContainText("portal");
  await paint("portal out", "ArrowRight", "Space");
  await paint("belt right", "ArrowRight", "Space", "ArrowRight", "Space");
  await paint("wall above", "Enter");
  await expect(cell(board, 2, 4)).toHaveAccessibleName("tile, belt right, wall above");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await choose(page, "Settings");
  await labeled(page, "Moves").fill("33");
  await labeled(page, "Add a goal").selectOption("red");
  await expectAccessible(page);
  const { moves, goals } = new Level((await saved(page, "Save")).bytes).info();
  expect([moves, goals.map(({ goal }) => goal).sort()]).toEqual([33, ["jelly", "red"]]);
});

test("a slow playtest is canceled, and never overwrites a newer one", async ({ page }) => {
  await labeled(page, "Bot's skill").fill("1");
  await button(labeled(page, "Difficulty"), "Cancel").click();
  await button(page, "Start again").click();
  await labeled(page, "Bot's skill").fill("0.2");
  await expectWinRate(page, 0.2);
  await expect(page.locator("progress")).toHaveCount(0);
  await expectWinRate(page, 0.2);
});

test("a level is played by mouse and keys, to the same game as the engine's", async ({ page }) => {
  const game = new Match3Game(new Level(await textOf(editorOf(page))));
  const board = page.getByRole("grid");
  await choose(page, "Play");
  const [dragged] = game.legalSwaps();
  const swapped = page.waitForFunction(() =>
    document.getAnimations().some((it) => it.animationName === "travel"),
  );
  await cell(board, dragged.from.row, dragged.from.column).dragTo(
    cell(board, dragged.to.row, dragged.to.column),
  );
  await swapped;
  game.play(dragged);

  const [{ from, to }] = game.legalSwaps();
  const arrows = (count, less, more) => Array(Math.abs(count)).fill(count < 0 ? less : more);
  const way = (a, b) => [
    ...arrows(b.row - a.row, "ArrowUp", "ArrowDown"),
    ...arrows(b.column - a.column, "ArrowLeft", "ArrowRight"),
  ];
  for (const key of [...way(dragged.to, from), "Space", ...way(from, to)]) await board.press(key);
  game.play({ from, to });
  await expect(labeled(page, "Moves left")).toHaveText(String(game.state().moves_left));
  await expectAccessible(page);
  expect(String((await saved(page, "Replay")).bytes)).toBe(game.replay());
  await button(page, "Take back").click();
  await expect(labeled(page, "Moves left")).toHaveText(String(game.state().moves_left + 1));
});

test("a bot is watched losing, and its replay opens again", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await editorOf(page).fill((await textOf(editorOf(page))).replace(/moves = \d+/, "moves = 3"));
  await button(page, "Watch a loss").click();
  await expect(page.locator(".curtain")).toContainText("Out of moves");
  const { name, bytes } = await saved(page, "Replay");
  await choose(page, "Paint");
  await open(page, name, bytes);
  await expect(page.locator(".curtain")).toContainText("Out of moves");
});

test("an episode is added to, tuned and saved", async ({ page }) => {
  const levels = labeled(page, "Levels of the episode").getByRole("radio");
  for (let left = 6; left > 1; left--) await button(page, "Delete this level").click();
  const text = `# Mine.\ntarget_win_rate = 0.3\n${example("levels/2-fireworks.toml").replace(/target_win_rate.*\n/, "")}`;
  await open(page, "mine.toml", text);
  await expect(levels).toHaveCount(2);
  await button(page, "Move earlier").click();
  await expect(levels.first()).toHaveAccessibleName("Fireworks");
  await button(page, "Tune all").click();
  await expect(page.getByText("Tuned 2 of 2")).toBeVisible({ timeout: 90_000 });
  expect(Math.abs((await expectWinRate(page)) - 0.3)).toBeLessThan(0.05);
  expect(await textOf(editorOf(page))).toMatch(/^# Mine\./);
  await expect(page.getByRole("img", { name: /Win rates and targets/ })).toHaveAccessibleName(
    /Fireworks: \d+% \/ 30%; Fortress: \d+%/,
  );
  expect((await saved(page, "Save all")).bytes.toString("latin1")).toMatch(
    /01-mine\.toml.*02-fortress\.toml/s,
  );
});
