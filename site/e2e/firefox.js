// The system's Firefox, driven over WebDriver BiDi. It has WebGL 2 only with a display, so it gets Xvfb.
// Playwright 1.65 and later need emulation.setMediaFeaturesOverride, which Firefox ESR 153 lacks.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { firefox } from "@playwright/test";
import { findProgram, requireIsolation } from "./browser.js";
import { test as base } from "./harness.js";

export const test = base.extend({
  firefox: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      requireIsolation(); // Firefox calls home as it starts
      const xvfb = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "unix", "-screen", "0", "1400x1000x24"]);
      try {
        const [display] = await once(xvfb.stdout, "data");
        const browser = await firefox.launch({
          channel: "moz-firefox",
          executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
          args: [], // not Chromium's, from the configuration
          headless: false,
          env: { ...process.env, DISPLAY: `:${Number(display)}` },
          firefoxUserPrefs: { "webgl.force-enabled": true },
        });
        await use(browser);
        await browser.close();
      } finally {
        xvfb.kill();
      }
    },
    { scope: "worker" },
  ],

  /** A blank page in Firefox. */
  firefoxPage: async ({ firefox, baseURL, viewport, errors }, use) => {
    const context = await firefox.newContext({ baseURL, viewport });
    errors.watch(context);
    errors.allow(/inline style.*sha256-YjaKGikl/); // "body {}", which Playwright adds for a screenshot
    await use(await context.newPage());
    await context.close();
  },
});
