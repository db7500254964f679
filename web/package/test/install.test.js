import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, SCRATCH } from "./support.js";

const run = (program, ...args) =>
  execFileSync(program, args, { cwd: SCRATCH, encoding: "utf8", stdio: "pipe" }).trim();
const write = (name, text) => writeFileSync(join(SCRATCH, name), text);

write("package.json", '{ "type": "module" }');
run(
  "npm",
  "install",
  "--offline",
  "--no-audit",
  `./${run("npm", "pack", "--silent", join(ROOT, "web/package"))}`,
);

test("the package carries the notices of the crates in it", () => {
  const notices = readFileSync(
    join(SCRATCH, "node_modules/gridfall/LICENSE-DEPENDENCIES.txt"),
    "utf8",
  );
  assert.match(notices, /^encoding_rs .*BSD-3-Clause/m);
  assert.match(notices, /Redistributions in binary form must reproduce/);
  assert.doesNotMatch(notices, /^ratatui /m);
});

test("the manual's examples type-check and run where the package is installed", () => {
  const manual = readFileSync(join(ROOT, "docs/javascript.md"), "utf8");
  const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  write("manual.js", examples.join("\n"));
  const promised = examples.join("").match(/(?<=console\.log.*\/\/ ).*/g);
  assert.deepEqual(run("node", "manual.js").split("\n"), promised);

  write(
    "wrong.ts",
    'import { answer } from "gridfall";\n// @ts-expect-error\nanswer("tetris", "");\n',
  );
  const options = [
    "--noEmit",
    "--strict",
    "--allowJs",
    "--checkJs",
    "--module",
    "nodenext",
    "--target",
    "es2022",
  ];
  run(join(ROOT, "web/node_modules/.bin/tsc"), ...options, "manual.js", "wrong.ts");
});

test("it runs in a worker", () => {
  write(
    "worker.js",
    'import { answer, init } from "gridfall";\nawait init();\nconsole.log(answer("clear", "1 4\\n2 2 2 1"));',
  );
  assert.equal(
    run("node", "--eval", 'new (require("node:worker_threads").Worker)("./worker.js")'),
    "0 0 0 1",
  );
});
