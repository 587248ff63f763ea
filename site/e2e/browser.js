// How to start the system's Chromium, for the tests and for scripts.

import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";

export { chromium } from "@playwright/test";

/** Finds the program that an environment variable names, or else the first of the usual ones. */
export function findProgram(variable, ...usual) {
  const names = process.env[variable] ? [process.env[variable]] : usual;
  const directories = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => directories.map((dir) => resolve(dir, name))).find(existsSync);
  if (!found) throw new Error(`Cannot find ${names.join(" or ")}: install it, or set ${variable} to its path.`);
  return found;
}

/** Guards what must never touch the machine's own network. */
export function requireIsolation() {
  if (!process.env.STONEPEG_ISOLATED) throw new Error("This runs only on Linux, under site/e2e/isolate.sh.");
}

export const launchOptions = {
  executablePath: findProgram("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
  // Software WebGL draws the same on every machine, with or without a GPU.
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing", "--disable-quic"],
};
