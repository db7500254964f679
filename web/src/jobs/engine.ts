// Each part of the engine is fetched and compiled once. The page and its workers share the result.

import { signal } from "@preact/signals";
import { init, type Parts } from "gridfall";
import match3 from "gridfall/match3.wasm?url";
import mechanics from "gridfall/mechanics.wasm?url";
import networks from "gridfall/networks.bin?url";
import stacker from "gridfall/stacker.wasm?url";
import { complain } from "../state/notices";
import { t } from "../state/settings";

export type Part = keyof Parts;

const ADDRESSES: Record<Part, string> = { mechanics, match3, stacker, networks };

/** The parts that are ready to use. */
export const loaded = signal<Parts>({});

/** Why each part that could not be loaded was not. */
export const failures = signal<Partial<Record<Part, string>>>({});

const loads = new Map<Part, Promise<boolean>>();

async function fetchPart(part: Part): Promise<boolean> {
  failures.value = { ...failures.peek(), [part]: undefined };
  try {
    if (part === "networks") await load("stacker");
    const bytes = await (await fetch(ADDRESSES[part])).arrayBuffer();
    // Streaming would need a server that knows WebAssembly's media type.
    const source = part === "networks" ? bytes : await WebAssembly.compile(bytes);
    await init({ [part]: source });
    loaded.value = { ...loaded.peek(), [part]: source };
    return true;
  } catch (cause) {
    loads.delete(part);
    failures.value = { ...failures.peek(), [part]: String(cause) };
    return false;
  }
}

/** Loads `part` unless that has been done, and tells whether it is ready. */
export function load(part: Part): Promise<boolean> {
  const loading = loads.get(part) ?? fetchPart(part);
  loads.set(part, loading);
  return loading;
}

export async function loadAll(): Promise<void> {
  for (const part of Object.keys(ADDRESSES)) await load(part as Part);
}

/** Like `load`, for an action that is given up without `part`. It says so where it is. */
export async function needed(part: Part): Promise<boolean> {
  const isReady = await load(part);
  if (!isReady)
    complain(
      t(
        "That needs a part of the engine that could not be loaded.",
        "此操作所需的引擎部件未能加载。",
      ),
    );
  return isReady;
}
