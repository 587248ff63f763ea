// How to start the system's Chromium, for the tests and for scripts.

import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";

export { chromium } from "@playwright/test";

function findChromium() {
  const names = process.env.CHROMIUM ? [process.env.CHROMIUM] : ["chromium", "chromium-browser", "google-chrome"];
  const directories = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => directories.map((dir) => resolve(dir, name))).find(existsSync);
  if (!found) throw new Error(`Cannot find ${names.join(" or ")}: install Chromium, or set CHROMIUM to its path.`);
  return found;
}

export const launchOptions = {
  executablePath: findChromium(),
  // Software WebGL draws the same on every machine, with or without a GPU.
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing", "--disable-quic"],
};
