import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { init } from "../index.js";

await init();

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
const COMMAND = process.env.GRIDFALL ?? join(ROOT, "target/debug/gridfall");

/** A folder outside the checkout, which goes when the tests end. */
export const SCRATCH = mkdtempSync(join(tmpdir(), "gridfall-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

export const example = (path) => readFileSync(join(ROOT, "examples", path), "utf8");

/** What the `gridfall` command prints. */
export function command(args, input = "") {
  return execFileSync(COMMAND, args.map(String), {
    cwd: ROOT,
    input,
    encoding: "utf8",
    stdio: "pipe",
  });
}

export const commandJson = (args, input) => JSON.parse(command([...args, "--json"], input));

/** The values that `whole` has under the keys of `part`. */
export const sameKeys = (whole, part) =>
  Object.fromEntries(Object.keys(part).map((key) => [key, whole[key]]));
