import {
  button,
  cell,
  choose,
  expect,
  expectAccessible,
  labeled,
  open,
  saved,
  test,
} from "./support";

test.beforeEach(({ page }) => page.goto("./#/learn"));

test("an input is answered, worked through, and compared with an output", async ({ page }) => {
  const answer = labeled(page, "The right output");
  await choose(page, "Holes");
  await expect(answer).toHaveValue("0\n0\n1\n0\n0\n2\n");
  await expect(page.getByText("6 / 6")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Previous").click();
  await expect(page.locator(".step h3")).toContainText("5");
  expect(String((await saved(page, "Save as SVG")).bytes)).toMatch(/^<svg/);
  expect(String((await saved(page, "Save as PNG")).bytes.subarray(1, 4))).toBe("PNG");

  await choose(page, "Your output");
  await labeled(page, "Your program's output").fill("0\n0\n1\n0\n0\n<b>1</b>\n");
  await expect(page.locator("tr.differs")).toHaveText(/6\s*2\s*<b>1<\/b>/);
  await expectAccessible(page);
  await labeled(page, "Your program's output").fill("0\n0\n1\n0\n0\n2");
  await expect(page.getByRole("status")).toContainText("AC");

  await labeled(page, "Input text").fill("2\n0 3 1\n1 x 1\n");
  await expect(page.getByRole("alert")).toContainText("Line 3, column 3");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("x");
  await expect(answer).toHaveValue("");
});

test("an input is opened, drawn and generated", async ({ page }) => {
  const answer = labeled(page, "The right output");
  await choose(page, "Clear");
  await open(page, "mine.txt", Buffer.from("\ufeff1 4\r\n1 1 2 3\r\n", "utf16le"));
  await expect(answer).toHaveValue("1 1 2 3\n");
  await choose(page, "Draw it");
  await cell(page.getByRole("grid"), 1, 3).click();
  await expect(answer).toHaveValue("0 0 0 3\n");
  await expectAccessible(page);
  await page.keyboard.press("Control+z");
  await expect(answer).toHaveValue("1 1 2 3\n");

  await choose(page, "Holes");
  await expect(answer).toHaveValue(/^(\d\n){6}$/);
  await cell(page.getByRole("grid"), 1, 1).dragTo(cell(page.getByRole("grid"), 1, 9));
  await expect(answer).toHaveValue(/^(\d\n){7}$/);
  await button(page, "Generate").click();
  await labeled(page, "Blocks").fill("30");
  await button(page, "Make it").click();
  await expect(answer).toHaveValue(/^(\d+\n){30}$/);
});

test("the editorial is read and a suite is downloaded", async ({ page }) => {
  await choose(page, "Editorial");
  await expect(page.getByRole("article")).toContainText("pattern");
  await expectAccessible(page);
  await choose(page, "Tests");
  await page.getByRole("spinbutton", { name: "Tests" }).fill("5");
  const { name, bytes } = await saved(page, "Download");
  expect(name).toBe("drop-tests.zip");
  expect(new Set(bytes.toString("latin1").match(/[\w-]+\.(in|out)/g)).size).toBe(10);
});
