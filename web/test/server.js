// Serves the built studio and the package as the plainest of file servers would.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

createServer(async (request, response) => {
  const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
  const body = await readFile(new URL(`..${path}`, import.meta.url)).catch(() => null);
  response.writeHead(body ? 200 : 404, {
    "Content-Type": TYPES[extname(path)] ?? "text/plain",
    "Cache-Control": "no-store",
  });
  response.end(body);
}).listen(Number(process.argv[2]), "127.0.0.1");
