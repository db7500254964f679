import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import axe from "axe-core";

export { expect };

/** Every test fails on an error in the console, and on a request to any other site. */
export const test = base.extend({
  context: async ({ context, baseURL }, use) => {
    const faults = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("request", (request) => {
      const url = new URL(request.url());
      if (url.protocol.startsWith("http") && url.host !== new URL(baseURL).host)
        faults.push(url.href);
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const button = (page: Page | Locator, name: string) =>
  page.getByRole("button", { name, exact: true });
export const choose = (page: Page, name: string) =>
  page.getByRole("radio", { name, exact: true }).check();
export const labeled = (page: Page, name: string) => page.getByLabel(name, { exact: true });
export const cell = (grid: Locator, row: number, column: number) =>
  grid
    .locator("tr")
    .nth(row - 1)
    .locator("td")
    .nth(column - 1);
export async function textOf(editor: Locator) {
  await editor.waitFor();
  return (await editor.locator(".cm-line").allTextContents()).join("\n");
}
export const example = (path: string) =>
  readFileSync(new URL(`../../examples/${path}`, import.meta.url), "utf8");
export const linkTo = (path: string, data: unknown) =>
  `./#/${path}?share=${gzipSync(JSON.stringify(data)).toString("base64url")}`;

/** The name and the bytes of the file that the button `name` saves. */
export async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export function open(page: Page, name: string, contents: string | Buffer) {
  return page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

/** Checks the page with axe once it is at rest, and that it is no wider than its window. */
export async function expectAccessible(page: Page) {
  await expect(page.locator(".stale, [aria-busy=true], progress")).toHaveCount(0);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
  ).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}
