import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { button, cell, choose, expect, expectAccessible, labeled, test } from "./support";

for (const [path, part, sign] of [
  ["learn", "mechanics", ".step"],
  ["levels", "match3", ".heat"],
  ["stacker", "stacker", ".solutions"],
]) {
  test(`${path} works after a first load of under 1 MB gzipped`, async ({ page }) => {
    let bytes = 0;
    await page.route("**/dist/**", async (route) => {
      const name = route.request().url().split("/dist/")[1] || "index.html";
      // The other parts of the engine are kept waiting.
      if (/\.(wasm|bin)$/.test(name) && !name.includes(part)) return;
      bytes += gzipSync(readFileSync(new URL(`../dist/${name}`, import.meta.url))).length;
      await route.continue();
    });
    await page.goto(`./#/${path}`);
    await expect(page.locator(sign)).toBeVisible();
    expect(bytes).toBeGreaterThan(100_000);
    expect(bytes).toBeLessThan(1_000_000);
  });
}

test("it opens and works offline once it has been loaded", async ({ page, context }) => {
  await page.goto("./");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.reload();
  await page.getByRole("link", { name: "Stacker" }).click();
  await expect(labeled(page, "Perfect-clear chance")).toHaveText("84.64%");
  await choose(page, "Bot's line");
  await expect(page.getByRole("button", { name: /^1\. / })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 375, height: 740 },
    hasTouch: true,
    isMobile: true,
    colorScheme: "dark",
    locale: "zh-CN",
  });

  test("each workbench fits, in Chinese and in the dark", async ({ page }) => {
    await page.goto("./");
    for (const [name, sign] of [
      ["学习", ".step"],
      ["关卡", ".heat"],
      ["方块", ".solutions"],
    ]) {
      await page.getByRole("link", { name }).tap();
      await expect(page.locator(sign)).toBeVisible();
      await expectAccessible(page);
    }
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await button(page, "EN").tap();
    await button(page, "Light or dark").tap();
    await page.reload();
    await expect(page.getByRole("link", { name: "Learn" })).toBeVisible();
    await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  });

  test("both games are played by touch", async ({ page }) => {
    await page.goto("./#/levels");
    await choose(page, "试玩");
    const left = Number(await labeled(page, "剩余步数").textContent());
    await button(page, "提示").tap();
    await expect(page.locator(".hinted")).toHaveCount(2);
    const hinted = await page
      .locator(".hinted")
      .evaluateAll((rings) =>
        rings.map((ring) => ring.parentElement.getAttribute("transform").match(/\d+/g)),
      );
    for (const [x, y] of hinted) await cell(page.getByRole("grid"), y / 100 + 1, x / 100 + 1).tap();
    await expect(labeled(page, "剩余步数")).toHaveText(String(left - 1));

    await page.getByRole("link", { name: "方块" }).tap();
    await choose(page, "游玩");
    await button(page, "硬降").tap();
    await expect(page.locator('dt:text-is("方块数") + dd')).toHaveText("1");
    await expectAccessible(page);
  });
});
