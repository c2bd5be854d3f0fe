import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium =
  process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();

export default defineConfig({
  outputDir: "../build/web-results",
  reporter: "list",
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 650 },
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: chromium,
      // With no graphics card, WebGL is drawn in software. The browser is to reach nothing but our server.
      args: [
        "--enable-unsafe-swiftshader",
        "--disable-quic",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ],
    },
  },
  projects: [
    { name: "test", testDir: "tests", testIgnore: "editor/**" },
    { name: "editor", testDir: "tests/editor" },
    { name: "bench", testDir: "bench", testMatch: "frames.ts" },
    { name: "tour", testDir: "bench", testMatch: "tour.ts" },
    { name: "places", testDir: "bench", testMatch: "places.ts" },
  ],
});
