// Renders icon.svg into the PNG files beside it. Run it with `make icons`.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium, launchOptions } from "../../site/e2e/browser.js";

// The system cuts its own shape out of a square icon. A maskable one must keep
// what matters within the circle that spans 80% of it.
const square = "#board { rx: 0 }";
const inset = "#pieces { transform: scale(0.84); transform-origin: center }";
const icons = [
  { name: "192.png", size: 192, style: "" },
  { name: "512.png", size: 512, style: "" },
  { name: "maskable.png", size: 512, style: square + inset },
  { name: "apple-touch.png", size: 180, style: square },
];

const svg = await readFile(join(import.meta.dirname, "icon.svg"), "utf8");
const browser = await chromium.launch(launchOptions);
for (const { name, size, style } of icons) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block } ${style}</style>${svg}`);
  await page.screenshot({ path: join(import.meta.dirname, name), omitBackground: true });
}
await browser.close();
