import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Writes the service worker, with the list of the built files that it keeps. */
export function offline(): Plugin {
  return {
    name: "offline",
    enforce: "post",
    generateBundle(_options, bundle) {
      const files = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
      const version = createHash("sha256").update(files.join()).digest("hex").slice(0, 12);
      const worker = readFileSync(new URL("service-worker.js", import.meta.url), "utf8");
      const source = `const BUILD = ${JSON.stringify({ version, files })};\n${worker}`;
      this.emitFile({ type: "asset", fileName: "service-worker.js", source });
    },
  };
}
