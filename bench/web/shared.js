// The page as a whole: its first load, each game's frames at 1080p, and memory over long play.

import { clickMenuItem, clickWidget, waitForRender } from "../../tests/support/page.js";
import { measureTransferSize, startSite } from "../../tests/support/site.js";
import { reportRow } from "./harness.js";

const FULL_HD = { viewport: { width: 1920, height: 1080 } };
const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const site = await startSite();
const reportPageRow = (work, ...fields) => reportRow(work, "page", ...fields);
const pickRandom = (items) => items[Math.floor(Math.random() * items.length)];

async function measureFirstLoad() {
  const context = await site.browser.newContext({ serviceWorkers: "block" });
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    window.painted = new Promise((resolve) => {
      CanvasRenderingContext2D.prototype.drawImage = function (...args) {
        drawImage.apply(this, args);
        if (this.canvas.id === "board") requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      };
    });
  });
  const { byteCount } = await measureTransferSize(site.host, () => page.goto(`${site.host.url}#maze`).then(() => page.evaluate(() => window.painted)));
  const time = await page.evaluate(() => window.painted);
  await context.close();
  return { time, byteCount };
}

const loads = [await measureFirstLoad(), await measureFirstLoad(), await measureFirstLoad()];
reportPageRow("first load, gzipped", loads[0].byteCount / 1000, "KB", { at_most: 450 });
reportPageRow("first load to a playable maze, CPU slowed four times", Math.min(...loads.map(({ time }) => time)), "ms", { at_most: 1000 });

for (const [name, id, keys] of [
  ["maze, 20x20", "maze", ARROWS],
  ["maze, 12x12 with keys and a lantern", "maze?size=12x12&keys=2&collectables=5&lantern=on", ARROWS],
  ["maze, 500x500", "maze?size=500x500", ARROWS],
  ["maze, 1000x1000, zooming", "maze?size=1000x1000", [...ARROWS, "Equal", "Minus"]],
  ["maze, 200x200 hexagons, zooming", "maze?size=200x200&shape=hex", [...ARROWS, "Equal", "Minus"]],
  ["maze, hexagons in a heart", "maze?size=30x30&shape=hex&mask=heart", ARROWS],
  ["sliding puzzle, 4x4", "slide?size=4x4", ARROWS],
  ["sliding puzzle, 10x10", "slide?size=10x10", ARROWS],
  ["falling blocks", "blocks", [...ARROWS, ...ARROWS, "Space"]],
  ["snake duel", "duel", [...ARROWS, "KeyW", "KeyA", "KeyS", "KeyD"]],
]) {
  const page = await site.openPage(id, FULL_HD);
  await site.browser.startTracing(page, { categories: ["devtools.timeline"] });
  for (const end = Date.now() + 8000; Date.now() < end; ) {
    await page.keyboard.press(pickRandom(keys), { delay: 20 });
    await page.waitForTimeout(80);
    if (await page.evaluate(() => document.querySelector('#card [data-id="again"]'))) await page.keyboard.press("KeyR");
  }
  const { traceEvents } = JSON.parse(await site.browser.stopTracing());
  const frameEvents = traceEvents.filter((event) => event.name === "FireAnimationFrame" && event.ph === "X");
  const getPercentile = (time) => frameEvents.map((event) => event[time] / 1000).sort((a, b) => a - b)[Math.floor(frameEvents.length * 0.99)];
  reportPageRow(`a frame's own work at 1080p, 99th percentile: ${name}`, getPercentile("tdur"), "ms", { at_most: 2 });
  reportPageRow(`the same by the clock, with waits for a core: ${name}`, getPercentile("dur"), "ms");
  await page.context().close();
}

// Simulates an hour's key pressCount and new games, without the delays.
const page = await site.openPage("blocks");
const session = await page.context().newCDPSession(page);
async function measureMemoryAfter(pressCount) {
  await page.evaluate(async (count) => {
    for (let press = 0; press < count; press++) {
      const code = press % 300 === 0 ? "KeyR" : ["ArrowLeft", "ArrowRight", "ArrowUp", "Space"][Math.floor(Math.random() * 3.3)];
      for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
      if (press % 20 === 0) await new Promise(requestAnimationFrame);
    }
  }, pressCount);
  await waitForRender(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const wasm = await page.evaluate(async () => (await (await import(document.querySelector('[href$="wasm/page.js"]').href)).default()).memory.buffer.byteLength);
  return (usedSize + wasm) / 2 ** 20;
}
await clickMenuItem(page, "mute");
await clickWidget(page, "close");
const baseline = await measureMemoryAfter(6000);
const later = await measureMemoryAfter(18_000);
reportPageRow("growth of the heaps over 18,000 more keys and 60 games of falling blocks", later - baseline, "MiB", { peak_mib: later });

await site.close();
