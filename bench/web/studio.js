// Exports through the npm package and the page.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { clickWidget, downloadFile } from "../../tests/support/page.js";
import { ROOT, loadLibrary } from "../../tests/support/paths.js";
import { startSite } from "../../tests/support/site.js";
import { reportRow } from "./harness.js";

/** Reports the shortest of five index of the asynchronous `run`. */
async function reportBestTime(work, through, run, at_most) {
  let value = Infinity;
  for (let index = 0; index < 5; index++) {
    const startTime = performance.now();
    await run();
    value = Math.min(value, performance.now() - startTime);
  }
  reportRow(work, through, value, "ms", { at_most });
}

const BOOKLET = "a PDF of 30 graded mazes and their answers";
const { exportMaze, makeBooklet, printSlide } = await loadLibrary();
await reportBestTime(BOOKLET, "npm", () => makeBooklet({ theme: "plain" }, { site: "https://example.org/" }), 200);
await reportBestTime("a 2001x2001 PNG", "npm", () => exportMaze({ size: 1000, scale: 1 }, "png"));
for (const format of ["txt", "pbm", "csv", "json", "tmx", "svg", "pdf"]) {
  await reportBestTime(`200x200 cells as ${format}`, "npm", () => exportMaze({ size: 200 }, format));
}
for (const [name, value] of [["style", "lines"], ["shape", "hex"], ["shape", "circle"], ["weave", 50], ["text", "Ada"]]) {
  await reportBestTime(`200 rows as png, --${name} ${value}`, "npm", () => exportMaze({ size: 200, [name]: value }, "png"));
}
const photo = readFileSync(join(ROOT, "target/bench/12.jpg"));
await reportBestTime("a 12-megapixel photo as a puzzle to cut out", "npm", () => printSlide(photo, "pdf"));

const site = await startSite();
for (const [work, route, button, locale] of [
  ["an illustrated PDF of 30 graded mazes and their answers", "book", "download-pdf", "en-GB"],
  ["the same in Chinese", "book", "download-pdf", "zh-CN"],
  ["a 41x41 PNG", "maze?theme=plain", "export:png", "en-GB"],
]) {
  const page = await site.openPage(route, { locale });
  if (route !== "book") await clickWidget(page, "settings");
  await reportBestTime(`${work}, from the click to the saved file`, "page", () => downloadFile(page, button));
  await page.context().close();
}
await site.close();
