import { defineConfig } from "@playwright/test";

const PORT = 4178;

export default defineConfig({
  testDir: "test",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    // The built files are served from a folder, since they must work under any path.
    baseURL: `http://127.0.0.1:${PORT}/dist/`,
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    launchOptions: { executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] },
  },
  webServer: { command: `node test/server.js ${PORT}`, port: PORT },
});
