// How soon the worker's search stops, and how large the worker grows. It measures, and judges nothing.

import { open, test } from "./harness.js";
import { watchMemory } from "./stopwatch.js";

test("the engine in its worker", async ({ page }) => {
  await open(page);
  const started = page.waitForEvent("worker");
  await page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 500));
    self.thinker = new Worker(`${document.documentElement.dataset.files}worker.js`);
    await new Promise((resolve) => self.thinker.addEventListener("message", resolve));
  });
  await started;
  const worker = page.workers().at(-1);
  await watchMemory(worker);
  const delays = await page.evaluate(async () => {
    const moves = [7, 8, 6].map((X, i) => ({ X, Y: 7 + 2 * i }));
    const [thinker, delays] = [self.thinker, []];
    let id = 0;
    const start = (kind, rule) => {
      const request = JSON.stringify({ Setup: { Size: 15, Rule: rule }, Moves: moves, Level: "champion" });
      thinker.postMessage({ id: ++id, kind, request });
      const mine = id;
      return new Promise((resolve) => {
        thinker.onmessage = ({ data }) => data.id === mine && data.final && resolve(data.error);
      });
    };
    for (const rule of ["freestyle", "standard", "renju"]) {
      for (const kind of ["move", "review", "prove-win"]) {
        const error = await start(kind, rule);
        if (error) throw new Error(error);
      }
      for (let round = 0; round < 7; round++) {
        const ended = start("analyse", rule);
        await new Promise((resolve) => setTimeout(resolve, 150 + 7 * round));
        const asked = performance.now();
        thinker.postMessage({ id });
        await ended;
        delays.push(Math.round(performance.now() - asked));
      }
    }
    return delays.toSorted((a, b) => a - b);
  });
  console.log(`stop: median ${delays[delays.length >> 1]} ms, worst ${delays.at(-1)} ms, of ${delays.length}`);
  console.log(`memory after all three rules: ${await worker.evaluate(() => self.megabytes)} MB`);
});
