import { init, StackerGame } from "gridfall";
import { decoder } from "tetris-fumen";
import { button, cell, choose, example, expect, expectAccessible, labeled, test } from "./support";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ page }) => page.goto("./#/stacker"));

/** The pages of the fumen that the button `name` copies, as another library reads them. */
async function copied(page, name: string) {
  await page.evaluate("navigator.clipboard.writeText('')");
  await button(page, name).click();
  const read = () => page.evaluate("navigator.clipboard.readText()");
  await expect.poll(read).toMatch(/^v115/);
  return decoder.decode(await read());
}

const fact = (page, name: string) => page.locator(`dt:text-is("${name}") + dd`);

test("the opener has its chance, solutions to page through, and a bot's line", async ({ page }) => {
  await expect(labeled(page, "Perfect-clear chance")).toHaveText("84.64%");
  await expect(page.getByText("Solutions: 63. The 24 with a star")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: /Solution 2 / }).click();
  await button(page, "Next").click();
  await expect(page.getByText("2 / 4")).toBeVisible();
  expect(await copied(page, "Copy it")).toHaveLength(4);

  await button(page, "Back to my board").click();
  await page.getByLabel("Queues, as in").fill("I,*p9");
  await expect(page.getByRole("alert")).toBeVisible();
  await labeled(page, "Your boards").selectOption({ index: 1 });
  await choose(page, "Bot's line");
  await init();
  const game = new StackerGame({ board: example("stacker/t-slot.txt"), queue: "T" });
  const moves = game.plan({ nodes: 200_000 }).map(({ piece }, at) => `${at + 1}. ${piece}`);
  await expect(page.locator(".line button > span")).toContainText(moves);
  await expectAccessible(page);
});

test("a fumen is pasted, paged, drawn on and copied back out", async ({ page }) => {
  const field = page.getByLabel("Paste a fumen");
  await field.fill("v115@vhAA!H");
  await field.press("Enter");
  await expect(page.getByRole("alert")).toBeVisible();
  await field.fill("https://example.com/?v115@vhCRQJUmBXnB");
  await field.press("Enter");
  await button(page, "Next").click();
  await expect(page.getByText("2 / 3")).toBeVisible();
  await choose(page, "T");
  await cell(page.getByRole("grid"), 12, 1).dragTo(cell(page.getByRole("grid"), 12, 3));
  await labeled(page, "Comment").fill("<i>你好</i>");
  const [first, second] = await copied(page, "Copy");
  expect([
    first.field.at(0, 4),
    second.field.at(0, 4),
    second.field.at(2, 4),
    second.comment,
  ]).toEqual(["_", "T", "T", "<i>你好</i>"]);
});

test("a game takes a rebound key, repeats it, and undoes and restarts", async ({ page }) => {
  await labeled(page, "Your boards").selectOption({ index: 2 });
  await choose(page, "Play");
  await labeled(page, "First pieces").fill("OOO");
  await labeled(page, "Gravity").uncheck();
  await labeled(page, "DAS, ms").fill("50");
  await labeled(page, "ARR, ms").fill("0");
  await button(page, "Left ←").click();
  await page.keyboard.press("j");
  await expectAccessible(page);

  await labeled(page, "Game").click();
  await page.keyboard.down("j");
  await expect(page.locator(".mino.active[transform^='translate(0 ']")).toHaveCount(2);
  await page.keyboard.up("j");
  for (const key of ["Space", "Space", "u"]) await page.keyboard.press(key);
  await expect(fact(page, "Pieces")).toHaveText("1");
  const [{ operation }] = await copied(page, "Copy the fumen");
  expect([operation.type, operation.x, operation.y]).toEqual(["O", 0, 0]);
  await button(page, "Restart").click();
  await expect(fact(page, "Pieces")).toHaveText("0");
});

test("the bot is played against under TETR.IO's rules, and wins", async ({ page }) => {
  await choose(page, "Play");
  await labeled(page, "Rules").selectOption("tetrio");
  await labeled(page, "Opponent").selectOption("careful");
  await labeled(page, "Game").press("Space");
  await expect(fact(page, "Bot's pieces")).toHaveText("1");
  for (let piece = 0; piece < 20; piece++) await page.keyboard.press("Space");
  await expect(page.locator(".curtain")).toHaveText("Game over");
});
