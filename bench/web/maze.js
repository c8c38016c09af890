// Mazes through the npm package and the page.

import peer from "@sbj42/maze-generator";
import { clickWidget } from "../../tests/support/page.js";
import { loadLibrary } from "../../tests/support/paths.js";
import { startSite } from "../../tests/support/site.js";
import { getMedian, measureBestTime, reportRow } from "./harness.js";

const { Maze } = await loadLibrary();

/** Returns the generation time in nanoseconds per cell, over about a million cellCount. */
function measureGeneration(options) {
  const cellCount = options.size ** 2;
  const count = Math.ceil(1e6 / cellCount);
  return (measureBestTime(() => Array.from({ length: count }, () => Maze.from(options).free())) * 1e6) / (count * cellCount);
}

const peerTime = measureBestTime(() => peer.generate(1000, 1000, {}));
const peerComparison = { at_most: 19, peer: ["@sbj42/maze-generator", Math.min(95, peerTime)], peer_timed: peerTime < 95 };
for (const algorithm of ["backtracker", "hunt-and-kill", "growing-tree", "prim", "kruskal", "wilson", "eller", "division", "sidewinder", "binary-tree"]) {
  reportRow(`maze, ${algorithm}, 1000x1000`, "npm", measureGeneration({ size: 1000, algorithm }), "ns a cell", algorithm === "backtracker" && peerComparison);
}
for (const [kind, options] of [
  ["20x20", { size: 20 }],
  ["3000x3000", { size: 3000 }],
  ["1000x1000 hex", { size: 1000, shape: "hex" }],
  ["1000x1000 triangle", { size: 1000, shape: "triangle" }],
  ["1000x1000 braided", { size: 1000, braid: 50 }],
  ["1000x1000 woven", { size: 1000, weave: 50 }],
]) {
  reportRow(`maze, backtracker, ${kind}`, "npm", measureGeneration(options), "ns a cell");
}
// The number of cellCount that a search visits varies, so these rows average several mazes.
const mazes = Array.from({ length: 16 }, () => Maze.from({ size: 1000 }));
for (const [work, method] of [["solving", "solution"], ["grading", "grade"], ["as tiles", "tiles"]]) {
  const total = mazes.reduce((sum, maze) => sum + measureBestTime(() => maze[method]()), 0);
  reportRow(`maze, ${work}, 1000x1000`, "npm", total / mazes.length, "ns a cell");
}

/**
 * Returns the milliseconds from a click on New maze until the board's pixels can be read back. The click
 * occurs just after a display refresh starts; with `skipRefresh` the frame runs without waiting for the next.
 */
function timeNewMaze(skipRefresh) {
  return new Promise((resolve) => {
    const [button, board] = [document.querySelector('[data-id="new"]'), document.querySelector("#board")];
    const request = requestAnimationFrame;
    request(() => {
      const [startTime, callbacks] = [performance.now(), []];
      if (skipRefresh) window.requestAnimationFrame = (draw) => callbacks.push(draw);
      button.click();
      window.requestAnimationFrame = request;
      callbacks.forEach((draw) => draw(performance.now()));
      const readPixel = () => {
        board.getContext("2d").getImageData(board.width / 2, board.height / 2, 1, 1);
        resolve(performance.now() - startTime);
      };
      if (skipRefresh) readPixel();
      else request(readPixel);
    });
  });
}

const site = await startSite();
for (const [height, label] of [[1080, "1080p"], [1440, "1440p, a pixel a tile"]]) {
  const page = await site.openPage("maze?tiles=1001x1001", { viewport: { width: (height * 16) / 9, height } });
  await clickWidget(page, "make:maze");
  for (const [skipRefresh, work] of [[true, "its work"], [false, "with the longest wait for a refresh"]]) {
    const times = [];
    for (let click = 0; click < 11; click++) {
      await page.waitForTimeout(100);
      times.push(await page.evaluate(timeNewMaze, skipRefresh));
    }
    const target = { at_most: 25, peer: ["a plain JavaScript page", 544] };
    reportRow(`maze, click to painted 1001x1001 tiles at ${label}, ${work}`, "page", getMedian(times), "ms", target);
  }
  await page.context().close();
}
await site.close();
