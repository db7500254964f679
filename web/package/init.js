// Loads the engine's parts.

import match3 from "./dist/match3.js";
import mechanics from "./dist/mechanics.js";
import stacker, { supplyNetworks } from "./dist/stacker.js";
import { refusal } from "./host.js";

const STARTERS = { mechanics, match3, stacker };

/** Bundlers find a file by an address that is written out in this way. */
const OWN_FILES = {
  mechanics: () => new URL("./dist/mechanics_bg.wasm", import.meta.url),
  match3: () => new URL("./dist/match3_bg.wasm", import.meta.url),
  stacker: () => new URL("./dist/stacker_bg.wasm", import.meta.url),
  networks: () => new URL("./dist/networks.bin", import.meta.url),
};

async function read(source) {
  if (typeof source !== "string" && !(source instanceof URL)) return source;
  // Node has no `fetch` for files. Asking for its module in this way leaves bundlers alone.
  if (source.protocol === "file:")
    return globalThis.process.getBuiltinModule("node:fs").readFileSync(source);
  const response = await fetch(source);
  if (!response.ok) throw new Error(`${source} could not be loaded: HTTP ${response.status}`);
  return response.arrayBuffer();
}

/** Each part is started once, since a second instance would strand the objects of the first. */
const started = new Map();

async function start(part, source, parts) {
  const file = await read(source === true ? OWN_FILES[part]() : source);
  if (part !== "networks") return STARTERS[part]({ module_or_path: file });
  await init({ stacker: parts.stacker || true });
  supplyNetworks(file);
}

export async function init(
  parts = { mechanics: true, match3: true, stacker: true, networks: true },
) {
  const wanted = Object.entries(parts).filter(([, source]) => source);
  for (const [part, source] of wanted) {
    if (!Object.hasOwn(OWN_FILES, part)) {
      throw refusal("parts", `\`${part}\` is not one of ${Object.keys(OWN_FILES).join(", ")}`);
    }
    if (started.has(part)) continue;
    started.set(part, start(part, source, parts));
    started.get(part).catch(() => started.delete(part));
  }
  await Promise.all(wanted.map(([part]) => started.get(part)));
}
