import type { Problem } from "gridfall";
import { editorial } from "gridfall/internal";
import { marked } from "marked";
import { language } from "../state/settings";

export function Editorial({ problem }: { problem: Problem }) {
  const html = marked
    .parse(editorial(problem, language.value), { async: false })
    // Its headings stand under those of the page, and a long line of code scrolls by keys.
    .replace(/<(\/?)h([1-4])>/g, (_, slash, level) => `<${slash}h${Number(level) + 2}>`)
    .replaceAll("<pre>", '<pre tabindex="0">');
  // The editorials are built into the engine, so no text of a user gets here.
  return <article class="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
