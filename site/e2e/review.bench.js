// How long a review, a long list of games and a large record take. It measures, and judges nothing.

import { open, ready, test } from "./harness.js";
import { button, click, follow, news } from "./player.js";

test.setTimeout(600_000);
test.use({ viewport: { width: 800, height: 480 }, reducedMotion: "reduce" }); // software WebGL would take the cores

// Forty moves of games between the computer's middle levels.
const games = {
  "decided early": "h8i7i9g7h7h6j8i5f8i6i8g8g6j4k3j9h10k7h9h11g10i3i4f11i10f10i11i12j10k10l8k8k6j7h5l9m10j11m8h13",
  "to and fro": "h8i9g9f10h10i11h9h11g11g10f9g8i10h6i7i5g7j6k7j7j5j10k6k8l7m8l8l9m10j11k10j9j8k11l11l12m13j12j13m9",
};

/** Times an action until `end` is on show, and the page's longest pause meanwhile. */
async function measure(page, name, action, end) {
  await page.evaluate(() => {
    clearInterval(self.pulse);
    let beat = performance.now();
    self.pause = 0;
    self.pulse = setInterval(() => {
      [beat, self.pause] = [performance.now(), Math.max(self.pause, performance.now() - beat)];
    }, 20);
  });
  const start = performance.now();
  await action();
  await end.waitFor({ state: "attached", timeout: 120_000 });
  const ms = Math.round(performance.now() - start);
  await page.waitForTimeout(100);
  console.log(`${name}: ${ms} ms, longest pause ${await page.evaluate(() => Math.round(self.pause))} ms`);
}

test("a review of 40 moves", async ({ page }) => {
  await open(page);
  for (const [name, moves] of Object.entries(games)) {
    await follow(page, `#/gomoku?mode=analysis&moves=${moves}`);
    await measure(page, name, () => button(page, "Review").click(), page.locator(".faults"));
  }
});

test("2,000 games", async ({ page }) => {
  await open(page);
  await page.evaluate((moves) => {
    const game = JSON.stringify({ mode: "local", size: 15, rule: "freestyle", moves, played: Date.now() });
    for (let i = 0; i < 2000; i++) localStorage.setItem(`stonepeg.game.v1.${1000 + i}`, game);
  }, games["decided early"]);
  await page.reload();
  await ready(page);
  await measure(page, "My games", () => follow(page, "#/games"), page.locator(".tile").nth(29));
});

test("a record of 200,000 moves", async ({ page }) => {
  const points = (row) => [..."abcdefghijklmno"].map((column) => column + row);
  const grow = ([row, ...rest], side) =>
    row ? points(row).reduce((all, p) => `${all}(;${side}[${p}]${grow(rest, side === "B" ? "W" : "B")})`, "") : "";
  const buffer = Buffer.from(`(;SZ[15]${[..."ijkl"].map((row) => `(;B[a${row}]${grow("aceg", "W")})`).join("")})`);
  await open(page, "#/games");
  await button(page, "Import…").click();
  const file = { name: "large.sgf", mimeType: "text/plain", buffer };
  await measure(page, "import", () => page.locator("[type=file]").setInputFiles(file), button(page, "Done"));
  await measure(page, "a new move", () => click(page, "o1"), news(page).getByText("o1"));
  await button(page, "More…").click();
  const comment = page.getByRole("textbox", { name: "Comment" });
  await measure(page, "20 keystrokes", () => comment.pressSequentially("a comment of twenty."), comment);
  await measure(page, "saving", () => page.waitForTimeout(4000), comment);
});
