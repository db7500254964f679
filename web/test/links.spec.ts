// Links that were damaged at random get a message, and never break the page.
// `LINKS=5000` tries that many in place of a few dozen.

import { example, expect, linkTo, test } from "./support";

const LINKS = Number(process.env.LINKS ?? 45);

const SOUND = [
  ["learn", { problem: "holes", input: example("holes.txt"), output: "0\n0\n1\n" }],
  ["learn", { problem: "clear", input: example("clear.txt"), output: "1 2\n" }],
  ["learn", { problem: "drop", input: example("drop.txt"), output: "" }],
  ["levels", { text: example("elements/11-hives.toml") }],
  ["levels", { text: example("elements/05-portals.toml") }],
  ["levels", { text: example("elements/12-factory.json") }],
  [
    "stacker",
    {
      fumen: "v115@RhF8DeF8NeAgH",
      rules: "tetrio",
      pattern: "[IOT]!,*p2",
      lines: 2,
      queue: "OT",
      hold: "I",
    },
  ],
] as const;

const VALUES = [null, true, -1, 6, 1e99, "", "T", "drop", "__proto__", [], {}, ["I"]];
const TEXTS = ["0", "-1", "99999999999", "1e9", "\n", " ", '"', "[", "{", "=", "#", "<b>", "中"];

/** Gives seeded numbers below a limit. */
function dice(seed: number) {
  let state = seed + 1;
  return (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** `text` with a few characters replaced by a token, or by another part of itself. */
function garbled(text: string, below: (limit: number) => number) {
  const [at, from] = [below(text.length), below(text.length)];
  const put = below(2) ? TEXTS[below(TEXTS.length)] : text.slice(from, from + below(30));
  return text.slice(0, at) + put + text.slice(at + below(4));
}

function damagedLink(number: number) {
  const below = dice(Math.imul(number, 2654435761));
  const [path, sound] = SOUND[number % SOUND.length];
  const item = { ...sound, name: `${number}` };
  const keys = Object.keys(item);
  const texts = keys.filter((key) => String(item[key]).length > 8);
  for (let edits = below(3); edits >= 0; edits--) {
    const key = texts[below(texts.length)];
    item[key] = garbled(item[key], below);
  }
  if (below(6) === 0) item[keys[below(keys.length)]] = VALUES[below(VALUES.length)];
  const [start, data] = linkTo(path, item).split("=");
  return `${start}=${below(10) === 0 ? garbled(data, below) : data}`;
}

/** Whether the page shows a fresh answer, or says why it has none. */
const isSettled = () =>
  !document.querySelector(".stale") || !!document.querySelector("[role=alert]:not(.notice)");

test("a damaged link opens or is refused, and the page lives on", async ({ page }) => {
  test.setTimeout(120_000 + 1000 * LINKS);
  const notices = new Set();
  for (let number = 0; number < LINKS; number++) {
    if (number % 50 === 0) {
      await page.goto("./");
      await page.evaluate("localStorage.clear()");
      await page.reload();
    }
    await page.goto(damagedLink(number));
    await page.waitForURL((url) => !url.hash.includes("share="));
    const notice = page.locator(".notice").last();
    notices.add((await notice.textContent()).split(/[,.]/)[0]);
    await expect.poll(() => page.evaluate(isSettled), `link ${number}`).toBe(true);
    await expect(page.locator(".banner"), `link ${number}`).toHaveCount(0);
  }
  expect([...notices].sort()).toEqual(["Opened from a link", "This link is damaged"]);
});
