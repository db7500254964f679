import { defineConfig } from "vite";
import { offline } from "./build/offline.ts";

export default defineConfig({
  base: "./",
  plugins: [offline()],
  build: {
    chunkSizeWarningLimit: 700,
    reportCompressedSize: false,
    license: { fileName: "licenses.md" },
  },
  server: { host: "127.0.0.1", fs: { allow: [".."] } },
  preview: { host: "127.0.0.1" },
});
