// Work is kept across reloads, tabs and links, and its loss is never silent.

import { button, choose, expect, labeled, linkTo, open, test, textOf } from "./support";

const input = (page) => labeled(page, "Input text");

test("work outlasts a reload, and two tabs keep each other's", async ({ page, context }) => {
  await page.goto("./");
  const other = await context.newPage();
  await other.goto("./");
  await choose(page, "Clear");
  await input(page).fill("1 1\n7");
  await choose(other, "Holes");
  await input(other).fill("1\n0 1 9");
  await choose(other, "Clear");
  await expect(input(other)).toHaveText("1 17");
  await page.reload();
  await expect(input(page)).toHaveText("1 17");
  await choose(page, "Holes");
  await expect(input(page)).toHaveText("10 1 9");
});

test("a link carries a level, and opens beside the saved one", async ({ page }) => {
  await page.goto("./#/levels");
  const editor = labeled(page, "Level's text");
  const name = "<img src=x onerror=alert(1)>";
  const shared = (await textOf(editor)).replace("Jelly heart", name);
  await editor.fill(shared);
  await button(page, "Share").click();
  const link = await labeled(page, "Link").inputValue();
  await page.keyboard.press("Escape");
  await editor.fill(shared.replace(name, "Mine"));
  await page.goto(link);
  await expect(page.getByRole("radio", { name })).toBeChecked();
  expect(await textOf(editor)).toBe(shared);
  await expect(page.getByRole("radio", { name: "Mine" })).toBeAttached();
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a damaged or huge link or file gets a message", async ({ page }) => {
  const sound = { name: "a", problem: "clear", input: "1 1\n5", output: "" };
  async function expectNotice(text: string) {
    await expect(page.locator(".notice")).toContainText(text);
    await button(page, "Dismiss").click();
  }
  await page.goto(linkTo("learn", sound).slice(0, -9));
  await expectNotice("damaged");
  await page.goto(linkTo("learn", { ...sound, problem: "constructor" }));
  await expectNotice("damaged");
  await page.goto(linkTo("learn", { ...sound, input: "1".repeat(9e6) }));
  await expectNotice("too much");
  await open(page, "big.txt", "1".repeat(5e6));
  await expectNotice("over 4096 KB");
  await expect(labeled(page, "Your inputs").locator("option")).toHaveCount(1);

  await page.goto(
    linkTo("stacker", {
      name: "a",
      fumen: "v115@!",
      rules: "tetrio",
      pattern: "I",
      lines: 4,
      queue: "",
      hold: "",
    }),
  );
  await expect(labeled(page, "Board").getByRole("alert")).toBeVisible();
  await page.goto(
    linkTo("levels", {
      name: "a",
      text: "layout = 'x'\nkinds.a = 1\nlegend.x = { color = [], walls = 1, jelly = 1e99 }",
    }),
  );
  await expect(labeled(page, "Level file").getByRole("alert")).toContainText("Line");
});

test("full storage is reported until there is room again", async ({ page }) => {
  await page.goto("./");
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await choose(page, "Clear");
  await input(page).fill("1 1\n7");
  await expect(page.locator(".banner")).toContainText("storage is full");
  await page.evaluate("localStorage.clear()");
  await input(page).fill("1 1\n8");
  await expect(page.locator(".banner")).toHaveCount(0);
});

test("blocked storage is reported, and the studio works", async ({ page }) => {
  await page.addInitScript(
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })",
  );
  await page.goto("./");
  await expect(page.locator(".banner")).toContainText("blocks storage");
  await choose(page, "Holes");
  await expect(labeled(page, "The right output")).toHaveValue("0\n0\n1\n0\n0\n2\n");
});

test("a newer version's work is left alone, and damaged work is set aside", async ({ page }) => {
  const newer = '{"version":2,"value":"later"}';
  await page.goto("./");
  await page.evaluate(
    (text) =>
      Object.assign(localStorage, { "gridfall.learn": text, "gridfall.stacker": "{oops" }) && null,
    newer,
  );
  await page.reload();
  await input(page).fill("1");
  await expect(page.getByText("A newer studio")).toBeVisible();
  await page.getByRole("link", { name: "Stacker" }).click();
  await expect(page.getByText("Some saved work is damaged")).toBeVisible();
  expect(
    await page.evaluate(
      "[localStorage['gridfall.learn'], localStorage['gridfall.stacker.damaged']]",
    ),
  ).toEqual([newer, "{oops"]);
});
