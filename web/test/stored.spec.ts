// What users keep in their browsers and their links. The fixture must open in every later release.

import { readFileSync } from "node:fs";
import { choose, expect, labeled, test, textOf } from "./support";

const fixture = new URL("stored-v1.json", import.meta.url);
const { storage, links } = JSON.parse(readFileSync(fixture, "utf8"));

const EXPECTATIONS = {
  async learn(page, name) {
    await expect(labeled(page, "Your inputs").locator("option:checked")).toContainText(name);
    await expect(labeled(page, "The right output")).toHaveValue("0\n0\n1\n");
  },
  async levels(page, name) {
    await expect(page.getByRole("radio", { name })).toBeChecked();
    expect(await textOf(labeled(page, "Level's text"))).toContain("goals.red = 9");
    await expect(page.getByRole("slider", { name: "Bot's skill" })).toHaveValue("0.25");
  },
  async stacker(page, name) {
    await expect(labeled(page, "Your boards").locator("option:checked")).toContainText(name);
    await expect(page.getByLabel("Queues, as in")).toHaveValue("*p3");
    await expect(labeled(page, "Perfect-clear chance")).toContainText("%");
  },
};

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await page.evaluate((saved) => void Object.assign(localStorage, saved), storage);
  await page.reload();
});

for (const [path, expectItem] of Object.entries(EXPECTATIONS)) {
  test(`saved work and a link of version 1 open in ${path}`, async ({ page }) => {
    await page.goto(`./#/${path}`);
    await expectItem(page, "Kept");
    await page.goto(`./${links[path]}`);
    await expectItem(page, "Shared");
    await expect(page.locator(".banner")).toHaveCount(0);
  });
}

test("settings of version 1 hold", async ({ page }) => {
  await page.goto("./#/stacker");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await choose(page, "Play");
  await expect(page.getByLabel("DAS")).toHaveValue("99");
  await expect(page.getByLabel("First pieces")).toHaveValue("OO");
});
