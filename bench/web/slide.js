// The sliding puzzle through the npm package, and its hints in the page.

import { readFileSync } from "node:fs";
import { clickMenuItem } from "../../tests/support/page.js";
import { CASES, loadLibrary } from "../../tests/support/paths.js";
import { startSite } from "../../tests/support/site.js";
import { getMedian, reportRow } from "./harness.js";

const { SlideBoard } = await loadLibrary();
if (CASES) {
  const readBoards = (name) => readFileSync(`${CASES}/slide/${name}.tsv`, "utf8").trim().split("\n").map((line) => new SlideBoard(line.split("\t")[1]));
  const countMoves = (name) => readBoards(name).reduce((sum, board) => sum + board.solve({ goal: "blank-first" }).length, 0);
  const startTime = performance.now();
  if (countMoves("korf100") !== 5305) throw new Error("the solutions of Korf's 100 do not total 5305 moves");
  reportRow("Korf's 100, from nothing, one thread", "npm", (performance.now() - startTime) / 1000, "s");
  reportRow("Korf and Felner's 5x5, 100 ms each", "npm", countMoves("korf_felner50_5x5") / 50, "moves", { at_most: 108 });
}

/** Returns the milliseconds from clicking Hint until the status shows it. */
function timeHint() {
  return new Promise((resolve) => {
    const [status, startTime] = [document.querySelector("#status"), performance.now()];
    const observer = new MutationObserver(() => status.textContent.includes("move") && resolve(performance.now() - startTime));
    observer.observe(status, { childList: true, characterData: true, subtree: true });
    document.querySelector('[data-id="press:hint"]').click();
  });
}

const site = await startSite();
const [first, later] = [[], []];
for (let visit = 0; visit < 5; visit++) {
  const page = await site.openPage("slide?size=4x4");
  first.push(await page.evaluate(timeHint));
  for (let game = 0; game < 8; game++) {
    await clickMenuItem(page, "new");
    later.push(await page.evaluate(timeHint));
  }
  await page.context().close();
}
await site.close();
reportRow("the first 4x4 hint, slowest of five visits", "page", Math.max(...first), "ms", { at_most: 1500 });
reportRow("later 4x4 hints, each on a new deal, median", "page", getMedian(later), "ms", { at_most: 50 });
